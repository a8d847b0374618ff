//! A graph while it is being read, held to the limits whatever form it comes in.

use crate::graph::{Edge, NamedGraph};
use crate::report::{GraphForm, GraphReading};
use crate::text::{integer, names};
use crate::{Error, ErrorKind, Graph, Result};
use num_traits::{Signed, ToPrimitive};
use std::collections::BTreeMap;

pub(super) const MAX_VERTICES: usize = 200;
const MAX_MULTIPLICITY: u64 = 1_000_000;

#[derive(Default)]
pub(super) struct Draft {
    names: Vec<String>,
    numbers: BTreeMap<String, usize>,
    /// Each vertex's out-edges in the order given.
    edges: Vec<Vec<(usize, u64)>>,
    /// The sink, as often as it was named.
    sinks: Vec<String>,
    /// Whether every edge leads both ways, whatever the text says.
    pub(super) undirected: bool,
    arrows: u64,
    two_way_edges: u64,
    /// Whether a listed edge had a multiplicity of 0.
    pub(super) has_empty_edge: bool,
    /// Whether the text says that its pairs are arrows.
    pub(super) says_arrows: bool,
    /// Whether any multiplicity was other than 1, and whether any edge was given twice.
    pub(super) has_counts: bool,
    pub(super) has_repeats: bool,
    /// Whether an option said what the rows are.
    pub(super) is_format_given: bool,
    /// Why the text may not mean this graph.
    pub(super) doubt: Option<Error>,
}

/// A graph's sink and its other vertices' edges, whatever order they were given in.
type Outline<'a> = (Option<&'a str>, BTreeMap<&'a str, BTreeMap<&'a str, u64>>);

impl Draft {
    pub(super) fn doubt(&mut self, doubt: Error) {
        self.doubt.get_or_insert(doubt);
    }

    /// Takes the value of a `directed` key.
    pub(super) fn say_directed(&mut self, said: &str) {
        self.says_arrows = said.eq_ignore_ascii_case("true");
        self.undirected |= said.eq_ignore_ascii_case("false");
    }

    /// Whether its arrows could as well be edges: nothing says, and no pair stands in both orders.
    pub(super) fn leaves_direction_open(&self) -> bool {
        let returns =
            |from| (0..from).any(|to| self.count(from, to) > 0 && self.count(to, from) > 0);
        self.arrows > 0 && !self.says_arrows && !(0..self.names.len()).any(returns)
    }

