//! Four floats worked on at once: one instruction in wasm and on x86-64, a plain loop elsewhere, the
//! same bits every way.

use core::ops::{Add, AddAssign, Div, Mul, Neg, Sub, SubAssign};

#[cfg_attr(target_arch = "wasm32", path = "wasm.rs")]
#[cfg_attr(target_arch = "x86_64", path = "sse.rs")]
#[cfg_attr(not(any(target_arch = "wasm32", target_arch = "x86_64")), path = "portable.rs")]
mod platform;

pub use platform::Lanes;

impl Lanes {
    #[inline(always)]
    pub fn splat(value: f32) -> Self {
        // Not `[value; 4]`, which is a loop through memory when compiled for size.
        Self::new([value, value, value, value])
    }

    /// One read, where [`new`](Self::new) would make four.
    #[inline(always)]
    pub fn load(values: &[f32], first: usize) -> Self {
        assert!(values.len() >= 4 && first <= values.len() - 4, "wrong length");
        // SAFETY: on every platform lanes are four floats in order, and these four are in bounds.
        unsafe { values.as_ptr().add(first).cast::<Self>().read_unaligned() }
    }

    #[inline(always)]
    pub fn store(self, values: &mut [f32], first: usize) {
        assert!(values.len() >= 4 && first <= values.len() - 4, "wrong length");
        // SAFETY: as for `load`.
        unsafe { values.as_mut_ptr().add(first).cast::<Self>().write_unaligned(self) }
    }

    /// Clamped to between `-limit` and `limit`.
    #[inline(always)]
    pub fn within(self, limit: Self) -> Self {
        self.min(limit).max(-limit)
    }

    #[inline(always)]
    pub fn any_above(self, limit: f32) -> bool {
        Self::splat(limit).below(self) != 0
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

#[cfg(all(test, target_arch = "x86_64"))]
mod portable;

#[cfg(all(test, target_arch = "x86_64"))]
mod tests {
    #[test]
    fn plain_loops_give_the_same_bits_as_the_processor() {
        macro_rules! results {
            ($lanes:ty, $a:expr, $b:expr) => {{
                let (a, b) = (<$lanes>::new($a), <$lanes>::new($b));
                let sums = <$lanes>::transpose([a.plus(b), a.minus(b), a.times(b), a.over(b)]);
                let choices = [a.min(b), a.max(b), a.if_positive(b, a), a.times(a).sqrt()];
                let bits = |lanes: $lanes| lanes.to_array().map(f32::to_bits);
                let rows = <$lanes>::rows(a, b, a.plus(b)).map(|row| bits(row)[..3].to_vec());
                (sums.map(bits), choices.map(bits), rows, a.below(b))
            }};
        }
        for (a, b) in [
            ([0.0, -0.0, 0.1, -7.0], [3.0, 1e-20, 0.3, -7.0]),
            ([0.0, -0.0, 1e-40, 1e30], [-0.0, 0.0, -1e-40, 3.0]),
        ] {
            assert_eq!(results!(super::Lanes, a, b), results!(super::portable::Lanes, a, b));
        }
    }
}
