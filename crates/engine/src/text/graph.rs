//! Graphs: lines of edges, or adjacency as JSON or a SageMath dictionary.

use super::cells::{self, Row};
use super::json::{self, Value};
use super::matrix::{self, Matrix};
use super::{integer, normalise};
use crate::graph::{Edge, NamedGraph};
use crate::{ErrorKind, Graph, Result};
use num_traits::{Signed, ToPrimitive};
use std::collections::BTreeMap;

const MAX_VERTICES: usize = 200;
const MAX_MULTIPLICITY: u64 = 1_000_000;

/// Each arrow, and whether it leads forwards and backwards. Longer ones come first.
const ARROWS: [(&str, bool, bool); 11] = [
    ("<-->", true, true),
    ("<->", true, true),
    ("-->", true, false),
    ("->", true, false),
    ("<-", false, true),
    ("--", true, true),
    ("——", true, true),
    ("—", true, true),
    ("↔", true, true),
    ("→", true, false),
    ("←", false, true),
];

/// Reads a graph. Vertices are put in order of name, and `sink` names the sink from outside.
pub fn graph(text: &str, sink: Option<&str>) -> Result<NamedGraph> {
    let plain = normalise(text)?;
    let uncommented: Vec<&str> =
        plain.split('\n').map(|line| line.split('#').next().unwrap_or("")).collect();
    let mut draft = Draft::default();
    let body = uncommented.join("\n");
    let literal = || json::parse(&plain).or_else(|_| json::parse(&body));
    let opening: String = body.chars().filter(|c| !c.is_whitespace()).take(2).collect();
    // The rule under a Markdown table's header is no arrow.
    let has_arrow = body
        .split('\n')
        .any(|line| !cells::is_rule(line) && ARROWS.iter().any(|arrow| line.contains(arrow.0)));
    if opening == "[(" {
        draft.edge_list(&literal()?)?;
    } else if opening.starts_with('{')
        || (opening == "[[" && (body.contains(',') || !body.trim().contains('\n')))
    {
        draft.adjacency(&literal()?)?;
    } else if let Some(matrix) = (!has_arrow).then(|| matrix::read(&body)).flatten() {
        draft.matrix(&matrix?)?;
    } else {
        for (index, line) in uncommented.iter().enumerate() {
            statements(line)
                .try_for_each(|statement| draft.statement(statement))
                .map_err(|error| error.at_line(index + 1))?;
        }
    }
    if let Some(sink) = sink {
        draft.name_sink(normalise(sink)?.trim())?;
    }
    draft.finish()
}

/// Splits at semicolons and commas, but not within a multiplicity such as 1,000.
fn statements(line: &str) -> impl Iterator<Item = &str> {
    let mut position = 0;
    let parts = line.split(move |c: char| {
        position += c.len_utf8();
        let after = &line[position..];
        let is_group = || {
            after.bytes().take_while(u8::is_ascii_digit).count() == 3
                && after[3..]
                    .trim_start()
                    .chars()
                    .next()
                    .is_none_or(|c| matches!(c, ',' | ';' | '"' | ')'))
        };
        c == ';' || (c == ',' && !is_group())
    });
    parts
        .map(|part| part.trim().trim_matches('"').trim_end_matches('.').trim())
        .filter(|part| !part.is_empty())
}

#[derive(Default)]
struct Draft {
    /// Each vertex's out-edges in the order given.
    edges: BTreeMap<String, Vec<(String, u64)>>,
    sink: Option<String>,
}

impl Draft {
    fn vertex(&mut self, name: &str) -> Result<&mut Vec<(String, u64)>> {
        // JavaScript could not use `__proto__` as the key of a count, and a code fence would not be read back.
        if name.is_empty()
            || name.len() > 200
            || name == "__proto__"
            || name.starts_with("```")
            || name.chars().any(char::is_control)
        {
            return Err(ErrorKind::BadName.with(&[&name]));
        }
        if self.edges.len() == MAX_VERTICES && !self.edges.contains_key(name) {
            return Err(ErrorKind::TooManyVertices.into());
        }
        Ok(self.edges.entry(name.to_owned()).or_default())
    }

    fn edge(&mut self, from: &str, to: &str, multiplicity: &str) -> Result<()> {
        let count = integer(multiplicity)?;
        if count.is_negative() {
            return Err(ErrorKind::NegativeCount.with(&[&format_args!("{from} -> {to}")]));
        }
        self.vertex(to)?;
        let out = self.vertex(from)?;
        let place = out.iter().position(|(target, _)| target == to).unwrap_or_else(|| {
            out.push((to.to_owned(), 0));
            out.len() - 1
        });
        let total = (count + out[place].1).to_u64().filter(|&total| total <= MAX_MULTIPLICITY);
        out[place].1 = total.ok_or_else(|| ErrorKind::TooManyEdges.with(&[&from, &to]))?;
        Ok(())
    }

    fn name_sink(&mut self, name: &str) -> Result<()> {
        match self.sink.replace(name.to_owned()) {
            Some(other) if other != name => Err(ErrorKind::TwoSinks.with(&[&other, &name])),
            _ => Ok(()),
        }
    }

