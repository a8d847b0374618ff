//! One eighth of a picture, which its symmetries repeat.
//!
//! Rows and columns count outwards from the centre, and a cell's column is at most its row.

/// Which cells there are and how they fold.
#[derive(Clone, Copy, Debug)]
pub(super) struct Shape {
    /// Past these lies the sink.
    pub(super) rows: usize,
    /// Whether the centre is a corner of four cells, and not a cell.
    pub(super) even: bool,
}

impl Shape {
    /// The row or column that mirrors the one before the first.
    pub(super) fn mirrored(self) -> usize {
        usize::from(!self.even)
    }

    /// How far a row's or column's middle is from the centre.
    pub(super) fn distance(self, index: usize) -> f64 {
        index as f64 + if self.even { 0.5 } else { 0.0 }
    }

    /// How many cells of the whole picture this one stands for.
    pub(super) fn copies(self, row: usize, column: usize) -> u64 {
        let mirrors = |index: usize| if self.even || index > 0 { 2 } else { 1 };
        mirrors(row) * mirrors(column) * if row == column { 1 } else { 2 }
    }
}

/// A value for each cell. The sink's are zero.
#[derive(Clone)]
pub(super) struct Octant<T> {
    pub(super) shape: Shape,
    values: Vec<T>,
}

impl<T: Copy + Default> Octant<T> {
    pub(super) fn from_fn(shape: Shape, mut value: impl FnMut(usize, usize) -> T) -> Self {
        let mut values = Vec::with_capacity(shape.rows * (shape.rows + 1) / 2);
        (0..shape.rows)
            .for_each(|row| values.extend((0..row + 1).map(|column| value(row, column))));
        Self { shape, values }
    }

    pub(super) fn row(&self, row: usize) -> &[T] {
        &self.values[row * (row + 1) / 2..][..row + 1]
    }

    pub(super) fn row_mut(&mut self, row: usize) -> &mut [T] {
        &mut self.values[row * (row + 1) / 2..][..row + 1]
    }

    pub(super) fn values_mut(&mut self) -> &mut [T] {
        &mut self.values
    }

    /// Any cell of the quadrant.
    #[inline]
    pub(super) fn at(&self, row: usize, column: usize) -> T {
        let (row, column) = (row.max(column), row.min(column));
        self.values.get(row * (row + 1) / 2 + column).copied().unwrap_or_default()
    }
}

impl Octant<i32> {
    /// What this odometer leaves on each cell of a row, with `grains` dropped on the centre.
    pub(super) fn heights(&self, row: usize, grains: u64, heights: &mut Vec<i64>) {
        let before = |index: usize| index.checked_sub(1).unwrap_or(self.shape.mirrored());
        let folded = |column: usize| {
            let around = [
                (before(row), column),
                (row + 1, column),
                (row, before(column)),
                (row, column + 1),
            ];
            around.map(|(row, column)| i64::from(self.at(row, column))).iter().sum::<i64>()
                - 4 * i64::from(self.at(row, column))
        };
        heights.clear();
        heights.push(folded(0) + if row == 0 { grains as i64 } else { 0 });
        if (2..self.shape.rows - 1).contains(&row) {
            let inner = self
                .row(row)
                .windows(3)
                .zip(self.row(row - 1)[1..].iter().zip(&self.row(row + 1)[1..]));
            heights.extend(inner.map(|(here, (&above, &below))| {
                i64::from(here[0]) + i64::from(here[2]) + i64::from(above) + i64::from(below)
                    - 4 * i64::from(here[1])
            }));
        }
        heights.extend((heights.len()..=row).map(folded));
    }
}
