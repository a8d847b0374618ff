//! Graphs as JSON or Python values: adjacency, and lists of edges.

use super::choice::Way;
use super::draft::Draft;
use super::sheet::is_numbering;
use super::{fields, matrix};
use crate::report::GraphFormat::{self, Columns, Edges, Lists, Matrix};
use crate::text::cells::{Row, is_number, is_zero};
use crate::text::json::Value;
use crate::{ErrorKind, Result};
use std::collections::BTreeSet;

/// The ways that a value's shape allows, likeliest first, or the one asked for.
pub(super) fn ways(
    value: &Value,
    are_tuples: bool,
    format: Option<GraphFormat>,
) -> Result<Vec<Way<'_>>> {
    if let Value::Map(entries) = value {
        return Ok(ways_of_map(entries, format));
    }
    let rows = value.list()?;
    let widths = || rows.iter().map(|row| row.list().map_or(0, <[_]>::len));
    let is_square = widths().all(|width| width == rows.len());
    let are_pairs = widths().all(|width| matches!(width, 2 | 3));
    let is_wide = widths().all(|width| width > rows.len().max(3) && Some(width) == widths().next());
    // Adjacency lists and matrices hold numbers, and at most one name, which is the sink's.
    let ends = rows.iter().filter_map(|row| edge(row).ok()).flat_map(|edge| edge.0);
    let name_their_ends = rows.iter().any(|row| row.list().is_err() && edge(row).is_ok())
        || rows.iter().any(|row| row.list().is_ok_and(|row| row.get(2).is_some_and(is_label)))
        || ends
            .filter(|end| {
                !is_number(end) && !matches!(&end[..], "true" | "false" | "True" | "False")
            })
            .collect::<BTreeSet<_>>()
            .len()
            > 1;
    let formats = match format {
        Some(format) => vec![format],
        None if are_tuples && is_square && rows.len() > 3 => vec![Matrix],
        None if name_their_ends => vec![Edges],
        None if are_tuples && is_square && rows.iter().any(has_no_weight) => vec![Edges, Matrix],
        None if are_tuples => vec![Edges],
        None => {
            let first = if is_square || is_wide { Matrix } else { Lists };
            [first].into_iter().chain(are_pairs.then_some(Edges)).collect()
        }
    };
    let read = move |format, draft: &mut Draft| match format {
        Edges => {
            // A multigraph's keys count from 0, and stand where weights would.
            if let Some(Ok(([from, to], _))) = rows.iter().find(|row| has_no_weight(row)).map(edge)
                && (are_tuples || !draft.is_format_given)
            {
                draft.doubt(ErrorKind::EmptyEdge.with(&[&from, &to]));
            }
            edges(rows, draft)
        }
        Lists => lists(rows, draft),
        _ => {
            let rows = (1..).zip(rows).map(|(line, row)| Ok(Row { line, cells: row.atoms()? }));
            matrix::read(None, &rows.collect::<Result<Vec<_>>>()?, false, draft)
        }
    };
    let way = |format: GraphFormat| {
        let format = if format == Columns { Matrix } else { format };
        Way::new(format.form(), move |draft| read(format, draft))
    };
    Ok(formats.into_iter().map(way).collect())
}

fn is_label(third: &Value) -> bool {
    matches!(third, Value::Map(_)) || matches!(third.atom(), Ok("null" | "None"))
}

fn has_no_weight(row: &Value) -> bool {
    matches!(row.list(), Ok([_, _, Value::Atom(third)]) if is_zero(third))
}

