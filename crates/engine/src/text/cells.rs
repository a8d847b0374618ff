//! Cutting a table's text into rows of cells, whatever wrote it.

use super::{json, names};
use crate::{ErrorKind, Result};
use csv_core::{ReadFieldResult, Reader, ReaderBuilder};

/// One row, with blank cells kept.
#[derive(Clone, Debug)]
pub(super) struct Row {
    pub(super) line: usize,
    pub(super) cells: Vec<String>,
}

impl Row {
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

/// What wrote a table, where that changes how it is read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Source {
    /// JSON or LaTeX: every row is data and every cell one count.
    Matrix,
    /// The first row may be a header.
    Markdown,
    /// Rows split by `/`.
    Slashes,
    /// Lines, typed or from a spreadsheet.
    Lines,
}

/// Cuts up normalised text, without any lines of words at its top.
pub(super) fn rows(text: &str) -> Result<(Source, Vec<Row>)> {
    rows_under(text, 0)
}

/// The same, but keeps the last `kept_titles` of those lines.
pub(super) fn rows_under(text: &str, kept_titles: usize) -> Result<(Source, Vec<Row>)> {
    if let Some((_, environment)) = text.split_once("\\begin{") {
        return Ok((Source::Matrix, latex_rows(latex_body(environment))));
    }
    if is_latex(text) {
        return Ok((Source::Matrix, latex_rows(text.trim().trim_matches('$'))));
    }
    if text.trim_start().starts_with("{{") {
        return Ok((Source::Matrix, json_rows(&text.replace('{', "[").replace('}', "]"))?));
    }
    if let Some(inside) = text.trim_start().strip_prefix('[').filter(|_| !text.contains('/')) {
        let is_json = inside.trim_start().starts_with('[')
            && text.contains([',', '"'])
            && !text.contains(';');
        let rows =
            if is_json { json_rows(text)? } else { bracketed_rows(text, inside.contains('[')) };
        return Ok((Source::Matrix, rows));
    }
    let lines: Vec<(usize, &str)> =
        numbered(text.split('\n')).filter(|(_, line)| !line.trim_matches(' ').is_empty()).collect();
    let titles = lines.iter().take_while(|(_, line)| is_title(line) && !line.contains('|')).count();
    let mut lines = lines
        [if titles == lines.len() { 0 } else { titles.saturating_sub(kept_titles) }..]
        .to_vec();

    if lines.iter().any(|(_, line)| line.contains('|')) {
        let source = if lines.get(1).is_some_and(|(_, line)| is_rule(line)) {
            Source::Markdown
        } else {
            Source::Matrix
        };
        // Further down, single dashes are a row that someone left empty, which must not be dropped.
        let under_header = lines.get(1).map(|(number, _)| *number);
        lines.retain(|(number, line)| {
            !(is_rule(line) && (line.contains("--") || Some(*number) == under_header))
        });
        return Ok((source, lines.into_iter().map(markdown_row).collect()));
    }
    let mut source = Source::Lines;
    if let [(_, only)] = lines[..] {
        let only = only.trim_matches(['[', ']', ' ']);
        if only.contains('/') {
            (source, lines) =
                (Source::Slashes, numbered(only.trim().trim_matches('"').split('/')).collect());
        } else if only.contains(';') && only.split(';').any(|row| row.trim().contains([' ', ','])) {
            lines = numbered(only.split(';')).collect();
        }
        lines.retain(|(_, line)| !line.trim_matches(' ').is_empty());
    }
    let parts_any = |&mark: &char| {
        let mut split = splitter(mark);
        lines.iter().any(|(_, line)| line.contains(mark) && split(line).len() > 1)
    };
    let delimiter = ['\t', ';', ','].into_iter().find(parts_any);
    let mut split = splitter(delimiter.unwrap_or(' '));
    let row = |(line, text): (usize, &str)| {
        let mut cells = split(text);
        cells.retain(|cell| delimiter.is_some() || !cell.is_empty());
        Row { line, cells }
    };
    Ok((source, lines.into_iter().map(row).collect()))
}

fn is_latex(text: &str) -> bool {
    text.contains("\\\\") || text.trim().split('\n').all(|line| line.contains('&'))
}

/// Whether a text stands in brackets or is LaTeX.
pub(super) fn is_matrix(text: &str) -> bool {
    text.trim_start().starts_with('[') || (is_latex(text) && text.contains('&'))
}

