//! The two things that std would provide, at a fraction of its weight.

use core::alloc::{GlobalAlloc, Layout};
use core::arch::wasm32::memory_grow;

use crate::heap::{Heap, PAGE};

#[cfg(target_feature = "atomics")]
compile_error!("the allocator has no lock, so it cannot be shared between threads");

struct Allocator(Heap);

#[global_allocator]
static ALLOCATOR: Allocator = Allocator(Heap::new());

// SAFETY: without the atomics feature, wasm has one thread.
unsafe impl Sync for Allocator {}

// SAFETY: a block is large enough, aligned, and either in use or on exactly one of the heap's lists.
unsafe impl GlobalAlloc for Allocator {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        let grow = |pages| Some(memory_grow::<0>(pages)).filter(|&first| first != usize::MAX);
        self.0.take(layout, |pages| grow(pages).map(|first| first * PAGE))
    }

    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        unsafe { self.0.give_back(block, layout) }
    }
}

// A test harness links std, which has its own handler.
#[cfg(not(test))]
#[panic_handler]
fn trap(_: &core::panic::PanicInfo) -> ! {
    core::arch::wasm32::unreachable()
}
