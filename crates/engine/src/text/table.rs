//! Tables of counts. Where the text allows several readings, the size decides or nothing does.

use super::cells::{self, Row, Source, counts_up, is_zero, without_padding};
use super::{clicks, frame, integer, normalise};
use crate::clicks::MAX_CLICKS;
use crate::grid::MAX_SIDE;
use crate::linear::widen;
use crate::report::{Reading, ReadingOptions};
use crate::{BigInt, ErrorKind, Result, Size};
use num_traits::{Signed, ToPrimitive};

/// A whole number of either sign for each dial.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Table {
    /// Rows by columns.
    pub size: Size,
    /// Row by row.
    pub entries: Vec<BigInt>,
}

impl Table {
    /// The entries as clicks: none negative, and within the limit in all.
    pub fn counts(&self) -> Result<Vec<u64>> {
        if let Some(dial) = self.entries.iter().position(BigInt::is_negative) {
            return Err(ErrorKind::NegativeCount.with(&[&self.size.name(dial)]));
        }
        if self.entries.iter().sum::<BigInt>() > MAX_CLICKS.into() {
            return Err(ErrorKind::TooManyClicks.into());
        }
        Ok(self.entries.iter().filter_map(BigInt::to_u64).collect())
    }
}

/// Reads digits split by `/`, lines from a spreadsheet or a data frame, JSON, a LaTeX matrix or a
/// Markdown table. With a size, it also reads a list of clicks, or every count on one line.
pub fn table(text: &str, expected: Option<Size>) -> Result<Table> {
    table_under(text, expected, None)
}

/// The same, where `header` may say whether a first row of numbers is a header.
pub fn table_under(text: &str, expected: Option<Size>, header: Option<bool>) -> Result<Table> {
    let plain = normalise(text)?;
    let from_clicks = |size| {
        clicks(text, size).map(|clicks| Table { size, entries: widen(&clicks.counts(size)) })
    };
    let is_clicks = plain.contains(',') && from_clicks(Size::new(MAX_SIDE, MAX_SIDE)?).is_ok();
    // Clicks are known by their marks, so a mistake in them is a mistake in clicks.
    let has_marks = plain.contains(',') && plain.trim_start().starts_with('(');
    if let Some(size) = expected.filter(|_| has_marks) {
        return from_clicks(size);
    }
    // Bare pairs such as `1,2` are a table first.
    let is_no_table = || {
        rows_of(&plain, None, header).is_err_and(|error| error.kind() != ErrorKind::AmbiguousTable)
    };
    if is_clicks && (plain.contains(['x', 'X', '×', '*', '(']) || is_no_table()) {
        return expected.map_or(Err(ErrorKind::NoRows.into()), from_clicks);
    }
    rows_of(&plain, expected, header)
}

fn rows_of(plain: &str, expected: Option<Size>, header: Option<bool>) -> Result<Table> {
    let (source, rows) = cells::rows(plain)?;
    let top = without_padding(&rows).into_iter().next().ok_or(ErrorKind::NoRows);
    let (top, headings) = top.map_or((0, Vec::new()), |row| (row.line, row.cells));
    let is_headed = |way: &Vec<Row>| way.iter().all(|row| row.line > top);
    let mut ways = readings(source, rows, expected.is_some());
    let frame = frame::read(plain);
    let line = |number: usize| plain.split('\n').nth(number.wrapping_sub(1)).unwrap_or("");
    let is_delimited = |line: &str| line.trim_matches([',', ';', '\t']).contains([',', ';', '\t']);
    // pandas writes 0, 1, 2… over columns that have no names.
    let is_numbering = headings.first().is_some_and(|first| first == "0")
        && counts_up(headings.iter())
        && (is_delimited(line(top)) || headings.len() == 1 || header.is_some())
        && !is_delimited(line(top.saturating_sub(1)));
    if source == Source::Lines && (is_numbering || (header == Some(true) && top == 1)) {
        let mut body = cells::rows(plain)?.1;
        body.retain(|row| row.line > top);
        ways.extend(
            (!body.is_empty())
                .then(|| blank_readings(body, expected.is_some()))
                .into_iter()
                .flatten(),
        );
    }
    if let Some(frame) = frame {
        ways.truncate(if frame.is_certain { 0 } else { ways.len() });
        ways.push(frame.rows);
    }
    if ways.iter().any(|way| Some(is_headed(way)) == header) {
        ways.retain(|way| Some(is_headed(way)) == header);
    }
    if let (Some(size), [only]) = (expected, &ways[0][..])
        && only.cells.len() == size.dials()
    {
        let row = |cells: &[String]| Row { line: only.line, cells: cells.to_vec() };
        ways[0] = only.cells.chunks(size.columns()).map(row).collect();
    }
    let mut readings: Vec<Result<Table>> = ways.iter().map(|rows| read(rows)).collect();
    let sound = readings
        .iter()
        .zip(&ways)
        .filter_map(|(table, way)| Some((table.clone().ok()?, is_headed(way))));
    let mut sound: Vec<(Table, bool)> = sound.collect();
    sound.dedup_by(|one, other| one.0 == other.0);
    if let Some(size) = expected {
        let first = readings.swap_remove(0);
        return sound
            .into_iter()
            .map(|(table, _)| table)
            .find(|table| table.size == size)
            .map_or_else(|| first.and_then(|table| size.expect(table.size).map(|()| table)), Ok);
    }
    if sound.len() < 2 {
        return readings.swap_remove(0);
    }
    let listed = sound.iter().map(|(table, is_headed)| {
        let size = Some(table.size.to_string());
        let options = match sound.iter().filter(|other| other.1 == *is_headed).count() {
            1 => ReadingOptions { header: Some(*is_headed), ..ReadingOptions::default() },
            _ => ReadingOptions { size: size.clone(), ..ReadingOptions::default() },
        };
        (Reading { options: options.clone(), graph: None, size }, options)
    });
    Err(ErrorKind::AmbiguousTable.between(listed.collect()))
}

