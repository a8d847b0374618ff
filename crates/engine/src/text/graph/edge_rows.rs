//! Edges one to a row, bare or under a header.

use super::draft::Draft;
use super::fields;
use super::sheet::Sheet;
use crate::text::cells::{Row, is_number, is_word};
use crate::text::data_frame::{counts_up, first_cells, is_numbering};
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

/// Whether a first row that names no source and target is a header. Both, if it may be.
pub(super) fn headers(top: &Row, body: &[Row], sheet: &Sheet) -> Vec<bool> {
    let ([from, to, rest @ ..], false) = (&top.cells[..], body.is_empty()) else {
        return vec![false];
    };
    // A data frame's header is indented or quoted.
    let is_set_off =
        sheet.text.split('\n').nth(top.line - 1).is_some_and(|line| line.starts_with([' ', '"']));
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
    } else if is_apart
        || counts_them
        || ((sheet.is_delimited || is_set_off) && is_numbering(&top.cells))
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

/// The headings, with one for any row labels, and how many columns those take.
fn headings(header: Option<&Row>, body: &[Row]) -> (Vec<String>, usize) {
    let Some(header) = header else {
        let is_indexed =
            body.iter().all(|row| row.cells.len() == 4) && counts_up(&first_cells(body));
        return (Vec::new(), usize::from(is_indexed));
    };
    let is_sizes = header.cells.iter().all(|cell| is_number(cell)) && !is_numbering(&header.cells);
    let corner = (!is_sizes && lacks_corner(header, body)).then(String::new);
    let headings: Vec<String> = corner.into_iter().chain(header.cells.iter().cloned()).collect();
    let is_index = |name| matches!(fields::key(name).as_str(), "" | "index" | "id" | "unnamed0");
    let labels = usize::from(headings.len() > 2 && is_index(&headings[0]));
    (headings, labels)
}

/// Whether each row has two ends and perhaps a multiplicity.
pub(super) fn fit(header: Option<&Row>, body: &[Row]) -> bool {
    let (headings, first) = headings(header, body);
    let is_edge = |row: &Row| match row.cells.get(first..).unwrap_or_default() {
        [from, to, ..] if from.is_empty() || to.is_empty() => false,
        [_, _] => true,
        [_, to, third, rest @ ..] => {
            (header.is_some() && is_word(to))
                || (!is_word(third) && rest.iter().all(String::is_empty))
        }
        _ => false,
    };
    let is_heading = |label: &String| is_word(label) && headings.contains(label);
    body.iter().all(is_edge) && !(first == 1 && first_cells(body).iter().all(is_heading))
}

pub(super) fn read(
    sheet: &Sheet,
    header: Option<&Row>,
    body: &[Row],
    draft: &mut Draft,
) -> Result<()> {
    let (headings, first) = headings(header, body);
    let keys = fields::keys(&headings);
    let named = fields::ends(&keys);
    let ends = named.unwrap_or([first, first + 1]);
    let next = ends[0].max(ends[1]) + 1;
    let named_weight = fields::weight(&keys).filter(|column| !ends.contains(column));
    let is_bare = named.is_none() || keys.get(next).is_none_or(String::is_empty);
    let weight = named_weight.or(is_bare.then_some(next));
    draft.doubts_zero &= named_weight.is_none();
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
    let quotes_missing = sheet.text.contains("\"NA\"");
    for row in body {
        let [from, to] = ends.map(|at| without_decimals(row.cell(Some(at))));
        let is_too_long =
            header.is_none() && row.cells.iter().skip(first + 3).any(|cell| !cell.is_empty());
        if from.is_empty() || to.is_empty() || to.starts_with('{') || is_too_long {
            return Err(not_an_edge(row));
        }
        // R quotes a name, but never a missing value.
        if let Some(gap) = [&from, &to].into_iter().find(|end| is_missing(end) && !quotes_missing) {
            draft.doubt(ErrorKind::MissingValue.with(&[gap]).at_line(row.line));
        }
        if to.contains(" # ") {
            draft.doubt(ErrorKind::CommentOrName.with(&[&to]).at_line(row.line));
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
