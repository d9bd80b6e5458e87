//! The games of the Accretion site.
//!
//! Data runs one way: input, rules, physics, events, view. Only [`web`] knows of the browser, so
//! everything else runs natively too, and gives the same bits there.

// Without std, the wasm carries no panic messages and none of the formatting behind them.
#![cfg_attr(target_arch = "wasm32", no_std)]

extern crate alloc;

pub mod accretion;
#[cfg(any(target_arch = "wasm32", test))]
mod backup;
pub mod codec;
pub mod devastation;
pub mod disc;
pub mod figures;
#[cfg(any(target_arch = "wasm32", test))]
mod heap;
pub mod hooks;
mod link;
pub mod math;
pub mod physics;
pub mod preferences;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod properties;
pub mod random;
pub mod rooms;
pub mod stepper;
#[cfg(target_arch = "wasm32")]
pub mod web;

/// Makes a binary the program of one page: `$start` runs as soon as the wasm has loaded.
#[macro_export]
macro_rules! page_program {
    ($start:path) => {
        #[cfg(target_arch = "wasm32")]
        #[wasm_bindgen::prelude::wasm_bindgen(start)]
        fn run() {
            $start();
        }

        #[cfg(not(target_arch = "wasm32"))]
        fn main() {
            eprintln!("This program runs in a browser: `accretion-site build` puts it in a page.");
        }
    };
}
