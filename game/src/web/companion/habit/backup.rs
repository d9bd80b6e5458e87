//! Keeping what is stored: asking the browser not to clear it, and taking it out and in as a file.

use alloc::boxed::Box;
use alloc::string::String;

use js_sys::Function;
use wasm_bindgen::JsValue;
use wasm_bindgen::prelude::wasm_bindgen;
use web_sys::{Blob, Event, EventTarget, HtmlInputElement};

use super::stored;
use crate::accretion::records::daily_seed;
use crate::backup::{Backup, MOST_BYTES, Refusal};
use crate::codec::Unreadable;
use crate::hooks::habit::{BACKUP, BACKUP_STATUS, DOWNLOAD, IMPORT, SHOWN_NEW_BEST};
use crate::web::accretion::calendar::today;
use crate::web::app::{callback, listen};
use crate::web::companion::words::phrase;
use crate::web::dom::{Element, present, window};
use crate::web::download;
use crate::web::text::{decimal, join};

#[wasm_bindgen]
extern "C" {
    /// It throws on plain HTTP, where there is no `navigator.storage`.
    #[wasm_bindgen(catch, js_namespace = ["navigator", "storage"])]
    fn persist() -> Result<Outcome, JsValue>;
    type Outcome;
    #[wasm_bindgen(method, js_name = catch)]
    fn or_else(this: &Outcome, handler: &Function);

    type FileInput;
    #[wasm_bindgen(method, getter)]
    fn files(this: &FileInput) -> FileList;
    type FileList;
    #[wasm_bindgen(method)]
    fn item(this: &FileList, index: u32) -> Option<Blob>;

    /// Unlike `Blob.text`, it takes a file's encoding from its byte order mark.
    #[wasm_bindgen(extends = EventTarget)]
    type FileReader;
    #[wasm_bindgen(constructor)]
    fn new() -> FileReader;
    #[wasm_bindgen(method)]
    fn abort(this: &FileReader);
    #[wasm_bindgen(method, js_name = readAsText)]
    fn read_as_text(this: &FileReader, file: &Blob);
    #[wasm_bindgen(method, getter)]
    fn result(this: &FileReader) -> Option<String>;
}

pub struct BackupView {
    section: Element,
    reader: FileReader,
    has_asked: bool,
}

impl BackupView {
    pub fn open() -> Self {
        let section = Element::page().part(BACKUP);
        section.show(true);
        Self { section, reader: FileReader::new(), has_asked: false }
    }

    /// `listener` is to [`import`](Self::import) the file that has been chosen and read.
    pub fn on_read(&self, listener: &Function) {
        listen(&self.reader, &["load", "error"], listener, false);
    }

    /// Firefox puts the question to the player, so it is asked when no game is on and there is
    /// something new to keep.
    pub fn keep_if_new_best(&mut self) {
        if Element::page().search(SHOWN_NEW_BEST).is_some() {
            self.ask_to_keep();
        }
    }

    pub fn export(&self) {
        let Some(backup) = stored::everything() else { return self.tell("unsaved") };
        let name = join(&["accretion-", &decimal(daily_seed(today())), ".txt"]);
        download::save(&self.section.part(DOWNLOAD), &name, "text/plain", &backup.write());
        self.tell("");
    }

    /// The player has picked a file.
    pub fn choose(&self) {
        let input = self.section.part(IMPORT);
        let Some(file) = input.cast::<FileInput>().files().item(0) else { return };
        // Or picking the same file again would not be heard of.
        input.cast::<HtmlInputElement>().set_value("");
        self.reader.abort();
        if file.size() > MOST_BYTES as f64 {
            return self.refuse(Unreadable::TooLong.into());
        }
        self.tell("");
        self.reader.read_as_text(&file);
    }

    pub fn import(&mut self) {
        let Some(file) = self.reader.result() else { return self.tell("unopened") };
        match Backup::read(&file).and_then(|backup| Ok(backup.merged_with(&stored::text)?)) {
            Err(why) => self.refuse(why),
            Ok(changes) if !stored::store_all(&changes) => self.tell("unsaved"),
            Ok(_) => {
                // A tab hears only of what others store. On these, the game looks at it all again.
                for name in ["storage", "focus"] {
                    let _ = window().dispatch_event(&present(Event::new(name).ok()));
                }
                self.tell("merged");
                self.ask_to_keep();
            }
        }
    }

    fn ask_to_keep(&mut self) {
        if !core::mem::replace(&mut self.has_asked, true)
            && let Ok(outcome) = persist()
        {
            outcome.or_else(&callback(Box::new(drop)));
        }
    }

    fn refuse(&self, why: Refusal) {
        self.tell(match why {
            Refusal::Foreign => "foreign",
            Refusal::Unreadable(Unreadable::Damaged) => "damaged",
            Refusal::Unreadable(Unreadable::Newer) => "newer",
            Refusal::Unreadable(Unreadable::TooLong) => "long",
        });
    }

    fn tell(&self, outcome: &str) {
        let status = self.section.part(BACKUP_STATUS);
        status.set_text(&phrase(&status, outcome, &[]));
    }
}
