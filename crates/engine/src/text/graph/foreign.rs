//! Graph formats that are not read, and whose lines could pass for edges or a matrix.

use crate::{ErrorKind, Result};

/// Refuses such a text by its format's name.
pub(super) fn refuse(text: &str) -> Result<()> {
    let first_words = |line: &str| -> Vec<String> {
        line.split_whitespace().take(4).map(str::to_lowercase).collect()
    };
    let mut lines = text.split('\n').map(first_words).filter(|words| !words.is_empty());
    let has_source = text.contains("source ");
    let found = lines.find_map(|words| {
        Some(match words.iter().map(String::as_str).collect::<Vec<_>>()[..] {
            ["*vertices", _, ..] => "Pajek",
            ["graph" | "node", "["] | ["graph[" | "["] if has_source => "GML",
            ["<graphml" | "<graphml>", ..] => "GraphML",
            ["<gexf" | "<gexf>", ..] => "GEXF",
            ["p", "edge" | "col" | "sp" | "max", _, _] => "DIMACS",
            ["igraph", kind, _, _] if kind.starts_with(['d', 'u']) => "IGRAPH",
            _ => return None,
        })
    });
    found.map_or(Ok(()), |name| {
        Err(ErrorKind::NotAChoice.with(&[&name, &"a -> b, CSV, JSON, DOT, graph6"]))
    })
}
