//! Rows of cells, and what their shape allows them to be: edges, adjacency lists or a matrix.

use super::choice::Way;
use super::draft::Draft;
use super::{GraphOptions, edge_rows, fields, matrix, uncommented};
use crate::report::GraphFormat::{self, Edges, Lists, Matrix};
use crate::text::cells::{self, Row, counts_up, is_number, is_zero, without_padding};
use crate::text::json::Value;
use crate::text::names;
use crate::{ErrorKind, Result};
use std::collections::BTreeSet;

#[derive(Default)]
pub(super) struct Sheet {
    rows: Vec<Row>,
    /// As the first line of a Matrix Market or KONECT file may say.
    pub(super) directed: Option<bool>,
    /// What the text says of its own header and format.
    header: Option<bool>,
    format: Option<GraphFormat>,
    is_delimited: bool,
    /// Whether the first row is indented or quoted, as a data frame's header is.
    is_set_off: bool,
    /// R quotes a name, but never a missing value.
    pub(super) quotes_missing: bool,
}

impl Sheet {
    pub(super) fn cut(text: &str) -> Result<Self> {
        // R prints a matrix under [,1] and beside [1,].
        let is_from_r = text.trim_start().starts_with("[,");
        let text = if is_from_r {
            &text.replace("[,", "V").replace(",]", "").replace(['[', ']'], "")
        } else {
            text
        };
        let bare = text.split('\n').map(uncommented).collect::<Vec<_>>().join("\n");
        let is_one_line = !bare.trim().contains('\n') && !bare.contains(char::is_alphabetic);
        if is_one_line || cells::is_matrix(&bare) {
            let rows = cells::rows(&bare)?.1;
            return Ok(Self { rows, header: Some(false), ..Self::default() });
        }
        let banner = text.trim_start().lines().next().unwrap_or("");
        let says = |words: [&str; 2]| {
            banner.starts_with('%') && banner.split_whitespace().any(|word| words.contains(&word))
        };
        let (rows, delimiter) = cells::sheet(text)?;
        let top = rows.first().and_then(|row| text.split('\n').nth(row.line - 1)).unwrap_or("");
        let mut sheet = Self {
            directed: says(["asym", "general"])
                .then_some(true)
                .or(says(["sym", "symmetric"]).then_some(false)),
            header: banner.starts_with("%%MatrixMarket").then_some(true),
            // networkx dates its adjacency lists.
            format: (banner.starts_with('#') && text.contains("\n# GMT ")).then_some(Lists),
            is_delimited: delimiter.is_some_and(|mark| mark != '\t' || !banner.starts_with('#')),
            is_set_off: top.starts_with([' ', '"']),
            quotes_missing: text.contains("\"NA\""),
            rows,
        };
        sheet.trim();
        Ok(sheet)
    }

    /// A data frame as pandas writes it in JSON, by records or split.
    pub(super) fn of_frame(frame: &Value) -> Option<Self> {
        let mut rows: Vec<Vec<String>> = Vec::new();
        if let (Some(columns), Some(data)) = (frame.get(&["columns"]), frame.get(&["data"])) {
            rows.push(columns.atoms().ok()?);
            rows.extend(
                data.list().ok()?.iter().map(|row| row.atoms().ok()).collect::<Option<Vec<_>>>()?,
            );
            let labels = frame.get(&["index"]).and_then(|index| index.atoms().ok());
            let labels =
                labels.into_iter().flat_map(|labels| [String::new()].into_iter().chain(labels));
            rows.iter_mut().zip(labels).for_each(|(row, label)| row.insert(0, label));
        } else {
            for record in frame.list().ok()? {
                let Value::Map(entries) = record else { return None };
                let keys: Vec<String> = entries.iter().map(|entry| entry.0.clone()).collect();
                if rows.is_empty() && keys.len() > 1 && super::literal::edge(record).is_err() {
                    rows.push(keys.clone());
                }
                rows.first().filter(|header| **header == keys)?;
                rows.push(entries.iter().map(|entry| entry.1.name().ok()).collect::<Option<_>>()?);
            }
        }
        let rows = (1..).zip(rows).map(|(line, cells)| Row { line, cells }).collect();
        Some(Self { rows, header: Some(true), is_delimited: true, ..Self::default() })
    }

