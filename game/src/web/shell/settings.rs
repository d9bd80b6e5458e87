//! The player's preferences, and the controls that show and change them.

use wasm_bindgen::prelude::wasm_bindgen;
use web_sys::{AudioNode, HtmlInputElement};

use super::storage::Shared;
use crate::hooks::shell::{LABELS, SOUND, VOLUME};
use crate::preferences::Preferences;
use crate::web::dom::Element;
use crate::web::sound::Sound;

#[wasm_bindgen]
extern "C" {
    /// The game's root, where another program on the page finds the way into its sound while any
    /// can be heard.
    pub type Root;

    #[wasm_bindgen(method, setter)]
    fn set_speaker(this: &Root, bus: Option<&AudioNode>);

    #[wasm_bindgen(method, getter)]
    pub fn speaker(this: &Root) -> Option<AudioNode>;
}

pub struct Settings {
    pub sound: Sound,
    root: Element,
    stored: Shared<Preferences>,
}

impl Settings {
    pub fn open(root: &Element) -> Self {
        let stored = Shared::open("preferences", Preferences::read, |it: &Preferences| it.write());
        let mut settings = Self { sound: Sound::default(), root: root.clone(), stored };
        settings.show();
        settings
    }

    /// Goes by how this tab shows the sound, whatever another has made of it since.
    pub fn toggle_sound(&mut self) {
        let muted = !self.sound.is_off();
        self.change(&|preferences| {
            preferences.muted = muted;
            if preferences.volume == 0 {
                preferences.volume = Preferences::default().volume;
            }
        });
    }

    pub fn toggle_labels(&mut self) {
        let labels = !self.stored.value.labels;
        self.change(&|preferences| preferences.labels = labels);
    }

    pub fn follow_slider(&mut self) {
        let volume = self.root.part(VOLUME).cast::<HtmlInputElement>().value_as_number() as u32;
        self.change(&|preferences| (preferences.volume, preferences.muted) = (volume, false));
    }

    /// Takes up what another tab has changed, and whether the browser lets the sound run.
    pub fn show(&mut self) {
        self.stored.refresh();
        let preferences = self.stored.value;
        self.sound.follow(preferences);
        self.root.cast::<Root>().set_speaker(self.sound.bus());
        self.root.set_flag("data-labels", preferences.labels);
        self.root.part(SOUND).set_pressed(!self.sound.is_off());
        self.root.part(LABELS).set_pressed(preferences.labels);
        let slider = self.root.part(VOLUME);
        slider.cast::<HtmlInputElement>().set_value_as_number(preferences.volume.into());
    }

    fn change(&mut self, change: &dyn Fn(&mut Preferences)) {
        self.stored.change(change);
        self.show();
        self.wake();
    }

    pub fn wake(&mut self) {
        self.sound.wake();
        self.root.cast::<Root>().set_speaker(self.sound.bus());
    }
}
