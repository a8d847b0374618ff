//! Changes to a network's graph. Chips stay with their vertices' names.

use super::Adjacency;
use super::Network;
use crate::{ErrorKind, Result};

impl Network {
    /// `change` is given the names of `vertices`.
    fn edited<const N: usize>(
        &self,
        vertices: [usize; N],
        change: impl FnOnce(&mut Adjacency, [String; N]) -> Result<()>,
    ) -> Result<Self> {
        let mut graph = Adjacency::of(&self.named);
        if let Some(stray) = vertices.iter().find(|&&vertex| vertex >= graph.vertices.len()) {
            return Err(ErrorKind::NoSuchVertex.with(&[stray]));
        }
        let names = vertices.map(|vertex| graph.vertices[vertex].0.clone());
        change(&mut graph, names)?;
        Ok(Self::empty(graph.read()?).with_chips_of(self))
    }

    /// This graph with the chips that another has on vertices of the same names.
    pub fn with_chips_of(&self, other: &Self) -> Self {
        let chips = |name: &String| {
            let vertex = other.named.names.iter().position(|known| known == name);
            vertex.map_or(0, |vertex| other.chips[vertex])
        };
        Self { chips: self.named.names.iter().map(chips).collect(), ..self.clone() }
    }

    /// Adds a vertex under the first free name of a, b, c… and then v1, v2…
    pub fn with_vertex(&self) -> Result<Self> {
        self.edited([], |graph, []| {
            let mut names =
                ('a'..='z').map(String::from).chain((1..).map(|number| format!("v{number}")));
            let name = names.find(|name| graph.vertices.iter().all(|vertex| vertex.0 != *name));
            graph.vertices.extend(name.map(|name| (name, Vec::new())));
            Ok(())
        })
    }

    /// Removes a vertex with its edges.
    pub fn without_vertex(&self, vertex: usize) -> Result<Self> {
        self.edited([vertex], |graph, [name]| {
            graph.vertices.remove(vertex);
            graph.vertices.iter_mut().for_each(|(_, out)| out.retain(|(to, _)| *to != name));
            graph.sink.take_if(|sink| *sink == name);
            Ok(())
        })
    }

    /// Adds an edge. One out of the sink makes that an ordinary vertex.
    pub fn with_edge(&self, from: usize, to: usize) -> Result<Self> {
        self.edited([from, to], |graph, [source, target]| {
            let out = &mut graph.vertices[from].1;
            match out.iter_mut().find(|edge| edge.0 == target) {
                Some(edge) => edge.1 += 1,
                None => out.push((target, 1)),
            }
            graph.sink.take_if(|sink| *sink == source);
            Ok(())
        })
    }

    /// Removes one of the edges from a vertex to another.
    pub fn without_edge(&self, from: usize, to: usize) -> Result<Self> {
        self.edited([from, to], |graph, [source, target]| {
            let edge = graph.vertices[from].1.iter_mut().find(|edge| edge.0 == target);
            edge.map(|edge| edge.1 -= 1)
                .ok_or_else(|| ErrorKind::NoSuchEdge.with(&[&source, &target]))
        })
    }

    /// Makes a vertex the sink, which drops its out-edges and its chips.
    pub fn with_sink(&self, vertex: usize) -> Result<Self> {
        self.edited([vertex], |graph, [name]| {
            graph.sink = Some(name);
            Ok(())
        })
    }
}
