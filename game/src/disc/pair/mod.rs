//! A [`Vector`](super::Vector) in one register, for the loops that run over every body at every
//! step. Its sums give the same bits as a vector's.

use core::ops::{Add, Mul, Sub};

#[cfg_attr(target_arch = "wasm32", path = "wasm.rs")]
#[cfg_attr(not(target_arch = "wasm32"), path = "portable.rs")]
mod platform;

pub use platform::Pair;

impl Pair {
    #[inline(always)]
    pub fn both(value: f64) -> Self {
        Self::new(value, value)
    }

    /// A constant for use in a loop, where V8 would otherwise build it afresh on every turn.
    #[inline(always)]
    pub fn kept(value: f64) -> Self {
        Self::both(core::hint::black_box(value))
    }

    #[inline(always)]
    pub fn squared(self) -> f64 {
        let squares = self.times(self);
        squares.x() + squares.y()
    }
}

impl Add for Pair {
    type Output = Self;
    #[inline(always)]
    fn add(self, other: Self) -> Self {
        self.plus(other)
    }
}

impl Sub for Pair {
    type Output = Self;
    #[inline(always)]
    fn sub(self, other: Self) -> Self {
        self.minus(other)
    }
}

impl Mul<f64> for Pair {
    type Output = Self;
    #[inline(always)]
    fn mul(self, factor: f64) -> Self {
        self.times(Self::both(factor))
    }
}
