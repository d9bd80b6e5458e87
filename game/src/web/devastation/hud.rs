//! The figures around the arena: the score, the gauge, the clock and each boss's banner.

use alloc::string::String;
use alloc::vec::Vec;

use super::player;
use crate::devastation::bosses::{KINDS, Phase};
use crate::devastation::hole::{BALANCE_RADIUS, START_RADIUS};
use crate::devastation::{Game, STEPS_PER_SECOND};
use crate::hooks::devastation::*;
use crate::web::dom::Element;
use crate::web::text::{clock, decimal, numeral, push_css};

/// The gauge calls a hole light below the first of these radii, and heavy above the second.
const BALANCED: (f32, f32) = (55.0, 110.0);

pub struct Hud {
    root: Element,
    arena: Element,
    score: Element,
    time: Element,
    wait: Element,
    gauge: Element,
    /// One for each kind of boss.
    banners: Vec<Element>,
}

impl Hud {
    pub fn find(root: &Element, arena: &Element) -> Self {
        Self {
            root: root.clone(),
            arena: arena.clone(),
            score: root.part(SCORE),
            time: root.part(TIME),
            wait: root.part(WAIT),
            gauge: root.part(GAUGE),
            banners: root.all(BANNER),
        }
    }

    pub fn draw(&self, game: &Game) {
        let hole = player(game);
        let radius = hole.body.radius;
        self.score.set_number(hole.score);
        self.time.set_text(&clock(game.seconds()));
        self.wait.set_text(&clock(game.steps_to_boss().div_ceil(STEPS_PER_SECOND)));
        self.gauge.set("aria-valuenow", &decimal(radius as u64));
        let zone = if radius < BALANCED.0 { "light" } else { "balanced" };
        self.gauge.set("data-gauge", if radius > BALANCED.1 { "heavy" } else { zone });
        set_share(&self.gauge, gauge_share(radius));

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
            set_share(banner, boss.map_or(1.0, |boss| boss.strength(&hole.body)));
        }
    }

    /// Shows a beat of the count before play resumes, or none. Returns whether it is a new beat.
    pub fn count(&self, beat: Option<u32>) -> bool {
        let text = beat.map(|beat| numeral(&decimal(beat.into()))).unwrap_or_default();
        let is_new = self.arena.get("data-countdown") != text;
        self.arena.set("data-countdown", &text);
        is_new && beat.is_some()
    }

    /// Shakes the arena. The stylesheet has two names for it, since only a new one starts again.
    pub fn jolt(&self) {
        self.root.set("data-jolt", if self.root.get("data-jolt") == "a" { "b" } else { "a" });
    }
}

/// 0 at the start, a half at the balance, and 1 at four times that.
fn gauge_share(radius: f32) -> f32 {
    let squeeze = |radius| radius / (radius + BALANCE_RADIUS);
    ((squeeze(radius) - squeeze(START_RADIUS)) / (1.0 - 2.0 * squeeze(START_RADIUS))).min(1.0)
}

fn set_share(element: &Element, share: f32) {
    let mut style = String::new();
    push_css(&mut style, "--share:", share);
    element.set_style(&style);
}

pub fn phase_name(phase: Phase) -> &'static str {
    ["entering", "warning", "attacking", "resting", "spent"][phase as usize]
}
