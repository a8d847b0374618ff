//! Graphs as JSON or Python values: adjacency, and lists of edges.

use super::choice::Way;
use super::draft::Draft;
use super::{fields, matrix};
use crate::reading::GraphFormat::{self, Columns, Edges, Lists, Matrix};
use crate::text::cells::{Row, is_number, is_word, is_zero};
use crate::text::data_frame::{Labels, is_numbering};
use crate::text::json::Value;
use crate::{ErrorKind, Result};
use std::collections::BTreeSet;

/// The ways that a value's shape allows, likeliest first, or the one asked for.
pub(super) fn ways(
    value: &Value,
    are_tuples: bool,
    format: Option<GraphFormat>,
) -> Result<Vec<Way<'_>>> {
    let rows = match value {
        Value::Map(entries) if entries.iter().all(is_numbered_edge) => {
            let records: Vec<Value> = entries.iter().map(|entry| entry.1.clone()).collect();
            return Ok(vec![Way::new(Edges.form(), move |draft| edges(&records, draft))]);
        }
        Value::Map(entries) => return Ok(ways_of_map(entries, format)),
        rows => rows.list()?,
    };
    let widths: BTreeSet<_> = rows.iter().map(|row| row.list().map_or(0, <[_]>::len)).collect();
    let width = widths.first().copied().filter(|_| widths.len() == 1).unwrap_or(0);
    let is_square = width == rows.len();
    // Adjacency lists and matrices hold numbers, and at most one name, which is the sink's.
    let ends = rows.iter().filter_map(|row| edge(row).ok()).flat_map(|edge| edge.0);
    let names: BTreeSet<_> = ends.filter(|end| is_word(end)).collect();
    let mut formats = match format {
        Some(Columns) => vec![Matrix],
        Some(format) => vec![format],
        None if are_tuples && is_square && width > 3 => vec![Matrix],
        None if names.len() > 1 || rows.iter().any(has_attributes) => vec![Edges],
        None if are_tuples && is_square && rows.iter().any(has_no_weight) => vec![Edges, Matrix],
        None if are_tuples => vec![Edges],
        None if is_square || width > rows.len().max(3) => vec![Matrix, Edges],
        None => vec![Lists, Edges],
    };
    formats.truncate(if widths.is_subset(&[2, 3].into()) { 2 } else { 1 });
    let doubts_zero = are_tuples || format.is_none();
    let read = move |format, draft: &mut Draft| match format {
        Edges => {
            draft.doubts_zero = doubts_zero;
            edges(rows, draft)
        }
        Lists => {
            (0..)
                .zip(rows)
                .try_for_each(|(from, row): (u32, _)| targets(&from.to_string(), row, draft))?;
            draft.mirror()
        }
        _ => {
            let rows = rows.iter().map(Value::atoms).collect::<Result<Vec<_>>>()?;
            matrix::Matrix::of(&Row::numbered(rows), false, Labels::Absent).read(draft)
        }
    };
    let way = |format: GraphFormat| Way::new(format.form(), move |draft| read(format, draft));
    Ok(formats.into_iter().map(way).collect())
}

fn is_numbered_edge((label, record): &(String, Value)) -> bool {
    is_number(label) && record.get(&["source", "from"]).is_some() && edge(record).is_ok()
}

fn has_attributes(row: &Value) -> bool {
    match row.list() {
        Ok([_, _, third, ..]) => {
            matches!(third, Value::Map(_)) || matches!(third.atom(), Ok("null" | "None"))
        }
        other => other.is_err() && edge(row).is_ok(),
    }
}

fn has_no_weight(row: &Value) -> bool {
    matches!(row.list(), Ok([_, _, Value::Atom(third)]) if is_zero(third))
}

/// A map's keys may be vertices, or the columns of a matrix or of an edge list.
fn ways_of_map(entries: &[(String, Value)], format: Option<GraphFormat>) -> Vec<Way<'_>> {
    let columns: Vec<_> = entries.iter().map(|(_, column)| cells(column, entries)).collect();
    let labels = |at: usize| columns[at].iter().map(|cell| cell.0).collect::<BTreeSet<_>>();
    let length = columns.first().map_or(0, Vec::len);
    let is_frame = length > 0 && columns.iter().all(|column| column.len() == length);
    let is_labelled = entries.iter().all(|entry| entry.1.list().is_err());
    let are_counts = columns.iter().flatten().all(|cell| cell.1.atom().is_ok_and(is_number));
    let is_aligned = is_frame && (1..columns.len()).all(|at| labels(at) == labels(0));
    let are_atoms = columns.iter().flatten().all(|cell| cell.1.atom().is_ok());
    let is_table = is_aligned && is_labelled && are_atoms && length > 1;
    let is_square = is_frame && are_counts && length == columns.len();

    let keys: Vec<String> = entries.iter().map(|(name, _)| fields::key(name)).collect();
    let is_indexed =
        is_aligned && are_atoms && labels(0).contains("0") && (is_labelled || length > 2);
    let is_numbered = is_indexed && matches!(keys.len(), 2 | 3) && is_numbering(&keys);
    let places = match fields::ends(&keys) {
        Some(ends) => ends.into_iter().chain(fields::weight(&keys)).collect(),
        None => Vec::from_iter((0..keys.len()).filter(|_| is_numbered)),
    };
    let row =
        |at: usize| Value::List(places.iter().map(|&place| columns[place][at].1.clone()).collect());
    let listed = (is_frame && !places.is_empty()).then(|| Vec::from_iter((0..length).map(row)));
    let mut formats = match (&listed, is_table) {
        (Some(_), _) if is_labelled && !are_counts => vec![],
        (Some(_), true) if !is_square => vec![Matrix],
        (_, true) => vec![Matrix, Columns],
        _ if is_square && !is_labelled && length > 2 => vec![Lists, Matrix, Columns],
        _ => vec![Lists],
    };
    formats.extend(listed.is_some().then_some(Edges));
    if let Some(format) = format {
        formats = vec![if formats.contains(&format) { format } else { formats[0] }];
    }
    let way = |format: GraphFormat| match listed.clone().filter(|_| format == Edges) {
        Some(listed) => Way::new(format.form(), move |draft| edges(&listed, draft)),
        None => Way::new(format.form(), move |draft| dictionary(entries, format, draft)),
    };
    formats.into_iter().map(way).collect()
}

