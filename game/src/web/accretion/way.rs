//! A way to play: its rules, and the little that its view does not share with the others.

use alloc::boxed::Box;
use core::sync::atomic::AtomicBool;
use core::sync::atomic::Ordering::Relaxed;

use super::guides::{Curve, Guide, Plumb};
use crate::accretion::{Rules, RulesId};
use crate::web::dom::Element;
use crate::web::shell::Shell;

static ROUND: AtomicBool = AtomicBool::new(false);

/// Whether the page is dressed for a round field. The rules know too, but this the compiler can
/// answer for a program that has only the well, which then loses all that is for a ring.
#[inline(always)]
pub fn is_round() -> bool {
    ROUND.load(Relaxed)
}

#[derive(Clone, Copy)]
pub struct Way {
    pub rules: Rules,
    /// Readies the page for these rules, and finds their guide in it.
    pub dress: fn(&Element) -> Box<dyn Guide>,
}

impl Way {
    pub const CLASSIC: Self = Self { rules: Rules::CLASSIC, dress: Plumb::find };
    pub const ORBIT: Self = Self {
        rules: Rules::ORBIT,
        dress: |root| {
            ROUND.store(true, Relaxed);
            Curve::dress(root)
        },
    };

    /// This brings the code of every way with it.
    pub fn of(rules: RulesId) -> Self {
        if rules == RulesId::ORBIT { Self::ORBIT } else { Self::CLASSIC }
    }

    /// The page is dressed first, since the shell measures the field.
    pub fn open(self) -> (Shell, Box<dyn Guide>) {
        let root = Element::page().part(crate::hooks::shell::GAME);
        root.set("data-rules", self.rules.name());
        let guide = (self.dress)(&root);
        (Shell::find(self.rules.field().x), guide)
    }
}
