//! Cutting a table's text into rows of cells, whatever wrote it.

use super::json::{self, Value};
use super::names;
use crate::{ErrorKind, Result};
use csv_core::{ReadFieldResult, ReaderBuilder};

/// One row, with blank cells kept.
#[derive(Clone, Debug, Default)]
pub(super) struct Row {
    pub(super) line: usize,
    pub(super) cells: Vec<String>,
}

impl Row {
    /// Rows that have no lines of their own, counted from 1.
    pub(super) fn numbered(rows: impl IntoIterator<Item = Vec<String>>) -> Vec<Self> {
        (1..).zip(rows).map(|(line, cells)| Self { line, cells }).collect()
    }

    pub(super) fn is_blank(&self) -> bool {
        self.cells.iter().all(String::is_empty)
    }

    pub(super) fn filled(&self) -> Vec<&str> {
        self.cells.iter().map(String::as_str).filter(|cell| !cell.is_empty()).collect()
    }

    /// Blank where there is none.
    pub(super) fn cell(&self, at: Option<usize>) -> &str {
        at.and_then(|at| self.cells.get(at)).map_or("", String::as_str)
    }
}

/// The rows of a matrix in LaTeX or in brackets, if the text is one.
pub(super) fn matrix(text: &str) -> Result<Option<Vec<Row>>> {
    let text = text.trim();
    let is_aligned = text.split('\n').all(|line| line.contains('&'));
    if is_aligned || text.contains("\\\\") || text.contains("\\begin{") {
        return split(&latex_lines(text), Some('&')).map(Some);
    }
    // Mathematica's lists stand in braces.
    let text = text.replace('{', "[").replace('}', "]");
    let Some(inside) = text.strip_prefix('[').filter(|_| !text.contains('/')) else {
        return Ok(None);
    };
    if inside.trim_start().starts_with('[') && text.contains([',', '"']) && !text.contains(';') {
        let rows: Result<Vec<_>> = json::parse(&text)?.list()?.iter().map(Value::atoms).collect();
        return rows.map(Row::numbered).map(Some);
    }
    // Where each row has brackets of its own, a long one may run over several lines.
    let ends = if inside.contains('[') { &[']'][..] } else { &[']', ';', '\n'] };
    let cells = |row: &str| -> Vec<String> {
        let cells = row.split([' ', '\t', '\n', ',', ';', '[', '"']);
        cells.filter(|cell| !cell.is_empty()).map(str::to_owned).collect()
    };
    Ok(Some(Row::numbered(text.split(ends).map(cells).filter(|row| !row.is_empty()))))
}

/// A LaTeX matrix's body, with one row to a line.
fn latex_lines(text: &str) -> String {
    fn after(text: &str, mark: char) -> &str {
        text.split_once(mark).map_or(text, |(_, rest)| rest)
    }
    let mut body = text.trim_matches('$');
    if let Some((_, environment)) = text.split_once("\\begin{") {
        body = after(environment, '}').split("\\end{").next().unwrap_or("");
        if environment.starts_with("array") || environment.starts_with("tabular") {
            body = after(body, '}');
        }
    }
    let rules = ["\\toprule", "\\midrule", "\\bottomrule", "\\hline"];
    let mut body = rules.iter().fold(body.trim().to_owned(), |body, rule| body.replace(rule, ""));
    if body.contains("\\\\") || !body.split('\n').all(|line| line.contains('&')) {
        body = body.replace('\n', " ");
    }
    // A row may open with extra space, as in \\[2pt].
    let rows =
        body.split("\\\\").map(|row| row.strip_prefix('[').map_or(row, |row| after(row, ']')));
    rows.collect::<Vec<_>>().join("\n")
}

/// One row to a line, if a single line holds several between slashes or semicolons.
pub(super) fn unfolded(text: &str) -> Option<String> {
    let line = text.trim().trim_matches(['[', ']', ' ']);
    let has_rows = line.contains(';') && line.split(';').any(|row| row.trim().contains([' ', ',']));
    match line.contains('/') {
        _ if line.contains('\n') => None,
        true => Some(line.trim_matches('"').replace('/', "\n")),
        false => has_rows.then(|| line.replace(';', "\n")),
    }
}

/// The mark that parts most lines, so that a title's comma decides nothing. `None` for spaces.
pub(super) fn delimiter(text: &str) -> Option<char> {
    let masks: Vec<String> = text.split('\n').map(names::masked).collect();
    let lines = masks.iter().filter(|mask| !mask.starts_with('#'));
    let lines = lines.filter_map(|mask| mask.split(" #").next());
    let parted = |marks: &[char]| {
        let cells = |line: &str| line.split(marks).filter(|cell| !cell.trim().is_empty()).count();
        lines.clone().filter(|line| cells(line) > 1).count()
    };
    let tally = |mark| (parted(&[mark]), lines.clone().filter(|line| line.contains(mark)).count());
    let tallies = [',', ';', '\t', '|'].map(|mark| (tally(mark), mark));
    let ((count, present), mark) = tallies.into_iter().max_by_key(|&(tally, _)| tally)?;
    let weight = if mark == '\t' && count > 0 { count + 1 } else { 2 * count };
    (present > 0 && weight >= parted(&[' ', '\t', '|'])).then_some(mark)
}

