//! Tables of counts. Where the text allows several readings, the size decides or nothing does.

use super::cells::{self, Row, is_number, is_zero, without_padding};
use super::data_frame::{self, Labels, counts_up, first_cells};
use super::{clicks, integer, normalise};
use crate::clicks::MAX_CLICKS;
use crate::grid::MAX_SIDE;
use crate::linear::widen;
use crate::reading::{Reading, ReadingOptions};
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
/// `header` says whether the first row is one, if that is known.
pub fn table(text: &str, expected: Option<Size>, header: Option<bool>) -> Result<Table> {
    let plain = normalise(text)?;
    // Clicks are known by their marks, so a mistake in them is a mistake in clicks.
    let has_marks = expected.is_some() && plain.trim_start().starts_with('(');
    // Bare pairs such as `1,2` are a table first.
    let is_no_table = || {
        plain.contains(['x', 'X', '×', '*', '('])
            || rows_of(&plain, None, header).is_err_and(|error| error.readings().is_empty())
    };
    let largest = Size::new(MAX_SIDE, MAX_SIDE)?;
    if plain.contains(',') && (has_marks || (clicks(text, largest).is_ok() && is_no_table())) {
        let size = expected.ok_or(ErrorKind::NoRows)?;
        return Ok(Table { size, entries: widen(&clicks(text, size)?.counts(size)) });
    }
    rows_of(&plain, expected, header)
}

