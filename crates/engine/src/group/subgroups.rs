//! Subgroups: of chosen dials, of torsion and multiples, and Sylow parts.

use crate::linear::{
    Matrix, Span, common_divisor, dot, negated, part_made_of, prime_divisors, unit_vector, widen,
};
use crate::{Group, Result};
use num_bigint::BigInt;
use num_traits::One;

/// A subgroup's size and some vectors that generate it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Subgroup {
    /// The number of its elements.
    pub order: BigInt,
    /// Vectors that generate it, each with σΔ′⁻¹ in [0, 1).
    pub generators: Matrix,
}

impl Group {
    /// A vector's place in each cyclic factor. Unlike coordinates, these need no basis.
    pub(super) fn places(&self, vector: &[BigInt]) -> Vec<BigInt> {
        self.factors().iter().map(|factor| dot(vector, &factor.weights) % &factor.order).collect()
    }

    pub(super) fn places_of(&self, vertex: usize) -> Vec<BigInt> {
        self.factors().iter().map(|factor| factor.weights[vertex].clone()).collect()
    }

    /// The order of one chip on a vertex.
    pub fn order_of_vertex(&self, vertex: usize) -> BigInt {
        self.order_from_places(&self.places_of(vertex))
    }

    /// The index of the subgroup that some vertices generate, and those of them that it needs.
    pub fn index_of(&self, vertices: &[usize]) -> (BigInt, Vec<usize>) {
        let moduli = self.invariant_factors();
        let mut span = Span::new(&moduli);
        let mut needed = Vec::new();
        for &vertex in vertices {
            if !span.index(moduli.len()).is_one() && span.insert(self.places_of(vertex)) {
                needed.push(vertex);
            }
        }
        (span.index(moduli.len()), needed)
    }

    /// Clicks on the given vertices alone that equal a vector, if there are any. They are the
    /// fewest when the fewest of all keep to those vertices.
    pub fn reach(&self, vertices: &[usize], vector: &[BigInt]) -> Result<Option<Vec<BigInt>>> {
        let fewest = self.fewest_clicks(vector)?;
        if fewest
            .iter()
            .enumerate()
            .all(|(vertex, &count)| count == 0 || vertices.contains(&vertex))
        {
            return Ok(Some(widen(&fewest)));
        }
        // Later vertices come first in the record, so each count ends up below the number of
        // clicks that its vertex needs to do something that the earlier ones could.
        let needed: Vec<usize> = self.index_of(vertices).1.into_iter().rev().collect();
        let rank = self.factors().len();
        let moduli = [self.invariant_factors(), vec![self.exponent(); needed.len()]].concat();
        let mut span = Span::new(&moduli);
        for (slot, &vertex) in needed.iter().enumerate() {
            span.insert([self.places_of(vertex), unit_vector(needed.len(), slot)].concat());
        }
        let mut record = negated(&self.places(vector));
        record.resize(moduli.len(), BigInt::ZERO);
        if span.clear(&mut record, rank).is_some() {
            return Ok(None);
        }
        span.shrink(&mut record);
        let mut counts = vec![BigInt::ZERO; self.graph.vertices()];
        needed
            .into_iter()
            .zip(record.split_off(rank))
            .for_each(|(vertex, count)| counts[vertex] = count);
        Ok(Some(counts))
    }

    /// The subgroup with `orders(d)` elements in each cyclic factor of order d.
    fn within_factors(&self, orders: impl Fn(&BigInt) -> BigInt) -> Subgroup {
        let mut subgroup = Subgroup { order: BigInt::one(), generators: Vec::new() };
        for (index, factor) in self.factors().iter().enumerate() {
            let order = orders(&factor.order);
            if !order.is_one() {
                subgroup.order *= &order;
                subgroup.generators.push(self.lowest_vector(&self.point_in_factor(index, order)));
            }
        }
        subgroup
    }

    /// The elements whose order divides `k`.
    pub fn torsion(&self, k: &BigInt) -> Subgroup {
        self.within_factors(|order| common_divisor(order, [k]))
    }

    /// The elements that are `k` times another.
    pub fn multiples(&self, k: &BigInt) -> Subgroup {
        self.within_factors(|order| order / common_divisor(order, [k]))
    }

    /// The primes that divide the order, or a refusal where they are out of reach.
    pub fn primes(&self) -> Result<Vec<BigInt>> {
        let mut before = BigInt::one();
        let steps: Vec<BigInt> = self
            .factors()
            .iter()
            .map(|factor| &factor.order / std::mem::replace(&mut before, factor.order.clone()))
            .collect();
        // Where edges lead one way, the order is the product of these, which are quickly factored.
        let diagonal = self.graph.reduced_laplacian().into_iter().enumerate();
        let hints = diagonal.map(|(vertex, row)| common_divisor(&row[vertex].into(), [&before]));
        prime_divisors(steps.into_iter().rev().chain(hints))
    }

    /// The elements whose order is a power of a prime.
    pub fn sylow(&self, prime: &BigInt) -> Subgroup {
        self.torsion(&part_made_of(&self.exponent(), prime))
    }
}
