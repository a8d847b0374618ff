//! Sizes and boards.

use super::json::{self, Value};
use super::normalise;
use super::number::in_decimal;
use crate::{Board, Direction, ErrorKind, Result, Size};

/// A size's rows and columns, still as text.
pub(crate) fn sides(size: &str) -> (&str, &str) {
    let side = size.trim_end().strip_suffix('²').unwrap_or(size);
    size.split_once(['x', 'X', 'ｘ', 'Ｘ', '×', '*', '＊']).unwrap_or((side, side))
}

/// Reads `5x5`, `5×5`, `5*5`, `5 x 5`, `5²` or `5`.
pub fn size(text: &str) -> Result<Size> {
    let plain = normalise(text)?;
    let (rows, columns) = sides(&plain);
    let side = |side: &str| {
        let value = in_decimal(side).map_err(|_| ErrorKind::BadSize.with(&[&plain.trim()]))?;
        value.parse().map_err(|_| ErrorKind::SizeLimit.with(&[&plain.trim()]))
    };
    Size::new(side(rows)?, side(columns)?)
}

/// Reads rows of `URDL`, `↑→↓←`, `^>v<` or `上右下左`, split by `/` or new lines.
pub fn board(text: &str) -> Result<Board> {
    let mut plain = normalise(text)?;
    if plain.trim_start().starts_with('[') {
        plain = rows_from_json(&json::parse(&plain)?)?;
    }
    let lines: Vec<&str> = plain.split(['/', '\n']).collect();
    let mut rows: Vec<Vec<Direction>> = Vec::new();
    let mut in_groups = false;
    for (index, line) in lines.iter().enumerate() {
        let locate =
            |error: crate::Error| if lines.len() > 1 { error.at_line(index + 1) } else { error };
        let groups: Vec<&str> =
            line.split([' ', '\t', ',', ';', '"', '|']).filter(|group| !group.is_empty()).collect();
        in_groups |= groups.len() > 1 && groups.iter().any(|group| group.chars().count() > 1);
        let row: Vec<Direction> =
            groups.concat().chars().map(direction).collect::<Result<_>>().map_err(locate)?;
        match rows.first() {
            _ if row.is_empty() => {}
            Some(first) if first.len() != row.len() => {
                return Err(locate(ErrorKind::Ragged.with(&[&row.len(), &first.len()])));
            }
            _ => rows.push(row),
        }
    }
    if rows.len() == 1 && (in_groups || (plain.contains(';') && plain.contains([' ', ',']))) {
        return Err(ErrorKind::AmbiguousBoard.into());
    }
    let size = Size::new(rows.len(), rows.first().ok_or(ErrorKind::NoRows)?.len())?;
    Ok(Board::from_fn(size, |dial| rows[dial / size.columns()][dial % size.columns()]))
}

fn rows_from_json(value: &Value) -> Result<String> {
    let row = |row: &Value| row.atoms().map(|dials| dials.concat()).or_else(|_| row.name());
    Ok(value.list()?.iter().map(row).collect::<Result<Vec<_>>>()?.join("/"))
}

fn direction(symbol: char) -> Result<Direction> {
    match symbol.to_ascii_uppercase() {
        'U' | '↑' | '⬆' | '^' | '上' => Ok(Direction::Up),
        'R' | '→' | '➡' | '>' | '右' => Ok(Direction::Right),
        'D' | '↓' | '⬇' | 'V' | '下' => Ok(Direction::Down),
        'L' | '←' | '⬅' | '<' | '左' => Ok(Direction::Left),
        _ => Err(ErrorKind::BadDirection.with(&[&symbol])),
    }
}
