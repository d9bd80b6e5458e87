//! A steady step allocates nothing. This test has a binary to itself, for its counting allocator.

use std::alloc::{GlobalAlloc, Layout, System};
use std::cell::Cell;

use accretion_game::accretion::Game;
use accretion_game::accretion::bot::RandomPlayer;
use accretion_game::physics::Settings;

thread_local!(static ALLOCATIONS: Cell<u32> = const { Cell::new(0) });

struct Counting;

// SAFETY: every call goes straight on to the system's allocator.
unsafe impl GlobalAlloc for Counting {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        ALLOCATIONS.set(ALLOCATIONS.get() + 1);
        unsafe { System.alloc(layout) }
    }

    unsafe fn dealloc(&self, pointer: *mut u8, layout: Layout) {
        unsafe { System.dealloc(pointer, layout) }
    }
}

#[global_allocator]
static ALLOCATOR: Counting = Counting;

#[test]
fn a_steady_step_allocates_nothing() {
    for seed in 0..10 {
        let mut game = Game::with_settings(seed, Settings { sleeping: false, ..Settings::GAME });
        let mut player = RandomPlayer::new(seed);
        while game.drops().len() < 50 {
            player.advance(&mut game);
        }
        (0..300).for_each(|_| game.step());
        let (before, clock) = (ALLOCATIONS.get(), game.clock());
        (0..300).for_each(|_| game.step());
        assert!(before > 0 && game.clock() == clock + 300);
        assert_eq!(ALLOCATIONS.get(), before, "seed {seed}");
    }
}
