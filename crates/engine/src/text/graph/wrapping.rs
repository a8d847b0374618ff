//! What a program or a spreadsheet puts around a graph.

use crate::text::json::Value;
use crate::text::names;

/// What SageMath and networkx call their undirected graphs and those graphs' edges.
const UNDIRECTED: [&str; 6] =
    ["Graph", "MultiGraph", "EdgeView", "EdgeDataView", "MultiEdgeView", "MultiEdgeDataView"];

/// The value in `A = array([…], dtype=int)`, on its own lines, and whether a call says that it is undirected.
pub(super) fn without_code(text: &str) -> (String, bool) {
    let is_name = |name: &str| {
        !name.is_empty() && name.chars().all(|c| c.is_ascii_alphanumeric() || "_.%".contains(c))
    };
    let mut rest = text;
    if let Some((name, value)) = text.split_once('=')
        && is_name(name.trim())
        && !["sink", "sep"].iter().any(|word| name.trim().eq_ignore_ascii_case(word))
    {
        rest = value;
    }
    let mut is_undirected = false;
    if let Some((function, arguments)) = rest.split_once('(')
        && is_name(function.trim())
        && arguments.trim_start().starts_with(['[', '{', '\'', '"'])
        && let Some(arguments) = arguments.trim_end().trim_end_matches(';').strip_suffix(')')
    {
        is_undirected = UNDIRECTED.contains(&function.trim().rsplit('.').next().unwrap_or(""));
        rest = &arguments[..arguments.rfind([']', '}', '\'', '"']).map_or(0, |last| last + 1)];
    }
    let skipped = &text[..rest.as_ptr().addr() - text.as_ptr().addr()];
    let value = match rest.trim_end().strip_suffix(';') {
        Some(value) if value.ends_with([']', '}']) => value,
        _ => rest,
    };
    ("\n".repeat(skipped.matches('\n').count()) + &without_numpy_types(value), is_undirected)
}

/// NumPy prints 2 as `np.int64(2)`.
fn without_numpy_types(text: &str) -> String {
    let mut parts = text.split("np.");
    let mut plain = parts.next().unwrap_or("").to_owned();
    for part in parts {
        let call = part
            .split_once('(')
            .filter(|(kind, _)| ["int32", "int64", "float32", "float64", "str_"].contains(kind));
        match call.and_then(|(_, rest)| rest.split_once(')')) {
            Some((number, rest)) => plain.extend([number, rest]),
            None => plain.extend(["np.", part]),
        }
    }
    plain
}

/// Edges that stand in one tuple, as `((0, 1), (1, 2))` does.
pub(super) fn without_outer_tuple(list: Value) -> Value {
    match list {
        Value::List(mut items)
            if items.len() == 1
                && items[0].list().is_ok_and(|all| all.iter().all(|item| item.list().is_ok())) =>
        {
            items.remove(0)
        }
        other => other,
    }
}

/// The lines that a spreadsheet held one to a cell, if it put any in quotes.
pub(super) fn without_cell_quotes(text: &str) -> Option<String> {
    let cell = |line: &str| {
        let cell = line.trim_end_matches([',', ';', '\t']);
        let is_whole =
            cell.starts_with('"') && names::masked(cell).bytes().all(|byte| byte == b'_');
        names::unquoted(cell).filter(|_| is_whole).unwrap_or_else(|| line.to_owned())
    };
    Some(text.split('\n').map(cell).collect::<Vec<_>>().join("\n")).filter(|lines| lines != text)
}
