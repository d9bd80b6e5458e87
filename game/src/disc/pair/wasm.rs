//! A pair in simd128.

use core::arch::wasm32::*;

use crate::disc::Vector;
use crate::physics::lanes::Lanes;

#[derive(Clone, Copy)]
pub struct Pair(v128);

macro_rules! each {
    ($($name:ident $instruction:ident),*) => {$(
        #[inline(always)]
        pub fn $name(self, other: Self) -> Self {
            Self($instruction(self.0, other.0))
        }
    )*};
}

// SAFETY, for `load` and `store`: a vector is two floats in order, and neither instruction needs alignment.

impl Pair {
    each!(plus f64x2_add, minus f64x2_sub, times f64x2_mul, over f64x2_div);
    each!(min f64x2_pmin, max f64x2_pmax);

    #[inline(always)]
    pub fn new(x: f64, y: f64) -> Self {
        Self(f64x2(x, y))
    }

    #[inline(always)]
    pub fn load(vector: &Vector) -> Self {
        Self(unsafe { v128_load(core::ptr::from_ref(vector).cast()) })
    }

    #[inline(always)]
    pub fn store(self, vector: &mut Vector) {
        unsafe { v128_store(core::ptr::from_mut(vector).cast(), self.0) }
    }

    #[inline(always)]
    pub fn sqrt(self) -> Self {
        Self(f64x2_sqrt(self.0))
    }

    #[inline(always)]
    pub fn narrowed_with(self, next: Self) -> Lanes {
        let (low, high) = (f32x4_demote_f64x2_zero(self.0), f32x4_demote_f64x2_zero(next.0));
        // Unless their zeros are used, LLVM converts the four one by one.
        let all = f32x4_add(low, i64x2_shuffle::<1, 0>(high, high));
        // SAFETY: lanes are one v128.
        unsafe { core::mem::transmute::<v128, Lanes>(all) }
    }

    #[inline(always)]
    pub fn x(self) -> f64 {
        f64x2_extract_lane::<0>(self.0)
    }

    #[inline(always)]
    pub fn y(self) -> f64 {
        f64x2_extract_lane::<1>(self.0)
    }
}
