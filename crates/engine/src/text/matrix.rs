//! An adjacency matrix that was typed or saved as a table, with or without its vertices' names.

use super::cells::{self, Row};
use crate::{ErrorKind, Result};

/// A square of multiplicities, still as text.
pub(super) struct Matrix {
    /// Of the rows' vertices, and of the columns'.
    pub(super) names: [Vec<String>; 2],
    pub(super) rows: Vec<Row>,
}

impl Matrix {
    /// With its vertices numbered from 0.
    pub(super) fn unnamed(rows: Vec<Row>) -> Self {
        let names: Vec<String> = (0..rows.len()).map(|vertex| vertex.to_string()).collect();
        Self { names: [names.clone(), names], rows }
    }
}

/// Reads normalised text without arrows. `None` if it is no table of numbers at all.
pub(super) fn read(text: &str) -> Option<Result<Matrix>> {
    let rows = cells::rows(text).ok()?.1;
    if rows.len() < 2 || !has_cell(&rows, is_number) {
        return None;
    }
    let title = text.split('\n').take(rows[0].line - 1).filter(|line| !line.trim().is_empty());
    let title = title.last().unwrap_or("");
    // Only where zeros are left blank can an empty row or column be a vertex's.
    let likeliest =
        if has_cell(&rows, cells::is_zero) { cells::without_padding(&rows) } else { rows.clone() };
    let filled = rows.into_iter().filter(|row| !row.is_blank()).collect();
    Some(labelled(likeliest, title).or_else(|error| labelled(filled, title).or(Err(error))))
}

fn has_cell(rows: &[Row], wanted: fn(&str) -> bool) -> bool {
    rows.iter().flat_map(|row| &row.cells).any(|cell| wanted(cell))
}

/// By its look alone. The reading of each edge checks its value.
fn is_number(cell: &str) -> bool {
    cell.starts_with(|c: char| c.is_ascii_digit())
        && cell.chars().all(|c| c.is_ascii_digit() || " ,.^+eE".contains(c))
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
    let is_name = |cell: &String| !cell.is_empty() && !is_number(cell);
    let (top, side) = (rows[0].cells.get(1..).unwrap_or_default(), first_cells(&rows[1..]));
    // Data frames number their rows and columns, around a blank corner.
    let is_numbered = rows[0].cells.first().is_some_and(String::is_empty)
        && top.len() > 1
        && top == side
        && has_cell(&rows, cells::is_zero)
        && cells::counts_up(top.iter());
    let has_header = is_numbered || (top.iter().all(is_name) && !top.is_empty());
    if has_header {
        header = rows.remove(0).cells.into_iter().filter(|cell| !cell.is_empty()).collect();
    }
    let names = first_cells(&rows);
    let has_side = is_numbered || names.iter().all(is_name);
    for row in &mut rows {
        row.cells.drain(..usize::from(has_side).min(row.cells.len()));
    }
    if let Some(row) = rows.iter().find(|row| row.cells.len() != rows.len()) {
        return Err(ErrorKind::MatrixShape
            .with(&[&row.cells.len(), &rows.len()])
            .at_line(row.line));
    }
    let is_listed = has_header || title.contains([',', ';', '\t']);
    let names = match (has_side, is_listed && header.len() == rows.len()) {
        (true, _) => names,
        (false, true) => header.clone(),
        (false, false) => return Ok(Matrix::unnamed(rows)),
    };
    if let Some(twice) = (1..names.len()).find(|&at| names[..at].contains(&names[at])) {
        return Err(ErrorKind::Twice.with(&[&names[twice]]));
    }
    let columns = header.split_off(header.len().saturating_sub(names.len()));
    let is_reordering = names.iter().all(|name| columns.contains(name));
    Ok(Matrix { names: [names.clone(), if is_reordering { columns } else { names }], rows })
}
