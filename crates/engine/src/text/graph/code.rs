//! What a program or a spreadsheet puts around a graph.

use super::arrows;
use super::draft::Draft;
use crate::reading::{GraphForm, GraphFormat};
use crate::text::names;
use crate::{ErrorKind, Result};

/// What a call around a graph says of it.
#[derive(Default)]
pub(super) struct Said {
    pub(super) directed: Option<bool>,
    pub(super) format: Option<GraphFormat>,
    pub(super) sinks: Vec<String>,
    /// A constructor whose values may be labels or keys, and not numbers of edges.
    pub(super) drops_counts: Option<String>,
    /// One that merges repeated edges in some library.
    pub(super) drops_repeats: Option<String>,
    /// A function whose rules are not known here.
    pub(super) unknown: Option<String>,
}

impl Said {
    pub(super) fn apply(&self, form: GraphForm, draft: &mut Draft) -> Result<()> {
        draft.sinks.extend(self.sinks.clone());
        let counts = self.drops_counts.as_ref().filter(|_| draft.has_counts);
        match counts.or(self.drops_repeats.as_ref().filter(|_| draft.has_repeats)) {
            Some(name) if matches!(form, GraphForm::Edges | GraphForm::Lists) => {
                Err(ErrorKind::ConstructorRules.with(&[name]))
            }
            _ => Ok(()),
        }
    }

    /// `None` for a function or an argument whose rules are not known here.
    fn of_call(function: &str, arguments: &[&str], has_weights: bool) -> Option<Self> {
        let name = function.rsplit('.').next()?;
        let mut said = Self::default();
        match name {
            "Graph" | "MultiGraph" => said.directed = Some(false),
            "DiGraph" | "MultiDiGraph" | "Sandpile" => said.directed = Some(true),
            "matrix" | "Matrix" => said.format = Some(GraphFormat::Matrix),
            "array" | "asarray" | "tensor" | "list" | "dict" | "AdjacencyView" => {}
            _ if name.ends_with("EdgeView") || name.ends_with("EdgeDataView") => {
                said.directed = Some(name.starts_with("Out") || name.starts_with("In"));
            }
            _ => return None,
        }
        if (name.ends_with("Graph") || name.ends_with("MultiEdgeView")) && !has_weights {
            said.drops_counts = Some(function.to_owned());
        }
        said.drops_repeats = matches!(name, "Graph" | "DiGraph").then(|| function.to_owned());
        for argument in arguments.iter().map(|one| one.trim()).filter(|one| !one.is_empty()) {
            let (key, value) = argument.split_once('=').unwrap_or(("sink", argument));
            match (key.trim(), value.trim()) {
                ("sink", sink) if name == "Sandpile" => said.sinks.push(names::name(sink)),
                ("multiedges", "True") => said.drops_repeats = None,
                ("weighted", "True") => said.drops_counts = None,
                ("directed", value) => said.directed = Some(value == "True"),
                ("dtype" | "sparse" | "immutable" | "name", _) | ("loops", "True") => {}
                _ => return None,
            }
        }
        Some(said)
    }
}

/// The value in `A = array([…], dtype=int)`, on its own lines, and what the call says.
pub(super) fn unwrapped(text: &str) -> (String, Said) {
    let is_name = |name: &str| {
        !name.is_empty() && name.chars().all(|c| c.is_ascii_alphanumeric() || "_.%".contains(c))
    };
    let (mut rest, mut said) = (text, Said::default());
    if let Some((name, value)) = text.split_once('=')
        && is_name(name.trim())
        && !["sink", "sep"].iter().any(|word| name.trim().eq_ignore_ascii_case(word))
    {
        rest = value;
    }
    if let Some((function, inside)) = rest.split_once('(')
        && is_name(function.trim_start())
        && let Some(inside) = inside.trim_end().trim_end_matches(';').strip_suffix(')')
        && inside.find(')').is_none_or(|at| inside[..at].contains(['(', '"', '\'']))
    {
        let (function, first) = (function.trim_start(), names::split(inside, &[','])[0]);
        let end = inside.rfind(']').filter(|_| first.trim_start().starts_with('['));
        rest = end.map_or(first, |end| &inside[..=end]);
        let arguments = names::split(&inside[rest.len()..], &[',']);
        let has_weights = rest.contains("'weight'") || rest.contains("\"weight\"");
        let is_edges = function.ends_with("Graph") && rest.trim_start().starts_with('[');
        let is_value = rest.trim_start().starts_with(['[', '{', '\'', '"']);
        let known = Said::of_call(function, &arguments, has_weights).filter(|_| is_value);
        said = known.unwrap_or_else(|| Said { unknown: Some(function.to_owned()), ..said });
        said.format = said.format.or(is_edges.then_some(GraphFormat::Edges));
    }
    let skipped = &text[..rest.as_ptr().addr() - text.as_ptr().addr()];
    let value = match rest.trim_end().strip_suffix(';') {
        Some(value) if value.ends_with([']', '}']) => value,
        _ => rest,
    };
    ("\n".repeat(skipped.matches('\n').count()) + &without_numpy_types(value), said)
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

/// Takes off the quotes that a spreadsheet puts around lines of code, held one to a cell.
pub(super) fn without_cell_quotes(text: &str) -> String {
    let is_code = text.contains('{') || text.trim_start().trim_start_matches('"').starts_with('[');
    let cell = |line: &str| {
        let cell = line.trim_end_matches([',', ';', '\t']);
        // Unquoted, a line of JSON or DOT may be one string too.
        let is_saved = cell.starts_with('"') && cell.contains([',', ';', '\t']) && cell == line
            || cell.contains("\"\"");
        let inside = (is_saved && names::is_one_cell(cell)).then(|| names::unquoted(cell));
        inside.flatten().unwrap_or_else(|| line.to_owned())
    };
    if !is_code || !text.contains('"') {
        return text.to_owned();
    }
    text.split('\n').map(cell).collect::<Vec<_>>().join("\n")
}

/// Sets apart a first or last line such as `sink d`, unless it could be an edge from a vertex `sink`.
pub(super) fn without_sink_line(text: &str) -> (String, Option<String>) {
    let mut lines: Vec<&str> = text.split('\n').collect();
    let filled = |line: &&str| !super::uncommented(line).trim_matches([' ', ',', ';']).is_empty();
    for at in [lines.iter().rposition(filled), lines.iter().position(filled)].into_iter().flatten()
    {
        let line = super::uncommented(lines[at]).trim_matches([' ', ',', ';', '\t']);
        let Some(name) = arrows::sink_in(line) else { continue };
        let mentions = lines.iter().filter(|line| super::uncommented(line).contains("sink"));
        let follows_value = lines[..at].concat().trim_end().ends_with(['}', ']', ')']);
        let is_one = names::split(name, &[' ', '\t']).len() == 1 || text.contains(',');
        if is_one
            && !arrows::appear_in(line)
            && !name.contains(';')
            && (follows_value || mentions.count() <= 1)
        {
            lines[at] = "";
            return (lines.join("\n"), Some(name.to_owned()));
        }
    }
    (text.to_owned(), None)
}
