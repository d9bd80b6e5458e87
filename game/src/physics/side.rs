//! One end of each of four contacts, and what an impulse does to it.

use super::lanes::Lanes;
use super::slots::{Ends, Links};

/// The normal points at the second end, which gets each impulse. The first gets its opposite.
#[derive(Default)]
pub struct Side<const IS_SECOND: bool> {
    pub links: Links,
    pub inverse_mass: Lanes,
    /// How much its rim speed counts towards rolling.
    pub roll: Lanes,
    /// How much a brake of one changes its rim speed.
    pub braking: Lanes,
}

impl<const IS_SECOND: bool> Side<IS_SECOND> {
    #[inline(always)]
    pub fn warm_start(&self, push: [Lanes; 2], grip: [Lanes; 3], brake: Lanes) {
        let mut ends = self.links.gather();
        self.push(&mut ends, push);
        self.grip(&mut ends, grip);
        self.brake(&mut ends, brake);
        self.links.scatter(ends);
    }

    #[inline(always)]
    pub fn push(&self, ends: &mut Ends, [x, y]: [Lanes; 2]) {
        Self::give(&mut ends.x, x * self.inverse_mass);
        Self::give(&mut ends.y, y * self.inverse_mass);
    }

    /// Rubbing turns both ends the same way.
    #[inline(always)]
    pub fn grip(&self, ends: &mut Ends, [x, y, twist]: [Lanes; 3]) {
        self.push(ends, [x, y]);
        ends.rim -= twist * self.inverse_mass;
    }

    #[inline(always)]
    pub fn brake(&self, ends: &mut Ends, brake: Lanes) {
        Self::give(&mut ends.rim, brake * self.braking);
    }

    #[inline(always)]
    fn give(speed: &mut Lanes, change: Lanes) {
        if IS_SECOND { *speed += change } else { *speed -= change }
    }
}
