//! What the solver keeps of each body and wall, laid out to be fetched four at a time.

use core::mem::transmute;
use core::ptr::with_exposed_provenance_mut;

use super::lanes::Lanes;

#[derive(Clone, Copy, Default)]
pub struct Slot {
    /// x, y, radius, growth
    pub place: Lanes,
    /// x and y of the velocity, and rim speed. Last is the inverse mass, until the first scatter.
    pub motion: Lanes,
}

/// The motion of one end of each of four contacts.
#[derive(Clone, Copy, Default)]
pub struct Ends {
    pub x: Lanes,
    pub y: Lanes,
    pub rim: Lanes,
}

/// The addresses of four slots. A step follows them some sixty times, so they are not checked:
/// `Solver::load` alone resizes the slots, and it then points every link afresh.
#[derive(Clone, Copy, Default)]
pub struct Links([usize; 4]);

/// A field of each of the four slots, to read or to assign to.
macro_rules! each {
    ($links:expr, $field:ident) => {
        [
            (*$links.slot(0)).$field,
            (*$links.slot(1)).$field,
            (*$links.slot(2)).$field,
            (*$links.slot(3)).$field,
        ]
    };
}

// SAFETY, for all that follows: every lane has been pointed at a slot that is still there.
impl Links {
    /// The slot must stay where it is, and unborrowed, whenever these links are followed.
    #[inline(always)]
    pub unsafe fn point(&mut self, lane: usize, slot: *mut Slot) {
        self.0[lane] = slot.expose_provenance();
    }

    #[inline(always)]
    fn slot(&self, lane: usize) -> *mut Slot {
        with_exposed_provenance_mut(self.0[lane])
    }

    #[inline(always)]
    pub fn places(&self) -> [Lanes; 4] {
        Lanes::transpose(unsafe { each!(self, place) })
    }

    #[inline(always)]
    pub fn motions(&self) -> [Lanes; 4] {
        Lanes::transpose(unsafe { each!(self, motion) })
    }

    #[inline(always)]
    pub fn gather(&self) -> Ends {
        let [x, y, rim, _] = self.motions();
        Ends { x, y, rim }
    }

    #[inline(always)]
    pub fn scatter(&self, ends: Ends) {
        unsafe { each!(self, motion) = Lanes::rows(ends.x, ends.y, ends.rim) };
    }

    /// Leaves the rim speeds alone, and so needs a third of the shuffling.
    #[inline(always)]
    pub fn scatter_velocities(&self, ends: Ends) {
        unsafe {
            let [i, j, k, l] = transmute::<[Lanes; 2], [u64; 4]>(ends.velocities());
            *(&raw mut (*self.slot(0)).motion).cast() = i;
            *(&raw mut (*self.slot(1)).motion).cast() = j;
            *(&raw mut (*self.slot(2)).motion).cast() = k;
            *(&raw mut (*self.slot(3)).motion).cast() = l;
        }
    }
}

impl Ends {
    /// The x and y of each in turn.
    #[inline(always)]
    fn velocities(self) -> [Lanes; 2] {
        let (x, y) = (self.x.to_array(), self.y.to_array());
        [Lanes::new([x[0], y[0], x[1], y[1]]), Lanes::new([x[2], y[2], x[3], y[3]])]
    }
}
