//! What playing and watching have in common: the board, its sounds, and the player's settings.

use super::board::Board;
use super::sounds::Sounds;
use crate::accretion::Game;
use crate::preferences::Preferences;
use crate::web::dom::Element;
use crate::web::notices;
use crate::web::storage::Shared;

pub struct Stage {
    pub root: Element,
    pub board: Board,
    pub sounds: Sounds,
    preferences: Shared<Preferences>,
}

impl Stage {
    pub fn find() -> Self {
        let root = Element::page().part("game");
        let mut stage = Self {
            board: Board::find(&root),
            sounds: Sounds::default(),
            preferences: Shared::preferences(),
            root,
        };
        stage.follow_preferences();
        stage.root.part("loading").show(false);
        stage
    }

    /// Shows and sounds what the last step or drop did.
    pub fn witness(&mut self, game: &Game) {
        self.board.witness(game);
        self.sounds.witness(game);
    }

    pub fn set_state(&self, state: &str) {
        self.root.set("data-state", state);
        self.root.part("action=pause").set_pressed(state == "paused");
    }

    /// Carries out the actions that do not touch the game.
    pub fn act(&mut self, action: &str) {
        match action {
            "sound" => self.preferences.toggle(|settings| &mut settings.muted),
            "labels" => self.preferences.toggle(|settings| &mut settings.labels),
            "dismiss" => notices::dismiss(),
            _ => return,
        }
        self.follow_preferences();
    }

    fn follow_preferences(&mut self) {
        let preferences = self.preferences.value;
        self.sounds.sound.follow(preferences);
        self.root.set_flag("data-labels", preferences.labels);
        self.root.part("action=sound").set_pressed(!preferences.muted);
        self.root.part("action=labels").set_pressed(preferences.labels);
    }
}
