//! Dividing by the Laplacian of any graph with a global sink.

use super::Lattice;
use crate::linear::{
    Cyclic, Lifting, add_multiple, common_divisor, cyclic_factors, determinant, part_made_of,
    scaled, transposed, widen,
};
use num_bigint::BigInt;
use num_traits::One;

pub(super) struct General {
    determinant: BigInt,
    lifting: Lifting,
}

impl General {
    pub(super) fn new(laplacian: Vec<Vec<i64>>) -> Self {
        Self { determinant: determinant(&laplacian), lifting: Lifting::new(laplacian) }
    }
}

impl Lattice for General {
    fn determinant(&self) -> &BigInt {
        &self.determinant
    }

    fn solve(&self, vector: &[BigInt]) -> Vec<BigInt> {
        self.lifting.solve(scaled(vector, &self.determinant))
    }

    /// Most of a typical group is cyclic, and one solved column gives the weights for all of that
    /// part. Elimination is left with the few primes that the column misses. An unlucky column
    /// costs time, never correctness.
    fn cyclic_factors(&self) -> Vec<Cyclic> {
        let laplacian = self.lifting.matrix();
        let scattered = (1..=laplacian.len() as u64)
            .map(|index| &self.determinant * (index.pow(3) * 7919 % 65_521));
        let column = Lifting::new(transposed(laplacian)).solve(scattered.collect());
        let tangled = part_made_of(&self.determinant, &common_divisor(&self.determinant, &column));
        let cyclic = &self.determinant / &tangled;

        let mut factors = cyclic_factors(laplacian.iter().map(|row| widen(row)).collect(), tangled);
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
