//! The Smith normal form as a person finds it: one row or column operation at a time.

use super::Matrix;
use num_bigint::BigInt;
use num_integer::Integer;
use num_traits::{Signed, Zero};

/// What is done to a row or a column.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Change {
    /// It changes places with this one.
    Swap(usize),
    /// It gains a multiple of this one.
    Add(usize, BigInt),
    /// Its signs change.
    Negate,
}

/// One operation that can be undone in whole numbers, and so keeps the group.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Operation {
    /// Whether it is on rows, and not on columns.
    pub on_rows: bool,
    /// The row or column that changes.
    pub line: usize,
    /// How.
    pub change: Change,
}

impl Operation {
    /// Does it to a square matrix.
    pub fn apply(&self, matrix: &mut Matrix) {
        for along in 0..matrix.len() {
            let at = |line: usize| if self.on_rows { (line, along) } else { (along, line) };
            let (row, column) = at(self.line);
            matrix[row][column] = match &self.change {
                Change::Negate => -&matrix[row][column],
                Change::Add(other, times) => {
                    &matrix[row][column] + times * &matrix[at(*other).0][at(*other).1]
                }
                Change::Swap(other) => {
                    let own = matrix[row][column].clone();
                    std::mem::replace(&mut matrix[at(*other).0][at(*other).1], own)
                }
            };
        }
    }
}

/// The next operation on a matrix with no zero determinant. `None` once it is in Smith normal form.
pub fn next_operation(matrix: &Matrix) -> Option<Operation> {
    (0..matrix.len()).find_map(|corner| at_corner(matrix, corner))
}

/// Brings the smallest entry to the corner, clears its column and row, and makes it divide the rest.
fn at_corner(matrix: &Matrix, corner: usize) -> Option<Operation> {
    let (rest, pivot) = (corner..matrix.len(), &matrix[corner][corner]);
    let places = || rest.clone().flat_map(|row| rest.clone().map(move |column| (row, column)));
    let on = |on_rows, line, change| Some(Operation { on_rows, line, change });
    let (row, column) = places()
        .filter(|&(row, column)| !matrix[row][column].is_zero())
        .min_by_key(|&(row, column)| matrix[row][column].abs())?;
    if (row, column) != (corner, corner) {
        return on(row != corner, corner, Change::Swap(if row == corner { column } else { row }));
    }
    if pivot.is_negative() {
        return on(true, corner, Change::Negate);
    }
    for on_rows in [true, false] {
        for line in rest.clone().skip(1) {
            let entry = if on_rows { &matrix[line][corner] } else { &matrix[corner][line] };
            if !entry.is_zero() {
                return on(on_rows, line, Change::Add(corner, -(entry / pivot)));
            }
        }
    }
    let (row, _) = places().find(|&(row, column)| !matrix[row][column].is_multiple_of(pivot))?;
    // A column operation then leaves a smaller remainder in the corner's row.
    on(true, corner, Change::Add(row, 1.into()))
}
