//! A data frame from R or pandas, whose row labels must never be taken for numbers.

use super::cells::{self, Row, counts_up, is_number, is_zero, without_padding};

/// A table with its labels set apart.
pub(super) struct Frame {
    pub(super) rows: Vec<Row>,
    /// False where the header could as well be a title, and the labels a column of numbers.
    pub(super) is_certain: bool,
}

/// What data frames and people call a column of row labels.
const INDEX_NAMES: [&str; 10] =
    ["index", "id", "row", "rowname", "rowid", "unnamed: 0", "...1", "行", "序号", "编号"];

/// Reads normalised text, if it has a header and row labels.
pub(super) fn read(text: &str) -> Option<Frame> {
    // R prints a matrix under [,1] and beside [1,], with commas that part nothing.
    let text = text.replace("[,", "V").replace(",]", "]");
    [1, 2, 0].into_iter().find_map(|titles| under_header(&text, titles))
}

/// The header is the first of the last `titles` lines of words, or with none the first row.
fn under_header(text: &str, titles: usize) -> Option<Frame> {
    let mut rows = without_padding(&cells::rows_under(text, titles).ok()?.1);
    // Under its header, pandas prints the index's name on a line of its own.
    if let [header, name, first, ..] = &rows[..]
        && matches!(&name.cells[..], [name] if !is_number(name))
        && first.cells.len() > header.cells.len()
    {
        rows.remove(1);
    }
    join_levels(&mut rows);
    let (header, body) = rows.split_first()?;
    let width = body.first().map(|row| row.cells.len()).filter(|&width| width > 1)?;
    let labels: Vec<String> =
        body.iter().map(|row| row.cells.first().cloned()).collect::<Option<_>>()?;
    let line = |row: &Row| text.split('\n').nth(row.line - 1).unwrap_or("").trim_end();
    let (top, next) = (line(header), line(&body[0]));
    let has_corner = header.cells.len() == width;
    let (corner, columns) = header.cells.split_at(usize::from(has_corner));
    let are_words = |cells: &[String]| !cells.iter().any(|cell| is_number(cell));
    // Only under a header of words is a blank label not a blank zero.
    if labels.iter().any(String::is_empty) && !(corner == [""] && are_words(columns)) {
        return None;
    }
    let is_header =
        !columns.iter().any(String::is_empty) && (are_words(columns) || counts_up(columns.iter()));
    let has_r_quotes = top.starts_with('"') && next.starts_with('"') && !next.ends_with('"');
    let is_printed = top.chars().count() == next.chars().count()
        && top.len() - top.trim_start_matches(' ').len() > labels[0].len()
        && next.starts_with(&labels[0]);

    // Where zeros are written out, a lone blank corner is no zero, whatever numbers stand by it.
    let cells = || body.iter().flat_map(|row| &row.cells);
    let is_frame_of_numbers = !is_header
        && columns.len() > 1
        && (columns == labels || counts_up(labels.iter()))
        && !cells().chain(columns).any(String::is_empty)
        && (1..columns.len().min(256)).all(|at| !columns[..at].contains(&columns[at]));

    let is_certain = match corner {
        [corner]
            if corner.is_empty()
                && is_frame_of_numbers
                && (has_r_quotes
                    || body.iter().any(|row| row.cells[1..].iter().any(|cell| is_zero(cell)))) =>
        {
            true
        }
        [] if is_printed && is_frame_of_numbers => true,
        [corner] if !is_header || is_number(corner) => return None,
        // A table that leaves zeros blank may well open with a blank, 1 and 2.
        [corner] if corner.is_empty() => {
            (columns[0] != "1" || has_r_quotes || are_words(&labels)).then_some(true)?
        }
        [corner] => {
            let is_index = INDEX_NAMES.iter().any(|name| name.eq_ignore_ascii_case(corner));
            (is_index || are_words(&labels)).then_some(true)?
        }
        _ if is_printed && (is_header || !is_number(&columns[0])) => true,
        _ if !is_header || columns.len() + 1 != width => return None,
        _ if has_r_quotes || are_words(&labels) => true,
        _ if !counts_up(labels.iter()) => return None,
        _ if is_number(&columns[0]) => (columns[0] == labels[0]).then_some(true)?,
        _ => columns.iter().all(|name| name.len() < 3 || name.ends_with(char::is_numeric)),
    };
    let rows = body.iter().map(|row| Row { line: row.line, cells: row.cells[1..].to_vec() });
    (is_certain || body.len() > 1).then(|| Frame { rows: rows.collect(), is_certain })
}

/// pandas writes each level of an index in a column of its own, with no heading.
fn join_levels(rows: &mut [Row]) {
    let Some(header) = rows.first().map(|row| &row.cells) else { return };
    let (width, levels) = (header.len(), header.iter().take_while(|cell| cell.is_empty()).count());
    if levels > 1
        && width > levels + 1
        && header[levels..].iter().all(|name| !name.is_empty() && !is_number(name))
        && rows.iter().all(|row| row.cells.len() == width)
    {
        for row in rows {
            let label = row.cells.drain(..levels).collect::<Vec<_>>().join(" ");
            row.cells.insert(0, label.trim().to_owned());
        }
    }
}
