//! Four floats worked on at once: one instruction in wasm, a plain loop elsewhere, the same bits
//! either way.

use core::ops::{Add, AddAssign, Div, Mul, Neg, Sub, SubAssign};

pub use platform::Lanes;

#[cfg(target_arch = "wasm32")]
mod platform {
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
        pub fn transpose([a, b, c, d]: [Self; 4]) -> [Self; 4] {
            let ab_low = i32x4_shuffle::<0, 4, 1, 5>(a.0, b.0);
            let ab_high = i32x4_shuffle::<2, 6, 3, 7>(a.0, b.0);
            let cd_low = i32x4_shuffle::<0, 4, 1, 5>(c.0, d.0);
            let cd_high = i32x4_shuffle::<2, 6, 3, 7>(c.0, d.0);
            [
                Self(i64x2_shuffle::<0, 2>(ab_low, cd_low)),
                Self(i64x2_shuffle::<1, 3>(ab_low, cd_low)),
                Self(i64x2_shuffle::<0, 2>(ab_high, cd_high)),
                Self(i64x2_shuffle::<1, 3>(ab_high, cd_high)),
            ]
        }
    }
}

#[cfg(not(target_arch = "wasm32"))]
mod platform {
    use core::array::from_fn;

    #[derive(Clone, Copy)]
    #[repr(align(16))]
    pub struct Lanes([f32; 4]);

    macro_rules! lanewise {
        ($($name:ident $operation:expr),*) => {$(
            #[inline(always)]
            pub fn $name(self, other: Self) -> Self {
                Self(from_fn(|lane| $operation(self.0[lane], other.0[lane])))
            }
        )*};
    }

    impl Lanes {
        lanewise! {
            plus |a, b| a + b,
            minus |a, b| a - b,
            times |a, b| a * b,
            over |a, b| a / b,
            // Written as wasm defines them: `f32::min` may give either zero for 0.0 and -0.0.
            min |a, b| if b < a { b } else { a },
            max |a, b| if a < b { b } else { a }
        }

        #[inline(always)]
        pub fn new(values: [f32; 4]) -> Self {
            Self(values)
        }

        #[inline(always)]
        pub fn to_array(self) -> [f32; 4] {
            self.0
        }

        #[inline(always)]
        pub fn sqrt(self) -> Self {
            Self(self.0.map(f32::sqrt))
        }

        #[inline(always)]
        pub fn if_positive(self, then: Self, otherwise: Self) -> Self {
            Self(from_fn(|lane| if self.0[lane] > 0.0 { then.0[lane] } else { otherwise.0[lane] }))
        }

        #[inline(always)]
        pub fn transpose(rows: [Self; 4]) -> [Self; 4] {
            from_fn(|column| Self(from_fn(|row| rows[row].0[column])))
        }
    }
}

impl Lanes {
    #[inline(always)]
    pub fn splat(value: f32) -> Self {
        // Not `[value; 4]`, which is a loop through memory when compiled for size.
        Self::new([value, value, value, value])
    }

    /// Clamped to between `-limit` and `limit`.
    #[inline(always)]
    pub fn within(self, limit: Self) -> Self {
        self.min(limit).max(-limit)
    }

    pub fn any_above(self, limit: f32) -> bool {
        let [a, b, c, d] = self.to_array();
        a > limit || b > limit || c > limit || d > limit
    }
}

impl Default for Lanes {
    #[inline(always)]
    fn default() -> Self {
        Self::splat(0.0)
    }
}

macro_rules! operator {
    ($($trait:ident $method:ident $lanewise:ident),*) => {$(
        impl $trait for Lanes {
            type Output = Self;
            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                self.$lanewise(other)
            }
        }
    )*};
}

operator!(Add add plus, Sub sub minus, Mul mul times, Div div over);

impl Neg for Lanes {
    type Output = Self;
    #[inline(always)]
    fn neg(self) -> Self {
        Self::default() - self
    }
}

impl AddAssign for Lanes {
    #[inline(always)]
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

impl SubAssign for Lanes {
    #[inline(always)]
    fn sub_assign(&mut self, other: Self) {
        *self = *self - other;
    }
}
