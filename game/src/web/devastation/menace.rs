//! What danger does to the page: each boss's banner, the glow of the walls, and the shake of a blow.

use alloc::string::String;
use alloc::vec::Vec;

use crate::devastation::Game;
use crate::devastation::body::Body;
use crate::devastation::bosses::{KINDS, Phase};
use crate::hooks::devastation::BANNER;
use crate::web::dom::Element;
use crate::web::text::{decimal, push_css};

pub struct Menace {
    root: Element,
    /// One for each kind of boss.
    banners: Vec<Element>,
}

impl Menace {
    pub fn find(root: &Element) -> Self {
        Self { root: root.clone(), banners: root.all(BANNER) }
    }

    /// A boss's strength is shown against this hole's.
    pub fn draw(&self, game: &Game, hole: &Body) {
        let latest = game.omen.map(|omen| omen.kind).or(game.bosses.last().map(|boss| boss.kind));
        self.root.set_flag("data-menaced", latest.is_some());
        if let Some(kind) = latest {
            self.root.set("data-boss", &decimal(kind as u64));
        }
        for (banner, kind) in self.banners.iter().zip(KINDS) {
            let boss = game.bosses.iter().find(|boss| boss.kind == kind);
            let coming = game.omen.is_some_and(|omen| omen.kind == kind);
            let idle = if coming { "coming" } else { "absent" };
            banner.set("data-banner", boss.map_or(idle, |boss| phase_name(boss.phase)));
            if boss.is_some() || coming {
                set_share(banner, boss.map_or(1.0, |boss| boss.strength(hole)));
            }
        }
    }

    /// Shakes the arena. The stylesheet has two names for it, since only a new one starts again.
    pub fn jolt(&self) {
        self.root.set("data-jolt", if self.root.get("data-jolt") == "a" { "b" } else { "a" });
    }
}

pub fn set_share(element: &Element, share: f32) {
    let mut style = String::new();
    push_css(&mut style, "--share:", share);
    element.set_style(&style);
}

pub fn phase_name(phase: Phase) -> &'static str {
    ["entering", "warning", "attacking", "resting", "spent"][phase as usize]
}
