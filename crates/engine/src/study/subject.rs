//! What a study is of: a board or a graph.

use crate::graph::NamedGraph;
use crate::{BigInt, Board, ErrorKind, Group, Result, text};
use std::borrow::Cow;

pub(super) trait Subject {
    /// The start of any play, which only a board has.
    fn start(&self) -> Option<&Board>;
    fn graph(&self) -> Cow<'_, NamedGraph>;
    fn group(&self) -> Result<Group>;
    fn read_chips(&self, chips: &str) -> Result<Vec<BigInt>>;
    fn read_vertices(&self, vertices: &str) -> Result<Vec<usize>>;
}

impl Subject for Board {
    fn start(&self) -> Option<&Board> {
        Some(self)
    }

    fn graph(&self) -> Cow<'_, NamedGraph> {
        let size = self.size();
        let names = (0..size.dials()).map(|dial| size.name(dial)).collect();
        Cow::Owned(NamedGraph { graph: size.graph(), names, sink: Some("sink".into()) })
    }

    fn group(&self) -> Result<Group> {
        Ok(Group::of_grid(self.size()))
    }

    fn read_chips(&self, _: &str) -> Result<Vec<BigInt>> {
        Err(ErrorKind::NeedsGraph.into())
    }

    fn read_vertices(&self, vertices: &str) -> Result<Vec<usize>> {
        Ok(text::clicks(vertices, self.size())?.runs().map(|(dial, _)| dial).collect())
    }
}

impl Subject for NamedGraph {
    fn start(&self) -> Option<&Board> {
        None
    }

    fn graph(&self) -> Cow<'_, NamedGraph> {
        Cow::Borrowed(self)
    }

    fn group(&self) -> Result<Group> {
        Group::of_graph(self.graph.clone()).map_err(|_| self.why_no_group())
    }

    fn read_chips(&self, chips: &str) -> Result<Vec<BigInt>> {
        text::chips(chips, self)
    }

    fn read_vertices(&self, vertices: &str) -> Result<Vec<usize>> {
        text::vertices(vertices, self)
    }
}
