//! Rotor-routing on any graph: a vertex turns its rotor to the next out-edge, then sends the chip
//! along it.

use crate::{ErrorKind, Graph, Result};

/// One rotor a vertex, as the position of the out-edge that it points along.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rotors<'a> {
    graph: &'a Graph,
    positions: Vec<u64>,
}

impl<'a> Rotors<'a> {
    /// Rotors at the given positions, taken modulo each out-degree.
    pub fn new(graph: &'a Graph, position: impl Fn(usize) -> u64) -> Self {
        let positions =
            (0..graph.vertices()).map(|vertex| position(vertex) % graph.degree(vertex).max(1));
        Self { graph, positions: positions.collect() }
    }

    /// Each rotor's position.
    pub fn positions(&self) -> &[u64] {
        &self.positions
    }

    /// The vertex that a rotor points at, or `None` for the sink.
    pub fn target(&self, vertex: usize) -> Option<usize> {
        let mut passed = 0;
        let edge = self.graph.edges(vertex).iter().find(|edge| {
            passed += edge.count;
            passed > self.positions[vertex]
        });
        edge?.to
    }

    /// Routes one chip until it reaches the sink or a vertex with no out-edge, and returns the
    /// vertices that turned. If that takes over `budget` turns, nothing changes.
    pub fn walk(&mut self, from: usize, budget: usize) -> Result<Vec<usize>> {
        let mut walked = self.clone();
        let mut path = Vec::new();
        let mut chip = Some(from);
        while let Some(vertex) = chip.filter(|&vertex| self.graph.degree(vertex) > 0) {
            if path.len() == budget {
                return Err(ErrorKind::OverBudget.into());
            }
            path.push(vertex);
            walked.positions[vertex] = (walked.positions[vertex] + 1) % self.graph.degree(vertex);
            chip = walked.target(vertex);
        }
        *self = walked;
        Ok(path)
    }
}

/// The cycles among `vertices` arrows, each in the order that its arrows lead.
pub fn cycles(vertices: usize, target: impl Fn(usize) -> Option<usize>) -> Vec<Vec<usize>> {
    let mut first_reached_from = vec![None; vertices];
    let mut found = Vec::new();
    for origin in 0..vertices {
        let mut path = Vec::new();
        let mut next = Some(origin);
        while let Some(vertex) = next.filter(|&vertex| first_reached_from[vertex].is_none()) {
            first_reached_from[vertex] = Some(origin);
            path.push(vertex);
            next = target(vertex);
        }
        if let Some(start) = path.iter().position(|&vertex| Some(vertex) == next) {
            found.push(path.split_off(start));
        }
    }
    found
}
