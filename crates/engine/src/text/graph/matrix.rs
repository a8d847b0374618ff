//! An adjacency matrix that was typed or saved as a table, with or without its vertices' names.

use super::draft::Draft;
use crate::text::cells::{self, Row, is_number};
use crate::text::frame::{self, Frame};
use crate::{ErrorKind, Result};

/// A square of multiplicities, still as text.
pub(super) struct Matrix {
    /// Of the rows' vertices, and of the columns'.
    names: [Vec<String>; 2],
    rows: Vec<Row>,
}

impl Matrix {
    /// With its vertices numbered from 0.
    pub(super) fn unnamed(rows: Vec<Row>) -> Result<Self> {
        Self::named((0..rows.len()).map(|vertex| vertex.to_string()).collect(), Vec::new(), rows)
    }

    /// The `header` counts only where it gives the same names in another order.
    fn named(names: Vec<String>, mut header: Vec<String>, rows: Vec<Row>) -> Result<Self> {
        // NumPy and pandas print a large matrix with dots for its middle.
        if has_cell(&rows, |cell| cell == "...") {
            return Err(ErrorKind::NotWhole.with(&[&"..."]));
        }
        if let Some(row) = rows.iter().find(|row| row.cells.len() != rows.len()) {
            return Err(ErrorKind::MatrixShape
                .with(&[&row.cells.len(), &rows.len()])
                .at_line(row.line));
        }
        if let Some(twice) = (1..names.len()).find(|&at| names[..at].contains(&names[at])) {
            return Err(ErrorKind::Twice.with(&[&names[twice]]));
        }
        let columns = header.split_off(header.len().saturating_sub(names.len()));
        let is_reordering = names.iter().all(|name| columns.contains(name));
        Ok(Self { names: [names.clone(), if is_reordering { columns } else { names }], rows })
    }

    fn of_frame(Frame { columns, labels, rows, .. }: Frame) -> Result<Self> {
        // R prints row 1 as [1,], and pandas numbers the rows where only columns are named.
        let labels: Vec<String> =
            labels.iter().map(|label| label.trim_matches(['[', ']', ':']).to_owned()).collect();
        let is_stock = |name: &String| is_number(name.trim_matches(['V', 'X', ']']));
        let are_named = columns.len() == labels.len() && !columns.iter().any(is_stock);
        let names =
            if are_named && cells::counts_up(labels.iter()) { columns.clone() } else { labels };
        Self::named(names, columns, rows)
    }

    pub(super) fn fill(&self, draft: &mut Draft) -> Result<()> {
        let [sources, targets] = &self.names;
        for (from, row) in sources.iter().zip(&self.rows) {
            for (to, count) in targets.iter().zip(&row.cells) {
                // Julia prints a sparse matrix's zeros as dots.
                let count = if matches!(count.as_str(), "" | "⋅") { "0" } else { count };
                draft.entry(from, to, count).map_err(|error| error.at_line(row.line))?;
            }
        }
        draft.mirror()
    }
}

/// The rows of text such as `[0 1; 1 2]`.
pub(super) fn in_brackets(text: &str) -> Option<Vec<Row>> {
    text.trim_start().starts_with('[').then(|| Some(cells::rows(text).ok()?.1))?
}

/// The most numbers in a row.
pub(super) fn width(text: &str) -> usize {
    let numbers = |row: &Row| row.cells.iter().filter(|cell| is_number(cell)).count();
    cells::rows(text).map_or(0, |(_, rows)| rows.iter().map(numbers).max().unwrap_or(0))
}

/// Reads normalised text without arrows.
pub(super) fn read(text: &str) -> Result<Matrix> {
    match frame::read(text) {
        // Beside names, a first row such as `a,0,1` need not be a header.
        Some(frame) if !frame.labels.iter().any(|label| is_number(label)) => {
            Matrix::of_frame(frame).or_else(|_| table(text))
        }
        Some(frame) if frame.is_certain => Matrix::of_frame(frame),
        Some(frame) => table(text).or_else(|_| Matrix::of_frame(frame)),
        None => table(text),
    }
}

fn table(text: &str) -> Result<Matrix> {
    let rows = cells::rows(text)?.1;
    if rows.len() < 2 || !has_cell(&rows, is_number) {
        return Err(ErrorKind::NoRows.into());
    }
    let title = text.split('\n').take(rows[0].line - 1).filter(|line| !line.trim().is_empty());
    let title = title.last().unwrap_or("");
    // Only where zeros are left blank can an empty row or column be a vertex's.
    let likeliest =
        if has_cell(&rows, cells::is_zero) { cells::without_padding(&rows) } else { rows.clone() };
    let filled = rows.into_iter().filter(|row| !row.is_blank()).collect();
    labelled(likeliest, title).or_else(|error| labelled(filled, title).or(Err(error)))
}

fn has_cell(rows: &[Row], wanted: fn(&str) -> bool) -> bool {
    rows.iter().flat_map(|row| &row.cells).any(|cell| wanted(cell))
}

/// The line above the numbers may be a `title`, or the columns' names.
fn labelled(mut rows: Vec<Row>, title: &str) -> Result<Matrix> {
    let mut header: Vec<String> = title
        .split([',', ';', '\t', ' ', '"'])
        .filter(|word| !word.is_empty())
        .map(str::to_owned)
        .collect();
    let first_cells = |rows: &[Row]| -> Vec<String> {
        rows.iter().map(|row| row.cells.first().cloned().unwrap_or_default()).collect()
    };
    let is_name = |cell: &String| !matches!(cell.as_str(), "" | "⋅") && !is_number(cell);
    let (top, side) = (rows[0].cells.get(1..).unwrap_or_default(), first_cells(&rows[1..]));
    // Data frames number their rows and columns, around a blank corner.
    let is_numbered = rows[0].cells.first().is_some_and(String::is_empty)
        && top.len() > 1
        && top == side
        && has_cell(&rows, cells::is_zero)
        && cells::counts_up(top.iter());
    let has_header =
        is_numbered || has_numbers_as_header(&rows) || (top.iter().all(is_name) && !top.is_empty());
    if has_header {
        header = rows.remove(0).cells.into_iter().filter(|cell| !cell.is_empty()).collect();
    }
    let names = first_cells(&rows);
    let has_side = is_numbered || names.iter().all(is_name);
    for row in &mut rows {
        row.cells.drain(..usize::from(has_side).min(row.cells.len()));
    }
    let is_listed = has_header || (title.contains([',', ';', '\t']) && !title.ends_with(':'));
    match (has_side, is_listed && header.len() == rows.len()) {
        (true, _) => Matrix::named(names, header, rows),
        (false, true) => Matrix::named(header, Vec::new(), rows),
        (false, false) => Matrix::unnamed(rows),
    }
}

/// Without its index, pandas writes the vertices' numbers over a square.
fn has_numbers_as_header(rows: &[Row]) -> bool {
    let mut numbers = rows[0].cells.clone();
    numbers.sort_by_key(|number| number.parse::<usize>().ok());
    // Two or three columns are edges, unless one would have no weight.
    let has_no_weight = |row: &Row| row.cells.get(2).is_some_and(|cell| cells::is_zero(cell));
    rows.len() == numbers.len() + 1
        && cells::counts_up(numbers.iter())
        && (numbers.len() > 3 || rows.iter().any(has_no_weight))
}
