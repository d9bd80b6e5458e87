//! Lanes as plain loops, for any processor.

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

    /// A bit for each lane that is less than its limit, the first lane's lowest.
    #[inline(always)]
    pub fn below(self, limit: Self) -> u32 {
        (0..4).map(|lane| u32::from(self.0[lane] < limit.0[lane]) << lane).sum()
    }

    #[inline(always)]
    pub fn transpose(rows: [Self; 4]) -> [Self; 4] {
        from_fn(|column| Self(from_fn(|row| rows[row].0[column])))
    }

    /// Transposes three columns. The last lane of each row is some lane of `z`.
    #[inline(always)]
    pub fn rows(x: Self, y: Self, z: Self) -> [Self; 4] {
        Self::transpose([x, y, z, z])
    }
}
