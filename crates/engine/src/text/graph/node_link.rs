//! JSON that lists vertices and edges apart, as networkx, D3 and Cytoscape write it.

use super::draft::{Draft, MAX_VERTICES};
use super::{fields, literal};
use crate::text::json::Value;
use crate::{ErrorKind, Result};
use std::collections::BTreeMap;

const VERTICES: [&str; 4] = ["nodes", "vertices", "V", "n"];
const EDGES: [&str; 4] = ["links", "edges", "arcs", "E"];

/// Not so of other JSON, such as adjacency with a vertex that is called `edges`.
pub(super) fn is_one(graph: &Value) -> bool {
    adjacency_in(graph).is_some() || edges_in(graph).is_some()
}

pub(super) fn read(outside: &Value, draft: &mut Draft) -> Result<()> {
    if let Some((vertices, lists, directed)) = adjacency_in(outside) {
        draft.say_directed(directed);
        return adjacency(vertices, lists, draft);
    }
    edges_in(outside).map_or(Ok(()), |(graph, edges)| fill(outside, graph, edges, draft))
}

fn adjacency_in(graph: &Value) -> Option<(&[Value], &[Value], &str)> {
    let list = |key| graph.get(&[key])?.list().ok();
    Some((list("nodes")?, list("adjacency")?, graph.get(&["directed"])?.atom().ok()?))
}

/// networkx's `adjacency_data`, with one list of targets for each vertex.
fn adjacency(vertices: &[Value], lists: &[Value], draft: &mut Draft) -> Result<()> {
    if lists.len() != vertices.len() {
        return Err(ErrorKind::WrongLength.with(&[&lists.len(), &vertices.len()]));
    }
    for (vertex, targets) in vertices.iter().zip(lists) {
        let from = literal::id(vertex)?;
        draft.vertex(&from)?;
        for target in targets.list()? {
            let count =
                if let Value::Map(_) = target { fields::multiplicity(target)? } else { "1" };
            draft.entry(&from, &literal::id(target)?, count)?;
        }
    }
    draft.mirror()
}

/// The part that lists the edges, and those.
fn edges_in(graph: &Value) -> Option<(&Value, &[Value])> {
    let is_edge = |edge: &Value| !matches!(edge, Value::Atom(_));
    // Single letters are likely vertices, whose targets may be tuples.
    let is_named = graph.get(&EDGES[..3]).is_some() || graph.get(&VERTICES).is_some();
    match graph.get(&EDGES) {
        Some(Value::List(edges))
            if is_named && edges.first().map_or(graph.get(&VERTICES[..2]).is_some(), is_edge) =>
        {
            Some((graph, edges))
        }
        _ => edges_in(graph.get(&["graph", "elements"])?),
    }
}

/// Cytoscape says whether edges are directed `outside` the part that lists them.
fn fill(outside: &Value, graph: &Value, listed: &[Value], draft: &mut Draft) -> Result<()> {
    let says = |key, word: &str| {
        let said = graph.get(&[key]).or_else(|| graph.get(&["options"])?.get(&[key]));
        let said = said.or_else(|| outside.get(&[key]));
        said.is_some_and(|value| value.atom().is_ok_and(|said| said.eq_ignore_ascii_case(word)))
    };
    let two_way = says("directed", "false")
        || says("directed", "0")
        || says("undirected", "true")
        || says("type", "undirected");
    draft.says_arrows = says("directed", "true")
        || says("directed", "1")
        || says("type", "directed")
        || graph.get(&["arcs"]).is_some();
    let mut edges = listed.iter().map(literal::edge).collect::<Result<Vec<_>>>()?;
    let names = vertices(graph.get(&VERTICES), &edges)?;
    for (place, name) in names.iter().enumerate() {
        if draft.vertex(name)? != place {
            return Err(ErrorKind::Twice.with(&[name]));
        }
    }
    // Ends that are not all names are places in the list of vertices.
    let stray = edges.iter().flat_map(|edge| &edge.0).find(|end| !names.contains(end)).cloned();
    if let Some(stray) = stray.filter(|_| !names.is_empty()) {
        for end in edges.iter_mut().flat_map(|edge| &mut edge.0) {
            let name = end.parse().ok().and_then(|place: usize| names.get(place));
            end.clone_from(name.ok_or_else(|| ErrorKind::NoSuchVertex.with(&[&stray]))?);
        }
    }
    // In a simple graph, an edge given again replaces the first.
    let key = |[from, to]: &[String; 2]| {
        if two_way && to < from { [to.clone(), from.clone()] } else { [from.clone(), to.clone()] }
    };
    let last: BTreeMap<_, _> =
        edges.iter().enumerate().map(|(at, edge)| (key(&edge.0), at)).collect();
    let is_simple = says("multigraph", "false");
    for (at, (ends, count)) in edges.iter().enumerate() {
        if !is_simple || last[&key(ends)] == at {
            draft.edge(&ends[0], &ends[1], count, two_way)?;
        }
    }
    if let Some(sink) = graph.get(&["sink"]).or_else(|| graph.get(&["graph"])?.get(&["sink"])) {
        Some(sink.name()?)
            .iter()
            .filter(|name| *name != "null")
            .for_each(|name| draft.name_sink(name));
    }
    Ok(())
}

/// A list of vertices, a map from their names, or their number.
fn vertices(given: Option<&Value>, edges: &[([String; 2], &str)]) -> Result<Vec<String>> {
    Ok(match given {
        None => Vec::new(),
        Some(Value::Map(entries)) => entries.iter().map(|(name, _)| name.clone()).collect(),
        Some(Value::List(vertices)) => (0..)
            .zip(vertices)
            .map(|(place, vertex): (usize, _)| literal::id(vertex).unwrap_or(place.to_string()))
            .collect(),
        Some(Value::Atom(count)) => {
            let first = u64::from(edges.iter().any(|edge| edge.0.contains(count)));
            let count = crate::text::number_in(count, 0..=MAX_VERTICES as u64)?;
            (first..first + count).map(|vertex| vertex.to_string()).collect()
        }
    })
}
