//! The stones that hang over a well, and the dust of those that break. The board draws the rest.

use alloc::vec::Vec;

use super::fleeting::Fleeting;
use crate::accretion::Game;
use crate::accretion::versus::rubble::STONE;
use crate::accretion::versus::well::{HangingStone, LANES, Well};
use crate::hooks::versus::{CRUMBLE, CRUMBS, HANGING_STONE, OVERHEAD, THREAT};
use crate::math::Vec2;
use crate::web::dom::Element;
use crate::web::sprite::Pose;
use crate::web::sprites::{Entry, Sprites};

/// A stone glows and shakes for this many steps before it falls.
const IMMINENT_STEPS: u32 = 75;

pub struct Stones {
    stencil: Element,
    /// Each with whether it is about to fall.
    overhead: Sprites<u32, bool>,
    threat: Element,
    crumbs: Fleeting,
    /// As they were after the last step: what hung, and the id and place of what lay in the well.
    hung: Vec<HangingStone>,
    lay: Vec<(u32, Vec2)>,
}

impl Stones {
    pub fn find(side: &Element, stencils: &Element) -> Self {
        Self {
            stencil: stencils.part(HANGING_STONE),
            overhead: Sprites::new(side.part(OVERHEAD)),
            threat: side.part(THREAT),
            crumbs: Fleeting::new(side.part(CRUMBS), stencils.part(CRUMBLE)),
            hung: Vec::new(),
            lay: Vec::new(),
        }
    }

    pub fn reset(&mut self, well: &Well) {
        self.overhead.clear();
        self.lay = lying(well.game()).collect();
        self.show_hanging(well);
    }

    /// Crumbles what the last step cancelled or broke.
    pub fn follow(&mut self, well: &Well) {
        for stone in self.hung.iter().take(LANES).take(well.traffic().cancelled as usize) {
            self.crumbs.add().draw(Pose::at(stone.at).spun(stone.angle));
        }
        for &(id, at) in &self.lay {
            if !lying(well.game()).any(|stone| stone.0 == id) {
                self.crumbs.add().draw(Pose::at(at).spun(id as f32));
            }
        }
        self.lay.clear();
        self.lay.extend(lying(well.game()));
        if self.hung != well.hanging() {
            self.show_hanging(well);
        }
        for stone in well.hanging().iter().take(LANES) {
            let Entry { sprite, state: imminent, .. } = self.overhead.get(stone.id, &self.stencil);
            if stone.due <= well.clock() + IMMINENT_STEPS && !core::mem::replace(imminent, true) {
                sprite.element.set_flag("data-imminent", true);
            }
        }
    }

    fn show_hanging(&mut self, well: &Well) {
        self.hung = well.hanging().into();
        // What was asked for since the last sweep may have gone since.
        self.overhead.sweep(&|_| true);
        for stone in well.hanging().iter().take(LANES) {
            let sprite = &mut self.overhead.get(stone.id, &self.stencil).sprite;
            sprite.draw(Pose::at(stone.at).spun(stone.angle));
        }
        self.overhead.sweep(&|_| false);
        self.threat.set_number(self.hung.len() as u32);
        self.threat.set("data-threat", if self.hung.is_empty() { "none" } else { "some" });
    }
}

fn lying(game: &Game) -> impl Iterator<Item = (u32, Vec2)> {
    let stones = game.pieces().filter(|(piece, _)| piece.tier == STONE);
    stones.map(|(piece, body)| (piece.id, body.position))
}
