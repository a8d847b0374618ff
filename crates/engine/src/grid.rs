//! The size of a board: its size, its four directions and its graph.

use crate::graph::{Edge, Graph};
use crate::{ErrorKind, Result};
use std::fmt;

/// The longest side of a board.
pub const MAX_SIDE: usize = 20;

/// Where a dial points, numbered by clockwise quarter turns from up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[allow(missing_docs)]
pub enum Direction {
    Up,
    Right,
    Down,
    Left,
}

impl Direction {
    /// The directions in clockwise order.
    pub const ALL: [Self; 4] = [Self::Up, Self::Right, Self::Down, Self::Left];

    /// The direction after some clockwise quarter turns.
    #[must_use]
    pub fn turned(self, turns: u64) -> Self {
        Self::ALL[(self as usize + (turns % 4) as usize) % 4]
    }

    /// One of `U R D L`.
    pub fn letter(self) -> char {
        ['U', 'R', 'D', 'L'][self as usize]
    }
}

/// Rows by columns, from 1×1 to 20×20. Dials are numbered row by row from the top left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Size {
    rows: usize,
    columns: usize,
}

impl Size {
    /// The classic 5×5.
    pub const CLASSIC: Self = Self { rows: 5, columns: 5 };

    /// Checks a size against the limits.
    pub fn new(rows: usize, columns: usize) -> Result<Self> {
        let size = Self { rows, columns };
        let fits = (1..=MAX_SIDE).contains(&rows) && (1..=MAX_SIDE).contains(&columns);
        if fits { Ok(size) } else { Err(ErrorKind::SizeLimit.with(&[&size])) }
    }

    /// The number of rows.
    pub fn rows(self) -> usize {
        self.rows
    }

    /// The number of columns.
    pub fn columns(self) -> usize {
        self.columns
    }

    /// The number of dials.
    pub fn dials(self) -> usize {
        self.rows * self.columns
    }

    /// The number of the dial at a row and column.
    pub fn dial(self, row: u64, column: u64) -> Result<usize> {
        if row < self.rows as u64 && column < self.columns as u64 {
            Ok(row as usize * self.columns + column as usize)
        } else {
            Err(ErrorKind::OffBoard.with(&[&format_args!("{row},{column}"), &self]))
        }
    }

    /// A dial's row and column.
    pub fn place(self, dial: usize) -> (usize, usize) {
        (dial / self.columns, dial % self.columns)
    }

    /// A dial as people write it: `row,column`.
    pub fn name(self, dial: usize) -> String {
        let (row, column) = self.place(dial);
        format!("{row},{column}")
    }

    /// The next dial in a direction, or `None` off the board.
    pub fn neighbour(self, dial: usize, direction: Direction) -> Option<usize> {
        match direction {
            Direction::Up => dial.checked_sub(self.columns),
            Direction::Right => (!(dial + 1).is_multiple_of(self.columns)).then_some(dial + 1),
            Direction::Down => Some(dial + self.columns).filter(|&below| below < self.dials()),
            Direction::Left => (!dial.is_multiple_of(self.columns)).then(|| dial - 1),
        }
    }

    /// Each dial's four neighbours in clockwise order, with [`Size::dials`] for the sink.
    pub fn neighbour_table(self) -> Vec<[usize; 4]> {
        let around = |dial| {
            Direction::ALL.map(|direction| self.neighbour(dial, direction).unwrap_or(self.dials()))
        };
        (0..self.dials()).map(around).collect()
    }

    /// The board as a graph whose sink is everything off the board.
    pub fn graph(self) -> Graph {
        let out = |dial| {
            Direction::ALL
                .map(|direction| Edge { to: self.neighbour(dial, direction), count: 1 })
                .to_vec()
        };
        Graph::new((0..self.dials()).map(out).collect())
    }

    /// Fails unless `found` is this size.
    pub fn expect(self, found: Size) -> Result<()> {
        if self == found { Ok(()) } else { Err(ErrorKind::SizeMismatch.with(&[&found, &self])) }
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}x{}", self.rows, self.columns)
    }
}

/// A table of counts as an array of rows.
pub fn rows<T: Clone>(size: Size, values: &[T]) -> Vec<Vec<T>> {
    values.chunks(size.columns()).map(<[T]>::to_vec).collect()
}

plain_data! {
    /// A dial's row and column, from 0 at the top left.
    #[derive(Copy)]
    pub struct Place(pub usize, pub usize);
}

/// Dials as rows and columns.
pub fn places(size: Size, dials: &[usize]) -> Vec<Place> {
    dials.iter().map(|&dial| place(size, dial)).collect()
}

pub(crate) fn place(size: Size, dial: usize) -> Place {
    let (row, column) = size.place(dial);
    Place(row, column)
}
