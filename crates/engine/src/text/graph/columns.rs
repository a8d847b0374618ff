//! Edges one to a line, bare or from a spreadsheet, and adjacency lists one to a line.

use super::draft::Draft;
use super::{arrows, doubts, fields};
use crate::text::cells::{self, Row, counts_up, is_number, without_padding};
use crate::text::{integer, json, names};
use crate::{ErrorKind, Result};
use std::collections::BTreeSet;

/// Lines cut into cells.
pub(super) struct Columns {
    rows: Vec<Row>,
    sinks: Vec<String>,
    /// As the first line of a Matrix Market or KONECT file may say.
    is_symmetric: bool,
}

/// Which column holds what.
struct Layout {
    ends: [usize; 2],
    weight: Option<usize>,
    /// Gephi's Directed or Undirected.
    kind: Option<usize>,
}

fn keys(row: &Row) -> Vec<String> {
    row.cells.iter().map(|cell| fields::key(cell)).collect()
}

impl Columns {
    /// Cuts up text without `#` comments.
    pub(super) fn cut(text: &str) -> Self {
        let banner = text.trim_start().lines().next().unwrap_or("");
        let is_ignored = |line: &str| {
            let line = line.trim_start_matches([' ', '\t', '"']);
            line.is_empty()
                || cells::is_rule(line)
                || ["%", "//", "sep="].iter().any(|start| line.starts_with(start))
        };
        let mut lines: Vec<(usize, &str)> =
            (1..).zip(text.split('\n')).filter(|(_, line)| !is_ignored(line)).collect();
        if banner.starts_with("%%MatrixMarket") && !lines.is_empty() {
            lines.remove(0);
        }
        let mut sinks = Vec::new();
        // Only at either end, since `sink d` could also be an edge from a vertex of that name.
        if lines.iter().filter(|(_, line)| line.to_lowercase().contains("sink")).count() <= 1 {
            for at in [lines.len().saturating_sub(1), 0] {
                let line = lines.get(at).map(|(_, line)| line.trim_matches([' ', ',', ';', '\t']));
                let name = line.and_then(arrows::sink_in);
                if let Some(name) = name.filter(|name| names::split(name, &[' ', '\t']).len() == 1)
                {
                    sinks.push(name.to_owned());
                    lines.remove(at);
                }
            }
        }
        let masks: Vec<String> = lines.iter().map(|(_, line)| names::masked(line)).collect();
        let parts =
            |mask: &String, mark| mask.split(mark).filter(|cell| !cell.trim().is_empty()).count();
        // The mark that parts most lines, so that a title's comma decides nothing.
        let delimiter = [',', ';', '\t', '|']
            .into_iter()
            .map(|mark| (masks.iter().filter(|mask| parts(mask, mark) > 1).count(), mark))
            .filter(|&(count, _)| count > 0)
            .max_by_key(|&(count, _)| count);
        let spaced = masks.iter().filter(|mask| mask.split_whitespace().count() > 1).count();
        let delimiter = delimiter
            .filter(|&(count, mark)| if mark == '\t' { count + 1 } else { 2 * count } >= spaced)
            .map(|(_, mark)| mark);
        let rows: Vec<Row> =
            lines.iter().map(|&(line, text)| Row { line, cells: cut(text, delimiter) }).collect();
        let is_symmetric = banner.starts_with('%')
            && banner.split_whitespace().any(|word| word == "sym" || word == "symmetric");
        Self { rows: without_padding(&rows), sinks, is_symmetric }
    }

    pub(super) fn of(rows: Vec<Row>) -> Self {
        Self { rows, sinks: Vec::new(), is_symmetric: false }
    }

    /// The row that names a source and a target, unless those are a matrix's vertices.
    fn named_header(&self) -> Option<usize> {
        self.rows.iter().take(8).enumerate().find_map(|(at, row)| {
            let ends = fields::ends(&keys(row))?;
            let mut others = self.rows.iter().filter(|other| other.line != row.line);
            let recurs =
                others.any(|other| ends.iter().any(|&end| other.cells.contains(&row.cells[end])));
            (!recurs && at + 1 < self.rows.len()).then_some(at)
        })
    }

    pub(super) fn has_named_header(&self) -> bool {
        self.named_header().is_some()
    }

    /// Whether every line opens as `a: b c` does.
    pub(super) fn has_colons(&self) -> bool {
        let has_colon = |row: &Row| {
            row.cells.first().is_some_and(|first| {
                first.ends_with(':') || (first.contains(": ") && self.rows.len() > 1)
            })
        };
        !self.rows.is_empty() && self.rows.iter().all(has_colon)
    }

