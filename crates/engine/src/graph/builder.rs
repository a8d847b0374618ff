//! A named graph put together edge by edge, and held to the limits.

use super::{Edge, Graph, NamedGraph};
use crate::{ErrorKind, Result};
use std::collections::BTreeMap;

pub(crate) const MAX_VERTICES: usize = 200;
const MAX_MULTIPLICITY: u64 = 1_000_000;

#[derive(Default)]
pub(crate) struct Builder {
    names: Vec<String>,
    numbers: BTreeMap<String, usize>,
    /// Each vertex's out-edges in the order given.
    edges: Vec<Vec<(usize, u64)>>,
}

/// A graph's sink and its other vertices' edges, whatever order they were given in.
type Outline<'a> = (Option<&'a str>, BTreeMap<&'a str, BTreeMap<&'a str, u64>>);

impl Builder {
    pub(crate) fn names(&self) -> &[String] {
        &self.names
    }

    pub(crate) fn number(&self, name: &str) -> Option<usize> {
        self.numbers.get(name).copied()
    }

    /// A vertex's number. It is added if it is new.
    pub(crate) fn vertex(&mut self, name: &str) -> Result<usize> {
        if let Some(&number) = self.numbers.get(name) {
            return Ok(number);
        }
        // JavaScript could not use `__proto__` as the key of a count, and a code fence would not be read back.
        if name.is_empty()
            || name.len() > 200
            || name == "__proto__"
            || name.starts_with("```")
            || name.chars().any(char::is_control)
        {
            return Err(ErrorKind::BadName.with(&[&name]));
        }
        if self.names.len() == MAX_VERTICES {
            return Err(ErrorKind::TooManyVertices.into());
        }
        self.numbers.insert(name.to_owned(), self.names.len());
        self.names.push(name.to_owned());
        self.edges.push(Vec::new());
        Ok(self.names.len() - 1)
    }

    pub(crate) fn count(&self, from: usize, to: usize) -> u64 {
        self.edges[from].iter().find(|edge| edge.0 == to).map_or(0, |edge| edge.1)
    }

    /// Adds parallel edges, and gives how many there then are.
    pub(crate) fn add(&mut self, from: usize, to: usize, count: u64) -> Result<u64> {
        let out = &mut self.edges[from];
        let place = out.iter().position(|edge| edge.0 == to).unwrap_or_else(|| {
            out.push((to, 0));
            out.len() - 1
        });
        out[place].1 = out[place].1.saturating_add(count);
        if out[place].1 > MAX_MULTIPLICITY {
            return Err(ErrorKind::TooManyEdges.with(&[&self.names[from], &self.names[to]]));
        }
        Ok(out[place].1)
    }

    /// The vertex with no out-edge, if there is just one.
    pub(crate) fn only_dead_end(&self) -> Option<usize> {
        let mut dead_ends = (0..self.names.len())
            .filter(|&vertex| self.edges[vertex].iter().all(|edge| edge.1 == 0));
        dead_ends.next().filter(|_| dead_ends.next().is_none())
    }

    pub(crate) fn outline(&self, sink: Option<usize>) -> Outline<'_> {
        let name = |vertex: usize| self.names[vertex].as_str();
        let out = |from: usize| {
            let edges = self.edges[from].iter().filter(|edge| edge.1 > 0);
            edges.map(|edge| (name(edge.0), edge.1)).collect()
        };
        let inner = (0..self.names.len()).filter(|&vertex| Some(vertex) != sink);
        (sink.map(name), inner.map(|from| (name(from), out(from))).collect())
    }

    /// The graph, with its vertices in order of name.
    pub(crate) fn finish(&self, sink: Option<usize>) -> Result<NamedGraph> {
        if self.names.is_empty() {
            return Err(ErrorKind::NoEdges.into());
        }
        let mut order: Vec<usize> =
            self.numbers.values().copied().filter(|&vertex| Some(vertex) != sink).collect();
        // By stem, then by length, so that v2 comes before v10.
        order.sort_by_key(|&vertex| {
            let name = &self.names[vertex];
            (name.trim_end_matches(|c: char| c.is_ascii_digit()), name.len())
        });
        let edge = |&(to, count): &(usize, u64)| Edge {
            to: order.iter().position(|&vertex| vertex == to),
            count,
        };
        let out = |&vertex: &usize| self.edges[vertex].iter().map(edge).collect();
        Ok(NamedGraph {
            graph: Graph::new(order.iter().map(out).collect()),
            names: order.iter().map(|&vertex| self.names[vertex].clone()).collect(),
            sink: sink.map(|sink| self.names[sink].clone()),
        })
    }
}
