//! Rows of cells, which may be edges, adjacency lists or a matrix.

use super::columns::Columns;
use super::draft::Draft;
use super::matrix::{self, Matrix};
use super::{GraphOptions, Read, literal};
use crate::report::GraphFormat::{self, Edges, Lists};
use crate::text::cells::{Row, is_number};
use crate::text::json::Value;
use crate::{ErrorKind, Result};
use std::collections::BTreeSet;

const MATRIX: GraphFormat = GraphFormat::Matrix;

pub(super) enum Rows<'a> {
    Values {
        rows: &'a [Value],
        are_tuples: bool,
    },
    Lines(&'a str, Columns),
    /// A map whose keys may be vertices, or the headings of some `edges`.
    Dictionary {
        entries: &'a [(String, Value)],
        edges: &'a [Value],
    },
}

impl Rows<'_> {
    /// In the format asked for, or else in the first that fits.
    pub(super) fn read(&self, options: GraphOptions) -> Result<Read> {
        let mut readings: Vec<(GraphFormat, Result<Draft>)> = Vec::new();
        for format in options.format.into_iter().chain(self.formats()) {
            if readings.iter().all(|(tried, _)| *tried != format) {
                readings.push((format, self.read_as(format, options.undirected)));
            }
        }
        let chosen = match &readings[0] {
            (_, Ok(_)) => 0,
            _ if options.format.is_some() => 0,
            (_, Err(error)) if self.is_slip(error) => 0,
            _ => readings
                .iter()
                .position(|(_, reading)| reading.is_ok())
                .or_else(|| readings.iter().position(|(format, _)| *format == self.blamed()))
                .unwrap_or(0),
        };
        let (format, draft) = readings.remove(chosen);
        let draft = draft?;
        let graph = draft.finish(None);
        // Nobody lists an edge to say that it is not there.
        let others = readings
            .into_iter()
            .filter_map(|(format, other)| Some((format, other.ok()?)))
            .filter(|(_, other)| !other.has_empty_edge && other.finish(None) != graph);
        Ok(Read { form: format.form(), others: others.collect(), draft })
    }

    /// The formats that the rows look like, likeliest first.
    fn formats(&self) -> Vec<GraphFormat> {
        match self {
            Self::Values { are_tuples: true, .. } => vec![Edges],
            Self::Values { rows, .. } if name_their_ends(rows) => vec![Edges],
            Self::Values { rows, .. } if is_square(rows) => vec![MATRIX, Edges],
            Self::Values { .. } | Self::Dictionary { .. } => vec![Lists, Edges],
            Self::Lines(_, columns) if columns.has_named_header() => vec![Edges],
            Self::Lines(_, columns) if columns.has_colons() => vec![MATRIX, Lists],
            Self::Lines(_, columns) if columns.could_be_lists() => vec![MATRIX, Edges, Lists],
            Self::Lines(..) => vec![MATRIX, Edges],
        }
    }

    /// Whether the first reading failed by a mistake in it, which no other reading may hide.
    fn is_slip(&self, error: &crate::Error) -> bool {
        match self {
            Self::Values { rows, .. } => {
                is_square(rows) && !name_their_ends(rows) && {
                    rows.iter()
                        .all(|row| row.atoms().is_ok_and(|row| !row.contains(&"null".into())))
                }
            }
            Self::Lines(_, columns) => {
                columns.is_nearly_square() || error.kind() == ErrorKind::Twice
            }
            Self::Dictionary { .. } => false,
        }
    }

    /// Whose error to give where nothing fits.
    fn blamed(&self) -> GraphFormat {
        let is_wide =
            |text: &str| matrix::width(text) > 3 || text.trim_start().starts_with(['[', '\\']);
        match self {
            Self::Lines(text, _) if !is_wide(text) => Edges,
            _ => self.formats()[0],
        }
    }

    fn read_as(&self, format: GraphFormat, undirected: bool) -> Result<Draft> {
        let mut draft = Draft::new(undirected);
        match (self, format) {
            (Self::Values { rows, .. }, Edges) => literal::edges(rows, &mut draft),
            (Self::Values { rows, .. }, Lists) => literal::lists(rows, &mut draft),
            (Self::Values { rows, .. }, MATRIX) => {
                let rows =
                    (1..).zip(*rows).map(|(line, row)| Ok(Row { line, cells: row.atoms()? }));
                Matrix::unnamed(rows.collect::<Result<_>>()?)?.fill(&mut draft)
            }
            (Self::Dictionary { edges, .. }, Edges) => literal::edges(edges, &mut draft),
            (Self::Dictionary { entries, .. }, _) => literal::dictionary(entries, &mut draft),
            (Self::Lines(text, columns), Edges) => match matrix::in_brackets(text) {
                Some(rows) => Columns::of(rows).edges(&mut draft),
                None => columns.edges(&mut draft),
            },
            (Self::Lines(_, columns), Lists) => columns.lists(&mut draft),
            (Self::Lines(text, _), MATRIX) => matrix::read(text)?.fill(&mut draft),
        }?;
        Ok(draft)
    }
}

fn is_square(rows: &[Value]) -> bool {
    rows.iter().all(|row| row.list().is_ok_and(|row| row.len() == rows.len()))
}

/// Adjacency lists and matrices hold numbers, and at most one name, which is the sink's.
fn name_their_ends(rows: &[Value]) -> bool {
    let ends = rows.iter().filter_map(|row| literal::edge(row).ok()).flat_map(|edge| edge.0);
    rows.iter().any(|row| matches!(row, Value::Map(_)) && literal::edge(row).is_ok())
        || ends.filter(|end| !is_number(end)).collect::<BTreeSet<_>>().len() > 1
}