/// Cuts up lines that may hold names, without their comments, and gives the delimiter if not a space.
pub(super) fn sheet(text: &str) -> Result<(Vec<Row>, Option<char>)> {
    let is_ignored = |line: &str| {
        let line = line.trim_start_matches([' ', '"']);
        is_rule(line)
            || line == "#"
            || (line.starts_with('%') && !line.contains(','))
            || ["% ", "%%", "//", "sep=", "# ", "##"].iter().any(|start| line.starts_with(start))
    };
    let mut lines: Vec<&str> =
        text.split('\n').map(|line| if is_ignored(line) { "" } else { line }).collect();
    let masks: Vec<String> = lines.iter().map(|line| names::masked(line)).collect();
    let parted = |marks: &[char]| {
        let is_parted = |mask: &&String| {
            mask.split(" #")
                .take(1)
                .flat_map(|mask| mask.split(marks))
                .filter(|cell| !cell.trim().is_empty())
                .count()
                > 1
        };
        masks.iter().filter(|mask| !mask.starts_with('#')).filter(is_parted).count()
    };
    // The mark that parts most lines, so that a title's comma decides nothing.
    let counted = [',', ';', '\t', '|'].map(|mark| (parted(&[mark]), mark));
    let (count, mark) = counted.into_iter().max_by_key(|&(count, _)| count).unwrap_or_default();
    let is_delimited =
        count > 0 && if mark == '\t' { count + 1 } else { 2 * count } >= parted(&[' ', '\t']);
    let mut rows = Vec::new();
    for (at, line) in lines.iter_mut().enumerate() {
        let is_mixed = mark == '\t' && masks[at].contains(' ') && !line.contains('\t');
        if !is_delimited || is_mixed || (line.starts_with('#') && !line.contains(mark)) {
            let words =
                names::split(std::mem::take(line).trim_end_matches([',', ';']), &[' ', '\t']);
            let words = words.into_iter().take_while(|word| !word.starts_with('#'));
            let mut cells: Vec<String> =
                words.filter(|word| !word.is_empty()).map(names::name).collect();
            // An edge may stand in brackets of its own.
            if let [only] = &cells[..]
                && only.starts_with('(')
                && let Ok(edge) = json::parse(only)
            {
                cells = edge.list()?.iter().map(json::Value::name).collect::<Result<_>>()?;
            }
            rows.extend((!cells.is_empty()).then_some(Row { line: at + 1, cells }));
        }
    }
    for mut row in records(&mut reader(mark), &lines.join("\n"))? {
        // Python leaves tuples and attributes unquoted, with their commas.
        let mut cells: Vec<String> = Vec::new();
        let mut open = 0;
        for cell in row.cells {
            let count = |marks: [char; 2]| cell.matches(marks).count();
            let (opened, closed) = (count(['(', '{']), count([')', '}']));
            let is_bracketed = open > 0 || cell.starts_with(['(', '{']);
            match cells.last_mut().filter(|_| open > 0) {
                Some(last) => *last += &format!("{mark} {cell}"),
                None => cells.push(cell),
            }
            open = if is_bracketed { (open + opened).saturating_sub(closed) } else { 0 };
        }
        row.cells = cells.iter().map(|cell| names::name(cell)).collect();
        rows.push(row);
    }
    rows.sort_by_key(|row| row.line);
    Ok((rows, is_delimited.then_some(mark)))
}

fn reader(delimiter: char) -> Reader {
    ReaderBuilder::new().delimiter(delimiter as u8).build()
}

fn records(reader: &mut Reader, text: &str) -> Result<Vec<Row>> {
    let text = text.replace(", \"", ",\"").replace("; \"", ";\"") + "\n";
    reader.reset();
    let (mut rest, mut field) = (text.as_bytes(), vec![0; text.len()]);
    let (mut rows, mut cells) = (Vec::new(), Vec::new());
    while !rest.is_empty() {
        let (result, read, written) = reader.read_field(rest, &mut field);
        rest = &rest[read..];
        let ReadFieldResult::Field { record_end } = result else {
            return if written == 0 {
                Ok(rows)
            } else {
                Err(ErrorKind::EndsEarly.with(&[&"“\"”"]))
            };
        };
        cells.push(String::from_utf8_lossy(&field[..written]).trim().to_owned());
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
        && cell.bytes().all(|byte| matches!(byte, b'0' | b'.' | b'e' | b'E' | b'+' | b'-'))
}

/// Whether cells count up from 0 or from 1, as labels do.
pub(super) fn counts_up<'a>(cells: impl Iterator<Item = &'a String> + Clone) -> bool {
    (0..2).any(|first| {
        cells.clone().zip(first..).all(|(cell, label): (_, usize)| *cell == label.to_string())
    })
}