/// The ways to read some rows, likeliest first. Long shots count only if a size can confirm them.
fn readings(source: Source, rows: Vec<Row>, size_known: bool) -> Vec<Vec<Row>> {
    let is_digits = |row: &Row| matches!(&row.cells[..], [cell] if cell.bytes().all(|byte| byte.is_ascii_digit()));
    match source {
        Source::Matrix => vec![rows],
        Source::Markdown => under_header(rows),
        Source::Slashes | Source::Lines if rows.iter().all(is_digits) => {
            digit_rows(source, rows, size_known)
        }
        Source::Slashes => vec![rows],
        Source::Lines => blank_readings(rows, size_known).into_iter().flat_map(labelled).collect(),
    }
}

/// `20002` is five counts, unless it could as well be one of a column of counts.
fn digit_rows(source: Source, column: Vec<Row>, size_known: bool) -> Vec<Vec<Row>> {
    let spell = |row: &Row| Row {
        line: row.line,
        cells: row.cells[0].chars().take(MAX_SIDE * MAX_SIDE + 1).map(String::from).collect(),
    };
    let digits: Vec<Row> = column.iter().map(spell).collect();
    let padded = column.iter().any(|row| row.cells[0].len() > 1 && row.cells[0].starts_with('0'));
    let square = digits.iter().all(|row| row.cells.len() == digits.len());
    let certain = padded || (!size_known && (source == Source::Slashes || square));
    if certain { vec![digits] } else { vec![digits, column] }
}

/// A row of empty cells is zeros in a table that leaves zeros blank, and otherwise padding.
fn blank_readings(rows: Vec<Row>, size_known: bool) -> Vec<Vec<Row>> {
    let trimmed = without_padding(&rows);
    let cells = || trimmed.iter().flat_map(|row| &row.cells);
    let (has_zeros, has_blanks) =
        (cells().any(|cell| is_zero(cell)), cells().any(String::is_empty));
    match (has_zeros, has_blanks || trimmed.is_empty()) {
        (true, false) if !size_known => vec![trimmed],
        (true, _) => vec![trimmed, rows],
        (false, true) => vec![rows],
        (false, false) => vec![rows, trimmed],
    }
}

fn without_labels(rows: &[Row]) -> Vec<Row> {
    rows[1..]
        .iter()
        .map(|row| Row { line: row.line, cells: row.cells.iter().skip(1).cloned().collect() })
        .collect()
}

/// A blank corner with numbered rows and columns may be labels, as data frames write them.
fn labelled(rows: Vec<Row>) -> Vec<Vec<Row>> {
    let has_labels = rows.len() > 2
        && rows[0].cells.len() > 2
        && rows[0].cells[0].is_empty()
        && counts_up(rows[0].cells[1..].iter())
        && counts_up(rows[1..].iter().filter_map(|row| row.cells.first()));
    match has_labels {
        true if rows[0].cells[1] == "0" => vec![without_labels(&rows)],
        true => vec![without_labels(&rows), rows],
        false => vec![rows],
    }
}

/// Markdown needs a header, so people put words, nothing, labels or their first row there.
fn under_header(rows: Vec<Row>) -> Vec<Vec<Row>> {
    let Some((Row { cells: header, .. }, body)) = rows.split_first() else { return vec![rows] };
    let body = body.to_vec();
    let is_number = |cell: &String| integer(cell).is_ok();
    let first_column = || body.iter().filter_map(|row| row.cells.first());
    let side_labels = counts_up(first_column())
        || first_column().all(|cell| !cell.is_empty() && !is_number(cell));
    let top_labels =
        header.len() > 1 && (counts_up(header[1..].iter()) || !header.iter().any(is_number));
    let corner_is_set_apart = !is_number(&header[0])
        && header[1..].iter().all(|cell| !cell.is_empty())
        && (header[0].is_empty() || header.iter().any(is_number));
    if body.is_empty() {
        vec![rows]
    } else if side_labels && top_labels && corner_is_set_apart {
        vec![without_labels(&rows)]
    } else if !header.iter().any(is_number) {
        if side_labels && top_labels && body.len() > 2 {
            vec![body, without_labels(&rows)]
        } else {
            vec![body]
        }
    } else if header.len() > 1 && counts_up(header.iter()) {
        vec![body, rows]
    } else {
        vec![rows]
    }
}

fn read(rows: &[Row]) -> Result<Table> {
    let width = rows.first().ok_or(ErrorKind::NoRows)?.cells.len();
    if let Some(row) = rows.iter().find(|row| row.cells.len() != width) {
        return Err(ErrorKind::Ragged.with(&[&row.cells.len(), &width]).at_line(row.line));
    }
    let size = Size::new(rows.len(), width)?;
    let mut entries = Vec::new();
    for row in rows {
        for (column, cell) in row.cells.iter().enumerate() {
            // 1,000 unquoted among commas or spaces would otherwise become two counts.
            let severed =
                column > 0 && cell.len() == 3 && cell.starts_with('0') && !cell.contains('.');
            let value = match cell.as_str() {
                "" => Ok(BigInt::ZERO),
                _ if severed => Err(ErrorKind::AmbiguousNumber
                    .with(&[&format_args!("{},{cell}", row.cells[column - 1])])),
                _ => integer(cell),
            };
            entries.push(value.map_err(|error| error.at_line(row.line))?);
        }
    }
    Ok(Table { size, entries })
}
