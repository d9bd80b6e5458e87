//! The two things that std would provide, at a fraction of its weight.

use core::alloc::{GlobalAlloc, Layout};
use core::arch::wasm32::{memory_grow, memory_size};
use core::cell::Cell;
use core::ptr::{null_mut, with_exposed_provenance_mut};

const PAGE: usize = 1 << 16;

/// The smallest block, and so the alignment of every block.
const GRAIN: usize = 16;

/// Rounds every block up to a power of two, and keeps a list of the free ones of each size. That
/// suits these programs, which ask for the same few sizes frame after frame.
struct Allocator {
    /// A free block begins with the address of the next.
    free: [Cell<*mut u8>; usize::BITS as usize],
    /// Where the memory that has never been used begins.
    fresh: Cell<usize>,
}

#[global_allocator]
static ALLOCATOR: Allocator =
    Allocator { free: [const { Cell::new(null_mut()) }; _], fresh: Cell::new(0) };

// SAFETY: without the atomics feature, wasm has one thread.
unsafe impl Sync for Allocator {}

fn size_class(layout: Layout) -> usize {
    layout.size().max(GRAIN).next_power_of_two().trailing_zeros() as usize
}

impl Allocator {
    fn carve(&self, size: usize) -> Option<*mut u8> {
        let pages = memory_size::<0>();
        let start = if self.fresh.get() == 0 { pages * PAGE } else { self.fresh.get() };
        let end = start.checked_add(size)?;
        let missing = end.div_ceil(PAGE) - pages;
        if missing > 0 && memory_grow::<0>(missing) == usize::MAX {
            return None;
        }
        self.fresh.set(end);
        Some(with_exposed_provenance_mut(start))
    }
}

// SAFETY: a block is large enough, aligned to GRAIN, and either in use or on exactly one list.
unsafe impl GlobalAlloc for Allocator {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        let class = size_class(layout);
        let block = self.free[class].get();
        if layout.align() > GRAIN {
            null_mut()
        } else if block.is_null() {
            self.carve(1 << class).unwrap_or_default()
        } else {
            self.free[class].set(unsafe { block.cast::<*mut u8>().read() });
            block
        }
    }

    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        unsafe { block.cast::<*mut u8>().write(self.free[size_class(layout)].replace(block)) }
    }
}

// A test harness links std, which has its own handler.
#[cfg(not(test))]
#[panic_handler]
fn trap(_: &core::panic::PanicInfo) -> ! {
    core::arch::wasm32::unreachable()
}
