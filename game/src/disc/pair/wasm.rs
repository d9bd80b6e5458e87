//! A pair in simd128.

use core::arch::wasm32::*;

use crate::disc::Vector;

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

// SAFETY, for both uses: a vector is two floats in order, and neither instruction needs alignment.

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
    pub fn x(self) -> f64 {
        f64x2_extract_lane::<0>(self.0)
    }

    #[inline(always)]
    pub fn y(self) -> f64 {
        f64x2_extract_lane::<1>(self.0)
    }
}
