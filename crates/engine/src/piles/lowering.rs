//! How far to lower an odometer that is too high somewhere. Nothing here affects the result.
//!
//! What is lowered too far topples back, and that is the cost. So only the cells that did not rise
//! get a deep cut. Around them it fades like a harmonic function, which takes grains from no cell.

use super::octant::{Extent, Octant};
use super::stretch::Stretch;
use super::threads;

/// Depths are worked out on a coarse grid of up to this many rows.
const COARSE_ROWS: usize = 24;
const SMALLEST_BLOCK: usize = 8;
/// The first cut, as a number of topplings and a share of the rows.
const FIRST_DEPTH: (f64, f64) = (8.0, 0.04);
/// A cut is this many times what stayed of the last, and never less than a depth that grows slowly.
const GROWTH: f64 = 1.6;
const LEAST_GROWTH: f64 = 1.1;

pub(super) struct Lowering {
    /// The side of a coarse cell.
    block: usize,
    /// The odometer at the middle of each coarse cell, before the last cut.
    before: Option<Octant<f64>>,
    least: f64,
}

impl Lowering {
    pub(super) fn new(extent: Extent) -> Self {
        Self {
            block: extent.rows.div_ceil(COARSE_ROWS).max(SMALLEST_BLOCK),
            before: None,
            least: FIRST_DEPTH.0 + FIRST_DEPTH.1 * extent.rows as f64,
        }
    }

    /// Lowers every cell by one or more, but not below `floor`.
    pub(super) fn apply(&mut self, odometer: &mut Octant<i32>, stuck: &Octant<bool>, floor: i32) {
        let depths = faded(&self.cuts(odometer, stuck));
        let stretch = Stretch::new(depths.extent, odometer.extent, self.block as f64);
        threads::each(odometer.rows_mut().enumerate(), |(row, cells)| {
            for (topplings, depth) in cells.iter_mut().zip(stretch.row(&depths, row)) {
                *topplings = floor.max(*topplings - 1 - depth as i32);
            }
        });
    }

    /// The depth for each coarse cell that holds a stuck one.
    fn cuts(&mut self, odometer: &Octant<i32>, stuck: &Octant<bool>) -> Octant<f64> {
        let (block, rows) = (self.block, odometer.extent.rows);
        let coarse = Extent { rows: rows.div_ceil(block), even: true };
        let middle = |index: usize| (index * block + block / 2).min(rows - 1);
        let now =
            Octant::from_fn(coarse, |row, column| odometer.at(middle(row), middle(column)).into());
        let before = self.before.as_ref().unwrap_or(&now);
        let mut cuts = Octant::zeros(coarse);
        for row in 0..rows {
            for (column, cells) in stuck.row(row).chunks(block).enumerate() {
                if cells.iter().fold(false, |any, &cell| any | cell) {
                    let stayed = before.at(row / block, column) - now.at(row / block, column);
                    cuts.row_mut(row / block)[column] = self.least.max(GROWTH * stayed);
                }
            }
        }
        (self.before, self.least) = (Some(now), (self.least * LEAST_GROWTH).min(1e6));
        cuts
    }
}

/// About the least function that is no lower than the cuts, or than the mean of its neighbours.
fn faded(cuts: &Octant<f64>) -> Octant<f64> {
    let (extent, mut depths) = (cuts.extent, cuts.clone());
    for _ in 0..extent.rows * extent.rows / 3 {
        for row in 0..extent.rows {
            for column in 0..=row {
                let around = extent.around(row, column).map(|(row, column)| depths.at(row, column));
                depths.row_mut(row)[column] =
                    cuts.at(row, column).max(around.iter().sum::<f64>() / 4.0);
            }
        }
    }
    depths
}
