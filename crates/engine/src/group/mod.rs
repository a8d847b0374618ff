//! The sandpile group: integer vectors modulo the rows of the reduced Laplacian Δ′.

mod boards;
mod budget;
mod census;
mod general;
mod generating;
mod identities;
mod leaps;
mod lists;
mod orders;
mod points;
mod stabilize;
mod structure;
mod subgroups;
mod symmetry;
mod transfer;

pub use boards::board_vector;
pub(crate) use boards::potentials;
pub(crate) use census::require_listable;
pub use generating::GeneratorCount;
pub use identities::{Identity, identities};
pub use stabilize::{FiringOutcome, Stabilization, stabilize};
pub use structure::Smith;
pub use subgroups::Subgroup;
pub use symmetry::Symmetry;

use crate::linear::{Basis, Cyclic, common_divisor, difference, negated};
use crate::sandpile::Pile;
use crate::{ErrorKind, Graph, Result, Size};
use num_bigint::BigInt;
use num_integer::Integer;
use num_traits::{One, ToPrimitive};
use std::cell::{Cell, OnceCell};

/// A way to divide by Δ′ exactly.
trait Lattice {
    /// det Δ′.
    fn determinant(&self) -> &BigInt;

    /// σΔ′⁻¹ times the determinant, which makes it whole.
    fn solve(&self, vector: &[BigInt]) -> Vec<BigInt>;

    /// σΔ′⁻¹, where that is whole.
    fn solve_whole(&self, vector: &[BigInt]) -> Vec<BigInt> {
        self.solve(vector).iter().map(|entry| entry / self.determinant()).collect()
    }

    /// The group as a product of cyclic groups, each order dividing the next.
    fn cyclic_factors(&self) -> Vec<Cyclic>;

    /// Fires a pile until it is stable, in the way that suits this kind of graph.
    fn topple(&self, pile: &mut Pile, budget: &mut u64) -> Result<()> {
        pile.topple(budget)
    }
}

/// The sandpile group of a graph. Any integer vector with one entry a vertex names an element.
pub struct Group {
    graph: Graph,
    lattice: Box<dyn Lattice>,
    factors: OnceCell<Vec<Cyclic>>,
    basis: OnceCell<Basis>,
    /// Each factor's generator as a point, once it is needed.
    solved_generators: OnceCell<Vec<OnceCell<Vec<BigInt>>>>,
    shared_budget: Cell<Option<u64>>,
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
        Self::new(size.graph(), Box::new(transfer::Transfer::new(size)))
    }

    /// The group of any graph.
    ///
    /// # Errors
    /// The first vertex that cannot reach the sink.
    pub fn of_graph(graph: Graph) -> std::result::Result<Self, usize> {
        if let Some(vertex) = graph.stranded_vertex() {
            return Err(vertex);
        }
        let lattice = Box::new(general::General::new(graph.reduced_laplacian()));
        Ok(Self::new(graph, lattice))
    }

    fn new(graph: Graph, lattice: Box<dyn Lattice>) -> Self {
        Self {
            graph,
            lattice,
            factors: OnceCell::new(),
            basis: OnceCell::new(),
            solved_generators: OnceCell::new(),
            shared_budget: Cell::new(None),
        }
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

    /// Whether two vectors name the same element.
    pub fn equivalent(&self, left: &[BigInt], right: &[BigInt]) -> bool {
        self.order_of(&difference(left, right)).is_one()
    }

    /// The fullest stable pile, less a vector.
    pub(crate) fn below_fullest(&self, vector: &[BigInt]) -> Vec<BigInt> {
        vector
            .iter()
            .enumerate()
            .map(|(vertex, chips)| BigInt::from(self.graph.degree(vertex) - 1) - chips)
            .collect()
    }

    /// The same for a stable pile.
    fn room_in(&self, pile: Vec<u64>) -> Vec<u64> {
        let room = |(vertex, chips): (usize, u64)| self.graph.degree(vertex) - 1 - chips;
        pile.into_iter().enumerate().map(room).collect()
    }

    /// No firings below ⌈(σ − fullest)Δ′⁻¹⌉ can leave σ stable, because Δ′⁻¹ has no negative entry.
    pub(crate) fn firing_bound(&self, vector: &[BigInt]) -> Vec<BigInt> {
        self.solve(&self.below_fullest(vector))
            .iter()
            .map(|scaled| -scaled.div_floor(self.order()))
            .collect()
    }

    /// Makes `firings` at once, then topples what is left.
    fn topple_after(&self, vector: &[BigInt], firings: Vec<BigInt>) -> Result<Reduction> {
        let chips: Option<_> =
            self.graph.fired(vector, &firings).iter().map(BigInt::to_i64).collect();
        let mut pile = Pile::new(&self.graph, chips.ok_or(ErrorKind::OverBudget)?);
        self.spend(|budget| self.lattice.topple(&mut pile, budget))?;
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

    /// Fires a pile with no negative entry until it is stable. Most firings are found by linear
    /// algebra, so the work hardly depends on the number of chips.
    pub fn stabilize(&self, chips: &[BigInt]) -> Result<Reduction> {
        self.topple_after(
            chips,
            self.firing_bound(chips).into_iter().map(|times| times.max(BigInt::ZERO)).collect(),
        )
    }

    /// The recurrent pile of the identity.
    pub fn identity(&self) -> Result<Vec<u64>> {
        self.recurrent(&vec![BigInt::ZERO; self.graph.vertices()])
    }

    /// The fewest clicks in a vector's class: σ + yΔ′ for the least y that leaves no entry
    /// negative. That y is also the least that leaves fullest − σ stable.
    pub fn fewest_clicks(&self, vector: &[BigInt]) -> Result<Vec<u64>> {
        Ok(self.room_in(self.recurrent(&self.below_fullest(vector))?))
    }

    /// The fewest clicks that cancel a vector.
    pub fn shortest_inverse(&self, vector: &[BigInt]) -> Result<Vec<u64>> {
        self.fewest_clicks(&negated(vector))
    }
}