/// Cuts lines into cells at a delimiter or at spaces, and takes off their quotes.
pub(super) fn split(text: &str, delimiter: Option<char>) -> Result<Vec<Row>> {
    let (mut rows, mut delimited, mut is_ruled) = (Vec::new(), String::new(), false);
    for (line, text) in (1..).zip(text.split('\n')) {
        let text = text.trim_matches(' ');
        match delimiter {
            _ if text.is_empty() => {}
            // Further down, single dashes are a row that someone left empty.
            Some('|') if is_rule(text) && (!is_ruled || text.contains("--")) => is_ruled = true,
            Some('|') => {
                let text = text.strip_prefix('|').unwrap_or(text);
                delimited += &text.strip_suffix('|').unwrap_or(text).replace(['*', '`'], "");
            }
            Some(mark) if mark != '\t' || text.contains(mark) || !text.contains(' ') => {
                delimited += text;
            }
            _ => rows.push(Row { line, cells: words(text) }),
        }
        delimited.push('\n');
    }
    rows.extend(records(&delimited, delimiter.unwrap_or(','))?);
    rows.sort_by_key(|row| row.line);
    Ok(rows)
}

fn words(line: &str) -> Vec<String> {
    let line = line.trim_end_matches([',', ';']);
    // An edge may stand in brackets of its own.
    if let Some(Ok(Value::List(items))) = line.starts_with(['(', '[']).then(|| json::parse(line)) {
        return items.iter().map(|item| item.name().unwrap_or_default()).collect();
    }
    let words = names::split(line, &[' ', '\t']).into_iter();
    words.filter(|word| !word.is_empty()).map(names::name).collect()
}

fn records(text: &str, delimiter: char) -> Result<Vec<Row>> {
    let text = text.replace(", \"", ",\"").replace("; \"", ";\"");
    let mut reader = ReaderBuilder::new().delimiter(delimiter as u8).build();
    let (mut rest, mut buffer) = (text.as_bytes(), vec![0; text.len()]);
    let (mut rows, mut cells, mut cell, mut open) = (Vec::new(), Vec::new(), String::new(), 0);
    while !rest.is_empty() {
        let (result, read, written) = reader.read_field(rest, &mut buffer);
        rest = &rest[read..];
        let ReadFieldResult::Field { record_end } = result else {
            return (written == 0).then_some(rows).ok_or(ErrorKind::EndsEarly.with(&[&"“\"”"]));
        };
        let field = String::from_utf8_lossy(&buffer[..written]);
        cell += if open > 0 { &field } else { field.trim_start() };
        // Python leaves tuples and attributes unquoted, with their commas.
        open += field.matches(['(', '{']).count();
        open = open.saturating_sub(field.matches([')', '}']).count());
        if open > 0 && cell.starts_with(['(', '{']) && !record_end {
            cell.push(delimiter);
            continue;
        }
        cells.push(names::name(&std::mem::take(&mut cell)).trim().to_owned());
        open = 0;
        if record_end {
            rows.push(Row { line: reader.line() as usize - 1, cells: std::mem::take(&mut cells) });
        }
    }
    Ok(rows)
}

/// Leaves out blank rows, and blank columns at either side.
pub(super) fn without_padding(rows: &[Row]) -> Vec<Row> {
    let mut trimmed: Vec<Row> = rows.iter().filter(|row| !row.is_blank()).cloned().collect();
    let used =
        |row: &Row| row.cells.iter().rposition(|cell| !cell.is_empty()).map_or(0, |last| last + 1);
    let unused = |row: &Row| row.cells.iter().take_while(|cell| cell.is_empty()).count();
    let (left, right) = (
        trimmed.iter().map(unused).min().unwrap_or(0),
        trimmed.iter().map(used).max().unwrap_or(0),
    );
    for row in &mut trimmed {
        row.cells.truncate(right);
        row.cells.drain(..left);
    }
    trimmed
}

/// By its look alone. Whoever reads it checks its value.
pub(super) fn is_number(cell: &str) -> bool {
    cell.trim_start_matches('-').starts_with(|c: char| c.is_ascii_digit())
        && cell.chars().all(|c| c.is_ascii_digit() || " ,.^+-eE".contains(c))
}

pub(super) fn is_zero(cell: &str) -> bool {
    cell.starts_with('0')
        && cell.bytes().all(|byte| matches!(byte, b'0' | b'.' | b',' | b'e' | b'E' | b'+' | b'-'))
}

/// A name or a heading: no number, truth value, sparse matrix's dot or edge's attributes.
pub(super) fn is_word(cell: &str) -> bool {
    let values = ["", "⋅", ".", "False", "FALSE", "false", "True", "TRUE", "true"];
    !values.contains(&cell) && !is_number(cell) && !cell.starts_with('{')
}

/// The line under a Markdown table's header.
pub(super) fn is_rule(line: &str) -> bool {
    line.contains('-') && line.chars().all(|c| matches!(c, '|' | '-' | ':' | ' '))
}
