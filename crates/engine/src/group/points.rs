//! Elements as points σΔ′⁻¹ modulo 1.
//!
//! Points add, and split by primes, without any solving. A point taken in [0, 1) gives the *lowest*
//! vector of its class, from which toppling alone finds the fewest clicks.

use crate::linear::{common_divisor, negated, part_made_of, scaled};
use crate::sandpile::Pile;
use crate::{BigInt, ErrorKind, Group, Result};
use num_integer::Integer;
use num_traits::ToPrimitive;
use std::cell::OnceCell;

/// Some numerators over one denominator.
pub(crate) struct Point {
    pub(super) numerators: Vec<BigInt>,
    denominator: BigInt,
}

impl Point {
    pub(super) fn new(numerators: &[BigInt], denominator: BigInt) -> Self {
        let numerators = numerators.iter().map(|entry| entry.mod_floor(&denominator)).collect();
        Self { numerators, denominator }
    }

    /// The order of its element.
    pub(crate) fn order(&self) -> BigInt {
        &self.denominator / common_divisor(&self.denominator, &self.numerators)
    }

    /// Its part in one Sylow subgroup: a term of its partial fractions.
    pub(crate) fn sylow_part(&self, prime: &BigInt) -> Self {
        let power = part_made_of(&self.denominator, prime);
        let inverse = (&self.denominator / &power).modinv(&power).unwrap_or_default();
        Self::new(&scaled(&self.numerators, &inverse), power)
    }
}

impl Group {
    pub(crate) fn point(&self, vector: &[BigInt]) -> Point {
        Point::new(&self.solve(vector), self.order().clone())
    }

    /// The multiple of a factor's generator that has this order.
    pub(super) fn point_in_factor(&self, factor: usize, order: BigInt) -> Point {
        let solved = self
            .solved_generators
            .get_or_init(|| self.factors().iter().map(|_| OnceCell::new()).collect());
        let numerators = solved[factor].get_or_init(|| {
            let (exponent, order) = (self.exponent(), &self.factors()[factor].order);
            let whole = self.generators()[factor].iter().map(|entry| entry % &exponent * order);
            self.lattice.solve_whole(&whole.collect::<Vec<_>>())
        });
        Point::new(numerators, order)
    }

    pub(crate) fn lowest_vector(&self, point: &Point) -> Vec<BigInt> {
        let empty = vec![BigInt::ZERO; self.graph.vertices()];
        let whole = self.graph.fired(&empty, &negated(&point.numerators));
        whole.iter().map(|entry| entry / &point.denominator).collect()
    }

    /// [`Group::fewest_clicks`] for a lowest vector.
    pub(crate) fn fewest_from_lowest(&self, lowest: &[BigInt]) -> Result<Vec<u64>> {
        let lowest: Option<_> = lowest.iter().map(BigInt::to_i64).collect();
        self.raise(lowest.ok_or(ErrorKind::OverBudget)?)
    }

    /// The same in machine words.
    pub(super) fn raise(&self, mut lowest: Vec<i64>) -> Result<Vec<u64>> {
        let fullest = |vertex| self.graph.degree(vertex) as i64 - 1;
        lowest.iter_mut().enumerate().for_each(|(vertex, chips)| *chips = fullest(vertex) - *chips);
        let mut pile = Pile::new(&self.graph, lowest);
        self.spend(|budget| self.lattice.topple(&mut pile, budget))?;
        let clicks = |(vertex, chips): (usize, i64)| (fullest(vertex) - chips) as u64;
        Ok(pile.chips.into_iter().enumerate().map(clicks).collect())
    }
}
