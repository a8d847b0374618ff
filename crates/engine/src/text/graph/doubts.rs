//! Warnings about rows that are read as edges, and may be something else.

use super::draft::Draft;
use crate::text::cells::{Row, counts_up};

/// What R, pandas and spreadsheets write where a value is missing.
const MISSING: [&str; 9] = ["NA", "NaN", "nan", "<NA>", "N/A", "n/a", "NULL", "null", "None"];

pub(super) fn warn_of_gaps(rows: &[Row], ends: [usize; 2], draft: &mut Draft) {
    let mut names = rows.iter().flat_map(|row| ends.map(|at| (row.line, row.cells.get(at))));
    let is_missing = |name: &String| MISSING.contains(&name.as_str());
    if let Some((line, Some(name))) = names.find(|(_, name)| name.is_some_and(is_missing)) {
        draft.warnings.push(format!(
            "“{name}” on line {line} is read as a vertex; delete the line if it is a missing value"
        ));
    }
}

/// Programming contests open a list with the numbers of vertices and edges.
pub(super) fn warn_of_sizes(rows: &[Row], draft: &mut Draft) {
    let number = |cell: &String| cell.parse::<usize>().ok();
    let Some((Row { cells: first, line }, body)) = rows.split_first() else { return };
    if let [vertices, edges] = &first[..]
        && let Some(vertices) = number(vertices)
        && number(edges) == Some(body.len())
        && body
            .iter()
            .flat_map(|row| row.cells.iter().take(2))
            .all(|end| number(end).is_some_and(|end| end <= vertices))
    {
        draft.warnings.push(format!(
            "line {line} is read as an edge; delete it if it counts the vertices and edges"
        ));
    }
}

/// Row labels with no header over them look like sources, and soon make a loop.
pub(super) fn warn_of_labels(rows: &[Row], draft: &mut Draft) {
    if rows.len() > 1
        && rows.iter().all(|row| row.cells.len() == 3)
        && counts_up(rows.iter().map(|row| &row.cells[0]))
        && rows.iter().any(|row| row.cells[0] == row.cells[1])
    {
        draft.warnings.push(
            "the first column is read as vertices; delete it if it numbers the rows".to_owned(),
        );
    }
}
