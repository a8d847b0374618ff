//! A graph while it is being read, with what its text has said so far.

use crate::graph::Builder;
use crate::reading::{GraphForm, GraphReading};
use crate::text::{integer, names};
use crate::{Error, ErrorKind, Result};
use num_traits::{Signed, ToPrimitive};
use std::collections::BTreeSet;

#[derive(Default)]
pub(super) struct Draft {
    pub(super) graph: Builder,
    /// Each name that was given for the sink.
    pub(super) sinks: BTreeSet<String>,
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
    /// Whether a 0 after an edge could be a multigraph's key, which stands where a weight would.
    pub(super) doubts_zero: bool,
    /// Why the text may not mean this graph.
    pub(super) doubt: Option<Error>,
}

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
        let returns = |from| {
            (0..from).any(|to| self.graph.count(from, to) > 0 && self.graph.count(to, from) > 0)
        };
        self.arrows > 0 && !self.says_arrows && !(0..self.graph.names().len()).any(returns)
    }

    /// A vertex's number. It is added if it is new.
    pub(super) fn vertex(&mut self, name: &str) -> Result<usize> {
        self.graph.number(name).map_or_else(|| self.graph.vertex(&names::composed(name)), Ok)
    }

    /// One edge of a list, which is an arrow unless it is `two_way`.
    pub(super) fn edge(&mut self, from: &str, to: &str, count: &str, two_way: bool) -> Result<()> {
        let count = multiplicity(from, to, count)?;
        if count == 0 && self.doubts_zero {
            self.doubt(ErrorKind::EmptyEdge.with(&[&from, &to]));
        }
        let ends = [self.vertex(from)?, self.vertex(to)?];
        self.join(ends, count, two_way)
    }

    /// The same between vertices that are numbered already.
    pub(super) fn join(&mut self, [from, to]: [usize; 2], count: u64, two_way: bool) -> Result<()> {
        self.has_empty_edge |= count == 0;
        self.add_arrows(from, to, count)?;
        if two_way || self.undirected {
            self.arrows -= count;
            self.two_way_edges += count;
            self.graph.add(to, from, count)?;
        }
        Ok(())
    }

    /// One entry of a matrix or of adjacency lists, which [`Self::mirror`] must follow.
    pub(super) fn entry(&mut self, from: &str, to: &str, count: &str) -> Result<()> {
        let count = multiplicity(from, to, count)?;
        let (from, to) = (self.vertex(from)?, self.vertex(to)?);
        self.add_arrows(from, to, count)
    }

    fn add_arrows(&mut self, from: usize, to: usize, count: u64) -> Result<()> {
        self.has_counts |= count != 1;
        self.has_repeats |= self.graph.add(from, to, count)? > count;
        self.arrows += count;
        Ok(())
    }

    /// Undirected adjacency may give an edge at one end or at both, and it is one edge either way.
    pub(super) fn mirror(&mut self) -> Result<()> {
        if !self.undirected {
            return Ok(());
        }
        self.arrows = 0;
        for from in 0..self.graph.names().len() {
            for to in from..self.graph.names().len() {
                let (out, back) = (self.graph.count(from, to), self.graph.count(to, from));
                self.two_way_edges += out.max(back);
                if out != back {
                    let (from, to) = if out < back { (from, to) } else { (to, from) };
                    self.graph.add(from, to, out.abs_diff(back))?;
                }
            }
        }
        Ok(())
    }

    pub(super) fn reading(&self, form: GraphForm, sink: Option<&str>) -> GraphReading {
        let directed = self.arrows > 0;
        GraphReading {
            form,
            vertices: self.graph.names().len(),
            edges: self.arrows + self.two_way_edges * if directed { 2 } else { 1 },
            directed,
            sink: self.sink(sink).ok().flatten().map(|sink| self.graph.names()[sink].clone()),
            format: form.format(),
        }
    }

    pub(super) fn sink(&self, from_outside: Option<&str>) -> Result<Option<usize>> {
        let mut sink = None;
        for name in self.sinks.iter().map(String::as_str).chain(from_outside) {
            let found = names::find(self.graph.names(), name)
                .ok_or_else(|| ErrorKind::NoSuchVertex.with(&[&name]).in_field("sink"))?;
            if let Some(other) = sink.replace(found).filter(|&other| other != found) {
                return Err(ErrorKind::TwoSinks.with(&[&self.graph.names()[other], &name]));
            }
        }
        Ok(sink.or_else(|| self.graph.only_dead_end()))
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
