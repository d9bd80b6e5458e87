//! The ways out of a browser: the share sheet and the clipboard.

use alloc::string::String;

use js_sys::{Array, Function, Object, Reflect};
use wasm_bindgen::prelude::wasm_bindgen;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::HtmlInputElement;

use super::parcel::File;
use crate::hooks::sharing::{CANONICAL, COPIED, LINK, SHARED};
use crate::web::dom::{Element, window};
use crate::web::download::save_file;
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

/// What is sent: some words, then a link, and a picture once it is known whether there is one.
pub struct Letter<'a> {
    pub words: &'a str,
    pub link: &'a str,
    pub picture: Option<Option<&'a File>>,
}

/// How a sender is told of what happens later.
pub struct Replies {
    /// Something that it was waiting for has come.
    pub ready: Function,
    /// The share sheet has failed, with this error.
    pub refused: Function,
}

/// What is still to be done about a press of Share.
#[derive(Clone, Copy, PartialEq)]
pub enum Errand {
    Sheet,
    Copy,
    Download,
}

impl Errand {
    pub fn first() -> Self {
        if has_sheet() { Self::Sheet } else { Self::Copy }
    }

    /// Returns what must wait for the picture. `download` is a link that is kept for this.
    pub fn run(
        mut self,
        letter: &Letter,
        root: &Element,
        download: &Element,
        replies: &Replies,
    ) -> Option<Self> {
        let text = join(&[letter.words, " ", letter.link]);
        if self == Self::Copy {
            copy(root, &text, letter.link);
            self = Self::Download;
        }
        let Some(picture) = letter.picture else { return Some(self) };
        if self == Self::Sheet {
            open_sheet(&text, picture, &replies.refused);
        } else if let Some(file) = picture {
            save_file(download, &file.name(), file);
        }
        None
    }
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
