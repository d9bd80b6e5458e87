//! The browser side: what every page shares, and one thin view for each.

mod runtime;

pub fn start() {
    if let Some(root) =
        web_sys::window().and_then(|w| w.document()?.query_selector("[data-game]").ok()?)
    {
        let _ = root.set_attribute("data-state", "ready");
    }
}