    /// Leaves out titles and padding. Where zeros are left blank, an empty row may be a vertex's.
    fn trim(&mut self) {
        let titles = (0..self.rows.len().min(9)).take_while(|&at| self.is_title(at)).count();
        let blanks = self.rows[..titles].iter().rev().take_while(|row| row.is_blank()).count();
        let all = &self.rows[titles - blanks..];
        let trimmed = without_padding(all);
        let is_sparse = all.iter().all(|row| row.cells.len() == all.len())
            && all
                .iter()
                .flat_map(|row| &row.cells)
                .all(|cell| cell.is_empty() || (is_number(cell) && !is_zero(cell)))
            && trimmed.iter().any(|row| row.cells.iter().any(String::is_empty));
        self.rows = if is_sparse { all.to_vec() } else { trimmed };
        // Under its header, pandas prints the index's name on a line of its own.
        if let [header, name, first, ..] = &self.rows[..]
            && self.is_set_off
            && name.cells.len() == 1
            && first.cells.len() == header.cells.len() + 1
        {
            self.rows.remove(1);
        }
    }

    fn is_title(&self, at: usize) -> bool {
        let (words, below) = (self.rows[at].filled(), &self.rows[at + 1..]);
        let Some(last) = below.iter().rfind(|row| !row.is_blank()).map(Row::filled) else {
            return false;
        };
        let recurs =
            || below.iter().any(|row| row.cells.iter().any(|cell| words.contains(&cell.as_str())));
        let is_stock = |word: &&str| word.len() < 3 || word.ends_with(char::is_numeric);
        match words[..] {
            [] => true,
            _ if words.len() > 30 => false,
            [.., end] if end.ends_with(':') => !last[0].contains(':'),
            [only] => only.chars().count() > 3 && !is_number(only) && !recurs(),
            _ => {
                !self.is_delimited
                    && (!self.is_set_off || words.len() > last.len())
                    && words.len() != last.len()
                    && last
                        .iter()
                        .skip(1)
                        .all(|cell| is_number(cell) || *cell == "." || cell.starts_with('{'))
                    && words[1..]
                        .iter()
                        .any(|word| word.chars().all(char::is_alphabetic) && !is_stock(word))
                    && fields::ends(&fields::keys(&self.rows[at].cells)).is_none()
                    && (is_number(last[0]) || last.len() > 3 || !recurs())
                    && !words.iter().all(|word| below.iter().any(|row| row.cells[0] == *word))
            }
        }
    }

    /// The row that names a source and a target, unless those are a graph's vertices.
    pub(super) fn named_header(&self) -> Option<usize> {
        self.rows.iter().take(8).enumerate().find_map(|(at, row)| {
            let ends = fields::ends(&fields::keys(&row.cells))?;
            let mut others = self.rows.iter().filter(|other| other.line != row.line);
            let recurs =
                others.any(|other| ends.iter().any(|&end| other.cells.contains(&row.cells[end])));
            (!recurs && at + 1 < self.rows.len()).then_some(at)
        })
    }

