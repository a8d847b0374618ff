//! Graph formats that are not read, and whose lines could pass for edges or a matrix.

use crate::text::json::Value;
use crate::{ErrorKind, Result};

/// Refuses such a text by its format's name.
pub(super) fn refuse(text: &str) -> Result<()> {
    let first_words = |line: &str| -> Vec<String> {
        line.split_whitespace().take(4).map(str::to_lowercase).collect()
    };
    let mut lines = text.split('\n').map(first_words).filter(|words| !words.is_empty());
    let has_source = text.contains("source ");
    let is_heading = |words: &Vec<String>| words.len() == 2 && words[0] == "#";
    let heads_lists = lines.clone().next().is_some_and(|words| is_heading(&words))
        && lines.clone().all(|words| words.len() < 3 && words[0] != "#" || is_heading(&words));
    let openers: std::collections::BTreeSet<String> =
        lines.clone().take_while(|_| heads_lists).map(|mut words| words.swap_remove(0)).collect();
    let found = lines.find_map(|words| {
        Some(match words.iter().map(String::as_str).collect::<Vec<_>>()[..] {
            ["*vertices", _, ..] => "Pajek",
            ["graph" | "node", "["] | ["graph[" | "["] if has_source => "GML",
            ["<graphml" | "<graphml>", ..] => "GraphML",
            ["<gexf" | "<gexf>", ..] => "GEXF",
            ["p", "edge" | "col" | "sp" | "max", _, _] => "DIMACS",
            ["igraph", kind, _, _] if kind.starts_with(['d', 'u']) => "IGRAPH",
            ["<!doctype" | "<html" | "<html>" | "<svg", ..] => "HTML",
            ["import", "networkx" | "igraph" | "numpy" | "pandas", ..]
            | ["from", _, "import", _] => "Python",
            // Each vertex heads the lines of its neighbours.
            ["#", name]
                if heads_lists && (name.parse::<u64>().is_ok() || openers.contains(name)) =>
            {
                "LGL"
            }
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
        Some(Value::Atom(_)) if ["results", "answers", "scene"].into_iter().any(has) => {
            Err(ErrorKind::IsSavedWork.into())
        }
        _ => Ok(()),
    }
}
