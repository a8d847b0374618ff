//! Chip-firing: a vertex with at least its out-degree in chips sends one along each out-edge.

use crate::{BigInt, ErrorKind, Graph, Result};
use num_traits::{Signed, ToPrimitive};

/// How many edges one request may fire along: a second or two of work.
pub const WORK_BUDGET: u64 = 1_000_000_000;

/// The most chips that a pile may be given.
pub const MAX_CHIPS: u64 = 1_000_000_000_000;

/// Checks a pile that is to be fired. `names` are its vertices'.
pub fn checked_chips(chips: &[BigInt], names: &[String]) -> Result<Vec<u64>> {
    if let Some(vertex) = chips.iter().position(BigInt::is_negative) {
        return Err(ErrorKind::NegativeCount.with(&[&names[vertex]]));
    }
    if chips.iter().sum::<BigInt>() > MAX_CHIPS.into() {
        return Err(ErrorKind::TooManyChips.into());
    }
    Ok(chips.iter().filter_map(BigInt::to_u64).collect())
}

/// Chips on a graph, and how often each vertex has fired. A vertex may be in debt.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pile<'a> {
    graph: &'a Graph,
    /// The chips on each vertex.
    pub chips: Vec<i64>,
    /// The firings of each vertex so far.
    pub firings: Vec<u128>,
}

impl<'a> Pile<'a> {
    /// A pile that has not fired yet, with one entry of `chips` a vertex.
    pub fn new(graph: &'a Graph, chips: Vec<i64>) -> Self {
        Self { graph, firings: vec![0; chips.len()], chips }
    }

    /// Whether a vertex has enough chips to fire. One with no out-edge never does.
    pub fn can_fire(&self, vertex: usize) -> bool {
        (1..=self.chips[vertex]).contains(&(self.graph.degree(vertex) as i64))
    }

    /// Fires a vertex several times at once.
    pub fn fire(&mut self, vertex: usize, times: i64) {
        self.chips[vertex] -= times * self.graph.degree(vertex) as i64;
        self.firings[vertex] += times as u128;
        for (to, count) in self.graph.inner_edges(vertex) {
            self.chips[to] += times * count as i64;
        }
    }

    /// Fires each vertex in turn as often as it can, and returns the work done: 0 when stable.
    pub fn sweep(&mut self) -> u64 {
        self.sweep_noting(|_, _| {})
    }

    /// The same, telling `note` of each vertex that fires and the chips that it keeps.
    pub(crate) fn sweep_noting(&mut self, mut note: impl FnMut(usize, i64)) -> u64 {
        let mut work = 0;
        for vertex in 0..self.chips.len() {
            if self.can_fire(vertex) {
                let (chips, degree) = (self.chips[vertex], self.graph.degree(vertex) as i64);
                // Once is usual, and a division would be most of its cost.
                let times = if chips < 2 * degree { 1 } else { chips / degree };
                note(vertex, chips - times * degree);
                self.fire(vertex, times);
                work += 4 + self.graph.edges(vertex).len() as u64;
            }
        }
        if work == 0 { 0 } else { work + self.chips.len() as u64 }
    }

    /// Fires together, once each, the vertices that can fire now, and says whether any could.
    pub fn wave(&mut self) -> bool {
        let ready: Vec<usize> =
            (0..self.chips.len()).filter(|&vertex| self.can_fire(vertex)).collect();
        ready.iter().for_each(|&vertex| self.fire(vertex, 1));
        !ready.is_empty()
    }

    /// Fires each vertex once at most, as long as any can, and says whether one did.
    pub fn fire_each_once(&mut self) -> bool {
        let mut waiting: Vec<usize> = (0..self.chips.len()).collect();
        while let Some(place) = waiting.iter().position(|&vertex| self.can_fire(vertex)) {
            self.fire(waiting.swap_remove(place), 1);
        }
        waiting.len() < self.chips.len()
    }

    /// Fires until the pile is stable, taking the work from `budget`, or fails when that runs out.
    pub fn topple(&mut self, budget: &mut u64) -> Result<()> {
        loop {
            match self.sweep() {
                0 => return Ok(()),
                work => *budget = budget.checked_sub(work).ok_or(ErrorKind::OverBudget)?,
            }
        }
    }
}
