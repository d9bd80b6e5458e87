//! Sends a run on, as a picture and a line of text that ends with its seed.

use wasm_bindgen::JsValue;

use super::picture;
use super::telling::Told;
use crate::hooks::sharing::SHARED;
use crate::web::companion::outlets::{self, Errand, Letter, Replies};
use crate::web::companion::parcel::Print;
use crate::web::dom::{Element, present};
use crate::web::text::{decimal, join};

pub struct Sender {
    root: Element,
    replies: Option<Replies>,
    /// A link that is on no page.
    download: Element,
    run: Option<Told>,
    print: Option<Print>,
    errand: Option<Errand>,
}

impl Sender {
    pub fn open(root: &Element) -> Self {
        let (root, download) = (root.clone(), Element::create("a"));
        Self { root, replies: None, download, run: None, print: None, errand: None }
    }

    pub fn connect(&mut self, replies: Replies) {
        self.replies = Some(replies);
    }

    pub fn take(&mut self, run: Told) {
        (self.run, self.print, self.errand) = (Some(run), None, None);
        self.close();
    }

    /// A browser opens its share sheet only just after a tap, so this is best done beforehand.
    pub fn paint(&mut self) {
        if let (Some(run), None) = (&self.run, &self.print) {
            let name = join(&["devastation-", &decimal(run.journey.end().score.into()), ".png"]);
            let done = present(self.replies.as_ref()).ready.clone();
            self.print = Some(Print::of(Some(picture::paint(run)), name, done));
        }
    }

    pub fn press(&mut self) {
        self.errand = Some(Errand::first());
        self.proceed();
        self.paint();
    }

    /// Does whatever was waiting for the file to be made.
    pub fn proceed(&mut self) {
        let (Some(errand), Some(run)) = (self.errand, &self.run) else { return };
        let picture = self.print.as_ref().and_then(Print::file);
        let letter = Letter { words: &run.boast, link: &run.link, picture };
        self.errand =
            errand.run(&letter, &self.root, &self.download, present(self.replies.as_ref()));
    }

    pub fn refused(&mut self, error: &JsValue) {
        if !outlets::is_harmless(error) {
            self.errand = Some(Errand::Copy);
            self.proceed();
        }
    }

    /// Puts the link away.
    pub fn close(&self) {
        self.root.part(SHARED).show(false);
    }
}
