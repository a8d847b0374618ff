//! Graphs as JSON or Python values: adjacency, and lists of edges.

use super::draft::Draft;
use super::fields;
use crate::text::json::Value;
use crate::{ErrorKind, Result};

/// A map from vertices to their targets.
pub(super) fn dictionary(entries: &[(String, Value)], draft: &mut Draft) -> Result<()> {
    // `"sink": "d"` names the sink, and may stand beside a vertex that is itself called sink.
    let names_sink =
        |(key, value): &(String, Value)| key == "sink" && matches!(value, Value::Atom(_));
    for (index, entry @ (from, out)) in entries.iter().enumerate() {
        let is_same = |earlier: &(String, Value)| {
            earlier.0 == *from && names_sink(earlier) == names_sink(entry)
        };
        if entries[..index].iter().any(is_same) {
            return Err(ErrorKind::Twice.with(&[from]));
        }
        if names_sink(entry) {
            draft.name_sink(out.atom()?);
        } else {
            targets(from, out, draft)?;
        }
    }
    draft.mirror()
}

/// The edges of a data frame that is given by columns, as `{"source": […], "target": […]}`.
pub(super) fn rows_of_columns(entries: &[(String, Value)]) -> Option<Vec<Value>> {
    let keys: Vec<String> = entries.iter().map(|(name, _)| fields::key(name)).collect();
    let cells = |at: usize| match &entries[at].1 {
        Value::List(cells) => cells.clone(),
        Value::Map(labelled) => labelled.iter().map(|(_, cell)| cell.clone()).collect(),
        Value::Atom(_) => Vec::new(),
    };
    let places = fields::ends(&keys)?.into_iter().chain(fields::weight(&keys));
    let columns: Vec<Vec<Value>> = places.map(cells).collect();
    let length = columns[0].len();
    let row = |at: usize| Value::List(columns.iter().map(|column| column[at].clone()).collect());
    (length > 0 && columns.iter().all(|column| column.len() == length))
        .then(|| (0..length).map(row).collect())
}

/// The targets of vertex 0, of vertex 1, and so on.
pub(super) fn lists(rows: &[Value], draft: &mut Draft) -> Result<()> {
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

pub(super) fn edges(edges: &[Value], draft: &mut Draft) -> Result<()> {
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
