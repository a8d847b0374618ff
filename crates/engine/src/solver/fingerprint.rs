//! Short additive names for group elements, which tell where a play ends without playing it.
//!
//! A character takes the group to fractions modulo 1. A fingerprint is four of them, each rounded
//! to 32 bits, so adding elements is adding fingerprints, give or take the rounding.

use crate::{BigInt, Board, Group};
use num_integer::Integer;
use num_traits::ToPrimitive;

/// Two characters in each word. A carry from the lower into the upper counts as rounding.
#[derive(Clone, Copy, Default)]
pub(super) struct Fingerprint(pub(super) [u64; 2]);

impl Fingerprint {
    #[inline(always)]
    pub(super) fn plus(self, other: Self) -> Self {
        Self([self.0[0].wrapping_add(other.0[0]), self.0[1].wrapping_add(other.0[1])])
    }

    pub(super) fn times(self, times: u64) -> Self {
        Self([self.0[0].wrapping_mul(times), self.0[1].wrapping_mul(times)])
    }

    fn rounded([a, b, c, d]: [u64; 4]) -> Self {
        Self([a >> 32 << 32 | b >> 32, c >> 32 << 32 | d >> 32])
    }
}

/// The clicks of a play and the directions that it ends in add up to the same fingerprint.
pub(super) struct Fingerprints {
    /// One click on each dial.
    pub(super) clicks: Vec<Fingerprint>,
    /// Each dial's ending in each direction.
    pub(super) ends: Vec<[Fingerprint; 4]>,
    /// The most that rounding can set the two sums apart, in each character.
    pub(super) error: u64,
}

impl Fingerprints {
    pub(super) fn new(start: &Board, group: &Group, steps: usize) -> Self {
        let size = start.size();
        let mut random = crate::random::Random::new(1);
        let characters: [Vec<u64>; 4] = std::array::from_fn(|_| {
            let weights: Vec<BigInt> =
                (0..size.dials()).map(|_| random.below(1 << 24).into()).collect();
            let fraction = |numerator: &BigInt| {
                ((numerator.mod_floor(group.order()) << 64u32) / group.order())
                    .to_u64()
                    .unwrap_or(0)
            };
            // The last is the sink's.
            group.solve(&weights).iter().map(fraction).chain([0]).collect()
        });
        let ends = |(dial, around): (usize, &[usize; 4])| {
            let (mut ends, mut moved) = ([Fingerprint::default(); 4], [0u64; 4]);
            for turns in 1..4 {
                let way = start.dials()[dial].turned(turns) as usize;
                for (moved, values) in moved.iter_mut().zip(&characters) {
                    *moved = moved.wrapping_add(values[dial]).wrapping_sub(values[around[way]]);
                }
                ends[way] = Fingerprint::rounded(moved);
            }
            ends
        };
        let click = |dial: usize| {
            Fingerprint::rounded(std::array::from_fn(|index| characters[index][dial]))
        };
        Self {
            clicks: (0..size.dials()).map(click).collect(),
            ends: size.neighbour_table().iter().enumerate().map(ends).collect(),
            error: 2 * (steps + size.dials() + 2) as u64,
        }
    }
}
