//! What tools call the parts of an edge, as columns or as keys.

use crate::text::json::Value;
use crate::{ErrorKind, Result};

/// An edge's two ends, by names that nobody gives to a pair of vertices.
const ENDS: [[&str; 2]; 24] = [
    ["source", "target"],
    ["source", "destination"],
    ["source", "dest"],
    ["src", "dst"],
    ["src", "dest"],
    ["src", "tgt"],
    ["src", "target"],
    ["from", "to"],
    ["origin", "destination"],
    ["tail", "head"],
    ["start", "end"],
    ["parent", "child"],
    ["sender", "receiver"],
    ["endnodes1", "endnodes2"],
    ["起点", "终点"],
    ["始点", "终点"],
    ["起始", "终止"],
    ["起始", "目标"],
    ["起始", "结束"],
    ["起点", "目标"],
    ["源", "目标"],
    ["源点", "目标点"],
    ["来源", "目标"],
    ["从", "到"],
];

/// Likeliest first.
const WEIGHTS: [&str; 12] = [
    "multiplicity",
    "weight",
    "weights",
    "count",
    "value",
    "w",
    "重数",
    "权重",
    "权值",
    "权",
    "边数",
    "数量",
];

pub(super) fn letters(text: &str) -> String {
    text.to_lowercase().chars().filter(|c| c.is_alphanumeric()).collect()
}

/// `Source ID`, `from_node` and `源节点` without what only says that they are vertices.
pub(super) fn key(name: &str) -> String {
    let letters = letters(name);
    let without = |key: &'_ str, suffix| key.strip_suffix(suffix).unwrap_or(key).to_owned();
    let stem = ["id", "name", "node", "vertex", "节点", "结点", "顶点"]
        .into_iter()
        .fold(letters.clone(), |key, suffix| without(&key, suffix));
    if stem.is_empty() { letters } else { stem }
}

pub(super) fn keys(names: &[String]) -> Vec<String> {
    names.iter().map(|name| key(name)).collect()
}

/// The places of the source and the target among some keys.
pub(super) fn ends(keys: &[String]) -> Option<[usize; 2]> {
    let place = |wanted| keys.iter().position(|key| key == wanted);
    ENDS.iter().find_map(|&[from, to]| Some([place(from)?, place(to)?]))
}

pub(super) fn weight(keys: &[String]) -> Option<usize> {
    WEIGHTS.iter().find_map(|wanted| keys.iter().position(|key| key == wanted))
}

/// The multiplicity that an edge's label or attributes give. A missing one is 1.
pub(super) fn multiplicity(label: &Value) -> Result<&str> {
    match label {
        Value::Atom(text) if matches!(text.as_str(), "" | "None" | "null") => Ok("1"),
        // networkx keeps parallel edges under keys, and each has attributes of its own.
        Value::Map(entries) if entries.iter().any(|(key, value)| is_parallel_edge(key, value)) => {
            Err(ErrorKind::Syntax.with(&[&"weight", &entries[0].0]))
        }
        Value::Map(entries) => {
            let keys: Vec<String> = entries.iter().map(|(name, _)| key(name)).collect();
            let nested = || label.get(&["attributes", "data", "metadata"]);
            weight(&keys).map(|at| &entries[at].1).or_else(nested).map_or(Ok("1"), multiplicity)
        }
        other => other.atom(),
    }
}

pub(super) fn is_parallel_edge(key: &str, attributes: &Value) -> bool {
    matches!(attributes, Value::Map(_)) && key.parse::<u64>().is_ok()
}
