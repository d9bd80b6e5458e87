//! The ways out of a browser: the share sheet and the clipboard.

use alloc::string::String;

use js_sys::{Array, Function, Object, Reflect};
use wasm_bindgen::prelude::wasm_bindgen;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::HtmlInputElement;

use super::parcel::File;
use crate::hooks::sharing::{CANONICAL, COPIED, LINK, SHARED};
use crate::web::dom::{Element, window};
use crate::web::text::join;

#[wasm_bindgen]
extern "C" {
    type Sharing;

    #[wasm_bindgen(js_namespace = navigator)]
    fn share(data: &Object) -> Sharing;

    #[wasm_bindgen(method, js_name = catch)]
    fn or_else(this: &Sharing, refused: &Function);

    #[wasm_bindgen(js_namespace = navigator, js_name = canShare)]
    fn can_share(data: &Object) -> bool;
}

/// Where others can reach this page. A frame's own address is not meant to be visited.
pub fn page_address() -> String {
    let window = window();
    let is_framed = window.top().is_ok_and(|top| top.is_some_and(|top| top != window));
    match Element::page().search(CANONICAL) {
        Some(canonical) if is_framed => canonical.get("href"),
        _ => {
            let here = window.location();
            join(&[&here.origin().unwrap_or_default(), &here.pathname().unwrap_or_default()])
        }
    }
}

pub fn has_sheet() -> bool {
    navigator_has("share")
}

fn navigator_has(method: &str) -> bool {
    Reflect::get(&window().navigator(), &method.into()).is_ok_and(|it| it.is_function())
}

/// The picture is left out where a sheet takes no files. `refused` is called with any error.
pub fn open_sheet(text: &str, picture: Option<&File>, refused: &Function) {
    let data = |picture: Option<&File>| {
        let data = Object::new();
        let _ = Reflect::set(&data, &"text".into(), &text.into());
        let _ = picture.map(|file| Reflect::set(&data, &"files".into(), &Array::of1(file)));
        data
    };
    let takes_files = !navigator_has("canShare") || can_share(&data(picture));
    share(&data(picture.filter(|_| takes_files))).or_else(refused);
}

/// Whether a sheet's error means only that the player closed it, or that it is open already.
pub fn is_harmless(error: &JsValue) -> bool {
    let name = String::from(error.unchecked_ref::<js_sys::Error>().name());
    name == "AbortError" || name == "InvalidStateError"
}

/// Copies the text, and leaves its link shown and selected, for wherever copying is refused.
pub fn copy(root: &Element, text: &str, link: &str) {
    root.part(SHARED).show(true);
    let field = root.part(LINK);
    let input: &HtmlInputElement = field.cast();
    input.set_value(text);
    field.focus();
    root.part(COPIED).show(field.copy());
    input.set_value(link);
    input.select();
    input.set_scroll_left(0);
}