    /// Whether lines differ in length and each opens with another vertex, as adjacency lists do.
    pub(super) fn could_be_lists(&self) -> bool {
        let width = |row: &Row| row.cells.iter().filter(|cell| !cell.is_empty()).count();
        let cells = || self.rows.iter().flat_map(|row| &row.cells);
        let openers: BTreeSet<_> = self.rows.iter().filter_map(|row| row.cells.first()).collect();
        openers.len() == self.rows.len()
            && self.rows.iter().any(|row| width(row) != width(&self.rows[0]))
            && (cells().all(|cell| is_number(cell)) || cells().all(|cell| openers.contains(cell)))
    }

    /// Whether this is a square of numbers but for one slip, which must be reported.
    pub(super) fn is_nearly_square(&self) -> bool {
        let cells = self.rows.iter().flat_map(|row| &row.cells);
        let numbers = cells.filter(|cell| is_number(cell)).count();
        let side = self.rows.len();
        side > 1 && (side * side - 1..=side * side).contains(&numbers) && {
            self.rows.iter().map(|row| row.cells.len()).max() == Some(side)
        }
    }

    pub(super) fn lists(&self, draft: &mut Draft) -> Result<()> {
        for row in &self.rows {
            let (first, rest) = row.cells.split_first().ok_or(ErrorKind::NoEdges)?;
            let (from, joined) = first.split_once(':').unwrap_or((first, ""));
            let targets = rest.iter().map(String::as_str).chain([joined.trim()]);
            draft.vertex(from).map_err(|error| error.at_line(row.line))?;
            targets
                .map(|to| to.trim_matches(['[', ']', ':']))
                .filter(|to| !to.is_empty())
                .try_for_each(|to| draft.entry(from, to, "1"))
                .map_err(|error| error.at_line(row.line))?;
        }
        self.sinks.iter().for_each(|sink| draft.name_sink(sink));
        draft.mirror()
    }

    pub(super) fn edges(&self, draft: &mut Draft) -> Result<()> {
        let is_title = |row: &&Row| {
            let mut filled = row.cells.iter().filter(|cell| !cell.is_empty());
            // A spreadsheet holds `0 1 {'a': 1, 'b': 2}` in one cell.
            filled.next().is_some_and(|first| first.chars().count() > 3 && !first.ends_with('}'))
                && filled.next().is_none()
        };
        let titles = self.rows.iter().take_while(is_title).count().min(self.rows.len().max(1) - 1);
        let (layout, body) = match (self.named_header(), &self.rows[titles..]) {
            (Some(at), _) => self.under_header(at, draft),
            (None, [first, body @ ..]) if is_header(first, body) => {
                self.under_header(titles, draft)
            }
            (None, body) => {
                doubts::warn_of_sizes(body, draft);
                doubts::warn_of_labels(body, draft);
                if let Some(row) = body.iter().find(|row| is_too_long(row)) {
                    return Err(not_an_edge(row));
                }
                (Layout { ends: [0, 1], weight: Some(2), kind: None }, body)
            }
        };
        doubts::warn_of_gaps(body, layout.ends, draft);
        for row in body {
            self.edge(row, &layout, draft).map_err(|error| error.at_line(row.line))?;
        }
        self.sinks.iter().for_each(|sink| draft.name_sink(sink));
        Ok(())
    }

    fn under_header(&self, at: usize, draft: &mut Draft) -> (Layout, &[Row]) {
        let (mut header, body) = (self.rows[at].clone(), &self.rows[at + 1..]);
        // R writes no heading over its row labels, and pandas prints none.
        if body.iter().all(|row| row.cells.len() == header.cells.len() + 1) && are_distinct(body) {
            header.cells.insert(0, String::new());
        }
        let keys = keys(&header);
        let first = usize::from(matches!(keys[0].as_str(), "" | "index" | "id" | "unnamed0"));
        let named = fields::ends(&keys);
        let ends = named.unwrap_or([first, first + 1]);
        let has_heading = |column: usize| keys.get(column).is_some_and(|key| !key.is_empty());
        let is_numeric = |column: usize| {
            body.iter().all(|row| row.cells.get(column).is_some_and(|cell| is_number(cell)))
        };
        let next = ends[0].max(ends[1]) + 1;
        let weight = fields::weight(&keys)
            .filter(|column| !ends.contains(column))
            .or((named.is_none() || !has_heading(next)).then_some(next));
        let is_unread = |&column: &usize| {
            weight.is_none()
                && is_numeric(column)
                && !matches!(keys[column].as_str(), "id" | "label" | "key")
        };
        if let Some(column) = (next..keys.len()).find(is_unread) {
            let name: String = header.cells[column].chars().take(40).collect();
            draft
                .warnings
                .push(format!("the column “{name}” is not read; call it weight to count it"));
        }
        let kind = keys.iter().position(|key| matches!(key.as_str(), "type" | "类型"));
        (Layout { ends, weight, kind }, body)
    }