fn rows_of(plain: &str, expected: Option<Size>, header: Option<bool>) -> Result<Table> {
    let mut ways = ways(&data_frame::without_r_brackets(plain), expected.is_some(), header)?;
    if ways.iter().any(|way| Some(way.1) == header) {
        ways.retain(|way| Some(way.1) == header);
    }
    if let (Some(size), [only]) = (expected, &ways[0].0[..])
        && only.cells.len() == size.dials()
    {
        ways[0].0 = Row::numbered(only.cells.chunks(size.columns()).map(<[_]>::to_vec));
    }
    let mut sound: Vec<(Table, bool)> =
        ways.iter().filter_map(|(rows, is_headed)| Some((read(rows).ok()?, *is_headed))).collect();
    sound.dedup_by(|one, other| one.0 == other.0);
    if let Some((fitting, _)) = sound.iter().find(|(table, _)| Some(table.size) == expected) {
        return Ok(fitting.clone());
    }
    if expected.is_some() || sound.len() < 2 {
        let table = read(&ways[0].0)?;
        return expected.unwrap_or(table.size).expect(table.size).map(|()| table);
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

/// Each body of counts that a text may have, likeliest first, and whether it leaves out a header.
/// Long shots count only if a size can confirm them.
fn ways(text: &str, size_known: bool, header: Option<bool>) -> Result<Vec<(Vec<Row>, bool)>> {
    let lines: Vec<&str> = text.split('\n').collect();
    let is_prose = |line: &&&str| is_title(line) || !line.contains(char::is_alphanumeric);
    let opening = lines.iter().take_while(is_prose).count() % lines.len();
    // Markdown needs a header, even an empty one.
    let is_top = |line: &&str| is_title(line) || (line.contains('|') && cells::is_rule(line));
    let titles = lines[..opening].iter().rposition(is_top).map_or(0, |last| last + 1);
    let body = lines[titles..].join("\n");
    let (unfolded, mark) = (cells::unfolded(&body), cells::delimiter(&body));
    let (all, titles, is_lines) = match (cells::matrix(text)?, &unfolded) {
        (Some(rows), _) => (rows, 0, false),
        (_, Some(body)) => (cells::split(body, cells::delimiter(body))?, 0, true),
        _ => (cells::split(text, mark)?, titles, true),
    };
    let (above, rows) = all.split_at(all.partition_point(|row| row.line <= titles));
    let (is_markdown, is_slashed) = (mark == Some('|'), body.contains('/'));
    let is_digits = |row: &Row| matches!(&row.cells[..], [cell] if cell.bytes().all(|byte| byte.is_ascii_digit()));
    let spellings = |rows: &[Row]| match rows.to_vec() {
        rows if !is_lines || is_markdown => vec![rows],
        rows if rows.iter().all(is_digits) => digit_rows(rows, is_slashed, size_known),
        rows if is_slashed => vec![rows],
        rows => blank_readings(rows, size_known),
    };
    let mut ways = spellings(rows);
    let top = without_padding(rows).into_iter().next().unwrap_or_default();
    // The header is the last line of words, the one before it, or the first row.
    let starts = (0..above.len()).rev().filter(|&at| !above[at].is_blank());
    let starts = starts.take(2).chain([above.len()]);
    let framed = starts.map(|start| data_frame::tidied(&all[start..])).find_map(|rows| {
        let is_indexed = is_markdown && rows.len() > 2 && counts_up(&first_cells(&rows[1..]));
        let is_certain = match data_frame::labels(&rows, text) {
            Labels::Certain => true,
            Labels::Possible => is_indexed,
            Labels::Absent => (is_indexed && !is_number(&rows[0].cells[0])).then_some(false)?,
        };
        let levels = rows[0].cells.iter().take_while(|cell| cell.is_empty()).count().max(1);
        let counts =
            |row: &Row| Row { cells: row.cells.iter().skip(levels).cloned().collect(), ..*row };
        Some((rows[1..].iter().map(counts).collect(), is_certain))
    });
    let is_numbering = data_frame::is_numbering(&top.cells);
    let could_head = match mark {
        _ if !is_lines || unfolded.is_some() => false,
        _ if header == Some(true) => top.line == 1 || is_numbering,
        _ if above.iter().any(|row| mark.is_some() && row.filled().len() > 1) => false,
        Some('|') => counts_up(&top.cells) && top.cells.len() > 1,
        _ => is_numbering && (mark.is_some() || top.cells.len() == 1),
    };
    let under_top = &rows[rows.partition_point(|row| row.line <= top.line)..];
    if let Some((rows, is_certain)) = framed {
        ways.retain(|_| !is_certain);
        ways.push(rows);
    } else if could_head && !under_top.is_empty() {
        ways.extend(blank_readings(under_top.to_vec(), size_known));
    }
    let is_headed = |rows: &[Row]| rows.iter().all(|row| row.line > top.line);
    Ok(ways.into_iter().map(|rows| (rows.clone(), is_headed(&rows))).collect())
}

/// Words, and not a row of counts with a slip in it: that must be reported, never dropped.
fn is_title(line: &str) -> bool {
    let parts = |marks: &[char]| line.split(marks).filter(|part| !part.trim().is_empty()).collect();
    let cells: Vec<&str> = parts(&['\t', ',', ';', '|']);
    let words: Vec<&str> = parts(&['\t', ',', ';', '|', ' ', '"']);
    let numbers =
        words.iter().filter(|word| word.bytes().all(|byte| byte.is_ascii_digit())).count();
    // O, I and l are what gets typed for 0 and 1.
    let is_letter = |c: char| (c.is_ascii_alphabetic() && !"OoIleE".contains(c)) || c > '\u{2e7f}';
    line.matches(is_letter).count() >= if line.contains('|') { 1 } else { 2 }
        && (numbers == 0 || (2 * numbers <= words.len() && words.len() > cells.len()))
}

/// `20002` is five counts, unless it could as well be one of a column of counts.
fn digit_rows(column: Vec<Row>, is_slashed: bool, size_known: bool) -> Vec<Vec<Row>> {
    let spell = |row: &Row| Row {
        line: row.line,
        cells: row.cells[0].chars().take(MAX_SIDE * MAX_SIDE + 1).map(String::from).collect(),
    };
    let digits: Vec<Row> = column.iter().map(spell).collect();
    let padded = column.iter().any(|row| row.cells[0].len() > 1 && row.cells[0].starts_with('0'));
    let square = digits.iter().all(|row| row.cells.len() == digits.len());
    let certain = padded || (!size_known && (is_slashed || square));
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
