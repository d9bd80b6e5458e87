//! What the solver keeps of each body and wall, laid out to be fetched four at a time.

use core::mem::transmute;

use super::lanes::Lanes;

#[derive(Clone, Copy, Default)]
pub struct Slot {
    /// x, y, radius, growth
    pub place: Lanes,
    /// x and y of the velocity, rim speed, inverse mass
    pub motion: Lanes,
}

/// The motion of one end of each of four contacts.
pub struct Ends {
    pub x: Lanes,
    pub y: Lanes,
    pub rim: Lanes,
    pub inverse_mass: Lanes,
}

/// The two slots that each of four contacts joins, in bytes from the first slot. A step follows
/// them some sixty times, so only the furthest is checked, which vouches for the other seven.
#[derive(Clone, Copy, Default)]
pub struct Links {
    a: [usize; 4],
    b: [usize; 4],
    furthest: usize,
}

/// A field of each of four slots, to read or to assign to.
macro_rules! each {
    ($first:expr, $offsets:expr, $field:ident) => {
        [
            (*$first.byte_add($offsets[0])).$field,
            (*$first.byte_add($offsets[1])).$field,
            (*$first.byte_add($offsets[2])).$field,
            (*$first.byte_add($offsets[3])).$field,
        ]
    };
}

// SAFETY, for all that follows: every offset is a whole number of slots and at most `furthest`,
// which is first checked against the slots at hand.
impl Links {
    #[inline(always)]
    pub fn join(&mut self, lane: usize, a: usize, b: usize) {
        (self.a[lane], self.b[lane]) = (a * size_of::<Slot>(), b * size_of::<Slot>());
        self.furthest = self.furthest.max(a).max(b);
    }

    /// The x, y, radius and growth of each end.
    #[inline(always)]
    pub fn places(&self, slots: &[Slot]) -> ([Lanes; 4], [Lanes; 4]) {
        assert!(self.furthest < slots.len());
        let first = slots.as_ptr();
        let (a, b) = unsafe { (each!(first, self.a, place), each!(first, self.b, place)) };
        (Lanes::transpose(a), Lanes::transpose(b))
    }

    #[inline(always)]
    pub fn gather(&self, slots: &[Slot]) -> (Ends, Ends) {
        assert!(self.furthest < slots.len());
        let first = slots.as_ptr();
        let (a, b) = unsafe { (each!(first, self.a, motion), each!(first, self.b, motion)) };
        (Ends::from_rows(a), Ends::from_rows(b))
    }

    #[inline(always)]
    pub fn scatter(&self, slots: &mut [Slot], a: Ends, b: Ends) {
        assert!(self.furthest < slots.len());
        let first = slots.as_mut_ptr();
        unsafe {
            each!(first, self.a, motion) = a.rows();
            each!(first, self.b, motion) = b.rows();
        }
    }

    /// Leaves the rim speeds alone, and so needs a quarter of the shuffling.
    #[inline(always)]
    pub fn scatter_velocities(&self, slots: &mut [Slot], a: Ends, b: Ends) {
        assert!(self.furthest < slots.len());
        unsafe {
            a.write_velocities(slots.as_mut_ptr(), &self.a);
            b.write_velocities(slots.as_mut_ptr(), &self.b);
        }
    }
}

impl Ends {
    #[inline(always)]
    fn from_rows(rows: [Lanes; 4]) -> Self {
        let [x, y, rim, inverse_mass] = Lanes::transpose(rows);
        Self { x, y, rim, inverse_mass }
    }

    #[inline(always)]
    fn rows(self) -> [Lanes; 4] {
        Lanes::transpose([self.x, self.y, self.rim, self.inverse_mass])
    }

    /// There must be a slot at each of the offsets from `first`.
    #[inline(always)]
    unsafe fn write_velocities(self, first: *mut Slot, offsets: &[usize; 4]) {
        let (x, y) = (self.x.to_array(), self.y.to_array());
        unsafe {
            let [i, j] = transmute::<Lanes, [u64; 2]>(Lanes::new([x[0], y[0], x[1], y[1]]));
            let [k, l] = transmute::<Lanes, [u64; 2]>(Lanes::new([x[2], y[2], x[3], y[3]]));
            *(&raw mut (*first.byte_add(offsets[0])).motion).cast() = i;
            *(&raw mut (*first.byte_add(offsets[1])).motion).cast() = j;
            *(&raw mut (*first.byte_add(offsets[2])).motion).cast() = k;
            *(&raw mut (*first.byte_add(offsets[3])).motion).cast() = l;
        }
    }
}
