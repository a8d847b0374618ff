//! Rows of cells, and what their shape allows them to be: edges, adjacency lists or a matrix.

use super::choice::Way;
use super::draft::Draft;
use super::{GraphOptions, edge_rows, fields, literal, matrix, uncommented};
use crate::reading::GraphFormat::{self, Edges, Lists, Matrix};
use crate::text::cells::{self, Row, is_number, is_word, is_zero};
use crate::text::data_frame::{self, Labels, are_words, counts_up, first_cells};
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
    pub(super) is_delimited: bool,
    pub(super) text: String,
}

impl Sheet {
    pub(super) fn cut(text: &str) -> Result<Self> {
        let text = data_frame::without_r_brackets(text);
        let bare = text.split('\n').map(uncommented).collect::<Vec<_>>().join("\n");
        if (bare.trim_start().starts_with('[') || bare.contains('&'))
            && let Some(rows) = cells::matrix(&bare)?
        {
            return Ok(Self { rows, header: Some(false), ..Self::default() });
        }
        let text =
            cells::unfolded(&bare).filter(|_| !bare.contains(char::is_alphabetic)).unwrap_or(text);
        let mark = cells::delimiter(&without_remarks(&text, None));
        let banner = text.trim_start().lines().next().unwrap_or("");
        let says =
            |word| banner.starts_with('%') && banner.split_whitespace().any(|said| said == word);
        let is_symmetric = says("sym") || says("symmetric");
        Ok(Self {
            rows: trimmed(&cells::split(&without_remarks(&text, mark), mark)?, mark.is_some()),
            directed: (is_symmetric || says("asym") || says("general")).then_some(!is_symmetric),
            header: says("%%MatrixMarket").then_some(true),
            // networkx dates its adjacency lists.
            format: (banner.starts_with('#') && text.contains("\n# GMT ")).then_some(Lists),
            is_delimited: mark.is_some_and(|mark| mark != '\t' || !banner.starts_with('#')),
            text,
        })
    }

    /// A data frame as pandas writes it in JSON, by records or split.
    pub(super) fn of_frame(frame: &Value) -> Option<Self> {
        let mut rows: Vec<Vec<String>> = Vec::new();
        if let (Some(columns), Some(data)) = (frame.get(&["columns"]), frame.get(&["data"])) {
            for row in [columns].into_iter().chain(data.list().ok()?) {
                rows.push(row.atoms().ok()?);
            }
            if let Some(Ok(index)) = frame.get(&["index"]).map(Value::atoms) {
                let labels = [String::new()].into_iter().chain(index);
                rows.iter_mut().zip(labels).for_each(|(row, label)| row.insert(0, label));
            }
        } else {
            for record in frame.list().ok()? {
                let Value::Map(entries) = record else { return None };
                let keys: Vec<String> = entries.iter().map(|entry| entry.0.clone()).collect();
                if rows.is_empty() && keys.len() > 1 && literal::edge(record).is_err() {
                    rows.push(keys.clone());
                }
                rows.first().filter(|header| **header == keys)?;
                rows.push(entries.iter().map(|entry| entry.1.name().ok()).collect::<Option<_>>()?);
            }
        }
        Some(Self {
            rows: Row::numbered(rows),
            header: Some(true),
            is_delimited: true,
            ..Self::default()
        })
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
        let labels = data_frame::labels(rows, &self.text);
        let parts = move |header: bool| if header { (Some(top), body) } else { (None, rows) };
        let headers = |kind| match (self.header.or(named.map(|_| true)), kind) {
            (Some(said), _) => vec![said],
            (_, Matrix) => matrix::headers(rows, labels),
            (_, Edges) => edge_rows::headers(top, body, self),
            _ => vec![false],
        };
        // Numbered rows of four cells are no likelier edges than a matrix that lacks a row.
        let is_wide = rows.len() != 4 && top.filled().len() > 3 && format.is_none();
        let fits = |&(kind, header): &(GraphFormat, bool)| match kind {
            _ if named.is_some() => kind == Edges,
            Matrix => matrix::Matrix::of(rows, header, labels).fits(),
            Edges if has_colons(rows) || (is_wide && !header) => false,
            Edges => edge_rows::fit(parts(header).0, parts(header).1),
            _ => !header && could_be_lists(rows),
        };
        let formats = format.map_or(vec![Matrix, Edges, Lists], |format| vec![format]);
        let shapes =
            |&kind: &GraphFormat| headers(kind).into_iter().map(move |header| (kind, header));
        let mut fitting: Vec<_> = formats.iter().flat_map(shapes).collect();
        // Under pandas' `0,1`, two pairs could be the matrix of two vertices.
        let is_pair = format.is_none() && self.is_delimited && top.cells == ["0", "1"];
        let has_no_loop = body.iter().enumerate().all(|(at, row)| is_zero(row.cell(Some(at))));
        fitting.extend((is_pair && has_no_loop).then_some((Matrix, true)));
        // An option picks among the shapes, and overrules them only if it fits none.
        fitting.retain(|shape| fits(shape) && header.is_none_or(|said| said == shape.1));
        if let Some(said) = header.filter(|_| fitting.is_empty()) {
            fitting.extend(formats.iter().map(|&kind| (kind, said)).filter(fits));
        }
        if fitting.is_empty() {
            let numbers = |row: &Row| row.cells.iter().filter(|cell| is_number(cell)).count();
            let is_wide = rows.iter().any(|row| numbers(row) > 3 || row.filled().contains(&"..."));
            let kind = format.unwrap_or(if is_wide { Matrix } else { Edges });
            fitting.push((kind, header.unwrap_or(headers(kind)[0])));
        }
        // Row labels with no header over them pass for a first column, and soon make a loop.
        let is_numbered = format.is_none()
            && rows.len() > 1
            && rows.iter().all(|row| row.cells.len() == 3 && !row.cells[1].is_empty())
            && counts_up(&first_cells(rows));
        // In stored text, words over a square whose cells are split by spaces are its title.
        let is_title = options.stored
            && !self.is_delimited
            && labels == Labels::Absent
            && are_words(&top.cells);
        let way = |(kind, header): (GraphFormat, bool)| {
            let (top, body) = parts(header);
            let is_loop = |(at, row): (usize, &Row)| match kind {
                Edges => row.cells[0] == row.cells[1],
                _ => self.is_delimited && !is_zero(row.cell(Some(at))),
            };
            let is_doubtful = is_numbered && !header && rows.iter().enumerate().any(is_loop);
            let mut way = Way::new(kind.form(), move |draft| {
                draft.doubt = is_doubtful.then(|| ErrorKind::NumberedRows.into());
                draft.doubts_zero = format.is_none();
                match kind {
                    Edges => edge_rows::read(self, top, body, draft),
                    Lists => lists(body, draft),
                    _ if is_title => matrix::Matrix::of(body, false, labels).read(draft),
                    _ => matrix::Matrix::of(rows, header, labels).read(draft),
                }
            });
            way.header = Some(header);
            way
        };
        fitting.into_iter().map(way).collect()
    }
}

