//! Sending a game on, as a picture and a line of text that ends with its challenge.
//!
//! A browser opens its share sheet only just after a tap, so the picture is made beforehand: when a
//! game ends, or when a pointer or the focus comes to its row of the top ten.

use alloc::string::String;

use wasm_bindgen::JsValue;

use super::outlets::{self, Errand, Letter, Replies};
use super::parcel::Parcel;
use super::picture::{self, Caption, Sheet};
use super::played::Played;
use super::slice::Slice;
use super::words::{number_in, phrase, text_of};
use crate::accretion::address::Fault;
use crate::accretion::{Recording, Rules};
use crate::codec::Unreadable;
use crate::hooks::merge::{ROW, ROW_LINK, ROW_SCORE, VERIFIED};
use crate::hooks::sharing as hooks;
use crate::web::accretion::routing::complain;
use crate::web::app::listen;
use crate::web::dom::{Element, present};
use crate::web::text::{decimal, fill, join};

pub struct Sharer {
    root: Element,
    /// Shows the link, and carries the phrases.
    note: Element,
    replies: Option<Replies>,
    /// The picture of the planets, as it loads.
    image: Element,
    sheet: Option<Sheet>,
    /// A link that is on no page.
    download: Element,
    parcel: Option<Parcel>,
    errand: Option<Errand>,
    /// The button that was pressed, and the score that it answers, if any.
    asked: Option<(Element, Option<u32>)>,
}

impl Sharer {
    pub fn open(root: &Element) -> Self {
        let image = Element::create("img");
        image.set("src", &Element::page().part(hooks::SHEET_ADDRESS).get("content"));
        Self {
            root: root.clone(),
            note: root.part(hooks::SHARED),
            replies: None,
            image,
            sheet: None,
            download: Element::create("a"),
            parcel: None,
            errand: None,
            asked: None,
        }
    }

    pub fn connect(&mut self, replies: Replies) {
        listen(&self.image.0, &["load", "error"], &replies.ready, false);
        self.replies = Some(replies);
    }

    /// Starts on the game of the row that `element` is in, or else on the page's own.
    fn prepare(&mut self, played: &Played, element: &Element) -> Result<(), Unreadable> {
        let row = element.closest(ROW);
        let link = row.as_ref().map(|row| row.part(ROW_LINK).get("href"));
        let link = link.unwrap_or_else(|| played.root.get("data-played"));
        if self.parcel.as_ref().is_none_or(|parcel| !link.ends_with(&parcel.code)) {
            let recording = Recording::from_link(&link)?;
            let score = match row {
                Some(row) => number_in(&row.part(ROW_SCORE)),
                None if played.is_watched() => number_in(&played.root.part(VERIFIED)),
                None => Some(played.score()),
            };
            let is_followed = recording == played.follower.recording;
            let game = if is_followed { played.game().clone() } else { recording.new_game() };
            (self.parcel, self.errand) = (Some(Parcel::new(recording, game, score)), None);
        }
        Ok(())
    }

    /// The same, unless that would take the place of a game that has been asked for.
    pub fn expect(&mut self, played: &Played, element: &Element) {
        if self.errand.is_none() {
            let _ = self.prepare(played, element);
        }
    }

    /// `target` is the score to beat, in a challenge.
    pub fn press(&mut self, played: &Played, button: Element, target: Option<u32>) {
        if let Err(why) = self.prepare(played, &button) {
            return complain(Some(Fault::Code(why)));
        }
        let answered = target.filter(|_| button.closest(ROW).is_none());
        self.asked = Some((button, answered));
        self.errand = Some(Errand::first());
        self.frame(Slice::while_a_tap_counts());
    }

    /// Returns whether it has more to do. While a player is waiting, it takes more than `slice`.
    pub fn frame(&mut self, slice: Slice) -> bool {
        let is_awaited = matches!(self.errand, Some(Errand::Sheet | Errand::Copy));
        let slice = if is_awaited { Slice::while_a_tap_counts() } else { slice };
        let more = self.parcel.as_mut().is_some_and(|parcel| parcel.play(slice));
        self.proceed();
        more
    }

    /// Does whatever was waiting for the game to be played, the planets to load or a file to be made.
    pub fn proceed(&mut self) {
        let Some(mut parcel) = self.parcel.take() else { return };
        // Copying comes before painting, which is slow.
        self.run_errand(&parcel);
        if parcel.needs_painting() && is_complete(&self.image) {
            self.paint(&mut parcel);
            self.run_errand(&parcel);
        }
        self.parcel = Some(parcel);
    }

    pub fn refused(&mut self, error: &JsValue) {
        if !outlets::is_harmless(error) {
            self.errand = Some(Errand::Copy);
            self.proceed();
        }
    }

    /// Puts the link away.
    pub fn close(&self) {
        let had_focus = self.note.0.matches(":focus-within").unwrap_or(false);
        self.note.show(false);
        if let Some((button, _)) = self.asked.as_ref().filter(|_| had_focus) {
            button.focus();
        }
    }

    fn run_errand(&mut self, parcel: &Parcel) {
        let (Some(errand), Some(score)) = (self.errand, parcel.score()) else { return };
        let link = join(&[&outlets::page_address(), "#challenge=", &parcel.code]);
        let words = self.boast(parcel, score);
        let letter = Letter { words: &words, link: &link, picture: parcel.picture() };
        self.errand =
            errand.run(&letter, &self.root, &self.download, present(self.replies.as_ref()));
    }

    fn paint(&mut self, parcel: &mut Parcel) {
        self.sheet = self.sheet.take().or_else(|| Sheet::of(&self.image));
        let (title, address) = (self.title(parcel.game.rules()), outlets::page_address());
        let site = address.trim_start_matches(|it| it != '/').trim_matches('/');
        let caption = Caption { title: &title, dare: &phrase(&self.note, "dare", &[]), site };
        let canvas = self.sheet.as_ref().map(|sheet| picture::paint(&parcel.game, sheet, &caption));
        parcel.pack(canvas, present(self.replies.as_ref()).ready.clone());
    }

    fn title(&self, rules: Rules) -> String {
        let (title, way) =
            (text_of(&self.root.part(hooks::TITLE)), phrase(&self.note, rules.name(), &[]));
        if way.is_empty() { title } else { join(&[&title, " ", &way]) }
    }

    fn boast(&self, parcel: &Parcel, score: u32) -> String {
        let answered = self.asked.as_ref().and_then(|(_, answered)| *answered);
        let wording = self.note.get(answered.map_or("data-say-boast", |_| "data-say-reply"));
        // A released template has no words for this.
        let wording = if wording.is_empty() { "% · %" } else { &wording };
        let [score, theirs] = [score, answered.unwrap_or(0)].map(|it| decimal(it.into()));
        fill(wording, &[&self.title(parcel.game.rules()), &score, &theirs])
    }
}

/// Whether an image has loaded or failed to.
fn is_complete(image: &Element) -> bool {
    js_sys::Reflect::get(&image.0, &"complete".into()).is_ok_and(|it| it.is_truthy())
}
