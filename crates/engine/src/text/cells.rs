//! Cutting a table's text into rows of cells, whatever wrote it.

use super::json;
use crate::Result;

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
    if text.contains("\\\\") || text.trim().split('\n').all(|line| line.contains('&')) {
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
    let delimiter = ['\t', ';', ',']
        .into_iter()
        .find(|&mark| lines.iter().any(|(_, line)| split(line, mark).len() > 1));
    let row = |(line, text): (usize, &str)| {
        let cells = match delimiter {
            Some(mark) => split(text, mark),
            None => split(text, ' ').into_iter().filter(|cell| !cell.is_empty()).collect(),
        };
        Row { line, cells }
    };
    Ok((source, lines.into_iter().map(row).collect()))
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
        && cell.bytes().all(|byte| matches!(byte, b'0' | b'.' | b'e' | b'E' | b'+'))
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

/// Splits at a delimiter outside double quotes.
fn split(line: &str, delimiter: char) -> Vec<String> {
    let mut quoted = false;
    let cells = line.split(|c| {
        quoted ^= c == '"';
        c == delimiter && !quoted
    });
    cells.map(|cell| cell.trim().trim_matches(['"', '\'']).trim().to_owned()).collect()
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
    rows.map(|(line, row)| Row { line, cells: split(row, '&') }).collect()
}
