//! Lanes in simd128.

use core::arch::wasm32::*;

#[derive(Clone, Copy)]
pub struct Lanes(v128);

macro_rules! lanewise {
    ($($name:ident $instruction:ident),*) => {$(
        #[inline(always)]
        pub fn $name(self, other: Self) -> Self {
            Self($instruction(self.0, other.0))
        }
    )*};
}

impl Lanes {
    lanewise!(plus f32x4_add, minus f32x4_sub, times f32x4_mul, over f32x4_div);
    lanewise!(min f32x4_pmin, max f32x4_pmax);

    #[inline(always)]
    pub fn new([a, b, c, d]: [f32; 4]) -> Self {
        Self(f32x4(a, b, c, d))
    }

    #[inline(always)]
    pub fn to_array(self) -> [f32; 4] {
        [
            f32x4_extract_lane::<0>(self.0),
            f32x4_extract_lane::<1>(self.0),
            f32x4_extract_lane::<2>(self.0),
            f32x4_extract_lane::<3>(self.0),
        ]
    }

    #[inline(always)]
    pub fn sqrt(self) -> Self {
        Self(f32x4_sqrt(self.0))
    }

    #[inline(always)]
    pub fn if_positive(self, then: Self, otherwise: Self) -> Self {
        Self(v128_bitselect(then.0, otherwise.0, f32x4_gt(self.0, f32x4_splat(0.0))))
    }

    #[inline(always)]
    pub fn below(self, limit: Self) -> u32 {
        i32x4_bitmask(f32x4_lt(self.0, limit.0)).into()
    }

    /// Each of these shuffles is one instruction in V8, and stays so when a column goes unused.
    #[inline(always)]
    pub fn transpose([a, b, c, d]: [Self; 4]) -> [Self; 4] {
        let ab_low = i64x2_shuffle::<0, 2>(a.0, b.0);
        let ab_high = i64x2_shuffle::<1, 3>(a.0, b.0);
        let cd_low = i64x2_shuffle::<0, 2>(c.0, d.0);
        let cd_high = i64x2_shuffle::<1, 3>(c.0, d.0);
        [
            Self(i32x4_shuffle::<0, 2, 4, 6>(ab_low, cd_low)),
            Self(i32x4_shuffle::<1, 3, 5, 7>(ab_low, cd_low)),
            Self(i32x4_shuffle::<0, 2, 4, 6>(ab_high, cd_high)),
            Self(i32x4_shuffle::<1, 3, 5, 7>(ab_high, cd_high)),
        ]
    }

    #[inline(always)]
    pub fn rows(x: Self, y: Self, z: Self) -> [Self; 4] {
        let low = i32x4_shuffle::<0, 4, 1, 5>(x.0, y.0);
        let high = i32x4_shuffle::<2, 6, 3, 7>(x.0, y.0);
        [
            Self(i32x4_shuffle::<0, 1, 4, 5>(low, z.0)),
            Self(i32x4_shuffle::<2, 3, 5, 4>(low, z.0)),
            Self(i32x4_shuffle::<0, 1, 6, 7>(high, z.0)),
            Self(i32x4_shuffle::<2, 3, 7, 6>(high, z.0)),
        ]
    }
}
