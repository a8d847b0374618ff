//! A data frame's header and row labels, which neither counts nor graphs may take for numbers.

use super::cells::{Row, is_number, is_word, is_zero, without_padding};

/// What data frames and people call a column of row labels.
const INDEX_NAMES: [&str; 10] =
    ["index", "id", "row", "rowname", "rowid", "unnamed: 0", "...1", "行", "序号", "编号"];

/// Whether a first row is a header, with a column of labels under it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Labels {
    Absent,
    /// The header could as well be a title or numbers, and the labels a column of numbers.
    Possible,
    Certain,
}

/// R prints a matrix under `[,1]` and beside `[1,]`. This quotes them, as R does in a file.
pub(super) fn without_r_brackets(text: &str) -> String {
    if !text.contains("[,1]") && !text.contains("[1,] ") {
        return text.to_owned();
    }
    text.replace("[,", "\"V").replace(",]", "\"").replace(['[', ']'], "\"")
}

/// Leaves out padding, and the line that pandas prints under a header for the index's name.
pub(super) fn tidied(rows: &[Row]) -> Vec<Row> {
    let mut rows = without_padding(rows);
    if let [header, name, first, ..] = &rows[..]
        && matches!(&name.cells[..], [name] if is_word(name) && *name != header.cells[0])
        && first.cells.len() > header.cells.len()
    {
        rows.remove(1);
    }
    rows
}

pub(super) fn first_cells(rows: &[Row]) -> Vec<String> {
    rows.iter().map(|row| row.cell(Some(0)).trim_end_matches(':').to_owned()).collect()
}

/// Whether cells count up from 0 or from 1, as labels do.
pub(super) fn counts_up(cells: &[String]) -> bool {
    (0..2).any(|first: usize| cells.iter().zip(first..).all(|(cell, at)| *cell == at.to_string()))
}

/// Whether cells are the 0, 1, 2… that pandas writes over columns that have no names.
pub(super) fn is_numbering(cells: &[String]) -> bool {
    counts_up(cells) && cells.first().is_some_and(|first| first == "0")
}

pub(super) fn are_words(cells: &[String]) -> bool {
    !cells.is_empty() && cells.iter().all(|cell| is_word(cell))
}

/// Whether R quoted the header and labels alone, or a printed header stands clear of the labels.
fn is_set_off(top: &Row, next: &Row, text: &str) -> bool {
    let line = |row: &Row| text.split('\n').nth(row.line - 1).unwrap_or("").trim_end();
    let (label, top, next) = (next.cell(Some(0)), line(top), line(next));
    let is_quoted = |line: &str| line.trim_start().starts_with('"');
    let indent = top.len() - top.trim_start_matches(' ').len();
    (is_quoted(top) && is_quoted(next) && !next.ends_with('"'))
        || (top.chars().count() == next.chars().count()
            && indent > label.len()
            && next.starts_with(label))
}

/// Judges the rows that were cut from `text`.
pub(super) fn labels(rows: &[Row], text: &str) -> Labels {
    let [top, next, ..] = rows else { return Labels::Absent };
    let (labels, width) = (first_cells(&rows[1..]), next.cells.len());
    let cells = || rows[1..].iter().flat_map(|row| row.cells.iter().skip(1));
    let corner = top.cells.first().filter(|_| top.cells.len() == width).map(String::as_str);
    let columns = &top.cells[usize::from(corner.is_some())..];
    // pandas leaves a blank over each level of an index.
    let levels = columns.iter().take_while(|name| name.is_empty()).count();
    let is_named =
        are_words(columns) || (levels + 1 < columns.len() && are_words(&columns[levels..]));
    let is_header = is_named || counts_up(columns);
    let are_keys = |names: &[String]| {
        let is_new = |at: usize| !names[at].is_empty() && !names[..at].contains(&names[at]);
        names.len() > 1 && (0..names.len().min(256)).all(is_new)
    };
    let are_keyed = are_keys(columns) && are_keys(&labels);
    let is_matched = columns == labels || (counts_up(columns) && counts_up(&labels));
    let is_full = !cells().any(String::is_empty);
    let is_set_off = is_set_off(top, next, text);
    let is_stock = |name: &String| name.len() < 3 || name.ends_with(char::is_numeric);

    let (is_certain, is_possible) = match corner {
        _ if width < 2 || columns.is_empty() || corner.is_some_and(is_number) => (false, false),
        Some("") if is_named => (true, true),
        _ if labels.iter().any(String::is_empty) => (false, false),
        // A table that leaves zeros blank may well open with a blank, 1 and 2.
        Some("") => {
            let is_index = columns == labels || (!is_header && counts_up(&labels));
            let writes_zeros = is_full && cells().any(|cell| is_zero(cell));
            let is_certain = is_numbering(columns)
                || ((is_header || are_keyed)
                    && (is_set_off || labels.iter().any(|label| is_word(label))))
                || (are_keyed && writes_zeros && is_index);
            (is_certain, are_keyed && (is_full || is_matched))
        }
        Some(corner) => {
            let is_index = INDEX_NAMES.iter().any(|name| name.eq_ignore_ascii_case(corner));
            (is_header && (is_index || are_words(&labels)), are_keyed && is_matched)
        }
        None if is_set_off && (is_header || are_keyed || is_word(&columns[0])) => (true, true),
        None if columns.len() + 1 != width => (false, false),
        None if columns == labels || (is_header && are_words(&labels)) => (true, true),
        None if !counts_up(&labels) => (false, false),
        None if is_named => (columns.iter().all(is_stock), labels.len() > 1),
        None => (is_header && columns[0] == labels[0], false),
    };
    match (is_certain, is_possible) {
        (true, _) => Labels::Certain,
        (_, true) => Labels::Possible,
        _ => Labels::Absent,
    }
}
