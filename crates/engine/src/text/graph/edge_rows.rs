//! Edges one to a row, bare or under a header.

use super::draft::Draft;
use super::fields;
use super::sheet::{Sheet, is_numbering};
use crate::text::cells::{Row, counts_up, is_number, is_zero};
use crate::text::{integer, json};
use crate::{Error, ErrorKind, Result};
use std::collections::BTreeSet;

/// What R, pandas and spreadsheets write where a value is missing.
const MISSING: [&str; 9] = ["NA", "NaN", "nan", "<NA>", "N/A", "n/a", "NULL", "null", "None"];

fn is_missing(cell: &str) -> bool {
    MISSING.contains(&cell)
        || cell == "#N/A"
        || (cell.starts_with('#') && cell.ends_with(['!', '?']))
}

fn is_word(cell: &str) -> bool {
    !cell.is_empty() && !is_number(cell) && !cell.starts_with('{')
}

/// Whether a first row that names no source and target is a header. Both, if it may be.
pub(super) fn headers(top: &Row, body: &[Row], is_delimited: bool, is_set_off: bool) -> Vec<bool> {
    let ([from, to, rest @ ..], false) = (&top.cells[..], body.is_empty()) else {
        return vec![false];
    };
    let ends = || body.iter().flat_map(|row| row.cells.iter().take(2));
    let stem = |name: &str| name.trim_end_matches(|c: char| c.is_ascii_digit()).to_owned();
    let is_numbered = from.ends_with('1') && *to == stem(from) + "2";
    let is_lettered = from.ends_with(" A") && to.ends_with(" B");
    let is_stock = is_numbered || is_lettered || [["u", "v"], ["i", "j"]].contains(&[from, to]);
    let is_apart = is_word(from) && is_word(to) && !ends().any(|end| end == from || end == to);
    // Programming contests open a list with the numbers of vertices and edges.
    let counts_them = rest.is_empty()
        && *to == body.len().to_string()
        && from
            .parse()
            .is_ok_and(|most: u64| ends().all(|end| end.parse().is_ok_and(|end: u64| end <= most)));
    if from.is_empty()
        || (rest.first().is_some_and(|third| is_word(third) && !is_missing(third))
            && body.iter().all(|row| row.cells.get(2).is_some_and(|cell| is_number(cell))))
        || (is_apart && ends().all(|end| is_number(end)))
        || (is_apart && is_stock && !ends().any(|end| stem(end) == stem(from)))
        || (is_numbering(&top.cells) && ends().all(|end| is_word(end)))
        || (lacks_corner(top, body) && (is_apart || (is_set_off && is_numbering(&top.cells))))
    {
        vec![true]
    } else if is_apart || counts_them || ((is_delimited || is_set_off) && is_numbering(&top.cells))
    {
        vec![false, true]
    } else {
        vec![false]
    }
}

/// R writes no heading over its row labels, and pandas prints none.
fn lacks_corner(header: &Row, body: &[Row]) -> bool {
    body.iter().all(|row| row.cells.len() == header.cells.len() + 1)
        && body.iter().map(|row| &row.cells[0]).collect::<BTreeSet<_>>().len() == body.len()
}

/// A header with a cell for any row labels, and how many columns those take.
fn headings(header: &Row, body: &[Row]) -> (Vec<String>, usize) {
    let is_sizes = header.cells.iter().all(|cell| is_number(cell)) && !is_numbering(&header.cells);
    let corner = (!is_sizes && lacks_corner(header, body)).then(String::new);
    let headings: Vec<String> = corner.into_iter().chain(header.cells.iter().cloned()).collect();
    let is_index =
        |name: &String| matches!(fields::key(name).as_str(), "" | "index" | "id" | "unnamed0");
    let labels = usize::from(headings.len() > 2 && is_index(&headings[0]));
    (headings, labels)
}

/// Whether each row has two ends and perhaps a multiplicity.
pub(super) fn fit(rows: &[Row], has_header: bool) -> bool {
    let body = &rows[usize::from(has_header)..];
    let first = if has_header { headings(&rows[0], body).1 } else { 0 };
    let heads_rows = || {
        first == 1
            && body
                .iter()
                .all(|row| is_word(&row.cells[0]) && rows[0].cells.contains(&row.cells[0]))
    };
    let is_edge = |row: &Row| match row.cells.get(first..).unwrap_or_default() {
        [from, to, ..] if from.is_empty() || to.is_empty() => false,
        [_, _] => true,
        [_, to, third, rest @ ..] => {
            (has_header && is_word(to)) || (!is_word(third) && rest.iter().all(String::is_empty))
        }
        _ => false,
    };
    body.iter().all(is_edge) && !heads_rows()
}

