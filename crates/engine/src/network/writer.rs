//! Graphs and chips as text that the parser reads back as they were.

use crate::graph::NamedGraph;
use crate::text::json::{self, Value};
use crate::text::{self, MAX_TEXT};
use crate::{ErrorKind, Result};
use std::collections::BTreeMap;
use std::fmt::Display;

/// Lines longer than this give way to a form that spells each name once, if that is shorter.
const LONGEST_LINES: usize = MAX_TEXT / 4;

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

    /// Reads the lines, or the map of targets, that some saves and links hold past the parser's limit.
    pub fn of_written(text: &str) -> Result<Self> {
        let count = |count: &str| count.parse().map_err(|_| ErrorKind::TextTooLong);
        let mut graph = Self::default();
        if text.starts_with('{') {
            let Value::Map(entries) = json::parse(text)? else {
                return Err(ErrorKind::TextTooLong.into());
            };
            for (from, out) in entries {
                let Value::Map(out) = out else {
                    graph.sink = Some(out.atom()?.to_owned());
                    continue;
                };
                let edge = |(to, edges): (String, Value)| Ok((to, count(edges.atom()?)?));
                graph.vertices.push((from, out.into_iter().map(edge).collect::<Result<_>>()?));
            }
            return Ok(graph);
        }
        let mut vertices: BTreeMap<&str, Vec<_>> = BTreeMap::new();
        for line in text.lines() {
            let (from, to, edges) = match line.split(' ').collect::<Vec<_>>()[..] {
                [from, "->", to] => (from, to, 1),
                [from, "->", to, edges] => (from, to, count(edges)?),
                ["sink", sink] => {
                    graph.sink = Some(sink.to_owned());
                    continue;
                }
                _ => return Err(ErrorKind::TextTooLong.into()),
            };
            vertices.entry(to).or_default();
            vertices.entry(from).or_default().push((to.to_owned(), edges));
        }
        graph.vertices = vertices.into_iter().map(|(name, out)| (name.to_owned(), out)).collect();
        Ok(graph)
    }

    /// Checks it as any typed graph is checked.
    pub fn read(&self) -> Result<NamedGraph> {
        let options = text::GraphOptions { directed: Some(true), ..Default::default() };
        Ok(text::read_graph(&self.numbered(), options)?.0)
    }

    /// Lines of edges, or JSON where names, lone vertices or its length need it.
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
        let numbered = self.numbered();
        if lines.len() > LONGEST_LINES.max(numbered.len()) {
            return numbered;
        }
        if self.is_plain() {
            return lines;
        }
        let graph = self.read();
        let reads_back = |text: &String| {
            text::read_graph(text, Default::default()).is_ok_and(|read| Ok(read.0) == graph)
        };
        Some(lines)
            .filter(reads_back)
            .or_else(|| Some(self.json(false)).filter(reads_back))
            .or_else(|| Some(self.json(true)).filter(reads_back))
            .unwrap_or(numbered)
    }

    /// Node-link JSON whose edges give places in the list of names. The largest graph fits the
    /// parser's limit in this form.
    fn numbered(&self) -> String {
        // A name that is itself a place must stand there, or an edge's end could mean either.
        let mut names: Vec<&str> = self.vertices.iter().map(|(name, _)| name.as_str()).collect();
        for place in 0..names.len() {
            let numeral = place.to_string();
            if let Some(found) = names.iter().position(|name| *name == numeral) {
                names.swap(place, found);
            }
        }
        let places: BTreeMap<&str, usize> = names.iter().copied().zip(0..).collect();
        let place = |name: &str| places.get(name).copied().unwrap_or(names.len());
        let edges = self.vertices.iter().flat_map(|(from, out)| {
            let from = place(from);
            out.iter()
                .filter(|(_, count)| *count > 0)
                .map(move |(to, count)| format!("[{from},{},{count}]", place(to)))
        });
        let sink = self.sink.iter().map(|sink| format!(",\n\"sink\":{}", quoted(sink)));
        format!(
            "{{\"directed\":true,\n\"nodes\":[{}],\n\"edges\":[{}]{}}}",
            names.iter().map(|name| quoted(name)).collect::<Vec<_>>().join(","),
            edges.collect::<Vec<_>>().join(","),
            sink.collect::<String>()
        )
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
        format!("{{\"directed\":true,\n{}}}", vertices.chain(sink).collect::<Vec<_>>().join(",\n"))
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

/// A name as a list of chips needs it, in quotes if it holds a mark that parts them.
pub fn spelled(name: &str) -> String {
    if text::names::masked(name).contains([' ', ',', ';', '=', '"', '(', '{'])
        || name.starts_with(['"', '{'])
    {
        format!("\"{}\"", name.replace('"', "\"\""))
    } else {
        name.to_owned()
    }
}