    /// `sink d`, or vertices joined by arrows with perhaps a multiplicity at the end.
    fn statement(&mut self, text: &str) -> Result<()> {
        let unreadable = || ErrorKind::BadEdge.with(&[&text]);
        let (mut names, mut arrows, mut rest) = (Vec::new(), Vec::new(), text);
        let next_arrow = |text: &str| {
            text.char_indices().find_map(|(at, _)| {
                Some((at, ARROWS.iter().find(|arrow| text[at..].starts_with(arrow.0))?))
            })
        };
        while let Some((at, &(symbol, forwards, backwards))) = next_arrow(rest) {
            names.push(rest[..at].trim());
            arrows.push((forwards, backwards));
            rest = rest[at + symbol.len()..].trim();
        }
        let (last, tail) = rest.split_once([' ', '\t', ':', '*', '×', '=']).unwrap_or((rest, ""));
        let tail = tail.trim().trim_start_matches([':', '=']).trim();
        if arrows.is_empty() {
            let names_sink =
                (last.eq_ignore_ascii_case("sink") || last == "汇点") && !tail.is_empty();
            return if names_sink { self.name_sink(tail) } else { Err(unreadable()) };
        }
        names.push(last);
        let multiplicity = if last == rest {
            "1"
        } else {
            tail.trim_start_matches(['x', 'X', '*', '×', '(', '[']).trim_end_matches([')', ']'])
        };
        if names.iter().any(|name| {
            name.is_empty()
                || name.contains(char::is_whitespace)
                || name.starts_with(['-', '>'])
                || name.ends_with(['-', '<'])
        }) {
            return Err(unreadable());
        }
        for (pair, (forwards, backwards)) in names.windows(2).zip(arrows) {
            if forwards {
                self.edge(pair[0], pair[1], multiplicity)?;
            }
            if backwards {
                self.edge(pair[1], pair[0], multiplicity)?;
            }
        }
        Ok(())
    }

    /// A map from vertices to their targets, a square matrix, or a list of lists of targets.
    fn adjacency(&mut self, value: &Value) -> Result<()> {
        let Value::Map(entries) = value else {
            let rows = value.list()?;
            if rows.iter().all(|row| row.list().is_ok_and(|row| row.len() == rows.len())) {
                let rows = (1..).zip(rows).map(|(line, row)| Ok(Row { line, cells: row.atoms()? }));
                return self.matrix(&Matrix::unnamed(rows.collect::<Result<_>>()?));
            }
            return rows
                .iter()
                .enumerate()
                .try_for_each(|(from, row)| self.targets(&from.to_string(), row));
        };
        // `"sink": "d"` names the sink, and may stand beside a vertex that is itself called sink.
        let names_sink =
            |(key, value): &(String, Value)| key == "sink" && matches!(value, Value::Atom(_));
        for (index, entry @ (from, targets)) in entries.iter().enumerate() {
            let is_same = |earlier: &(String, Value)| {
                earlier.0 == *from && names_sink(earlier) == names_sink(entry)
            };
            if entries[..index].iter().any(is_same) {
                return Err(ErrorKind::Twice.with(&[from]));
            }
            if names_sink(entry) {
                self.name_sink(targets.atom()?)
            } else {
                self.targets(from, targets)
            }?;
        }
        Ok(())
    }

    fn matrix(&mut self, Matrix { names: [sources, targets], rows }: &Matrix) -> Result<()> {
        for (from, row) in sources.iter().zip(rows) {
            for (to, count) in targets.iter().zip(&row.cells) {
                self.edge(from, to, if count.is_empty() { "0" } else { count })
                    .map_err(|error| error.at_line(row.line))?;
            }
        }
        Ok(())
    }

    /// What SageMath's `edges()` prints: `[(0, 1, None), (1, 2, 3)]`.
    fn edge_list(&mut self, value: &Value) -> Result<()> {
        value.list()?.iter().try_for_each(|edge| match &edge.atoms()?[..] {
            [from, to] => self.edge(from, to, "1"),
            [from, to, label] => self.edge(from, to, if label == "None" { "1" } else { label }),
            other => Err(ErrorKind::BadEdge.with(&[&other.join(", ")])),
        })
    }

    fn targets(&mut self, from: &str, targets: &Value) -> Result<()> {
        self.vertex(from)?;
        match targets {
            Value::Map(counts) => {
                counts.iter().try_for_each(|(to, count)| self.edge(from, to, count.atom()?))
            }
            _ => targets.list()?.iter().try_for_each(|to| self.edge(from, to.atom()?, "1")),
        }
    }

    fn finish(self) -> Result<NamedGraph> {
        if self.edges.is_empty() {
            return Err(ErrorKind::NoEdges.into());
        }
        let dead_ends: Vec<&String> = self
            .edges
            .iter()
            .filter(|(_, out)| out.iter().all(|edge| edge.1 == 0))
            .map(|(name, _)| name)
            .collect();
        let sink = match (&self.sink, &dead_ends[..]) {
            (Some(named), _) if !self.edges.contains_key(named) => {
                return Err(ErrorKind::NoSuchVertex.with(&[named]).in_field("sink"));
            }
            (Some(sink), _) | (None, &[sink]) => Some(sink.clone()),
            _ => None,
        };
        let mut names: Vec<String> =
            self.edges.keys().filter(|&name| Some(name) != sink.as_ref()).cloned().collect();
        // By stem, then by length, so that v2 comes before v10.
        names.sort_by_key(|name| {
            (name.trim_end_matches(|c: char| c.is_ascii_digit()).to_owned(), name.len())
        });
        let edge = |(to, count): &(String, u64)| Edge {
            to: names.iter().position(|name| name == to),
            count: *count,
        };
        let graph = Graph::new(
            names.iter().map(|name| self.edges[name].iter().map(edge).collect()).collect(),
        );
        Ok(NamedGraph { graph, names, sink })
    }
}
