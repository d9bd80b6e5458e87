//! A pair as two floats, which a native compiler packs by itself.

use crate::disc::{Vector, vector};
use crate::math::sqrt64;
use crate::physics::lanes::Lanes;

#[derive(Clone, Copy)]
pub struct Pair(Vector);

macro_rules! each {
    ($($name:ident |$a:ident, $b:ident| $result:expr),*) => {$(
        #[inline(always)]
        pub fn $name(self, other: Self) -> Self {
            let each = |$a: f64, $b: f64| $result;
            Self::new(each(self.x(), other.x()), each(self.y(), other.y()))
        }
    )*};
}

impl Pair {
    each! { plus |a, b| a + b, minus |a, b| a - b, times |a, b| a * b, over |a, b| a / b }
    each! { min |a, b| if b < a { b } else { a }, max |a, b| if a < b { b } else { a } }

    #[inline(always)]
    pub fn new(x: f64, y: f64) -> Self {
        Self(vector(x, y))
    }

    #[inline(always)]
    pub fn load(vector: &Vector) -> Self {
        Self(*vector)
    }

    #[inline(always)]
    pub fn store(self, vector: &mut Vector) {
        *vector = self.0;
    }

    #[inline(always)]
    pub fn sqrt(self) -> Self {
        Self::new(sqrt64(self.x()), sqrt64(self.y()))
    }

    /// This pair and the next, in single precision.
    #[inline(always)]
    pub fn narrowed_with(self, next: Self) -> Lanes {
        Lanes::new([self.x() as f32, self.y() as f32, next.x() as f32, next.y() as f32])
    }

    #[inline(always)]
    pub fn x(self) -> f64 {
        self.0.x
    }

    #[inline(always)]
    pub fn y(self) -> f64 {
        self.0.y
    }
}
