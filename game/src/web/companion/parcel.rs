//! A game on its way to someone else: played out, painted, and made into a file.

use alloc::boxed::Box;
use alloc::rc::Rc;
use alloc::string::String;
use core::cell::OnceCell;

use js_sys::{Array, Function};
use wasm_bindgen::JsValue;
use wasm_bindgen::prelude::wasm_bindgen;
use web_sys::{BlobPropertyBag, HtmlCanvasElement};

use super::slice::Slice;
use crate::accretion::{Game, Recording};
use crate::web::app::callback;
use crate::web::text::{decimal, join};

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(extends = web_sys::Blob)]
    pub type File;

    #[wasm_bindgen(constructor)]
    fn new(parts: &Array, name: &str, options: &BlobPropertyBag) -> File;

    #[wasm_bindgen(method, getter)]
    pub fn name(this: &File) -> String;
}

/// A canvas on its way to being a file. It is filled when that has worked or failed.
pub struct Print(Rc<OnceCell<Option<File>>>);

impl Print {
    /// Makes a file of the canvas, if there is one, and then calls `done`.
    pub fn of(canvas: Option<HtmlCanvasElement>, name: String, done: Function) -> Self {
        let Some(canvas) = canvas else { return Self(Rc::new(OnceCell::from(None))) };
        let print = Self(Rc::default());
        // A callback is never freed, so it must not keep the file alive.
        let file = Rc::downgrade(&print.0);
        let _ = canvas.to_blob(&callback(Box::new(move |blob| {
            let options = BlobPropertyBag::new();
            options.set_type("image/png");
            let made = (!blob.is_null()).then(|| File::new(&Array::of1(&blob), &name, &options));
            let _ = file.upgrade().map(|file| file.set(made));
            let _ = done.call0(&JsValue::NULL);
        })));
        print
    }

    /// None while it is being made, and `Some(None)` if it cannot be.
    pub fn file(&self) -> Option<Option<&File>> {
        Some(self.0.get()?.as_ref())
    }
}

pub struct Parcel {
    pub code: String,
    pub game: Game,
    /// The drops, until `game` has been played to the end of them.
    unplayed: Option<Recording>,
    /// What the page says that it scored, which can be known sooner.
    shown_score: Option<u32>,
    /// It is there once painting has begun.
    picture: Option<Print>,
}

impl Parcel {
    /// `game` is any part of the recorded one.
    pub fn new(recording: Recording, game: Game, shown_score: Option<u32>) -> Self {
        Self { code: recording.code(), game, unplayed: Some(recording), shown_score, picture: None }
    }

    /// Returns whether there is more to play.
    pub fn play(&mut self, slice: Slice) -> bool {
        self.unplayed.take_if(|it| !slice.spend(&mut || it.advance(&mut self.game) == Ok(true)));
        self.unplayed.is_some()
    }

    pub fn score(&self) -> Option<u32> {
        self.shown_score.or(self.unplayed.is_none().then(|| self.game.score()))
    }

    pub fn needs_painting(&self) -> bool {
        self.unplayed.is_none() && self.picture.is_none()
    }

    pub fn pack(&mut self, canvas: Option<HtmlCanvasElement>, done: Function) {
        let name = join(&["accretion-", &decimal(self.game.score().into()), ".png"]);
        self.picture = Some(Print::of(canvas, name, done));
    }

    pub fn picture(&self) -> Option<Option<&File>> {
        self.picture.as_ref()?.file()
    }
}
