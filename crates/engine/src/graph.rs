//! Directed multigraphs with a sink.

mod builder;

pub(crate) use builder::{Builder, MAX_VERTICES};

use crate::{BigInt, Error, ErrorKind};

/// `count` parallel edges to one vertex.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Edge {
    /// The vertex reached, or `None` for the sink.
    pub to: Option<usize>,
    /// How many parallel edges there are.
    pub count: u64,
}

/// A directed multigraph. The sink is not numbered, and each vertex's edges stand in the cyclic
/// order that its rotor follows.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Graph {
    edges: Vec<Vec<Edge>>,
    degrees: Vec<u64>,
}

impl Graph {
    /// A graph from each vertex's out-edges.
    ///
    /// # Panics
    /// If an edge leads to a vertex that is not listed.
    pub fn new(mut edges: Vec<Vec<Edge>>) -> Self {
        edges.iter_mut().for_each(|out| out.retain(|edge| edge.count > 0));
        assert!(edges.iter().flatten().all(|edge| edge.to.is_none_or(|to| to < edges.len())));
        let degrees = edges.iter().map(|out| out.iter().map(|edge| edge.count).sum()).collect();
        Self { edges, degrees }
    }

    /// The number of vertices, without the sink.
    pub fn vertices(&self) -> usize {
        self.edges.len()
    }

    /// A vertex's out-edges.
    pub fn edges(&self, vertex: usize) -> &[Edge] {
        &self.edges[vertex]
    }

    /// A vertex's out-edges that avoid the sink, as target and multiplicity.
    pub fn inner_edges(&self, vertex: usize) -> impl Iterator<Item = (usize, u64)> {
        self.edges[vertex].iter().filter_map(|edge| Some((edge.to?, edge.count)))
    }

    /// A vertex's out-degree, loops included.
    pub fn degree(&self, vertex: usize) -> u64 {
        self.degrees[vertex]
    }

    /// The first vertex with no path to the sink. Without one, the graph has a sandpile group.
    pub fn stranded_vertex(&self) -> Option<usize> {
        let mut drains = vec![false; self.vertices()];
        loop {
            let before = drains.clone();
            for (vertex, out) in self.edges.iter().enumerate() {
                drains[vertex] =
                    drains[vertex] || out.iter().any(|edge| edge.to.is_none_or(|to| drains[to]));
            }
            if drains == before {
                return drains.iter().position(|&reaches| !reaches);
            }
        }
    }

    /// The chips left after each vertex has fired as often as `firings` says: σ − xΔ′.
    pub fn fired(&self, chips: &[BigInt], firings: &[BigInt]) -> Vec<BigInt> {
        let mut chips = chips.to_vec();
        for (vertex, times) in firings.iter().enumerate() {
            chips[vertex] -= times * self.degree(vertex);
            self.inner_edges(vertex).for_each(|(to, count)| chips[to] += times * count);
        }
        chips
    }

    /// The sets of vertices that chips can enter but never leave, each as small as can be.
    pub fn traps(&self) -> Vec<Vec<usize>> {
        let reach = |origin: usize| {
            let mut reached = vec![false; self.vertices()];
            let mut open = vec![origin];
            while let Some(vertex) = open.pop() {
                if !std::mem::replace(&mut reached[vertex], true) {
                    open.extend(self.inner_edges(vertex).map(|(to, _)| to));
                }
            }
            (0..self.vertices()).filter(|&vertex| reached[vertex]).collect::<Vec<_>>()
        };
        let reaches: Vec<Vec<usize>> = (0..self.vertices()).map(reach).collect();
        let holds = |vertex: usize, set: &[usize]| {
            reaches[vertex] == set && self.edges[vertex].iter().all(|edge| edge.to.is_some())
        };
        let firsts = reaches.iter().enumerate().filter(|(origin, set)| set[0] == *origin);
        firsts
            .filter(|(_, set)| set.iter().all(|&vertex| holds(vertex, set)))
            .map(|(_, set)| set.clone())
            .collect()
    }

    /// The graph on some of its vertices, renumbered in that order. The others join the sink.
    #[must_use]
    pub fn restricted(&self, kept: &[usize]) -> Self {
        let mut numbers = vec![None; self.vertices()];
        kept.iter().enumerate().for_each(|(number, &vertex)| numbers[vertex] = Some(number));
        let renumber = |edge: &Edge| Edge { to: edge.to.and_then(|to| numbers[to]), ..*edge };
        Self::new(
            kept.iter().map(|&vertex| self.edges[vertex].iter().map(renumber).collect()).collect(),
        )
    }

    /// Δ′: out-degrees on the diagonal, minus the edge counts, without the sink.
    pub fn reduced_laplacian(&self) -> Vec<Vec<i64>> {
        let row = |vertex| {
            let mut row = vec![0; self.vertices()];
            row[vertex] = self.degree(vertex) as i64;
            self.inner_edges(vertex).for_each(|(to, count)| row[to] -= count as i64);
            row
        };
        (0..self.vertices()).map(row).collect()
    }
}

/// A graph with the names that its vertices were given.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct NamedGraph {
    /// The graph.
    pub graph: Graph,
    /// The name of each vertex but the sink.
    pub names: Vec<String>,
    /// The sink's name, if there is a sink.
    pub sink: Option<String>,
}

impl NamedGraph {
    /// The cause, for a graph where some vertex cannot reach a sink.
    pub(crate) fn why_no_group(&self) -> Error {
        let stranded = self.graph.stranded_vertex().unwrap_or(0);
        let mut dead_ends =
            self.names.iter().enumerate().filter(|&(vertex, _)| self.graph.degree(vertex) == 0);
        match (&self.sink, dead_ends.next(), dead_ends.next()) {
            (Some(sink), ..) => ErrorKind::Stranded.with(&[&self.names[stranded], sink]),
            (None, Some((_, first)), Some((_, second))) => {
                ErrorKind::SeveralDeadEnds.with(&[first, second])
            }
            _ => ErrorKind::NoSink
                .with(&[&self.names[self.graph.traps().first().map_or(stranded, |trap| trap[0])]]),
        }
    }
}
