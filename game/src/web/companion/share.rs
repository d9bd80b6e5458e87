//! Sending a game on.

use web_sys::HtmlInputElement;

use crate::accretion::replay::FRAGMENT;
use crate::web::dom::{Element, window};
use crate::web::text::join;

pub fn close(root: &Element) {
    root.named("shared").show(false);
}

/// Copies the replay's link, and shows it selected for wherever copying is not allowed.
pub fn copy_link(root: &Element) {
    let location = window().location();
    let (origin, path) =
        (location.origin().unwrap_or_default(), location.pathname().unwrap_or_default());
    root.named("shared").show(true);
    let link = root.named("link");
    link.cast::<HtmlInputElement>().set_value(&join(&[
        &origin,
        &path,
        FRAGMENT,
        &root.get("data-played"),
    ]));
    link.focus();
    root.named("copied").show(link.copy());
}
