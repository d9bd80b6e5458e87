//! Lanes in SSE, which plays whole games half as fast again as the plain loops.

use core::arch::x86_64::*;
use core::mem::transmute;

#[derive(Clone, Copy)]
pub struct Lanes(__m128);

// SAFETY, for all that follows: every x86-64 processor has SSE, none of these instructions touches
// memory, and any sixteen bytes are four floats.

macro_rules! lanewise {
    ($($name:ident $instruction:expr),*) => {$(
        #[inline(always)]
        pub fn $name(self, other: Self) -> Self {
            Self(unsafe { $instruction(self.0, other.0) })
        }
    )*};
}

impl Lanes {
    lanewise!(plus _mm_add_ps, minus _mm_sub_ps, times _mm_mul_ps, over _mm_div_ps);
    // In a tie SSE gives its second operand, and wasm its first.
    lanewise!(min | a, b | _mm_min_ps(b, a), max | a, b | _mm_max_ps(b, a));

    #[inline(always)]
    pub fn new(values: [f32; 4]) -> Self {
        Self(unsafe { transmute::<[f32; 4], __m128>(values) })
    }

    #[inline(always)]
    pub fn to_array(self) -> [f32; 4] {
        unsafe { transmute(self.0) }
    }

    #[inline(always)]
    pub fn sqrt(self) -> Self {
        Self(unsafe { _mm_sqrt_ps(self.0) })
    }

    #[inline(always)]
    pub fn if_positive(self, then: Self, otherwise: Self) -> Self {
        Self(unsafe {
            let positive = _mm_cmpgt_ps(self.0, _mm_setzero_ps());
            _mm_or_ps(_mm_and_ps(positive, then.0), _mm_andnot_ps(positive, otherwise.0))
        })
    }

    #[inline(always)]
    pub fn below(self, limit: Self) -> u32 {
        unsafe { _mm_movemask_ps(_mm_cmplt_ps(self.0, limit.0)) as u32 }
    }

    #[inline(always)]
    pub fn transpose([mut a, mut b, mut c, mut d]: [Self; 4]) -> [Self; 4] {
        unsafe { _MM_TRANSPOSE4_PS(&mut a.0, &mut b.0, &mut c.0, &mut d.0) };
        [a, b, c, d]
    }

    #[inline(always)]
    pub fn rows(x: Self, y: Self, z: Self) -> [Self; 4] {
        Self::transpose([x, y, z, z])
    }
}