    /// The ways that fit the rows and the options, likeliest first. If none fits, the nearest says why.
    pub(super) fn ways(&self, options: GraphOptions) -> Vec<Way<'_>> {
        let (format, header) = (options.format.or(self.format), self.header.or(options.header));
        let named = self.named_header().filter(|_| header != Some(false));
        let rows = &self.rows[named.unwrap_or(0)..];
        let Some((top, body)) = rows.split_first() else { return Vec::new() };
        let headers = |format| match self.header.or(named.map(|_| true)) {
            Some(said) => vec![said],
            None if format == Matrix => matrix::headers(top, body, self.is_delimited),
            None if format == Edges => {
                edge_rows::headers(top, body, self.is_delimited, self.is_set_off)
            }
            None => vec![false],
        };
        let fits = |&(kind, header): &(GraphFormat, bool)| match kind {
            _ if named.is_some() => kind == Edges,
            Matrix => matrix::fits(rows, header),
            Edges => !has_colons(rows) && edge_rows::fit(rows, header),
            _ => !header && could_be_lists(rows),
        };
        let formats = format.map_or(vec![Matrix, Edges, Lists], |format| vec![format]);
        let shapes =
            |&kind: &GraphFormat| headers(kind).into_iter().map(move |header| (kind, header));
        let mut fitting: Vec<_> = formats.iter().flat_map(shapes).filter(fits).collect();
        // Two or three columns of numbers are likelier edges, unless one would have no weight.
        let has_no_weight = |row: &Row| row.cells.get(2).is_some_and(|cell| is_zero(cell));
        if top.cells.len() <= 3
            && top.cells.iter().all(|cell| is_number(cell))
            && !rows.iter().any(has_no_weight)
        {
            fitting.sort_by_key(|&shape| shape == (Matrix, true));
        }
        // An option picks among the shapes, and overrules them only if it fits none.
        fitting.retain(|shape| header.is_none_or(|said| said == shape.1));
        if let Some(said) = header.filter(|_| fitting.is_empty()) {
            fitting.extend(formats.iter().map(|&kind| (kind, said)).filter(fits));
        }
        if fitting.is_empty() {
            let numbers = |row: &Row| row.cells.iter().filter(|cell| is_number(cell)).count();
            let is_wide = rows.iter().any(|row| numbers(row) > 3 || row.filled().contains(&"..."));
            let kind = format.unwrap_or(if is_wide { Matrix } else { Edges });
            fitting.push((kind, header.unwrap_or(headers(kind)[0])));
        }
        let way = |(kind, header): (GraphFormat, bool)| {
            let (top, body) = if header { (Some(top), body) } else { (None, rows) };
            // Stored text has no names over a square whose cells are split by spaces.
            let is_named = self.is_delimited || !options.stored;
            let mut way = Way::new(kind.form(), move |draft| match kind {
                Edges => edge_rows::read(self, top, body, draft),
                Lists => lists(body, draft),
                _ => matrix::read(top, body, is_named, draft),
            });
            way.header = Some(header);
            way
        };
        fitting.into_iter().map(way).collect()
    }
}

/// Whether every line opens as `a: b c` does.
fn has_colons(rows: &[Row]) -> bool {
    let has_colon =
        |first: &String| first.ends_with(':') || (first.contains(": ") && rows.len() > 1);
    rows.iter().all(|row| row.cells.first().is_some_and(has_colon))
}

/// Each line of adjacency lists opens with another vertex.
fn could_be_lists(rows: &[Row]) -> bool {
    let rows_filled: Vec<Vec<&str>> = rows.iter().map(Row::filled).collect();
    let openers: BTreeSet<_> = rows_filled.iter().filter_map(|row| row.first()).collect();
    let cells = || rows_filled.iter().flatten();
    let is_closed = cells().all(|cell| openers.contains(cell));
    let is_ragged = rows_filled.iter().any(|row| row.len() != rows_filled[0].len());
    let is_simple =
        || rows_filled.iter().all(|row| row.iter().collect::<BTreeSet<_>>().len() == row.len());
    has_colons(rows)
        || (openers.len() == rows.len()
            && rows.iter().all(|row| {
                row.cells.iter().skip_while(|cell| !cell.is_empty()).all(String::is_empty)
            })
            && if is_ragged {
                is_closed || cells().all(|cell| is_number(cell))
            } else {
                is_closed && is_simple()
            })
}

fn lists(rows: &[Row], draft: &mut Draft) -> Result<()> {
    let has_colons = has_colons(rows);
    for row in rows {
        let (first, rest) = row.cells.split_first().ok_or(ErrorKind::NoEdges)?;
        let (from, joined) = first.split_once(':').filter(|_| has_colons).unwrap_or((first, ""));
        let targets = joined.split(' ').chain(rest.iter().map(String::as_str));
        draft.vertex(from).map_err(|error| error.at_line(row.line))?;
        for to in targets.map(|to| to.trim_matches(['[', ']', ':'])).filter(|to| !to.is_empty()) {
            // In networkx's multiline lists, attributes follow a single vertex.
            if to.starts_with('{') {
                return Err(edge_rows::not_an_edge(row));
            }
            draft.entry(from, &names::name(to), "1").map_err(|error| error.at_line(row.line))?;
        }
    }
    draft.mirror()
}

/// Whether cells are the 0, 1, 2… that pandas writes over columns that have no names.
pub(super) fn is_numbering(cells: &[String]) -> bool {
    cells.len() > 1 && cells[0] == "0" && counts_up(cells.iter())
}
