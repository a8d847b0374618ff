//! One eighth of a sandpile, which its symmetries repeat.
//!
//! Rows and columns count outwards from the centre, and a cell's column is at most its row.

/// Which cells there are and how they fold.
#[derive(Clone, Copy, Debug)]
pub(super) struct Extent {
    /// Past these lies the sink.
    pub(super) rows: usize,
    /// Whether the centre is a corner of four cells, and not a cell.
    pub(super) even: bool,
}

impl Extent {
    /// The row or column that mirrors the one before the first.
    pub(super) fn mirrored(self) -> usize {
        usize::from(!self.even)
    }

    /// A cell's neighbours in the quadrant.
    #[inline]
    pub(super) fn around(self, row: usize, column: usize) -> [(usize, usize); 4] {
        let before = |index: usize| index.checked_sub(1).unwrap_or(self.mirrored());
        [(before(row), column), (row + 1, column), (row, before(column)), (row, column + 1)]
    }

    /// How far a row's or column's middle is from the centre.
    pub(super) fn distance(self, index: usize) -> f64 {
        index as f64 + if self.even { 0.5 } else { 0.0 }
    }

    /// How many cells of the whole sandpile this one stands for.
    pub(super) fn copies(self, row: usize, column: usize) -> u64 {
        let mirrors = |index: usize| if self.even || index > 0 { 2 } else { 1 };
        mirrors(row) * mirrors(column) * if row == column { 1 } else { 2 }
    }
}

/// A value for each cell. The sink's are zero.
#[derive(Clone)]
pub(super) struct Octant<T> {
    pub(super) extent: Extent,
    values: Vec<T>,
}

impl<T: Copy + Default> Octant<T> {
    pub(super) fn from_fn(extent: Extent, mut value: impl FnMut(usize, usize) -> T) -> Self {
        let mut values = Vec::with_capacity(extent.rows * (extent.rows + 1) / 2);
        (0..extent.rows)
            .for_each(|row| values.extend((0..row + 1).map(|column| value(row, column))));
        Self { extent, values }
    }

    pub(super) fn zeros(extent: Extent) -> Self {
        Self { extent, values: vec![T::default(); extent.rows * (extent.rows + 1) / 2] }
    }

    pub(super) fn row(&self, row: usize) -> &[T] {
        &self.values[row * (row + 1) / 2..][..row + 1]
    }

    pub(super) fn row_mut(&mut self, row: usize) -> &mut [T] {
        &mut self.values[row * (row + 1) / 2..][..row + 1]
    }

    pub(super) fn rows_mut(&mut self) -> impl Iterator<Item = &mut [T]> {
        let mut rest = &mut self.values[..];
        (1..=self.extent.rows).map_while(move |length| rest.split_off_mut(..length))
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

/// Sums may pass 32 bits on the way to a height, which is small, so they wrap.
impl Octant<i32> {
    /// What this odometer leaves on a cell, with `grains` dropped on the centre.
    #[inline]
    fn height(&self, row: usize, column: usize, grains: u64) -> i32 {
        let around = self.extent.around(row, column).map(|(row, column)| self.at(row, column));
        let dropped = if row == 0 { grains as i32 } else { 0 };
        laplacian(self.at(row, column), around).wrapping_add(dropped)
    }

    /// The same for each cell of a row.
    pub(super) fn heights(&self, row: usize, grains: u64) -> Vec<i32> {
        let mut heights = Vec::with_capacity(row + 1);
        heights.push(self.height(row, 0, grains));
        if (2..self.extent.rows - 1).contains(&row) {
            let (here, above, below) = (self.row(row), self.row(row - 1), self.row(row + 1));
            let inner = here.windows(3).zip(above[1..].iter().zip(&below[1..]));
            heights.extend(inner.map(|(here, (&above, &below))| {
                laplacian(here[1], [here[0], here[2], above, below])
            }));
        }
        heights.extend((heights.len()..=row).map(|column| self.height(row, column, grains)));
        heights
    }
}

#[inline(always)]
pub(super) fn laplacian(own: i32, around: [i32; 4]) -> i32 {
    around.into_iter().fold(own.wrapping_mul(-4), i32::wrapping_add)
}
