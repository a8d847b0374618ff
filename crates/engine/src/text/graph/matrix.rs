//! An adjacency matrix, with or without its vertices' names.

use super::draft::Draft;
use super::fields::letters;
use crate::text::cells::{Row, is_number, is_word, is_zero};
use crate::text::data_frame::{Labels, are_words, counts_up, first_cells};
use crate::{ErrorKind, Result};

const TOTALS: [&str; 8] = ["total", "sum", "all", "deg", "degree", "合计", "总计", "度数"];

/// Julia and R print a sparse matrix's zeros as dots.
fn count(cell: &str) -> &str {
    match cell {
        "" | "⋅" | "." | "False" | "FALSE" | "false" => "0",
        _ if is_zero(cell) => "0",
        "True" | "TRUE" | "true" => "1",
        other => other.strip_suffix(",0").unwrap_or(other),
    }
}

/// Rows of multiplicities, with the names that stand over and beside them.
pub(super) struct Matrix<'a> {
    columns: &'a [String],
    labels: Option<Vec<String>>,
    body: &'a [Row],
}

/// Whether the first row is a header. Both, if it may be.
pub(super) fn headers(rows: &[Row], labels: Labels) -> Vec<bool> {
    let mut numbers = rows[0].cells.clone();
    numbers.sort_by_key(|number| number.parse::<usize>().ok());
    // Without its index, pandas writes the vertices' numbers over a square. Three columns are
    // edges, unless one would have no weight.
    let is_over_square = rows.len() == numbers.len() + 1
        && counts_up(&numbers)
        && (numbers.len() > 3 || rows[1..].iter().any(|row| is_zero(row.cell(Some(2)))));
    match labels {
        _ if is_over_square || are_words(rows[0].cells.get(1..).unwrap_or_default()) => vec![true],
        // Beside names, a first row such as `a,0,1` need not be a header.
        Labels::Certain => {
            vec![!is_word(&rows[0].cells[0]) || Matrix::of(rows, true, labels).fits()]
        }
        Labels::Possible if is_word(&rows[0].cells[0]) => vec![true],
        Labels::Possible => vec![false, true],
        Labels::Absent => vec![false],
    }
}

impl<'a> Matrix<'a> {
    pub(super) fn of(rows: &'a [Row], has_header: bool, framed: Labels) -> Self {
        let (top, body) = rows.split_at(usize::from(has_header));
        let (top, labels) = (top.first().map_or(&[][..], |top| &top.cells), first_cells(body));
        let is_labelled = (has_header && framed != Labels::Absent) || are_words(&labels);
        let has_corner = is_labelled && has_header && top.len() >= body[0].cells.len();
        Self {
            columns: &top[usize::from(has_corner)..],
            labels: is_labelled.then_some(labels),
            body,
        }
    }

    /// Whether it is a square of numbers, but for one slip that must be reported.
    pub(super) fn fits(&self) -> bool {
        let Self { columns, labels, body } = self;
        let rows = body
            .iter()
            .map(|row| row.cells.get(usize::from(labels.is_some())..).unwrap_or_default());
        let (side, width) = (body.len(), rows.clone().map(<[_]>::len).max().unwrap_or(0));
        let numbers = rows.flatten().filter(|cell| is_number(count(cell))).count();
        let is_square = width == side && side > 1 && [0, side].contains(&columns.len());
        labels
            .as_ref()
            .is_some_and(|labels| shares_names(labels, columns) && 2 * numbers > side * width)
            || (is_square && numbers + 1 >= side * width)
    }

    pub(super) fn read(self, draft: &mut Draft) -> Result<()> {
        let Self { columns, labels, body } = self;
        // NumPy and pandas print a large matrix with dots for its middle.
        if body.iter().any(|row| row.cells.iter().any(|cell| cell == "...")) {
            return Err(ErrorKind::NotWhole.with(&[&"..."]));
        }
        let skip = usize::from(labels.is_some());
        let is_stock = |name: &String| is_number(name.trim_start_matches(['V', 'X']));
        let are_named = columns.len() == body.len();
        let sources = match labels {
            // pandas numbers the rows where only columns are named.
            Some(labels) if !are_named || !counts_up(&labels) || columns.iter().all(is_stock) => {
                labels
            }
            _ if are_named => columns.to_vec(),
            _ => (0..body.len()).map(|vertex| vertex.to_string()).collect(),
        };
        // A name that heads another column than its row's is no mere respelling, as R's are.
        let is_moved = |(at, name): (usize, &String)| {
            is_word(name) && sources.contains(name) && sources.get(at) != Some(name)
        };
        let is_by_name =
            shares_names(&sources, columns) || columns.iter().take(999).enumerate().any(is_moved);
        let targets = if is_by_name { columns } else { &sources };
        if let Some(row) = body.iter().find(|row| row.cells.len() != skip + targets.len()) {
            let found = row.cells.len().saturating_sub(skip);
            return Err(ErrorKind::MatrixShape.with(&[&found, &targets.len()]).at_line(row.line));
        }
        let is_total = |name: &&String| TOTALS.contains(&&*letters(name));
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
}

/// Whether every row has a column of its name. The sink may have a column and no row.
fn shares_names(labels: &[String], columns: &[String]) -> bool {
    (labels.len() == columns.len() || labels.iter().any(|label| is_word(label)))
        && labels.len().max(columns.len()) < 999
        && labels.iter().all(|name| columns.contains(name))
}
