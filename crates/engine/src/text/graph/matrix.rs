//! An adjacency matrix, with or without its vertices' names.

use super::draft::Draft;
use super::fields::letters;
use super::sheet::is_numbering;
use crate::text::cells::{Row, counts_up, is_number, is_zero};
use crate::{ErrorKind, Result};

/// Julia and R print a sparse matrix's zeros as dots.
fn count(cell: &str) -> &str {
    match cell {
        "" | "⋅" | "." | "False" | "FALSE" | "false" => "0",
        _ if is_zero(cell) => "0",
        "True" | "TRUE" | "true" => "1",
        other => other.strip_suffix(",0").unwrap_or(other),
    }
}

fn is_name(cell: &impl AsRef<str>) -> bool {
    !is_number(count(cell.as_ref()))
}

fn first_cells(rows: &[Row]) -> Vec<String> {
    rows.iter().map(|row| row.cell(Some(0)).trim_end_matches(':').to_owned()).collect()
}

/// Whether the first row is a header. Both, if it may be.
pub(super) fn headers(top: &Row, body: &[Row], is_delimited: bool) -> Vec<bool> {
    let (Some((corner, rest)), Some(next)) = (top.cells.split_first(), body.first()) else {
        return vec![false];
    };
    let (labels, cells) = (first_cells(body), || body.iter().flat_map(|row| &row.cells));
    let mut sorted = top.cells.clone();
    sorted.sort_by_key(|number| number.parse::<usize>().ok());
    // Without its index, pandas writes the vertices' numbers over a square.
    let is_over_square = body.len() == top.cells.len()
        && counts_up(sorted.iter())
        && (body.len() > 3 || cells().any(|cell| is_zero(cell)))
        && (body.len() > 2
            || (is_delimited
                && is_numbering(&top.cells)
                && is_zero(next.cell(Some(0)))
                && is_zero(body[1].cell(Some(1)))))
        && (body.len() != 3 || is_delimited || body.iter().any(|row| is_zero(row.cell(Some(2)))));
    let is_framed = corner.is_empty() && !rest.contains(corner) && !labels.contains(corner);
    if (!rest.is_empty() && rest.iter().all(is_name))
        || (rest.iter().any(is_name) && (corner.is_empty() || top.cells == labels))
        || (is_framed && !cells().any(String::is_empty) && (rest.len() > 1 || rest == labels))
        || (top.cells.len() + 1 == next.cells.len()
            && body.len() == top.cells.len()
            && (top.cells == labels || counts_up(labels.iter())))
        || is_over_square
        || (is_name(corner) && rest == labels)
    {
        vec![true]
    } else if is_framed && rest == labels {
        vec![false, true]
    } else {
        vec![false]
    }
}

/// The names of the rows, if they have any, and of the columns.
fn names<'a>(header: Option<&'a Row>, body: &[Row]) -> (Option<Vec<String>>, &'a [String]) {
    let (labels, width) = (first_cells(body), body.first().map_or(0, |row| row.cells.len()));
    let top = header.map_or(&[][..], |header| &header.cells);
    let has_corner = top.first().is_some_and(|corner| {
        top.len() + 1 == width
            || matches!(letters(corner).as_str(), "" | "index" | "id" | "unnamed0")
            || (width == body.len() + 1 && top[1..] == labels)
    });
    match has_corner || labels.iter().all(is_name) {
        true => (Some(labels), &top[usize::from(top.len() >= width).min(top.len())..]),
        false => (None, top),
    }
}

/// Whether the rows are a square of numbers, but for one slip that must be reported.
pub(super) fn fits(rows: &[Row], has_header: bool) -> bool {
    let body = &rows[usize::from(has_header)..];
    let (labels, columns) = names(has_header.then(|| &rows[0]), body);
    let (skip, side) = (usize::from(labels.is_some()), body.len());
    let width = body.iter().map(|row| row.cells.len().saturating_sub(skip)).max().unwrap_or(0);
    let numbers = body
        .iter()
        .flat_map(|row| row.cells.iter().skip(skip))
        .filter(|cell| !is_name(cell))
        .count();
    let is_square = width == side && side > 1 && (!has_header || columns.len() == side);
    let is_by_name = labels.is_some_and(|labels| shares_names(&labels, columns));
    (is_square || is_by_name) && numbers > 0 && numbers + 1 >= side * width
}

/// Whether every row has a column of its name. The sink may have a column and no row.
fn shares_names(labels: &[String], columns: &[String]) -> bool {
    let holds = |all: &[String], some: &[String]| {
        !some.is_empty() && some.iter().all(|name| all.contains(name))
    };
    (labels.len() == columns.len() || labels.iter().any(is_name))
        && labels.len() < 999
        && columns.len() < 999
        && holds(columns, labels)
}

pub(super) fn read(
    header: Option<&Row>,
    body: &[Row],
    is_named: bool,
    draft: &mut Draft,
) -> Result<()> {
    // NumPy and pandas print a large matrix with dots for its middle.
    if body.iter().any(|row| row.cells.iter().any(|cell| cell == "...")) {
        return Err(ErrorKind::NotWhole.with(&[&"..."]));
    }
    let (labels, columns) = names(header, body);
    let skip = usize::from(labels.is_some());
    let is_stock = |name: &String| is_number(name.trim_start_matches(['V', 'X']));
    let are_named = columns.len() == body.len();
    let sources = match labels {
        // pandas numbers the rows where only columns are named.
        Some(labels)
            if !(are_named && counts_up(labels.iter()) && !columns.iter().all(is_stock)) =>
        {
            labels
        }
        _ if are_named && (is_named || skip == 1 || columns.iter().all(is_stock)) => {
            columns.to_vec()
        }
        _ => (0..body.len()).map(|vertex| vertex.to_string()).collect(),
    };
    // A name that heads another column than its row's is no mere respelling, as R's are.
    let is_moved = |(at, name): (usize, &String)| {
        is_name(name) && sources.contains(name) && sources.get(at) != Some(name)
    };
    let is_by_name =
        shares_names(&sources, columns) || columns.iter().take(999).enumerate().any(is_moved);
    let targets = if is_by_name { columns } else { &sources };
    if let Some(row) = body.iter().find(|row| row.cells.len() != skip + targets.len()) {
        let found = row.cells.len().saturating_sub(skip);
        return Err(ErrorKind::MatrixShape.with(&[&found, &targets.len()]).at_line(row.line));
    }
    let is_total =
        |name: &&String| ["total", "sum", "all", "合计", "总计"].contains(&&*letters(name));
    if let Some(name) = sources.last().into_iter().chain(targets.last()).find(is_total) {
        draft.doubt(ErrorKind::Totals.with(&[name]));
    }
    for names in [&sources[..], targets] {
        for (at, name) in names.iter().enumerate() {
            draft.vertex(name)?;
            if names[..at].contains(name) {
                return Err(ErrorKind::Twice.with(&[name]));
            }
        }
    }
    for (from, row) in sources.iter().zip(body) {
        for (to, cell) in targets.iter().zip(&row.cells[skip..]) {
            draft.entry(from, to, count(cell)).map_err(|error| error.at_line(row.line))?;
        }
    }
    draft.mirror()
}
