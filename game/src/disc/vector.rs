//! Plane vectors in f64: in f32, rounding alone would spoil an orbit's energy.
//!
//! The wasm is compiled for size, and would make a call of each of these if it were allowed to.

use core::ops::{Add, AddAssign, Mul, Sub, SubAssign};

use crate::math::sqrt64;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[repr(C)]
pub struct Vector {
    pub x: f64,
    pub y: f64,
}

#[inline(always)]
pub const fn vector(x: f64, y: f64) -> Vector {
    Vector { x, y }
}

impl Vector {
    #[inline(always)]
    pub fn dot(self, other: Self) -> f64 {
        self.x * other.x + self.y * other.y
    }

    #[inline(always)]
    pub fn squared(self) -> f64 {
        self.dot(self)
    }

    #[inline(always)]
    pub fn length(self) -> f64 {
        sqrt64(self.squared())
    }

    /// A quarter turn, the way the disc spins.
    #[inline(always)]
    pub fn turned(self) -> Self {
        vector(-self.y, self.x)
    }
}

impl Add for Vector {
    type Output = Self;
    #[inline(always)]
    fn add(self, other: Self) -> Self {
        vector(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Vector {
    type Output = Self;
    #[inline(always)]
    fn sub(self, other: Self) -> Self {
        vector(self.x - other.x, self.y - other.y)
    }
}

impl Mul<f64> for Vector {
    type Output = Self;
    #[inline(always)]
    fn mul(self, factor: f64) -> Self {
        vector(self.x * factor, self.y * factor)
    }
}

impl AddAssign for Vector {
    #[inline(always)]
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

impl SubAssign for Vector {
    #[inline(always)]
    fn sub_assign(&mut self, other: Self) {
        *self = *self - other;
    }
}

/// In wasm, `as` costs several branches. Adding this, 1.5 × 2⁵², leaves the nearest whole number in
/// a float's low bits with none.
pub const ROUNDER: f64 = 6_755_399_441_055_744.0;

/// The nearest whole number, kept within limits, for a value under 2³¹ in size.
#[inline(always)]
pub fn round_within(value: f64, least: i32, most: i32) -> i32 {
    let whole = (value + ROUNDER).to_bits() as i32;
    let whole = if whole < least { least } else { whole };
    if whole > most { most } else { whole }
}
