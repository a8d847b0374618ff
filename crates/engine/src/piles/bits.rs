//! Eight rows of sixteen bits, in each kind of SIMD register.

/// The same in memory.
pub(super) type Rows = [u16; 8];

/// The kernel is written once over this.
pub(super) trait Bits: Copy {
    fn load(rows: Rows) -> Self;
    fn rows(self) -> Rows;
    fn and(self, other: Self) -> Self;
    fn or(self, other: Self) -> Self;
    fn xor(self, other: Self) -> Self;
    /// Moves each row's bits one place up, and takes in the highest bit of the same row of `entering`.
    fn raised(self, entering: Self) -> Self;
    /// Moves them one place down, and takes in the lowest.
    fn lowered(self, entering: Self) -> Self;
    /// A new first row, and all but the last of these.
    fn after(self, first: u16) -> Self;
    /// All but the first of these, and a new last row.
    fn before(self, last: u16) -> Self;
}

/// Implements [`Bits`] for a tuple struct, from the operations on the register that it holds.
#[cfg(any(target_arch = "x86_64", target_arch = "wasm32"))]
macro_rules! bits {
    ($and:expr, $or:expr, $xor:expr, $up:expr, $down:expr, $after:expr, $before:expr) => {
        // SAFETY: `transmute` checks that the sizes agree, and any bits are valid in either type.
        // These need no more than SSE2, which every x86-64 processor has.
        #[allow(unsafe_code, unused_unsafe)]
        impl Bits for Registers {
            #[inline(always)]
            fn load(rows: Rows) -> Self {
                unsafe { std::mem::transmute::<Rows, Self>(rows) }
            }

            #[inline(always)]
            fn rows(self) -> Rows {
                unsafe { std::mem::transmute::<Self, Rows>(self) }
            }

            #[inline(always)]
            fn and(self, other: Self) -> Self {
                unsafe { Self($and(self.0, other.0)) }
            }

            #[inline(always)]
            fn or(self, other: Self) -> Self {
                unsafe { Self($or(self.0, other.0)) }
            }

            #[inline(always)]
            fn xor(self, other: Self) -> Self {
                unsafe { Self($xor(self.0, other.0)) }
            }

            #[inline(always)]
            fn raised(self, entering: Self) -> Self {
                unsafe { Self($up(self.0, entering.0)) }
            }

            #[inline(always)]
            fn lowered(self, entering: Self) -> Self {
                unsafe { Self($down(self.0, entering.0)) }
            }

            #[inline(always)]
            fn after(self, first: u16) -> Self {
                unsafe { Self($after(self.0, first)) }
            }

            #[inline(always)]
            fn before(self, last: u16) -> Self {
                unsafe { Self($before(self.0, last)) }
            }
        }
    };
}

#[cfg(target_arch = "x86_64")]
pub(super) mod simd {
    use super::{Bits, Rows};
    use std::arch::x86_64::*;

    #[derive(Clone, Copy)]
    pub(crate) struct Registers(__m128i);

    bits!(
        _mm_and_si128,
        _mm_or_si128,
        _mm_xor_si128,
        |own, entering| _mm_or_si128(_mm_slli_epi16::<1>(own), _mm_srli_epi16::<15>(entering)),
        |own, entering| _mm_or_si128(_mm_srli_epi16::<1>(own), _mm_slli_epi16::<15>(entering)),
        |own, first| _mm_insert_epi16::<0>(_mm_slli_si128::<2>(own), i32::from(first)),
        |own, last| _mm_insert_epi16::<7>(_mm_srli_si128::<2>(own), i32::from(last))
    );
}

#[cfg(target_arch = "wasm32")]
pub(super) mod simd {
    use super::{Bits, Rows};
    use std::arch::wasm32::*;

    #[derive(Clone, Copy)]
    pub(crate) struct Registers(v128);

    bits!(
        v128_and,
        v128_or,
        v128_xor,
        |own, entering| v128_or(u16x8_shl(own, 1), u16x8_shr(entering, 15)),
        |own, entering| v128_or(u16x8_shr(own, 1), u16x8_shl(entering, 15)),
        |own, first| u16x8_shuffle::<7, 8, 9, 10, 11, 12, 13, 14>(u16x8_splat(first), own),
        |own, last| u16x8_shuffle::<1, 2, 3, 4, 5, 6, 7, 8>(own, u16x8_splat(last))
    );
}

/// The lowest bit of each row.
const LOWEST: u128 = u128::MAX / 0xffff;
const HIGHEST: u128 = LOWEST << 15;

/// The fallback for any processor.
impl Bits for u128 {
    fn load(rows: Rows) -> Self {
        rows.iter().rev().fold(0, |bits, &row| bits << 16 | Self::from(row))
    }

    fn rows(self) -> Rows {
        std::array::from_fn(|row| (self >> (16 * row)) as u16)
    }

    fn and(self, other: Self) -> Self {
        self & other
    }

    fn or(self, other: Self) -> Self {
        self | other
    }

    fn xor(self, other: Self) -> Self {
        self ^ other
    }

    fn raised(self, entering: Self) -> Self {
        (self & !HIGHEST) << 1 | (entering & HIGHEST) >> 15
    }

    fn lowered(self, entering: Self) -> Self {
        (self & !LOWEST) >> 1 | (entering & LOWEST) << 15
    }

    fn after(self, first: u16) -> Self {
        self << 16 | Self::from(first)
    }

    fn before(self, last: u16) -> Self {
        self >> 16 | Self::from(last) << 112
    }
}
