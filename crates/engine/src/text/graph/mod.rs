//! Graphs. A text's form is chosen once, by its look, and its errors are that form's.

mod arrows;
mod choice;
mod code;
mod dot;
mod dot_tokens;
mod draft;
mod edge_rows;
mod fields;
mod foreign;
mod graph6;
mod literal;
mod matrix;
mod node_link;
mod sheet;

use super::json::{self, Value};
use super::{names, normalise};
use crate::graph::NamedGraph;
use crate::reading::{GraphForm, GraphFormat, GraphReading};
use crate::{ErrorKind, Result};
use choice::Way;
use sheet::Sheet;

/// What a graph's text may leave unsaid.
#[derive(Clone, Copy, Debug, Default)]
pub struct GraphOptions<'a> {
    /// The sink's name.
    pub sink: Option<&'a str>,
    /// What rows of cells are. Text that shows its own form has no use for it.
    pub format: Option<GraphFormat>,
    /// Whether bare pairs are arrows. If not, every edge leads both ways.
    pub directed: Option<bool>,
    /// Whether the first row is a header.
    pub header: Option<bool>,
    /// Whether the text is from a stored format that means the first of several readings. There,
    /// `#` starts a comment even in a cell, and a call says nothing but its direction.
    pub stored: bool,
}

/// Reads `edges`, `lists`, `matrix` or `columns`.
pub fn graph_format(text: &str) -> Result<GraphFormat> {
    let word = super::word(text)?;
    let found = GraphFormat::ALL.into_iter().find(|format| format.name() == word);
    found.ok_or_else(|| ErrorKind::NotAChoice.with(&[&text, &"edges, lists, matrix, columns"]))
}

/// Reads a graph and says how, or refuses with each reading that it has.
pub fn read_graph(text: &str, options: GraphOptions) -> Result<(NamedGraph, GraphReading)> {
    let (plain, sink) = (normalise(text)?, options.sink.map(normalise).transpose()?);
    let options = GraphOptions { sink: sink.as_deref().map(str::trim), ..options };
    // Whole JSON has no comments or cells, whatever its strings hold.
    let is_json = json::parse(&plain).is_ok_and(|value| value.atom().is_err());
    let plain = if is_json { plain } else { code::without_cell_quotes(&plain) };
    let (plain, named_sink) = code::without_sink_line(&plain);
    let lines = plain.split('\n').map(|line| if is_json { line } else { uncommented(line) });
    let bare = lines.collect::<Vec<_>>().join("\n");
    let (body, mut said) = code::unwrapped(&bare);
    let cells = if body == bare && !options.stored { &plain } else { &body };
    if options.stored {
        said = code::Said { directed: said.directed, ..Default::default() };
    } else if let Some(function) = &said.unknown {
        return Err(ErrorKind::UnknownCall.with(&[function]));
    }
    said.sinks.extend(named_sink);
    let options = GraphOptions { format: options.format.or(said.format), ..options };
    let choose = |ways: Vec<Way>| choice::choose(&ways, options, &said);

    if dot::opens(&plain) {
        return choose(vec![Way::new(GraphForm::Dot, |draft| dot::read(&plain, draft))]);
    }
    if let Some(packed) = graph6::unpacked(&body)? {
        return choose(vec![Way::new(packed.form, |draft| packed.fill(draft))]);
    }
    if let Some(value) = value_in(&body)? {
        foreign::refuse_json(&value)?;
        let are_tuples =
            body.trim_start().trim_start_matches(['[', '{']).trim_start().starts_with('(');
        return match Sheet::of_frame(&value) {
            _ if node_link::is_one(&value) => {
                choose(vec![Way::new(GraphForm::NodeLink, |draft| node_link::read(&value, draft))])
            }
            Some(sheet) => choose(sheet.ways(options)),
            None => choose(literal::ways(&value, are_tuples, options.format)?),
        };
    }
    foreign::refuse(&plain)?;
    // A sheet's cells may hold arrows. Its first lines show whether it has a header.
    let opening: String = plain.split_inclusive('\n').take(50).collect();
    let has_header = || Sheet::cut(&opening).is_ok_and(|sheet| sheet.named_header().is_some());
    if arrows::appear_in(&body) && !has_header() {
        return choose(vec![Way::new(GraphForm::Arrows, |draft| arrows::read(&body, draft))]);
    }
    let lists = unfolded_lists(&body).filter(|_| !options.stored);
    choose(Sheet::cut(lists.as_ref().unwrap_or(cells))?.ways(options))
}

/// One list to a line, if a single line holds several, as in `a: b c; b: c`.
fn unfolded_lists(body: &str) -> Option<String> {
    let line = body.trim().trim_end_matches(';');
    let lists: Vec<&str> = line.split(';').map(str::trim).collect();
    let is_list = |list: &&str| {
        let mask = names::masked(list);
        mask.contains(": ") || mask.ends_with(':')
    };
    (lists.len() > 1 && !line.contains('\n') && lists.iter().all(is_list)).then(|| lists.join("\n"))
}

/// A line up to its comment, which a spreadsheet may have put in quotes.
fn uncommented(line: &str) -> &str {
    if line.trim_start().starts_with("\"#") && names::is_one_cell(line) {
        return "";
    }
    let start = line.contains('#').then(|| names::masked(line).find('#')).flatten();
    &line[..start.unwrap_or(line.len())]
}

/// The JSON or Python value that a text opens as.
fn value_in(body: &str) -> Result<Option<Value>> {
    let opening: String = body.chars().filter(|c| !c.is_whitespace()).take(2).collect();
    Ok(match opening.as_bytes() {
        // A Python set, or Mathematica's lists.
        [b'{', ..] if !body.contains(':') => {
            Some(json::parse(&body.replace('{', "[").replace('}', "]"))?)
        }
        [b'{', ..] | b"[(" | b"[{" => Some(json::parse(body)?),
        // NumPy prints no commas, and nests no deeper.
        b"[[" if (body.contains(',') && !body.contains(';')) || body.contains("[[[") => {
            // igraph prints none between rows.
            Some(json::parse(&body.replace("]\n [", "],\n ["))?)
        }
        b"[[" => json::parse(body).ok(),
        // Edges may stand in one tuple, or in none.
        b"((" if json::parse(body).is_ok() => json::parse(body).ok(),
        [b'(', ..] => json::parse(&format!("[{body}]")).ok(),
        _ => None,
    })
}
