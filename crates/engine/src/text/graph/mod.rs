//! Graphs: which form a text is in, and what else it could be.

mod arrows;
mod columns;
mod dot;
mod dot_tokens;
mod doubts;
mod draft;
mod fields;
mod foreign;
mod graph6;
mod literal;
mod matrix;
mod node_link;
mod rows;
mod wrapping;
mod writer;

pub use writer::{Adjacency, chips_text};

use super::json::{self, Value};
use super::{names, normalise};
use crate::graph::NamedGraph;
use crate::report::{GraphForm, GraphFormat, GraphReading};
use crate::{ErrorKind, Result};
use columns::Columns;
use draft::Draft;
use rows::Rows;

/// What a graph's text may leave unsaid.
#[derive(Clone, Copy, Debug, Default)]
pub struct GraphOptions<'a> {
    /// The sink's name.
    pub sink: Option<&'a str>,
    /// What rows of cells are. Text that shows its own form has no use for it.
    pub format: Option<GraphFormat>,
    /// Whether every edge leads both ways.
    pub undirected: bool,
}

/// Reads `edges`, `lists` or `matrix`.
pub fn graph_format(text: &str) -> Result<GraphFormat> {
    let word = super::word(text)?;
    let found = GraphFormat::ALL.into_iter().find(|format| format.name() == word);
    found.ok_or_else(|| ErrorKind::NotAChoice.with(&[&text, &"edges, lists, matrix"]))
}

/// Reads a graph. Vertices are put in order of name, and `sink` names the sink from outside.
pub fn graph(text: &str, sink: Option<&str>) -> Result<NamedGraph> {
    read_graph(text, GraphOptions { sink, ..GraphOptions::default() }).map(|(graph, _)| graph)
}

/// Reads a graph, and says how.
pub fn read_graph(text: &str, options: GraphOptions) -> Result<(NamedGraph, GraphReading)> {
    let (plain, sink) = (normalise(text)?, options.sink.map(normalise).transpose()?);
    let options = GraphOptions { sink: sink.as_deref().map(str::trim), ..options };
    let Read { form, draft, others } = before_a_sink(&plain, options)
        .map_or_else(|| read(&plain, options), Ok)
        .or_else(|error| {
            let lines = wrapping::without_cell_quotes(&plain).ok_or_else(|| error.clone())?;
            read(&lines, options).map_err(|_| error)
        })?;
    let graph = draft.finish(options.sink).map_err(|error| {
        match (options.sink, others.iter().find(|(_, other)| other.finish(options.sink).is_ok())) {
            (Some(sink), Some((format, _))) if options.format.is_none() => {
                ErrorKind::SinkOfOtherReading.with(&[&sink, &format.name()]).in_field("sink")
            }
            _ => error,
        }
    })?;
    let alternatives: Vec<GraphFormat> = others.iter().map(|(format, _)| *format).collect();
    let mut warnings = draft.warnings.clone();
    if draft.has_empty_edge && form != GraphForm::Arrows {
        warnings.push("an edge of weight 0 counts as no edge".into());
    }
    if let (None, Some(used), [other, ..]) = (options.format, form.format(), &alternatives[..]) {
        warnings.push(format!(
            "this is read as {}, but could be {}; settle it with --format {} or --format {}",
            form.noun(),
            other.form().noun(),
            used.name(),
            other.name()
        ));
    }
    let reading = GraphReading {
        form,
        vertices: graph.names.len() + usize::from(graph.sink.is_some()),
        edges: draft.edge_count(),
        directed: draft.is_directed(),
        sink: graph.sink.clone(),
        format: form.format(),
        alternatives,
        warnings,
    };
    Ok((graph, reading))
}

/// A text's likeliest reading, and any others that give another graph.
struct Read {
    form: GraphForm,
    draft: Draft,
    others: Vec<(GraphFormat, Draft)>,
}

/// A form that has no way of its own to name a sink, with a last line that does.
fn before_a_sink(plain: &str, options: GraphOptions) -> Option<Read> {
    let (rest, last) = plain.trim_end().rsplit_once('\n')?;
    let name = arrows::sink_in(last)?;
    if arrows::appear_in(rest) && !rest.trim_end().ends_with('}') {
        return None;
    }
    let mut found = read(rest, options).ok().filter(|found| found.form != GraphForm::Arrows)?;
    found.draft.name_sink(name);
    found.others.iter_mut().for_each(|(_, other)| other.name_sink(name));
    found.draft.finish(None).is_ok().then_some(found)
}

/// A line up to its comment, which a spreadsheet may have put in quotes.
fn uncommented(line: &str) -> &str {
    if !line.contains('#') {
        return line;
    }
    let mask = names::masked(line);
    let is_one_cell = mask.trim_matches([',', ';', '\t', ' ']).bytes().all(|byte| byte == b'_');
    if is_one_cell && line.trim_start().starts_with("\"#") {
        return "";
    }
    &line[..mask.find('#').unwrap_or(line.len())]
}

fn read(plain: &str, options: GraphOptions) -> Result<Read> {
    let only = |form, draft| Read { form, draft, others: Vec::new() };
    let mut draft = Draft::new(options.undirected);
    if let Some(result) = dot::read(plain, &mut draft) {
        return result.map(|()| only(GraphForm::Dot, draft));
    }
    let body = plain.split('\n').map(uncommented).collect::<Vec<_>>().join("\n");
    let (body, says_undirected) = wrapping::without_code(&body);
    draft.undirected |= says_undirected;
    let options = GraphOptions { undirected: draft.undirected, ..options };
    if let Some(form) = graph6::read(&body, &mut draft) {
        return Ok(only(form?, draft));
    }
    let opening: String = body.chars().filter(|c| !c.is_whitespace()).take(2).collect();
    let parsed = || json::parse(plain).or_else(|_| json::parse(&body));
    let value = match opening.as_bytes() {
        // A Python set, or Mathematica's lists.
        [b'{', ..] if !body.contains(':') => {
            Some(json::parse(&body.replace('{', "[").replace('}', "]"))?)
        }
        [b'{', ..] | b"[(" | b"[{" => Some(parsed()?),
        b"[[" if body.contains(',') && !body.contains(';') => Some(parsed()?),
        // NumPy prints no commas.
        b"[[" => match parsed() {
            Err(error) if error.kind() == ErrorKind::TooDeep => return Err(error),
            value => value.ok(),
        },
        [b'(', ..] => json::parse(&format!("[{body}]")).ok().map(wrapping::without_outer_tuple),
        _ => None,
    };
    match &value {
        Some(graph @ Value::Map(entries)) => match node_link::read(graph, &mut draft) {
            Some(result) => result.map(|()| only(GraphForm::NodeLink, draft)),
            None => match literal::rows_of_columns(entries) {
                Some(edges) => Rows::Dictionary { entries, edges: &edges }.read(options),
                None => {
                    literal::dictionary(entries, &mut draft).map(|()| only(GraphForm::Lists, draft))
                }
            },
        },
        Some(list) => {
            Rows::Values { rows: list.list()?, are_tuples: opening.contains('(') }.read(options)
        }
        None => {
            foreign::refuse(&body)?;
            // Cutting a long text into cells takes as long as reading its arrows.
            let has_header =
                || fields::could_name_ends(&body) && Columns::cut(&body).has_named_header();
            if arrows::appear_in(&body) && !has_header() {
                return arrows::read(&body, &mut draft).map(|()| only(GraphForm::Arrows, draft));
            }
            Rows::Lines(&body, Columns::cut(&body)).read(options)
        }
    }
}
