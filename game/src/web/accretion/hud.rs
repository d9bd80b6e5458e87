//! The figures round the field: the score, the next body, the ladder, and how a game ended.

use super::planets::{Planets, name};
use crate::accretion::Game;
use crate::accretion::bodies::{ARRIVING_TIERS, SUN};
use crate::hooks::merge::{CULPRIT, FINAL_SCORE, LARGEST, NEXT, NEXT_NAME, RUNG, SCORE};
use crate::web::dom::Element;

pub fn show_next(root: &Element, game: &Game, planets: &Planets) {
    planets.put(&root.part(NEXT), game.next());
    root.part(NEXT_NAME).set_text(&name(game.next()));
}

pub fn show_progress(root: &Element, game: &Game) {
    root.part(SCORE).set_number(game.score());
    root.set_flag("data-sunlit", game.pieces().any(|(piece, _)| piece.tier == SUN));
    for (tier, rung) in root.all(RUNG).iter().enumerate() {
        rung.set_flag("data-unseen", tier > game.largest().max(ARRIVING_TIERS - 1).into());
    }
    if let Some(culprit) = game.culprit() {
        root.part(CULPRIT).set_text(&name(culprit.tier));
        root.part(FINAL_SCORE).set_number(game.score());
        root.part(LARGEST).set_text(&name(game.largest()));
    }
}
