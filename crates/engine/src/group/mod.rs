//! The sandpile group: integer vectors modulo the rows of the reduced Laplacian Δ′.

mod identities;
mod transfer;

pub use identities::{Identity, identities};

use crate::linear::{common_divisor, negated};
use crate::sandpile::{Pile, WORK_BUDGET};
use crate::{ErrorKind, Graph, Result, Size};
use num_bigint::BigInt;
use num_integer::Integer;
use num_traits::ToPrimitive;

/// A way to divide by Δ′ exactly.
trait Lattice {
    /// det Δ′.
    fn determinant(&self) -> &BigInt;

    /// σΔ′⁻¹ times the determinant, which makes it whole.
    fn solve(&self, vector: &[BigInt]) -> Vec<BigInt>;
}

/// The sandpile group of a graph. Any integer vector with one entry a vertex names an element.
pub struct Group {
    graph: Graph,
    lattice: Box<dyn Lattice>,
}

/// A vector's recurrent pile, and the firings that lead from the one to the other.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reduction {
    /// The stable pile.
    pub pile: Vec<u64>,
    /// How often each vertex fired; negative where it borrowed.
    pub firings: Vec<BigInt>,
}

impl Group {
    /// The group of a board.
    pub fn of_grid(size: Size) -> Self {
        Self { graph: size.graph(), lattice: Box::new(transfer::Transfer::new(size)) }
    }

    /// The graph that it belongs to.
    pub fn graph(&self) -> &Graph {
        &self.graph
    }

    /// The number of elements, det Δ′.
    pub fn order(&self) -> &BigInt {
        self.lattice.determinant()
    }

    /// The numerators of σΔ′⁻¹ over the denominator [`Group::order`].
    pub fn solve(&self, vector: &[BigInt]) -> Vec<BigInt> {
        self.lattice.solve(vector)
    }

    /// An element's order: the least common multiple of the denominators of σΔ′⁻¹.
    pub fn order_of(&self, vector: &[BigInt]) -> BigInt {
        self.order() / common_divisor(self.order(), &self.solve(vector))
    }

    /// The vector less `firings` times Δ′.
    pub fn fired(&self, vector: &[BigInt], firings: &[BigInt]) -> Vec<BigInt> {
        let mut chips = vector.to_vec();
        for (vertex, times) in firings.iter().enumerate() {
            chips[vertex] -= times * self.graph.degree(vertex);
            self.graph.inner_edges(vertex).for_each(|(to, count)| chips[to] += times * count);
        }
        chips
    }

    /// The fullest stable pile, less a vector.
    fn below_fullest(&self, vector: &[BigInt]) -> Vec<BigInt> {
        vector
            .iter()
            .enumerate()
            .map(|(vertex, chips)| BigInt::from(self.graph.degree(vertex) - 1) - chips)
            .collect()
    }

    /// No firings below ⌈(σ − fullest)Δ′⁻¹⌉ can leave σ stable, because Δ′⁻¹ has no negative entry.
    fn firing_bound(&self, vector: &[BigInt]) -> Vec<BigInt> {
        self.solve(&self.below_fullest(vector))
            .iter()
            .map(|scaled| -scaled.div_floor(self.order()))
            .collect()
    }

    /// Makes `firings` at once, then topples what is left.
    fn topple_after(&self, vector: &[BigInt], firings: Vec<BigInt>) -> Result<Reduction> {
        let chips: Option<_> = self.fired(vector, &firings).iter().map(BigInt::to_i64).collect();
        let mut pile = Pile::new(&self.graph, chips.ok_or(ErrorKind::OverBudget)?);
        pile.topple(WORK_BUDGET)?;
        Ok(Reduction {
            pile: pile.chips.iter().map(|&chips| chips as u64).collect(),
            firings: firings
                .into_iter()
                .zip(pile.firings)
                .map(|(first, rest)| first + rest)
                .collect(),
        })
    }

    /// The least firings, of either sign, that leave a vector stable. What they leave is the one
    /// recurrent pile of its class.
    pub fn reduce(&self, vector: &[BigInt]) -> Result<Reduction> {
        self.topple_after(vector, self.firing_bound(vector))
    }

    /// The recurrent pile of a vector's class.
    pub fn recurrent(&self, vector: &[BigInt]) -> Result<Vec<u64>> {
        Ok(self.reduce(vector)?.pile)
    }

    /// The recurrent pile of the identity.
    pub fn identity(&self) -> Result<Vec<u64>> {
        self.recurrent(&vec![BigInt::ZERO; self.graph.vertices()])
    }

    /// The fewest clicks in a vector's class: σ + yΔ′ for the least y that leaves no entry
    /// negative. That y is also the least that leaves fullest − σ stable.
    pub fn fewest_clicks(&self, vector: &[BigInt]) -> Result<Vec<u64>> {
        let pile = self.recurrent(&self.below_fullest(vector))?;
        Ok(pile
            .iter()
            .enumerate()
            .map(|(vertex, chips)| self.graph.degree(vertex) - 1 - chips)
            .collect())
    }

    /// The fewest clicks that cancel a vector.
    pub fn shortest_inverse(&self, vector: &[BigInt]) -> Result<Vec<u64>> {
        self.fewest_clicks(&negated(vector))
    }
}
