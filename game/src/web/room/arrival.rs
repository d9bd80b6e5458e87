//! Turning a game's page into a room's. The markup is fetched only now, so that those who play
//! alone never pay for it.

use alloc::boxed::Box;
use alloc::rc::Rc;
use core::cell::Cell;

use js_sys::Function;
use wasm_bindgen::JsValue;
use wasm_bindgen::prelude::wasm_bindgen;

use super::{Lobby, RoomView};
use crate::hooks::rooms::{ENTRANCE, STYLE};
use crate::hooks::shell::{GAME, LOAD_FAILED, LOADING};
use crate::web::app::{callback, listen};
use crate::web::dom::Element;

#[wasm_bindgen]
extern "C" {
    /// A promise, or what one of those below gives.
    #[derive(Clone)]
    type Fetched;

    fn fetch(url: &str) -> Fetched;
    #[wasm_bindgen(method)]
    fn then(this: &Fetched, kept: &Function, broken: &Function);
    #[wasm_bindgen(method, getter)]
    fn ok(this: &Fetched) -> bool;
    #[wasm_bindgen(method)]
    fn text(this: &Fetched) -> Fetched;

    #[wasm_bindgen(catch, js_namespace = ["navigator", "serviceWorker", "ready"], js_name = then)]
    fn when_worker_is_ready(ready: &Function) -> Result<(), JsValue>;
    #[wasm_bindgen(method, getter)]
    fn active(this: &Fetched) -> Fetched;
    #[wasm_bindgen(method, js_name = postMessage)]
    fn post_message(this: &Fetched, url: &str);
    #[wasm_bindgen(method, getter)]
    fn url(this: &Fetched) -> alloc::string::String;
}

/// Starts a room's program.
pub fn open<V: RoomView>() {
    fetch_markup(Lobby::<V>::start);
}

fn fetch_markup(start: fn()) {
    let url = Element::page().part(ENTRANCE).get("data-markup");
    then(&fetch(&url), move |response| {
        let response: Fetched = response.into();
        if !response.ok() {
            return fail();
        }
        then(&response.text(), move |markup| {
            install(&markup.as_string().unwrap_or_default(), start)
        });
        // There is no worker on plain HTTP, or where storage is blocked.
        let _ = when_worker_is_ready(&callback(Box::new(move |registration| {
            Fetched::from(registration).active().post_message(&response.url());
        })));
    });
}

/// Puts the room in the game's place, once its stylesheets apply.
fn install(markup: &str, start: fn()) {
    let template = Element::create("template");
    template.0.set_inner_html(markup);
    let (room, sheets) = (template.content().search(GAME), template.content().all(STYLE));
    // A captive portal answers anything with a page of its own.
    let Some(room) = room else { return fail() };
    let awaited = Rc::new(Cell::new(sheets.len()));
    let loaded = callback(Box::new(move |_| {
        if awaited.replace(awaited.get() - 1) == 1 {
            let _ = Element::page().part(GAME).0.replace_with_with_node_1(&room.0);
            start();
        }
    }));
    for sheet in sheets {
        listen(&sheet.0, &["load"], &loaded, false);
        crate::web::later::cannot_start_without(&sheet);
        Element::page().append(&sheet);
    }
}

fn then(promise: &Fetched, kept: impl Fn(JsValue) + 'static) {
    promise.then(&callback(Box::new(kept)), &callback(Box::new(|_| fail())));
}

fn fail() {
    Element::page().part(LOADING).show(false);
    Element::page().part(LOAD_FAILED).show(true);
}
