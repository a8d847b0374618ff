//! A tile's row of bytes, in each kind of SIMD register.

use super::kernel::TILE;

/// The kernel is written once over this. Slices are at least a row long.
pub(super) trait Bytes: Copy {
    fn load(bytes: &[u8]) -> Self;
    fn store(self, bytes: &mut [u8]);
    /// Modulo 256.
    fn add(self, other: Self) -> Self;
    fn sub(self, other: Self) -> Self;
    fn saturating_add(self, other: Self) -> Self;
    fn or(self, other: Self) -> Self;
    /// A quarter of each positive signed byte, and 0 for the rest. `mask` holds 0x3f or 0.
    fn quarter(self, mask: Self) -> Self;
    /// Four times each byte, modulo 256, with the same mask.
    fn quadruple(self, mask: Self) -> Self;
    fn any(self) -> bool;
    /// Adds each unsigned byte to a sum.
    fn add_to(self, sums: &mut [i32; TILE]);
}

/// Implements [`Bytes`] for a tuple struct that holds a row as an array of parts.
macro_rules! bytes {
    ($name:ident, $add:expr, $sub:expr, $saturating_add:expr, $or:expr, $quarter:expr, $quadruple:expr, $any:expr, $add_to:expr) => {
        // SAFETY: `transmute` checks that the sizes agree, and any bits are valid in either type.
        // AVX2 instructions run only under `Kernel::topple`, which has checked for them.
        #[allow(unsafe_code, unused_unsafe, clippy::useless_transmute, clippy::missing_transmute_annotations)]
        impl Bytes for $name {
            #[inline(always)]
            fn load(bytes: &[u8]) -> Self {
                let mut row = [0; TILE];
                row.copy_from_slice(&bytes[..TILE]);
                unsafe { std::mem::transmute::<[u8; TILE], Self>(row) }
            }

            #[inline(always)]
            fn store(self, bytes: &mut [u8]) {
                bytes[..TILE].copy_from_slice(&unsafe { std::mem::transmute::<Self, [u8; TILE]>(self) });
            }

            bytes!(@each add, $add);
            bytes!(@each sub, $sub);
            bytes!(@each saturating_add, $saturating_add);
            bytes!(@each or, $or);
            bytes!(@each quarter, $quarter);
            bytes!(@each quadruple, $quadruple);

            #[inline(always)]
            fn any(self) -> bool {
                let mut found = false;
                for part in self.0 {
                    found |= unsafe { $any(part) };
                }
                found
            }

            #[inline(always)]
            fn add_to(self, sums: &mut [i32; TILE]) {
                *sums = unsafe { std::mem::transmute($add_to(self.0, std::mem::transmute(*sums))) };
            }
        }
    };
    (@each $method:ident, $operation:expr) => {
        #[inline(always)]
        fn $method(mut self, other: Self) -> Self {
            for part in 0..self.0.len() {
                self.0[part] = unsafe { $operation(self.0[part], other.0[part]) };
            }
            self
        }
    };
}

/// The fallback for any processor.
#[derive(Clone, Copy)]
pub(super) struct Portable([u8; TILE]);

fn quarter(byte: u8, mask: u8) -> u8 {
    (byte as i8).max(0) as u8 >> 2 & mask
}

fn add_to(bytes: [u8; TILE], sums: [i32; TILE]) -> [i32; TILE] {
    std::array::from_fn(|index| sums[index] + i32::from(bytes[index]))
}

bytes!(
    Portable,
    u8::wrapping_add,
    u8::wrapping_sub,
    u8::saturating_add,
    std::ops::BitOr::bitor,
    quarter,
    |byte: u8, mask: u8| (byte & mask) << 2,
    |byte| byte != 0,
    add_to
);

#[cfg(any(target_arch = "x86_64", target_arch = "wasm32"))]
pub(super) use simd::Registers;

#[cfg(target_arch = "x86_64")]
mod simd {
    use super::{Bytes, TILE};
    use std::arch::x86_64::*;

    #[derive(Clone, Copy)]
    pub(crate) struct Registers([__m256i; 1]);

    /// There is no shift of bytes, so the mask also clears what a shift of words brings in.
    #[inline]
    #[target_feature(enable = "avx2")]
    fn quarter(bytes: __m256i, mask: __m256i) -> __m256i {
        _mm256_and_si256(
            _mm256_srli_epi16::<2>(_mm256_max_epi8(bytes, _mm256_setzero_si256())),
            mask,
        )
    }

    #[inline]
    #[target_feature(enable = "avx2")]
    fn quadruple(bytes: __m256i, mask: __m256i) -> __m256i {
        _mm256_slli_epi16::<2>(_mm256_and_si256(bytes, mask))
    }

    #[inline]
    #[target_feature(enable = "avx2")]
    fn any(bytes: __m256i) -> bool {
        _mm256_testz_si256(bytes, bytes) == 0
    }

    #[inline]
    #[target_feature(enable = "avx2")]
    fn add_to([bytes]: [__m256i; 1], sums: [__m256i; 4]) -> [__m256i; 4] {
        let (low, high) = (_mm256_castsi256_si128(bytes), _mm256_extracti128_si256::<1>(bytes));
        let add = |part: usize, eight| _mm256_add_epi32(sums[part], _mm256_cvtepu8_epi32(eight));
        [
            add(0, low),
            add(1, _mm_srli_si128::<8>(low)),
            add(2, high),
            add(3, _mm_srli_si128::<8>(high)),
        ]
    }

    bytes!(
        Registers,
        _mm256_add_epi8,
        _mm256_sub_epi8,
        _mm256_adds_epu8,
        _mm256_or_si256,
        quarter,
        quadruple,
        any,
        add_to
    );
}

#[cfg(target_arch = "wasm32")]
mod simd {
    use super::{Bytes, TILE};
    use std::arch::wasm32::*;

    #[derive(Clone, Copy)]
    pub(crate) struct Registers([v128; 2]);

    /// A shift of words is one instruction on every processor, and the mask clears what it brings in.
    #[inline]
    #[target_feature(enable = "simd128")]
    fn quarter(bytes: v128, mask: v128) -> v128 {
        v128_and(u16x8_shr(i8x16_max(bytes, i8x16_splat(0)), 2), mask)
    }

    #[inline]
    #[target_feature(enable = "simd128")]
    fn quadruple(bytes: v128, mask: v128) -> v128 {
        u16x8_shl(v128_and(bytes, mask), 2)
    }

    #[inline]
    #[target_feature(enable = "simd128")]
    fn add_to(bytes: [v128; 2], mut sums: [v128; 8]) -> [v128; 8] {
        for part in 0..4 {
            let eight = if part % 2 == 0 {
                u16x8_extend_low_u8x16(bytes[part / 2])
            } else {
                u16x8_extend_high_u8x16(bytes[part / 2])
            };
            sums[2 * part] = i32x4_add(sums[2 * part], u32x4_extend_low_u16x8(eight));
            sums[2 * part + 1] = i32x4_add(sums[2 * part + 1], u32x4_extend_high_u16x8(eight));
        }
        sums
    }

    bytes!(
        Registers,
        u8x16_add,
        u8x16_sub,
        u8x16_add_sat,
        v128_or,
        quarter,
        quadruple,
        v128_any_true,
        add_to
    );
}