/// The line under a Markdown table's header.
pub(super) fn is_rule(line: &str) -> bool {
    line.contains('-') && line.chars().all(|c| matches!(c, '|' | '-' | ':' | ' '))
}

fn numbered<'a>(lines: impl Iterator<Item = &'a str>) -> impl Iterator<Item = (usize, &'a str)> {
    (1..).zip(lines)
}

/// Words, and not a row of counts with a slip in it: that must be reported, never dropped.
fn is_title(line: &str) -> bool {
    let words: Vec<&str> =
        line.split([' ', '\t', ',', ';', '"']).filter(|word| !word.is_empty()).collect();
    let numbers =
        words.iter().filter(|word| word.bytes().all(|byte| byte.is_ascii_digit())).count();
    // O, I and l are what gets typed for 0 and 1.
    let letters = line
        .chars()
        .filter(|&c| {
            (c.is_ascii_alphabetic() && !matches!(c, 'O' | 'o' | 'I' | 'l' | 'e' | 'E'))
                || c > '\u{2e7f}'
        })
        .count();
    let cells = line.split(['\t', ',', ';']).filter(|cell| !cell.trim().is_empty()).count();
    letters >= 2 && (numbers == 0 || (2 * numbers <= words.len() && words.len() > cells))
}

/// Cuts lines into cells. With a quote left open a line is one cell, which is then no number.
fn splitter(delimiter: char) -> impl FnMut(&str) -> Vec<String> {
    let mut reader = reader(delimiter);
    move |line| {
        let row = records(&mut reader, &line.trim_start_matches(' ').replace('\n', " "));
        let cells =
            row.ok().and_then(|mut rows| rows.pop()).map_or(vec![line.into()], |row| row.cells);
        cells.iter().map(|cell| cell.trim_matches(['"', '\'']).trim().to_owned()).collect()
    }
}

fn markdown_row((line, text): (usize, &str)) -> Row {
    let text = text.trim();
    let text = text.strip_prefix('|').unwrap_or(text);
    let cells = text.strip_suffix('|').unwrap_or(text).split('|');
    Row { line, cells: cells.map(|cell| cell.trim().trim_matches(['*', '`']).to_owned()).collect() }
}

fn json_rows(text: &str) -> Result<Vec<Row>> {
    let mut rows = Vec::new();
    for row in json::parse(text)?.list()? {
        rows.push(Row { line: rows.len() + 1, cells: row.atoms()? });
    }
    Ok(rows)
}

/// As MATLAB, Julia and PARI take a matrix, or as NumPy and SageMath print one. Where each row
/// has brackets of its own, a long one may run over several lines.
fn bracketed_rows(text: &str, has_row_brackets: bool) -> Vec<Row> {
    let (mut rows, mut line) = (Vec::new(), 1);
    for row in text.split(|c| c == ']' || (!has_row_brackets && matches!(c, ';' | '\n'))) {
        let cells =
            row.split([' ', '\t', '\n', ',', ';', '[', '"']).filter(|cell| !cell.is_empty());
        let cells: Vec<String> = cells.map(str::to_owned).collect();
        if !cells.is_empty() {
            rows.push(Row { line, cells });
            line += 1;
        }
    }
    rows
}

fn after(text: &str, mark: char) -> &str {
    text.split_once(mark).map_or(text, |(_, rest)| rest)
}

/// `environment` follows `\begin{`.
fn latex_body(environment: &str) -> &str {
    let mut body = after(environment, '}');
    if environment.starts_with("array") || environment.starts_with("tabular") {
        body = after(body, '}');
    }
    body.split_once("\\end{").map_or(body, |(body, _)| body)
}

fn latex_rows(body: &str) -> Vec<Row> {
    let mut body = body.to_owned();
    for rule in ["\\toprule", "\\midrule", "\\bottomrule", "\\hline"] {
        body = body.replace(rule, "");
    }
    let row_end =
        if body.contains("\\\\") || !body.trim().split('\n').all(|line| line.contains('&')) {
            "\\\\"
        } else {
            "\n"
        };
    // A row may open with extra space, as in \\[2pt].
    let rows =
        body.split(row_end).map(|row| if row.starts_with('[') { after(row, ']') } else { row });
    let rows = numbered(rows.filter(|row| !row.trim().is_empty()));
    let mut split = splitter('&');
    rows.map(|(line, row)| Row { line, cells: split(row) }).collect()
}