pub(super) fn read(
    sheet: &Sheet,
    header: Option<&Row>,
    body: &[Row],
    draft: &mut Draft,
) -> Result<()> {
    let (headings, first) = header.map_or((Vec::new(), 0), |header| headings(header, body));
    let keys = fields::keys(&headings);
    let named = fields::ends(&keys);
    let ends = named.unwrap_or([first, first + 1]);
    let next = ends[0].max(ends[1]) + 1;
    let named_weight = fields::weight(&keys).filter(|column| !ends.contains(column));
    let is_bare = named.is_none() || keys.get(next).is_none_or(String::is_empty);
    let weight = named_weight.or(is_bare.then_some(next));
    // Gephi's Directed or Undirected.
    let kind = keys.iter().position(|key| matches!(key.as_str(), "type" | "类型"));

    let could_count = |&column: &usize| {
        let cells = || body.iter().map(|row| row.cell(Some(column)));
        !matches!(keys[column].as_str(), "id" | "label" | "key")
            && cells().all(is_number)
            && cells().any(|cell| integer(cell) != Ok(1.into()))
    };
    if let Some(column) = (next..keys.len()).find(could_count).filter(|_| weight.is_none()) {
        draft.doubt(ErrorKind::UnreadColumn.with(&[&headings[column]]));
    }
    // Row labels with no header over them look like sources, and soon make a loop.
    if !draft.is_format_given
        && header.is_none()
        && body.len() > 1
        && body.iter().all(|row| row.cells.len() == 3)
        && counts_up(body.iter().map(|row| &row.cells[0]))
        && body.iter().any(|row| row.cells[0] == row.cells[1])
    {
        draft.doubt(ErrorKind::NumberedRows.into());
    }
    let all_ends: BTreeSet<_> =
        body.iter().flat_map(|row| ends.map(|at| row.cell(Some(at)))).collect();
    for row in body {
        let [from, to] = ends.map(|at| without_decimals(row.cell(Some(at))));
        let is_too_long = header.is_none() && row.cells.iter().skip(3).any(|cell| !cell.is_empty());
        if from.is_empty() || to.is_empty() || to.starts_with('{') || is_too_long {
            return Err(not_an_edge(row));
        }
        if let Some(gap) =
            [&from, &to].into_iter().find(|end| is_missing(end) && !sheet.quotes_missing)
        {
            draft.doubt(ErrorKind::MissingValue.with(&[gap]).at_line(row.line));
        }
        if to.split_once(" # ").is_some_and(|(name, _)| all_ends.contains(name.trim())) {
            draft.doubt(ErrorKind::CommentOrName.with(&[&to]).at_line(row.line));
        }
        if named_weight.is_none() && !draft.is_format_given && is_zero(row.cell(weight)) {
            draft.doubt(ErrorKind::EmptyEdge.with(&[&from, &to]).at_line(row.line));
        }
        let kind = row.cell(kind).to_lowercase();
        let two_way = sheet.directed == Some(false)
            || matches!(kind.as_str(), "undirected" | "mutual" | "无向");
        draft.says_arrows |=
            sheet.directed == Some(true) || matches!(kind.as_str(), "directed" | "有向");
        let label = match row.cell(weight) {
            attributes if attributes.starts_with('{') => json::parse(attributes),
            // Where cells are split by semicolons, the decimal mark is a comma.
            count => Ok(json::Value::Atom(count.strip_suffix(",0").unwrap_or(count).to_owned())),
        };
        let added =
            label.and_then(|label| draft.edge(&from, &to, fields::multiplicity(&label)?, two_way));
        added.map_err(|error| error.at_line(row.line))?;
    }
    Ok(())
}

/// NumPy and pandas write vertex 1 as 1.0 once any column holds a decimal.
fn without_decimals(name: &str) -> String {
    let is_decimal = [".0", "e+", "E+"].iter().any(|mark| name.contains(mark));
    let whole = (is_decimal && name.len() < 30).then(|| integer(name).ok()).flatten();
    whole.map_or_else(|| name.to_owned(), |number| number.to_string())
}

pub(super) fn not_an_edge(row: &Row) -> Error {
    ErrorKind::NotAnEdge.with(&[&row.cells.join(" ").trim()]).at_line(row.line)
}
