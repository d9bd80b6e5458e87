//! The figures around the arena: the score, the gauge, the clock and the track.

use super::menace::{Menace, set_share};
use super::player;
use super::voyage::Voyage;
use crate::devastation::hole::{BALANCE_RADIUS, START_RADIUS};
use crate::devastation::journey::{BALANCED, Journey};
use crate::devastation::{Game, STEPS_PER_SECOND};
use crate::hooks::devastation::*;
use crate::web::dom::Element;
use crate::web::text::{clock, decimal, numeral};

pub struct Hud {
    pub menace: Menace,
    voyage: Voyage,
    arena: Element,
    score: Element,
    time: Element,
    wait: Element,
    gauge: Element,
    /// The score, the second and the radius on show. Nothing else here changes without one.
    shown: (u32, u32, f32),
}

impl Hud {
    pub fn find(root: &Element, arena: &Element) -> Self {
        Self {
            menace: Menace::find(root),
            voyage: Voyage::find(root),
            arena: arena.clone(),
            score: root.part(SCORE),
            time: root.part(TIME),
            wait: root.part(WAIT),
            gauge: root.part(GAUGE),
            shown: Default::default(),
        }
    }

    pub fn draw(&mut self, game: &Game, journey: &Journey) {
        let hole = player(game);
        let radius = hole.body.radius;
        self.menace.draw(game, &hole.body);
        let now = (hole.score, game.seconds(), radius);
        if core::mem::replace(&mut self.shown, now) == now {
            return;
        }
        self.voyage.draw(journey, game);
        self.score.set_number(hole.score);
        self.time.set_text(&clock(game.seconds()));
        self.wait.set_text(&clock(game.steps_to_boss().div_ceil(STEPS_PER_SECOND)));
        self.gauge.set("aria-valuenow", &decimal(radius as u64));
        let zone = if radius < BALANCED.0 { "light" } else { "balanced" };
        self.gauge.set("data-gauge", if radius > BALANCED.1 { "heavy" } else { zone });
        set_share(&self.gauge, gauge_share(radius));
    }

    /// Shows a beat of the count before play resumes, or none. Returns whether it is a new beat.
    pub fn count(&self, beat: Option<u32>) -> bool {
        let text = beat.map(|beat| numeral(&decimal(beat.into()))).unwrap_or_default();
        let is_new = self.arena.get("data-countdown") != text;
        self.arena.set("data-countdown", &text);
        is_new && beat.is_some()
    }
}

/// 0 at the start, a half at the balance, and 1 at four times that.
fn gauge_share(radius: f32) -> f32 {
    let squeeze = |radius| radius / (radius + BALANCE_RADIUS);
    ((squeeze(radius) - squeeze(START_RADIUS)) / (1.0 - 2.0 * squeeze(START_RADIUS))).min(1.0)
}