/// A map's keys may be vertices, or the columns of a matrix or of an edge list.
fn ways_of_map(entries: &[(String, Value)], format: Option<GraphFormat>) -> Vec<Way<'_>> {
    let records: Vec<Value> = entries.iter().map(|entry| entry.1.clone()).collect();
    let is_record = |(label, record): &(String, Value)| {
        is_number(label)
            && record.list().is_err()
            && record.get(&["source", "from"]).is_some()
            && edge(record).is_ok()
    };
    if entries.iter().all(is_record) {
        return vec![Way::new(Edges.form(), move |draft| edges(&records, draft))];
    }
    let cells = |column: &Value| match column {
        Value::Map(cells) if cells.iter().all(|cell| cell.1.atom().is_ok()) => {
            cells.iter().map(|cell| cell.0.clone()).collect()
        }
        _ => BTreeSet::new(),
    };
    let labels = entries.first().map(|entry| cells(&entry.1)).unwrap_or_default();
    let is_table = labels.len() > 1 && entries.iter().all(|entry| cells(&entry.1) == labels);
    // A frame has columns alone, and no `"sink": "d"` beside them.
    let is_frame = entries.iter().all(|entry| entry.1.atom().is_err());
    let listed = rows_of_columns(entries).filter(|_| is_frame);
    let is_row = |row: &[Value]| {
        row.len() == entries.len() && row.iter().all(|cell| cell.atom().is_ok_and(is_number))
    };
    let is_square =
        entries.len() > 2 && entries.iter().all(|entry| entry.1.list().is_ok_and(is_row));
    let mut formats = vec![if is_table { Matrix } else { Lists }];
    formats.extend([Matrix, Columns].into_iter().filter(|_| is_square));
    formats.extend(
        (is_table && (listed.is_none() || labels.len() == entries.len())).then_some(Columns),
    );
    formats.extend(listed.is_some().then_some(Edges));
    // Names in the cells are no numbers of edges.
    let has_names = |entry: &(String, Value)| matches!(&entry.1, Value::Map(cells) if cells.iter().any(|cell| !cell.1.atom().is_ok_and(is_number)));
    if listed.is_some() && entries.iter().any(has_names) {
        formats = vec![Edges];
    }
    if let Some(format) = format {
        formats = vec![if formats.contains(&format) || (is_table && format == Columns) {
            format
        } else {
            formats[0]
        }];
    }
    let way = |format: GraphFormat| match listed.clone().filter(|_| format == Edges) {
        Some(listed) => Way::new(format.form(), move |draft| edges(&listed, draft)),
        None => Way::new(format.form(), move |draft| dictionary(entries, format, draft)),
    };
    formats.into_iter().map(way).collect()
}

/// A map from vertices to their targets, or by columns to their sources.
fn dictionary(entries: &[(String, Value)], format: GraphFormat, draft: &mut Draft) -> Result<()> {
    let mut seen = BTreeSet::new();
    for (from, out) in entries {
        // `"sink": "d"` may stand beside a vertex that is itself called sink.
        match (from.as_str(), out) {
            _ if !seen.insert((from, out.atom().is_ok())) => {
                return Err(ErrorKind::Twice.with(&[from]));
            }
            ("sink", Value::Atom(name)) => draft.name_sink(name),
            ("directed", Value::Atom(said)) => draft.say_directed(said),
            (_, Value::List(cells)) if format != Lists => {
                for ((other, _), count) in entries.iter().zip(cells) {
                    let (from, to) = if format == Columns { (other, from) } else { (from, other) };
                    draft.entry(from, to, count.atom()?)?;
                }
            }
            (_, Value::Map(cells)) if format == Columns => {
                cells.iter().try_for_each(|(row, count)| draft.entry(row, from, count.atom()?))?;
            }
            _ => targets(from, out, draft)?,
        }
    }
    draft.mirror()
}

/// The edges of a data frame that is given by columns, as `{"source": […], "target": […]}`.
fn rows_of_columns(entries: &[(String, Value)]) -> Option<Vec<Value>> {
    let keys: Vec<String> = entries.iter().map(|(name, _)| fields::key(name)).collect();
    let cells = |at: usize| match &entries[at].1 {
        Value::List(cells) => cells.clone(),
        Value::Map(labelled) => labelled.iter().map(|(_, cell)| cell.clone()).collect(),
        Value::Atom(_) => Vec::new(),
    };
    let is_frame = keys.len() < 4 && is_numbering(&keys) && entries.iter().all(|entry| {
        entry.1.list().is_ok_and(|cells| cells.len() > 2) || matches!(&entry.1, Value::Map(cells) if cells.iter().zip(0..).all(|(cell, row): (_, usize)| cell.0 == row.to_string() && cell.1.atom().is_ok()))
    });
    let places: Vec<usize> = match fields::ends(&keys) {
        Some(ends) => ends.into_iter().chain(fields::weight(&keys)).collect(),
        None => is_frame.then(|| (0..keys.len()).collect())?,
    };
    let places = places.into_iter();
    let columns: Vec<Vec<Value>> = places.map(cells).collect();
    let length = columns[0].len();
    let row = |at: usize| Value::List(columns.iter().map(|column| column[at].clone()).collect());
    (length > 0 && columns.iter().all(|column| column.len() == length))
        .then(|| (0..length).map(row).collect())
}

/// The targets of vertex 0, of vertex 1, and so on.
fn lists(rows: &[Value], draft: &mut Draft) -> Result<()> {
    for (from, row) in rows.iter().enumerate() {
        targets(&from.to_string(), row, draft)?;
    }
    draft.mirror()
}

fn targets(from: &str, targets: &Value, draft: &mut Draft) -> Result<()> {
    draft.vertex(from)?;
    let Value::Map(labels) = targets else {
        return targets.list()?.iter().try_for_each(|to| draft.entry(from, &to.name()?, "1"));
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
