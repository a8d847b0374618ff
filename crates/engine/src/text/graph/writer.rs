//! Graphs and chips as text that the parser reads back as they were.

use crate::Result;
use crate::graph::NamedGraph;
use std::fmt::Display;

/// A graph by name, in the form that is easiest to edit.
#[derive(Clone, Debug, Default)]
pub struct Adjacency {
    /// Every vertex, the sink too, with its targets and their multiplicities in rotor order.
    pub vertices: Vec<(String, Vec<(String, u64)>)>,
    /// The sink's name.
    pub sink: Option<String>,
}

fn quoted(name: &str) -> String {
    format!("\"{}\"", name.replace('\\', "\\\\").replace('"', "\\\""))
}

impl Adjacency {
    /// Writes a graph out by name.
    pub fn of(named: &NamedGraph) -> Self {
        let name = |to: Option<usize>| {
            to.map(|to| &named.names[to]).or(named.sink.as_ref()).cloned().unwrap_or_default()
        };
        let out = |vertex| {
            named.graph.edges(vertex).iter().map(|edge| (name(edge.to), edge.count)).collect()
        };
        let inner =
            named.names.iter().enumerate().map(|(vertex, name)| (name.clone(), out(vertex)));
        Self {
            vertices: inner.chain(named.sink.clone().map(|sink| (sink, Vec::new()))).collect(),
            sink: named.sink.clone(),
        }
    }

    /// Checks it as any typed graph is checked.
    pub fn read(&self) -> Result<NamedGraph> {
        super::graph(&self.json(true), None)
    }

    /// Lines of edges, or JSON where names or lone vertices need it.
    pub fn to_text(&self) -> String {
        let edge = |from: &str, (to, count): &(String, u64)| {
            if *count == 1 { format!("{from} -> {to}") } else { format!("{from} -> {to} {count}") }
        };
        let edges = self
            .vertices
            .iter()
            .flat_map(|(from, out)| out.iter().map(|target| edge(from, target)));
        let lines = edges
            .chain(self.sink.iter().map(|sink| format!("sink {sink}")))
            .collect::<Vec<_>>()
            .join("\n");
        if self.is_plain() {
            return lines;
        }
        let reads_back =
            |text: &String| super::graph(text, None).is_ok_and(|graph| Ok(graph) == self.read());
        Some(lines)
            .filter(reads_back)
            .or_else(|| Some(self.json(false)).filter(reads_back))
            .unwrap_or_else(|| self.json(true))
    }

    /// Whether lines of edges surely read back, which saves reading a large graph twice more.
    fn is_plain(&self) -> bool {
        let is_numbered = |name: &str| {
            let number = name.strip_prefix(|c: char| c.is_ascii_lowercase()).unwrap_or(name);
            !name.is_empty() && number.bytes().all(|byte| byte.is_ascii_digit())
        };
        let is_reached = |name: &String| {
            self.vertices.iter().any(|(_, out)| out.iter().any(|(to, _)| to == name))
        };
        let is_written = |(name, out): &(String, Vec<_>)| !out.is_empty() || is_reached(name);
        self.vertices.iter().all(|vertex| is_numbered(&vertex.0) && is_written(vertex))
    }

    fn json(&self, with_sink: bool) -> String {
        let targets = |out: &[(String, u64)]| {
            out.iter()
                .map(|(to, count)| format!("{}:{count}", quoted(to)))
                .collect::<Vec<_>>()
                .join(",")
        };
        let vertices = self
            .vertices
            .iter()
            .map(|(from, out)| format!("{}:{{{}}}", quoted(from), targets(out)));
        let sink =
            self.sink.iter().filter(|_| with_sink).map(|sink| format!("\"sink\":{}", quoted(sink)));
        format!("{{{}}}", vertices.chain(sink).collect::<Vec<_>>().join(",\n"))
    }
}

/// `a=1 b=0`, or JSON where a name needs it.
pub fn chips_text(named: &NamedGraph, chips: &[impl Display]) -> String {
    let entries = named.names.iter().zip(chips);
    if named.names.iter().all(|name| name.chars().all(char::is_alphanumeric)) {
        entries.map(|(name, chips)| format!("{name}={chips}")).collect::<Vec<_>>().join(" ")
    } else {
        format!(
            "{{{}}}",
            entries
                .map(|(name, chips)| format!("{}:{chips}", quoted(name)))
                .collect::<Vec<_>>()
                .join(",")
        )
    }
}
