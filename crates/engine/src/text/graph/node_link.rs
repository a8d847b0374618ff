//! JSON that lists vertices and edges apart, as networkx, D3 and Cytoscape write it.

use super::draft::Draft;
use super::literal;
use crate::graph::MAX_VERTICES;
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
    let Some((vertices, lists, directed)) = adjacency_in(outside) else {
        return edges_in(outside)
            .map_or(Ok(()), |(graph, edges)| fill(outside, graph, edges, draft));
    };
    if lists.len() != vertices.len() {
        return Err(ErrorKind::WrongLength.with(&[&lists.len(), &vertices.len()]));
    }
    draft.say_directed(directed);
    for (vertex, targets) in vertices.iter().zip(lists) {
        literal::targets(&literal::id(vertex)?, targets, draft)?;
    }
    draft.mirror()
}

/// networkx's `adjacency_data`, with one list of targets for each vertex.
fn adjacency_in(graph: &Value) -> Option<(&[Value], &[Value], &str)> {
    let list = |key| graph.get(&[key])?.list().ok();
    Some((list("nodes")?, list("adjacency")?, graph.get(&["directed"])?.atom().ok()?))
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
    let said = |key| {
        let mut places = [Some(graph), graph.get(&["options"]), Some(outside)].into_iter();
        places.find_map(|place| place?.get(&[key])?.atom().ok()).unwrap_or("").to_lowercase()
    };
    let (directed, kind) = (said("directed"), said("type"));
    let two_way =
        matches!(&*directed, "false" | "0") || kind == "undirected" || said("undirected") == "true";
    draft.says_arrows =
        matches!(&*directed, "true" | "1") || kind == "directed" || graph.get(&["arcs"]).is_some();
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
    let is_simple = said("multigraph") == "false";
    for (at, (ends, count)) in edges.iter().enumerate() {
        if !is_simple || last[&key(ends)] == at {
            draft.edge(&ends[0], &ends[1], count, two_way)?;
        }
    }
    let sink = graph.get(&["sink"]).or_else(|| graph.get(&["graph"])?.get(&["sink"]));
    draft.sinks.extend(sink.map(Value::name).transpose()?.filter(|name| name != "null"));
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