/// A column's cells under their labels. Those of a list are the keys of the map that holds it.
fn cells<'a>(column: &'a Value, entries: &'a [(String, Value)]) -> Vec<(&'a str, &'a Value)> {
    match column {
        Value::Map(cells) => cells.iter().map(|(label, cell)| (label.as_str(), cell)).collect(),
        Value::List(cells) => {
            entries.iter().map(|entry| entry.0.as_str()).cycle().zip(cells).collect()
        }
        Value::Atom(_) => Vec::new(),
    }
}

/// A map from vertices to their targets, or by columns to their sources.
fn dictionary(entries: &[(String, Value)], format: GraphFormat, draft: &mut Draft) -> Result<()> {
    let mut seen = BTreeSet::new();
    for (key, out) in entries {
        // `"sink": "d"` may stand beside a vertex that is itself called sink.
        match (key.as_str(), out) {
            _ if !seen.insert((key, out.atom().is_ok())) => {
                return Err(ErrorKind::Twice.with(&[key]));
            }
            ("sink", Value::Atom(name)) => draft.sinks.extend([name.clone()]),
            ("directed", Value::Atom(said)) => draft.say_directed(said),
            _ if format == Lists => targets(key, out, draft)?,
            _ => {
                for (label, count) in cells(out, entries) {
                    let (from, to) =
                        if format == Columns { (label, &key[..]) } else { (&key[..], label) };
                    draft.entry(from, to, count.atom()?)?;
                }
            }
        }
    }
    draft.mirror()
}

/// A list of targets, or a map from them to their multiplicities or attributes.
pub(super) fn targets(from: &str, targets: &Value, draft: &mut Draft) -> Result<()> {
    draft.vertex(from)?;
    let Value::Map(labels) = targets else {
        return targets.list()?.iter().try_for_each(|to| match to {
            Value::Map(_) => draft.entry(from, &id(to)?, fields::multiplicity(to)?),
            _ => draft.entry(from, &to.name()?, "1"),
        });
    };
    labels.iter().try_for_each(|(to, label)| match label {
        Value::Map(parallel)
            if parallel.first().is_some_and(|(key, edge)| fields::is_parallel_edge(key, edge)) =>
        {
            parallel
                .iter()
                .try_for_each(|edge| draft.entry(from, to, fields::multiplicity(&edge.1)?))
        }
        Value::Map(_) => draft.entry(from, to, fields::multiplicity(label)?),
        count => draft.entry(from, to, count.atom()?),
    })
}

fn edges(edges: &[Value], draft: &mut Draft) -> Result<()> {
    edges.iter().try_for_each(|listed| {
        let ([from, to], count) = edge(listed)?;
        draft.edge(&from, &to, count, false)
    })
}

/// The ends and the multiplicity of `(0, 1)`, `[0, 1, 2]` or `{"source": 0, "target": 1}`.
pub(super) fn edge(edge: &Value) -> Result<([String; 2], &str)> {
    if let Value::Map(entries) = edge {
        let keys: Vec<String> = entries.iter().map(|(name, _)| fields::key(name)).collect();
        let short = || Some([edge.get(&["u"])?, edge.get(&["v"])?]);
        let ends = fields::ends(&keys).map(|ends| ends.map(|at| &entries[at].1)).or_else(short);
        return match (ends, edge.get(&["data"])) {
            (Some([from, to]), _) => Ok(([id(from)?, id(to)?], fields::multiplicity(edge)?)),
            (None, Some(inner)) => self::edge(inner),
            _ => Err(ErrorKind::Syntax.with(&[&"source, target", &keys.join(", ")])),
        };
    }
    match edge.list()? {
        [from, to] => Ok(([from.name()?, to.name()?], "1")),
        // A multigraph's key stands before the attributes.
        [from, to, label] | [from, to, _, label @ Value::Map(_)] => {
            Ok(([from.name()?, to.name()?], fields::multiplicity(label)?))
        }
        _ => Err(ErrorKind::NotAnEdge.with(&[&edge.name()?])),
    }
}

/// A vertex's name, which may stand among its attributes.
pub(super) fn id(vertex: &Value) -> Result<String> {
    match vertex.get(&["id", "key", "name", "label", "data"]) {
        Some(inner) => id(inner),
        None => vertex.name(),
    }
}