/// Blanks comments and rules. Among cells that `mark` parts, `#` is text.
fn without_remarks(text: &str, mark: Option<char>) -> String {
    let lines = text.split('\n').map(|line| {
        let start = line.trim_start_matches([' ', '"']);
        let is_remark = cells::is_rule(start)
            || (start.starts_with('%') && !start.contains(','))
            || ["% ", "%%", "//", "sep=", "# ", "##"]
                .iter()
                .any(|opening| start.starts_with(opening));
        let mask = format!(" {}", names::masked(line).replace('\t', " "));
        let comment = mask.find(" #").filter(|_| mark.is_none_or(|mark| !line.contains(mark)));
        if is_remark { "" } else { &line[..comment.unwrap_or(line.len())] }
    });
    lines.collect::<Vec<_>>().join("\n")
}

/// Leaves out titles and padding. Where zeros are left blank, an empty row may be a vertex's.
fn trimmed(rows: &[Row], is_delimited: bool) -> Vec<Row> {
    let is_top = |&at: &usize| rows[at].is_blank() || is_title(&rows[at..], is_delimited);
    let titles = (0..rows.len().min(9)).take_while(is_top).filter(|&at| !rows[at].is_blank());
    let all = &rows[titles.last().map_or(0, |last| last + 1)..];
    let mut rows = data_frame::tidied(all);
    if all.iter().all(|row| row.cells.len() == all.len())
        && all.iter().flat_map(Row::filled).all(|cell| is_number(cell) && !is_zero(cell))
        && rows.iter().any(|row| row.cells.iter().any(String::is_empty))
    {
        return all.to_vec();
    }
    // A matrix's labels repeat its header, whichever column holds them.
    let names = rows.first().map(Row::filled).filter(|top| top.iter().all(|name| is_word(name)));
    let names = names.filter(|names| (3..999).contains(&names.len())).unwrap_or_default();
    let is_label = |row: &Row, at| names.contains(&row.cell(Some(at))) && !is_word(&row.cells[0]);
    let holds_labels =
        |&at: &usize| rows.len() > 2 && rows[1..].iter().all(|row| is_label(row, at));
    if let Some(at) = (1..=names.len()).find(holds_labels).filter(|&at| at < rows[0].cells.len()) {
        rows.iter_mut().for_each(|row| row.cells[..=at].rotate_right(1));
    }
    rows
}

fn is_title(rows: &[Row], is_delimited: bool) -> bool {
    let (words, below) = (rows[0].filled(), &rows[1..]);
    let Some(last) = below.iter().rfind(|row| !row.is_blank()).map(Row::filled) else {
        return false;
    };
    let recurs = || below.iter().flat_map(Row::filled).any(|cell| words.contains(&cell));
    let is_prose = |word: &&str| word.len() > 2 && word.chars().all(char::is_alphabetic);
    match words[..] {
        _ if words.len() > 30 => false,
        [.., end] if end.ends_with(':') => !last[0].contains(':'),
        [only] => only.chars().count() > 3 && !is_number(only) && !recurs(),
        _ => {
            !is_delimited
                && words.len() != last.len()
                && words[1..].iter().any(is_prose)
                && !last[1..].iter().any(|cell| is_word(cell))
                && !(words.len() + 1 == last.len() && below.len() == words.len() && words.len() > 2)
                && fields::ends(&fields::keys(&rows[0].cells)).is_none()
                && !words.iter().all(|word| below.iter().any(|row| row.cell(Some(0)) == *word))
        }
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
    let filled: Vec<Vec<&str>> = rows.iter().map(Row::filled).collect();
    let openers: BTreeSet<_> = filled.iter().filter_map(|row| row.first()).collect();
    let has_gap = |(row, filled): (&Row, &Vec<_>)| row.cells[..filled.len()] != filled[..];
    let is_closed = filled.iter().flatten().all(|cell| openers.contains(cell));
    let is_likely = match filled.iter().any(|row| row.len() != filled[0].len()) {
        true => is_closed || filled.iter().flatten().all(|cell| is_number(cell)),
        false => is_closed && filled.iter().all(|row| BTreeSet::from_iter(row).len() == row.len()),
    };
    has_colons(rows)
        || (is_likely && openers.len() == rows.len() && !rows.iter().zip(&filled).any(has_gap))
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
