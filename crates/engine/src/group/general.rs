//! Dividing by the Laplacian of any graph with a global sink.

use super::{Lattice, leaps};
use crate::Result;
use crate::linear::{
    Cyclic, Lifting, add_multiple, common_divisor, cyclic_factors, determinant, part_made_of,
    sampled_factors, scaled, transposed, widen,
};
use crate::random::Random;
use crate::sandpile::Pile;
use num_bigint::BigInt;
use num_traits::One;

/// Elimination is used while its products of words number no more than about this.
const ELIMINATION_WORK: u64 = 200_000_000;

pub(super) struct General {
    determinant: BigInt,
    lifting: Lifting,
}

impl General {
    pub(super) fn new(laplacian: Vec<Vec<i64>>) -> Self {
        Self { determinant: determinant(&laplacian), lifting: Lifting::new(laplacian) }
    }

    /// Random columns of Δ′⁻¹ times the determinant, given one such. The denominators met so far
    /// nearly always clear the next column's, and are often far shorter than the determinant.
    fn sampler(&self, columns: &Lifting, first: &[BigInt]) -> impl FnMut() -> Vec<BigInt> {
        let (determinant, side) = (&self.determinant, first.len());
        let longest = first.iter().map(BigInt::bits).max().unwrap_or(0);
        let growth = (longest + 64).saturating_sub(determinant.bits());
        let (mut shared, mut random) = (common_divisor(determinant, first), Random::new(0));
        move || {
            let vector: Vec<BigInt> = (0..side).map(|_| random.below(1 << 16).into()).collect();
            if let Some(column) = columns.solve_multiple(&vector, &(determinant / &shared), growth)
            {
                return scaled(&column, &shared);
            }
            let column = columns.solve(scaled(&vector, determinant));
            shared = common_divisor(&shared, &column);
            column
        }
    }
}

impl Lattice for General {
    fn determinant(&self) -> &BigInt {
        &self.determinant
    }

    fn solve(&self, vector: &[BigInt]) -> Vec<BigInt> {
        self.lifting.solve_multiple(vector, &self.determinant, u64::MAX).unwrap_or_default()
    }

    fn solve_whole(&self, vector: &[BigInt]) -> Vec<BigInt> {
        self.lifting.solve(vector.to_vec())
    }

    fn topple(&self, pile: &mut Pile, budget: &mut u64) -> Result<()> {
        leaps::topple(pile, budget)
    }

    /// Most of a typical group is cyclic, and one solved column gives the weights for all of that
    /// part. Elimination, or more columns, are left with the primes that it misses. An unlucky column
    /// costs time, never correctness.
    fn cyclic_factors(&self) -> Vec<Cyclic> {
        let laplacian = self.lifting.matrix();
        let scattered = (1..=laplacian.len() as u64)
            .map(|index| &self.determinant * (index.pow(3) * 7919 % 65_521));
        let columns = Lifting::new(transposed(laplacian));
        let column = columns.solve(scattered.collect());
        let tangled = part_made_of(&self.determinant, &common_divisor(&self.determinant, &column));
        let cyclic = &self.determinant / &tangled;

        let matrix: Vec<_> = laplacian.iter().map(|row| widen(row)).collect();
        // Elimination begins by dividing out what all the entries share.
        let side = matrix.len() as u64;
        let modulus = &tangled / common_divisor(&tangled, matrix.iter().flatten()).pow(side as u32);
        let mut factors = if side.pow(3) * (modulus.bits() / 64 + 4).pow(2) <= ELIMINATION_WORK {
            cyclic_factors(matrix, tangled)
        } else {
            sampled_factors(&tangled, self.sampler(&columns, &column))
        };
        if !cyclic.is_one() {
            let last =
                factors.pop().unwrap_or(Cyclic { order: BigInt::one(), weights: Vec::new() });
            let mut weights = scaled(&column, &last.order);
            add_multiple(&mut weights, &cyclic, &last.weights);
            factors.push(Cyclic::new(last.order * cyclic, weights));
        }
        factors
    }
}
