//! Counting the sets of dials that generate a board's group.

use super::Symmetry;
use crate::linear::{Span, common_divisor};
use crate::plain_data::{Count, Nullable};
use crate::{BigInt, ErrorKind, Group, Result, Size};
use num_traits::{One, Zero};

/// In sets tried, times the square of the group's rank: enough for six dials of 6×6.
const BUDGET: u64 = 100_000_000;

plain_data! {
    /// What the sets of some number of dials generate.
    pub struct GeneratorCount {
        /// How many sets generate the whole group.
        pub count: Count,
        /// The same, counting sets that a symmetry relates as one.
        pub up_to_symmetry: Count,
        /// The least index of any set's subgroup, or null if no set generates and they are too many to try.
        pub least_index: Nullable<String>,
    }
}

impl Group {
    /// Tries every set of `dials` dials, which is at most the number on the board.
    pub fn generating_sets(&self, size: Size, dials: usize) -> Result<GeneratorCount> {
        let moduli = self.invariant_factors();
        let cost = moduli.len().pow(2) as u64;
        let singles: Vec<Vec<usize>> = (0..size.dials()).map(|dial| vec![dial]).collect();
        let depth = dials.min(moduli.len() + 1).min(size.dials() - dials);
        if &subset_counts(&singles, depth)[0][depth] * cost > BUDGET.into() {
            let none = GeneratorCount {
                count: Count(BigInt::ZERO),
                up_to_symmetry: Count(BigInt::ZERO),
                least_index: None,
            };
            return if dials < moduli.len() {
                Ok(none)
            } else {
                Err(ErrorKind::TooManySets.with(&[&dials]))
            };
        }

        // Burnside: the orbits number the average count of sets that a symmetry fixes.
        let symmetries = Symmetry::all(size);
        let (mut fixed, mut least_index, mut tries) =
            (Vec::new(), self.order().clone(), BUDGET / cost);
        for &symmetry in &symmetries {
            let blocks = orbits(size, symmetry);
            let mut search = Search {
                group: self,
                subsets: subset_counts(&blocks, dials),
                blocks,
                least_index,
                tries,
            };
            fixed.push(
                search
                    .count(&Span::new(&moduli), 0, dials)
                    .ok_or_else(|| ErrorKind::TooManySets.with(&[&dials]))?,
            );
            (least_index, tries) = (search.least_index, search.tries);
        }
        let up_to_symmetry = Count(fixed.iter().sum::<BigInt>() / symmetries.len());
        Ok(GeneratorCount {
            count: Count(fixed.swap_remove(0)),
            up_to_symmetry,
            least_index: Some(least_index.to_string()),
        })
    }
}

fn orbits(size: Size, symmetry: Symmetry) -> Vec<Vec<usize>> {
    let orbit = |dial| {
        std::iter::successors(Some(dial), |&last| {
            Some(symmetry.image(size, last)).filter(|&next| next != dial)
        })
        .collect::<Vec<_>>()
    };
    (0..size.dials())
        .map(orbit)
        .filter(|orbit| orbit.iter().all(|&dial| dial >= orbit[0]))
        .collect()
}

/// Entry `[first][total]` counts the ways to pick `total` dials as whole blocks from `first` on.
fn subset_counts(blocks: &[Vec<usize>], most: usize) -> Vec<Vec<BigInt>> {
    let mut counts = vec![crate::linear::unit_vector(most + 1, 0); blocks.len() + 1];
    for (first, block) in blocks.iter().enumerate().rev() {
        let later = &counts[first + 1];
        let ways = |total: usize| {
            &later[total]
                + total.checked_sub(block.len()).map_or(&BigInt::ZERO, |rest| &later[rest])
        };
        counts[first] = (0..=most).map(ways).collect();
    }
    counts
}

struct Search<'a> {
    group: &'a Group,
    blocks: Vec<Vec<usize>>,
    subsets: Vec<Vec<BigInt>>,
    least_index: BigInt,
    tries: u64,
}

impl Search<'_> {
    /// Takes note of one set's index.
    fn generates(&mut self, index: &BigInt) -> bool {
        if *index < self.least_index {
            self.least_index.clone_from(index);
        }
        index.is_one()
    }

    /// The ways to finish a generating set with `left` more dials, from block `first` on.
    fn count(&mut self, span: &Span, first: usize, left: usize) -> Option<BigInt> {
        let index = span.index(self.group.factors().len());
        if self.generates(&index) {
            return Some(self.subsets[first][left].clone());
        }
        // The order of what some dials generate divides that of as many of the largest factors.
        let largest = self.group.factors().iter().rev().take(left);
        let best =
            &index / common_divisor(&index, [&largest.map(|factor| &factor.order).product()]);
        let mut count = BigInt::ZERO;
        for block in first..self.blocks.len() {
            if !best.is_one() && best >= self.least_index {
                break;
            }
            let rest = left.checked_sub(self.blocks[block].len());
            let Some(rest) = rest.filter(|&rest| !self.subsets[block + 1][rest].is_zero()) else {
                continue;
            };
            self.tries = self.tries.checked_sub(1)?;
            if left == 1 {
                let growth = span.growth(self.group.places_of(self.blocks[block][0]));
                count += u8::from(self.generates(&(&index / growth)));
                continue;
            }
            let mut larger = span.clone();
            for &dial in &self.blocks[block] {
                larger.insert(self.group.places_of(dial));
            }
            count += self.count(&larger, block + 1, rest)?;
        }
        Some(count)
    }
}
