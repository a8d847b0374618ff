//! Graph formats that are not read, and whose lines could pass for edges or a matrix.

use crate::text::json::Value;
use crate::{ErrorKind, Result};
use std::collections::BTreeSet;

/// Refuses such a text by its format's name.
pub(super) fn refuse(text: &str) -> Result<()> {
    let first_words = |line: &str| -> Vec<String> {
        line.split_whitespace().take(4).map(str::to_lowercase).collect()
    };
    let mut lines = text.split('\n').map(first_words).filter(|words| !words.is_empty());
    let has_source = text.contains("source ");
    // In LGL, each vertex heads the lines of its neighbours.
    let heads_lists =
        text.trim_start().starts_with("# ") && lines.clone().all(|words| words.len() < 3);
    let openers: BTreeSet<_> =
        lines.clone().take_while(|_| heads_lists).map(|mut words| words.swap_remove(0)).collect();
    let is_vertex = |name: &str| name.parse::<u64>().is_ok() || openers.contains(name);
    let found = lines.find_map(|words| {
        Some(match words.iter().map(String::as_str).collect::<Vec<_>>()[..] {
            ["*vertices", _, ..] => "Pajek",
            ["graph" | "node", "["] | ["graph[" | "["] if has_source => "GML",
            ["<graphml" | "<graphml>", ..] => "GraphML",
            ["<gexf" | "<gexf>", ..] => "GEXF",
            ["p", "edge" | "col" | "sp" | "max", _, _] => "DIMACS",
            ["igraph", kind, _, _] if kind.starts_with(['d', 'u']) => "IGRAPH",
            ["<!doctype" | "<svg", ..] => "HTML",
            [tag, ..] if tag.starts_with("<html") => "HTML",
            ["import", "networkx" | "igraph" | "numpy" | "pandas", ..]
            | ["from", _, "import", _] => "Python",
            ["#", name] if heads_lists && is_vertex(name) => "LGL",
            _ => return None,
        })
    });
    found.map_or(Ok(()), |name| Err(ErrorKind::OtherFormat.with(&[&name])))
}

/// Refuses the other files that Ten Steps writes.
pub(super) fn refuse_json(value: &Value) -> Result<()> {
    let has = |key| value.get(&[key]).is_some();
    match value.get(&["version"]) {
        Some(Value::Atom(_)) if has("steps") => Err(ErrorKind::IsLesson.into()),
        Some(Value::Atom(_))
            if ["results", "answers", "scene", "backup"].map(has).contains(&true) =>
        {
            Err(ErrorKind::IsSavedWork.into())
        }
        _ => Ok(()),
    }
}
