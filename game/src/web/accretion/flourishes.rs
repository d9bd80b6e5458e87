//! What a merge leaves behind: its parents sliding together, a ring, and the points floating up.
//!
//! The stylesheet animates them, and they end invisible. They are removed at a later drop or merge,
//! since removing an element costs a layout and those frames need one anyway.

use alloc::vec::Vec;

use super::board::class;
use crate::accretion::Merge;
use crate::accretion::bodies::SUN;
use crate::physics::Body;
use crate::web::dom::{Element, now};
use crate::web::sprite::{Pose, Sprite};

/// Longer than any flourish lasts, in milliseconds.
const LIFETIME: f64 = 3200.0;

pub struct Flourishes {
    layer: Element,
    /// A burst for a merge, for the first Sun and for a nova.
    stencils: Vec<Element>,
    /// Each with the time it began.
    playing: Vec<(f64, Element)>,
}

impl Flourishes {
    pub fn find(root: &Element) -> Self {
        let stencils = root.part("stencils").stencils(".burst");
        Self { layer: root.part("flourishes"), stencils, playing: Vec::new() }
    }

    /// Takes over the sprite of a body that has merged.
    pub fn absorb(&mut self, mut sprite: Sprite, body: &Body, merge: &Merge) {
        sprite.element.set_flag("data-body", false);
        sprite.element.set_flag("data-tier", false);
        sprite.element.set_flag("data-absorbed", true);
        sprite.draw(Pose::at(merge.at).spun(body.angle).scaled(0.7));
        self.playing.push((now(), sprite.element));
    }

    pub fn celebrate(&mut self, merge: &Merge) {
        self.sweep();
        let kind = match merge.tier() {
            Some(SUN) if merge.first => 1,
            Some(_) => 0,
            None => 2,
        };
        let burst = self.layer.stamp(&self.stencils[kind]);
        burst.set("class", &class(&burst.get("class"), merge.tier().unwrap_or(SUN)));
        burst.part("points").set_number(merge.points);
        Sprite::new(burst.clone()).draw(Pose::at(merge.at));
        self.playing.push((now(), burst));
    }

    /// Removes those that have finished.
    pub fn sweep(&mut self) {
        self.remove_older_than(now() - LIFETIME);
    }

    pub fn clear(&mut self) {
        self.remove_older_than(f64::INFINITY);
    }

    fn remove_older_than(&mut self, time: f64) {
        while self.playing.first().is_some_and(|(began, _)| *began < time) {
            self.playing.remove(0).1.remove();
        }
    }
}