    /// A vertex's number. It is added if it is new.
    pub(super) fn vertex(&mut self, name: &str) -> Result<usize> {
        if let Some(&number) = self.numbers.get(name) {
            return Ok(number);
        }
        let name = &*names::composed(name);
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

    /// One edge of a list, which is an arrow unless it is `two_way`.
    pub(super) fn edge(&mut self, from: &str, to: &str, count: &str, two_way: bool) -> Result<()> {
        let count = multiplicity(from, to, count)?;
        let ends = [self.vertex(from)?, self.vertex(to)?];
        self.join(ends, count, two_way)
    }

    /// The same between vertices that are numbered already.
    pub(super) fn join(&mut self, [from, to]: [usize; 2], count: u64, two_way: bool) -> Result<()> {
        self.has_empty_edge |= count == 0;
        self.note(from, to, count);
        self.add(from, to, count)?;
        if two_way || self.undirected {
            self.two_way_edges += count;
            self.add(to, from, count)
        } else {
            self.arrows += count;
            Ok(())
        }
    }

    /// One entry of a matrix or of adjacency lists, which [`Self::mirror`] must follow.
    pub(super) fn entry(&mut self, from: &str, to: &str, count: &str) -> Result<()> {
        let count = multiplicity(from, to, count)?;
        let (from, to) = (self.vertex(from)?, self.vertex(to)?);
        self.note(from, to, count);
        self.add(from, to, count)?;
        self.arrows += count;
        Ok(())
    }

    fn note(&mut self, from: usize, to: usize, count: u64) {
        self.has_counts |= count != 1;
        self.has_repeats = self.has_repeats || self.count(from, to) > 0;
    }

    /// Undirected adjacency may give an edge at one end or at both, and it is one edge either way.
    pub(super) fn mirror(&mut self) -> Result<()> {
        if !self.undirected {
            return Ok(());
        }
        self.arrows = 0;
        for from in 0..self.names.len() {
            for to in from..self.names.len() {
                let (out, back) = (self.count(from, to), self.count(to, from));
                self.two_way_edges += out.max(back);
                if out != back {
                    let (from, to) = if out < back { (from, to) } else { (to, from) };
                    self.add(from, to, out.abs_diff(back))?;
                }
            }
        }
        Ok(())
    }

    fn count(&self, from: usize, to: usize) -> u64 {
        self.edges[from].iter().find(|edge| edge.0 == to).map_or(0, |edge| edge.1)
    }

    fn add(&mut self, from: usize, to: usize, count: u64) -> Result<()> {
        let out = &mut self.edges[from];
        let place = out.iter().position(|edge| edge.0 == to).unwrap_or_else(|| {
            out.push((to, 0));
            out.len() - 1
        });
        out[place].1 = out[place].1.saturating_add(count);
        if out[place].1 > MAX_MULTIPLICITY {
            return Err(ErrorKind::TooManyEdges.with(&[&self.names[from], &self.names[to]]));
        }
        Ok(())
    }

    pub(super) fn name_sink(&mut self, name: &str) {
        if self.sinks.last().is_none_or(|last| last != name) {
            self.sinks.push(name.to_owned());
        }
    }

    pub(super) fn reading(&self, form: GraphForm, sink: Option<&str>) -> GraphReading {
        let directed = self.arrows > 0;
        GraphReading {
            form,
            vertices: self.names.len(),
            edges: self.arrows + self.two_way_edges * if directed { 2 } else { 1 },
            directed,
            sink: self.sink(sink).ok().flatten().map(|sink| self.names[sink].clone()),
            format: form.format(),
        }
    }

    pub(super) fn outline(&self, sink: Option<&str>) -> Result<Outline<'_>> {
        let (sink, name) = (self.sink(sink)?, |vertex: usize| self.names[vertex].as_str());
        let out = |from: usize| {
            self.edges[from]
                .iter()
                .filter(|edge| edge.1 > 0)
                .map(|edge| (name(edge.0), edge.1))
                .collect()
        };
        let inner = (0..self.names.len()).filter(|&vertex| Some(vertex) != sink);
        Ok((sink.map(name), inner.map(|from| (name(from), out(from))).collect()))
    }

    fn sink(&self, from_outside: Option<&str>) -> Result<Option<usize>> {
        let mut sink = None;
        for name in self.sinks.iter().map(String::as_str).chain(from_outside) {
            let found = names::find(&self.names, name)
                .ok_or_else(|| ErrorKind::NoSuchVertex.with(&[&name]).in_field("sink"))?;
            if let Some(other) = sink.replace(found).filter(|&other| other != found) {
                return Err(ErrorKind::TwoSinks.with(&[&self.names[other], &name]));
            }
        }
        let mut dead_ends = (0..self.names.len())
            .filter(|&vertex| self.edges[vertex].iter().all(|edge| edge.1 == 0));
        Ok(sink.or_else(|| dead_ends.next().filter(|_| dead_ends.next().is_none())))
    }

    /// The graph, with its vertices in order of name.
    pub(super) fn finish(&self, sink: Option<&str>) -> Result<NamedGraph> {
        if self.names.is_empty() {
            return Err(ErrorKind::NoEdges.into());
        }
        let sink = self.sink(sink)?;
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

/// A number of parallel edges. One past the limit is refused when it is added.
pub(super) fn multiplicity(from: &str, to: &str, typed: &str) -> Result<u64> {
    if let Ok(plain) = typed.parse() {
        return Ok(plain);
    }
    let count = integer(typed)?;
    if count.is_negative() {
        return Err(ErrorKind::NegativeCount.with(&[&format_args!("{from} -> {to}")]));
    }
    Ok(count.to_u64().unwrap_or(u64::MAX))
}
