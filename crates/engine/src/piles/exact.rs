//! From any guess to the least odometer, with proof.
//!
//! Legal topplings from a *floor* end at the least stabilising odometer that is no lower than it.
//! Suppose that this is not the least of all. Then the cells where it exceeds the least by most can
//! each topple once fewer, and all stays stable. That would go below the floor, so one of them is at
//! its floor. Hence if every cell has risen from its floor, the odometer is the least. A pile's cells
//! at zero need not rise, since its least odometer is nowhere negative.

use super::kernel::Kernel;
use super::levelling::level;
use super::lowering::Lowering;
use super::octant::Octant;
use super::tiles::Tiles;

pub(super) struct Exact {
    pub(super) odometer: Octant<i32>,
    /// Those of a pile. An identity has none, and its odometer may be as low as it likes.
    grains: Option<u64>,
    /// The cells that are yet to rise from the floor.
    stuck: Octant<bool>,
    lowering: Lowering,
    tiles: Tiles,
}

impl Exact {
    pub(super) fn new(guess: Octant<i32>, grains: Option<u64>, kernel: Kernel) -> Self {
        let extent = guess.extent;
        let mut exact = Self {
            odometer: guess,
            grains,
            stuck: Octant::zeros(extent),
            lowering: Lowering::new(extent),
            tiles: Tiles::new(extent, kernel),
        };
        let least = exact.least();
        for topplings in exact.odometer.values_mut() {
            *topplings = least.max(*topplings);
        }
        exact.set_floor();
        exact
    }

    /// Works for about this many visits to tiles. Returns whether the odometer is proved least.
    pub(super) fn advance(&mut self, visits: usize) -> bool {
        if !self.tiles.topple(visits) {
            return false;
        }
        let all_risen = self.take_gains();
        if !all_risen {
            let least = self.least();
            self.lowering.apply(&mut self.odometer, &self.stuck, least);
            self.set_floor();
        }
        all_risen
    }

    fn least(&self) -> i32 {
        if self.grains.is_some() { 0 } else { i32::MIN }
    }

    /// The proof holds for any floor. This one is where levelling turns from untoppling to toppling.
    fn set_floor(&mut self) {
        let grains = self.grains.unwrap_or(0);
        level(&mut self.odometer, &mut self.stuck, grains);
        self.tiles.set_heights(|row| self.odometer.heights(row, grains));
    }

    /// Tiles count the topplings of the last row alone. What a row's heights then lack must have
    /// come from the row before. Returns whether every cell that must has risen from the floor.
    fn take_gains(&mut self) -> bool {
        let (least, heights, mut all_risen) = (self.least(), self.tiles.heights(), true);
        let mut gains = self.tiles.take_counts();
        for row in (0..self.odometer.extent.rows).rev() {
            let cells = self.odometer.row_mut(row).iter_mut().zip(self.stuck.row_mut(row));
            for ((topplings, stuck), gain) in cells.zip(&gains) {
                *topplings += gain;
                *stuck &= (*gain == 0) & (*topplings != least);
                all_risen &= !*stuck;
            }
            gains = self.odometer.heights(row, self.grains.unwrap_or(0));
            for (gain, &height) in gains.iter_mut().zip(heights.row(row)) {
                *gain = i32::from(height) - *gain;
            }
        }
        all_risen
    }
}
