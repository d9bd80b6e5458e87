//! The wasm's allocator, apart from the memory that it is given, so that it can be tested natively.

use core::alloc::Layout;
use core::cell::Cell;
use core::ptr::{null_mut, with_exposed_provenance_mut};

pub const PAGE: usize = 1 << 16;

/// The smallest block, and so the alignment of every block.
const GRAIN: usize = 16;

/// Rounds every block up to a power of two, and keeps a list of the free ones of each size. That
/// suits these programs, which ask for the same few sizes frame after frame.
pub struct Heap {
    /// A free block begins with the address of the next.
    free: [Cell<*mut u8>; usize::BITS as usize],
    /// The memory that has never been used: where it begins, and where it ends.
    fresh: Cell<(usize, usize)>,
}

impl Heap {
    pub const fn new() -> Self {
        Self { free: [const { Cell::new(null_mut()) }; _], fresh: Cell::new((0, 0)) }
    }

    /// `grow` adds pages to the memory, and gives the address of the first. The result is null if
    /// it cannot, or if the block must be aligned to more than the grain.
    pub fn take(&self, layout: Layout, grow: impl Fn(usize) -> Option<usize>) -> *mut u8 {
        let class = size_class(layout);
        let block = self.free[class].get();
        if layout.align() > GRAIN {
            null_mut()
        } else if block.is_null() {
            self.carve(1 << class, grow).unwrap_or_default()
        } else {
            // SAFETY: `give_back` wrote the next address there, and nothing has had it since.
            self.free[class].set(unsafe { block.cast::<*mut u8>().read() });
            block
        }
    }

    /// # Safety
    /// `block` must have come from [`take`](Self::take) with this layout, and not be used again.
    pub unsafe fn give_back(&self, block: *mut u8, layout: Layout) {
        unsafe { block.cast::<*mut u8>().write(self.free[size_class(layout)].replace(block)) }
    }

    fn carve(&self, size: usize, grow: impl Fn(usize) -> Option<usize>) -> Option<*mut u8> {
        let (mut start, mut end) = self.fresh.get();
        if end - start < size {
            let pages = size.div_ceil(PAGE);
            let added = grow(pages)?;
            // Whatever else has grown the memory since, its pages are not ours.
            if added != end {
                start = added;
            }
            end = added + pages * PAGE;
        }
        self.fresh.set((start + size, end));
        Some(with_exposed_provenance_mut(start))
    }
}

fn size_class(layout: Layout) -> usize {
    layout.size().max(GRAIN).next_power_of_two().trailing_zeros() as usize
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::random::Random;

    const PAGES: usize = 256;

    /// Memory that grows as wasm's does.
    struct Memory {
        base: usize,
        used: Cell<usize>,
    }

    impl Memory {
        fn new() -> Self {
            let words = vec![0u128; PAGES * PAGE / GRAIN].leak();
            Self { base: words.as_mut_ptr().expose_provenance(), used: Cell::new(0) }
        }

        fn grow(&self, pages: usize) -> Option<usize> {
            let first = self.used.get();
            (first + pages <= PAGES).then(|| self.base + self.used.replace(first + pages) * PAGE)
        }
    }

    #[test]
    fn blocks_are_aligned_used_again_and_overlap_neither_each_other_nor_a_strangers_pages() {
        let (heap, memory, mut random) = (Heap::new(), Memory::new(), Random::new(1));
        let (mut held, mut strangers): (Vec<(*mut u8, Layout)>, _) = (Vec::new(), Vec::new());
        for turn in 0..20_000 {
            if held.len() == 50 {
                let (block, layout) = held.swap_remove(random.below(50) as usize);
                unsafe { heap.give_back(block, layout) };
            }
            if turn % 40 == 0 && turn < 400 {
                strangers.push((memory.grow(1).unwrap(), PAGE));
            }
            let most = 2 << random.below(17);
            let (size, align) = (1 + random.below(most) as usize, 1 << random.below(5));
            let layout = Layout::from_size_align(size, align).unwrap();
            let block = heap.take(layout, |pages| memory.grow(pages));
            let start = block.addr();
            assert!(start != 0 && start.is_multiple_of(align));
            assert!(start + size <= memory.base + memory.used.get() * PAGE);
            let mut others =
                held.iter().map(|it| (it.0.addr(), it.1.size())).chain(strangers.clone());
            assert!(others.all(|(other, length)| other + length <= start || start + size <= other));
            held.push((block, layout));
        }
    }

    #[test]
    fn what_it_cannot_give_is_refused() {
        let (heap, memory) = (Heap::new(), Memory::new());
        let take = |size, align| {
            heap.take(Layout::from_size_align(size, align).unwrap(), |pages| memory.grow(pages))
        };
        assert!(take(8, 2 * GRAIN).is_null() && take(2 * PAGES * PAGE, 1).is_null());
        assert!(!take(8, GRAIN).is_null());
    }
}
