//! Which contacts are solved together. They are coloured so that no two of one colour share a body,
//! and each colour is dealt out four to a batch.

use alloc::vec::Vec;

use super::batch::Batch;
use super::{Contact, Other};

/// A contact that finds them all taken, as one of a fast giant among specks can, goes alone.
const COLOURS: usize = u64::BITS as usize;

/// Enough batches to keep a processor busy, and few enough to stay in its nearest cache.
pub const LONGEST_RUN: usize = 16;

/// Working space.
#[derive(Default)]
pub struct Colouring {
    /// For each body, a bit for each colour that one of its contacts has.
    taken: Vec<u64>,
    /// One for each contact.
    colours: Vec<usize>,
    /// The batches in order, as the lengths of runs in which no two share a body.
    pub runs: Vec<usize>,
}

impl Colouring {
    /// Makes `batches` as long as it needs to be, and tells each which contacts it holds.
    #[inline(never)]
    pub fn deal(&mut self, contacts: &[Contact], bodies: usize, batches: &mut Vec<Batch>) {
        self.taken.clear();
        self.taken.resize(bodies, 0);
        self.colours.resize(contacts.len(), 0);
        let (taken, colours) = (self.taken.as_mut_slice(), self.colours.as_mut_slice());
        // First how many lanes each colour needs, and then which is its next.
        let mut lanes = [0; COLOURS + 1];
        for index in 0..contacts.len() {
            let Contact { body, other, .. } = contacts[index];
            let other = if let Other::Body(other) = other { other } else { body };
            let used = taken[body] | taken[other];
            let lowest_free = !used & used.wrapping_add(1);
            taken[body] |= lowest_free;
            taken[other] |= lowest_free;
            colours[index] = used.trailing_ones() as usize;
            lanes[colours[index]] += 1;
        }
        // Those that go alone go first.
        let mut total = 4 * core::mem::take(&mut lanes[COLOURS]);
        self.runs.clear();
        self.runs.resize(total / 4, 1);
        for lanes in &mut lanes[..COLOURS] {
            let mut left = (*lanes + 3) >> 2;
            while left > 0 {
                self.runs.push(left.min(LONGEST_RUN));
                left -= left.min(LONGEST_RUN);
            }
            total += (core::mem::replace(lanes, total) + 3) & !3;
        }
        batches.resize_with(total / 4, Batch::default);
        let batches = batches.as_mut_slice();
        for batch in &mut *batches {
            batch.contacts = [usize::MAX, usize::MAX, usize::MAX, usize::MAX];
        }
        for (index, &colour) in colours.iter().enumerate() {
            let lane = lanes[colour];
            batches[lane / 4].contacts[lane % 4] = index;
            lanes[colour] += if colour == COLOURS { 4 } else { 1 };
        }
    }
}
