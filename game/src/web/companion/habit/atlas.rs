//! The atlas on the page, filled from the game in hand and from the top tens.

use alloc::string::String;
use alloc::vec::Vec;

use super::{Work, stored};
use crate::accretion::atlas::{Atlas, Finds};
use crate::accretion::records::Record;
use crate::accretion::{Game, Recording, Rules};
use crate::hooks::habit::{ATLAS, ATLAS_BODY, FEAT};
use crate::web::dom::Element;
use crate::web::shell::storage::Shared;

pub struct AtlasView {
    section: Element,
    atlas: Shared<Atlas>,
    /// The top tens of all rules.
    top: Vec<Record>,
    study: Option<Study>,
}

/// A replay that is being played for what it holds.
struct Study {
    code: String,
    /// None if it cannot be read.
    playing: Option<(Recording, Game)>,
    finds: Finds,
}

impl AtlasView {
    pub fn open() -> Self {
        let section = Element::page().part(ATLAS);
        section.show(true);
        let atlas = Shared::open("atlas", Atlas::read, Atlas::write);
        Self { section, atlas, top: Vec::new(), study: None }
    }

    pub fn refresh(&mut self) {
        self.atlas.refresh();
        self.top = Rules::ALL.iter().flat_map(|rules| stored::records(rules.id()).top).collect();
    }

    /// Returns whether the game's last events have found anything new.
    pub fn see(&mut self, game: &Game) -> bool {
        let finds = self.atlas.value.finds.with_events_of(game);
        let is_new = finds != self.atlas.value.finds;
        if is_new {
            self.atlas.change(|atlas| atlas.finds = atlas.finds.with(finds));
        }
        is_new
    }

    pub fn work(&mut self) -> Option<Work> {
        let Some(Study { code, playing, finds }) = &mut self.study else {
            let code = self.atlas.value.unstudied(&self.top)?.replay.clone();
            let playing = Recording::from_code(&code).ok().map(|it| (it.clone(), it.new_game()));
            self.study = Some(Study { code, playing, finds: Finds::default() });
            return Some(Work::Continues);
        };
        if let Some((recording, game)) = playing
            && recording.advance(game) == Ok(true)
        {
            *finds = finds.with_events_of(game);
            return Some(Work::Continues);
        }
        self.atlas.change(|atlas| atlas.note_study(code, *finds, &self.top));
        self.study = None;
        Some(Work::Finished)
    }

    pub fn show(&self) {
        let Finds { bodies, feats } = self.atlas.value.finds;
        for (hook, found) in [(ATLAS_BODY, bodies), (FEAT, feats)] {
            for (entry, bit) in self.section.all(hook).iter().zip(0..u32::BITS) {
                entry.set_flag("data-found", found >> bit & 1 == 1);
            }
        }
    }
}
