//! What makes a merge an event: its burst and its points, the count of a chain, the name of a new
//! body, a nudge of the well and a flash of the sky.
//!
//! The stylesheet animates them, and they end invisible. A burst is removed at a later merge, since
//! removing an element costs a layout and that frame needs one anyway.

use super::planets::{class, name};
use crate::accretion::bodies::{ARRIVING_TIERS, SUN, radius};
use crate::accretion::{Game, Merge};
use crate::hooks::merge as hooks;
use crate::hooks::shell::{FIELD, SKY};
use crate::math::{Vec2, clamp, vec2};
use crate::web::dom::{Element, now};
use crate::web::sprite::{Pose, Sprite};
use crate::web::sprites::Sprites;
use crate::web::text::decimal;

/// Longer than any burst lasts, in milliseconds.
const LIFETIME: f64 = 3600.0;

/// The stylesheet has a force for each length of chain up to this, and one beyond for a nova.
const MOST_FORCE: u32 = 6;

/// A callout's middle keeps this far inside the field, in units.
const MARGIN: f32 = 230.0;

pub struct Spectacle {
    root: Element,
    /// By the id of a parent of their merge, each with the time by which it is over.
    bursts: Sprites<u32, f64>,
}

impl Spectacle {
    pub fn find(root: &Element) -> Self {
        Self { root: root.clone(), bursts: Sprites::new(root.part(hooks::BURSTS)) }
    }

    pub fn clear(&mut self) {
        self.bursts.clear();
    }

    pub fn celebrate(&mut self, game: &Game, merge: &Merge) {
        let (root, links, tier) = (&self.root, merge.chain + 1, merge.tier().unwrap_or(SUN));
        let (stencil, force) = match merge.tier() {
            None => (hooks::NOVA_BURST, MOST_FORCE + 1),
            _ if merge.is_first_sun() => (hooks::SUN_BURST, MOST_FORCE),
            _ => (hooks::MERGE_BURST, links.min(MOST_FORCE)),
        };
        let (now, force_name) = (now(), decimal(force.into()));
        self.bursts.sweep(&|&over_by| over_by > now);
        let burst =
            self.bursts.get(merge.parents[0].0, &root.part(hooks::STENCILS).stencil(stencil));
        burst.state = now + LIFETIME;
        burst.sprite.draw(Pose::at(merge.at));
        let burst = &burst.sprite.element;
        burst.set("class", &class(&burst.get("class"), tier));
        burst.set("data-force", &force_name);
        burst.part(hooks::POINTS).set_number(merge.points);

        let call_out = |callout: Element, offset: f32| {
            let (field, at) = (game.rules().field(), merge.at + vec2(0.0, offset));
            Sprite::new(callout.clone()).draw(Pose::at(within(at, field)));
            callout.set("data-force", &force_name);
            callout.replay_animation();
        };
        if links > 1 {
            root.part(hooks::CHAIN_LENGTH).set_number(links);
            call_out(root.part(hooks::CHAIN), -radius(tier).max(150.0) - 60.0);
        }
        if merge.first && tier >= ARRIVING_TIERS {
            root.part(hooks::DEBUT_NAME).set_text(&name(tier));
            call_out(root.part(hooks::DEBUT), 90.0);
        }
        if force > 1 {
            let field = root.part(FIELD);
            field.set("data-force", &force_name);
            field.replay_animation();
        }
        if force > MOST_FORCE {
            Element::page().part(SKY).replay_animation();
        }
    }
}

fn within(at: Vec2, field: Vec2) -> Vec2 {
    vec2(clamp(at.x, MARGIN, field.x - MARGIN), clamp(at.y, MARGIN, field.y - MARGIN / 3.0))
}
