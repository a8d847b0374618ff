//! One bit for each of many boards, in memory and in each kind of SIMD register.

use std::ops::{BitAnd, BitOr, BitXor};

/// The number of boards played at once. Twice as many is little quicker natively, and much slower in wasm.
pub(super) const LANES: usize = 256;

#[derive(Clone, Copy)]
#[repr(C, align(32))]
pub(super) struct Lanes(pub(super) [u64; LANES / 64]);

impl Lanes {
    pub(super) const NONE: Self = Self([0; LANES / 64]);

    /// The first `count` lanes.
    pub(super) fn first(count: usize) -> Self {
        Self(std::array::from_fn(|word| {
            u64::MAX.unbounded_shr(64 - count.saturating_sub(64 * word).min(64) as u32)
        }))
    }

    pub(super) fn has(self, lane: usize) -> bool {
        self.0[lane / 64] >> (lane % 64) & 1 == 1
    }

    pub(super) fn insert(&mut self, lane: usize) {
        self.0[lane / 64] |= 1 << (lane % 64);
    }

    pub(super) fn count(self) -> u64 {
        self.0.iter().map(|word| u64::from(word.count_ones())).sum()
    }
}

/// Lanes in registers. The kernel is written once over this.
pub(super) trait Vector: Copy {
    fn load(lanes: &Lanes) -> Self;
    fn store(self, lanes: &mut Lanes);
    fn and(self, other: Self) -> Self;
    fn or(self, other: Self) -> Self;
    fn xor(self, other: Self) -> Self;
    fn any(self) -> bool;
}

/// Implements [`Vector`] for a tuple struct that holds the bytes of [`Lanes`] as an array.
macro_rules! vector {
    ($name:ident, [$($part:literal)*], $and:expr, $or:expr, $xor:expr, $any:expr) => {
        // SAFETY: `transmute` checks that the sizes agree, and any bits are valid in either type.
        // AVX2 instructions run only under `Layout::route`, which has checked for them.
        #[allow(unsafe_code, unused_unsafe, clippy::useless_transmute)]
        impl Vector for $name {
            #[inline(always)]
            fn load(lanes: &Lanes) -> Self {
                unsafe { std::mem::transmute::<Lanes, Self>(*lanes) }
            }

            #[inline(always)]
            fn store(self, lanes: &mut Lanes) {
                *lanes = unsafe { std::mem::transmute::<Self, Lanes>(self) };
            }

            #[inline(always)]
            fn and(self, other: Self) -> Self {
                unsafe { Self([$($and(self.0[$part], other.0[$part])),*]) }
            }

            #[inline(always)]
            fn or(self, other: Self) -> Self {
                unsafe { Self([$($or(self.0[$part], other.0[$part])),*]) }
            }

            #[inline(always)]
            fn xor(self, other: Self) -> Self {
                unsafe { Self([$($xor(self.0[$part], other.0[$part])),*]) }
            }

            #[inline(always)]
            fn any(self) -> bool {
                let mut all = self.0[0];
                $(all = unsafe { $or(all, self.0[$part]) };)*
                $any(all)
            }
        }
    };
}

// The portable fallback.
vector!(Lanes, [0 1 2 3], BitAnd::bitand, BitOr::bitor, BitXor::bitxor, |word: u64| word != 0);

#[cfg(target_arch = "x86_64")]
pub(super) mod simd {
    use super::{Lanes, Vector};
    use std::arch::x86_64::*;

    #[derive(Clone, Copy)]
    pub(crate) struct Registers([__m256i; 1]);

    #[inline(always)]
    #[allow(unsafe_code)]
    fn is_not_zero(bits: __m256i) -> bool {
        // SAFETY: as for the other AVX2 instructions above.
        unsafe { _mm256_testz_si256(bits, bits) == 0 }
    }

    vector!(Registers, [0], _mm256_and_si256, _mm256_or_si256, _mm256_xor_si256, is_not_zero);
}

#[cfg(target_arch = "wasm32")]
pub(super) mod simd {
    use super::{Lanes, Vector};
    use std::arch::wasm32::*;

    #[derive(Clone, Copy)]
    pub(crate) struct Registers([v128; 2]);

    vector!(Registers, [0 1], v128_and, v128_or, v128_xor, v128_any_true);
}