    fn edge(&self, row: &Row, layout: &Layout, draft: &mut Draft) -> Result<()> {
        let cell =
            |at: Option<usize>| at.and_then(|at| row.cells.get(at)).map_or("", String::as_str);
        let [from, to] = layout.ends.map(|at| without_decimals(cell(Some(at))));
        // In networkx's multiline lists, attributes follow a single vertex.
        let is_attributes = to == "{}" || (to.starts_with('{') && to.contains(':'));
        if from.is_empty() || to.is_empty() || is_attributes {
            return Err(not_an_edge(row));
        }
        let kind = cell(layout.kind).to_lowercase();
        let two_way =
            self.is_symmetric || matches!(kind.as_str(), "undirected" | "mutual" | "无向");
        let label = match cell(layout.weight) {
            attributes if attributes.starts_with('{') => json::parse(attributes)?,
            // Where cells are split by semicolons, the decimal mark is a comma.
            count => json::Value::Atom(count.strip_suffix(",0").unwrap_or(count).to_owned()),
        };
        draft.edge(&from, &to, fields::multiplicity(&label)?, two_way)
    }
}

fn cut(line: &str, delimiter: Option<char>) -> Vec<String> {
    let bare = line.trim().trim_end_matches([',', ';']);
    // An edge may stand in brackets of its own.
    if let Some(Ok(items)) = bare.starts_with(['(', '[']).then(|| json::parse(bare)?.atoms()) {
        return items;
    }
    let mut cells = match delimiter {
        Some('|') => names::split(line.trim().trim_start_matches('|'), &['|']),
        Some(mark) if mark != '\t' || line.contains('\t') => names::split(line, &[mark]),
        _ => names::split(bare, &[' ', '\t']).into_iter().filter(|cell| !cell.is_empty()).collect(),
    };
    if delimiter == Some('|') {
        cells.pop_if(|last| last.is_empty());
    }
    cells.into_iter().map(|cell| names::name(cell).trim().to_owned()).collect()
}

/// NumPy and pandas write vertex 1 as 1.0 once any column holds a decimal.
fn without_decimals(name: &str) -> String {
    let is_decimal = [".0", "e+", "E+"].iter().any(|mark| name.contains(mark));
    let whole = (is_decimal && name.len() < 30).then(|| integer(name).ok()).flatten();
    whole.map_or_else(|| name.to_owned(), |number| number.to_string())
}

fn are_distinct(rows: &[Row]) -> bool {
    rows.iter().map(|row| row.cells.first()).collect::<BTreeSet<_>>().len() == rows.len()
}

fn is_too_long(row: &Row) -> bool {
    row.cells.iter().skip(3).any(|cell| !cell.is_empty())
}

fn not_an_edge(row: &Row) -> crate::Error {
    ErrorKind::NotAnEdge.with(&[&row.cells.join(" ").trim()]).at_line(row.line)
}

/// Whether a first row that names no source and target still cannot be an edge like the others.
fn is_header(first: &Row, body: &[Row]) -> bool {
    let [from, to, rest @ ..] = &first.cells[..] else { return false };
    let ends = || body.iter().flat_map(|row| row.cells.iter().take(2));
    let stem = |name: &str| name.trim_end_matches(|c: char| c.is_ascii_digit()).to_owned();
    let is_word = |cell: &String| !cell.is_empty() && !is_number(cell) && !cell.starts_with('{');
    let is_numbered = !stem(from).is_empty() && from.ends_with('1') && *to == stem(from) + "2";
    let is_lettered = from.strip_suffix(['A', 'a']).is_some_and(|stem| {
        stem.ends_with([' ', '_']) && to.strip_suffix(['B', 'b']) == Some(stem)
    }) && !ends().any(|end| end.starts_with(&from[..from.len() - 1]));
    let is_stock = is_numbered || is_lettered || [["u", "v"], ["i", "j"]].contains(&[from, to]);
    let stems = [stem(from), stem(to)];
    let has_word_over_weights = rest.first().is_some_and(is_word)
        && body.iter().all(|row| row.cells.get(2).is_some_and(|cell| is_number(cell)));
    !body.is_empty()
        && (from.is_empty()
            || has_word_over_weights
            || (is_word(from) && is_word(to) && ends().all(|end| is_number(end)))
            || (from == "0" && counts_up(first.cells.iter()) && ends().all(is_word))
            || (is_stock && !ends().any(|end| stems.contains(&stem(end)))))
}
