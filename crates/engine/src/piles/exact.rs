//! From any guess to the least odometer, with proof.
//!
//! Legal topplings from a *floor* end at the least stabilising odometer that is no lower than it.
//! Suppose that this is not the least of all. Then the cells where it exceeds the least by most can
//! each topple once fewer, and all stays stable. That would go below the floor, so one of them is at
//! its floor. Hence if every cell has risen from its floor, the odometer is the least. A pile's cells
//! at zero need not rise, since its least odometer is nowhere negative.

use super::kernel::Kernel;
use super::octant::Octant;
use super::tiles::Tiles;

/// Heights further from zero are evened out before bytes must hold them.
const ROUGHEST: i64 = 100;
const FIRST_LOWERING: f64 = 24.0;
const LOWERING_GROWTH: f64 = 1.6;

pub(super) struct Exact {
    pub(super) odometer: Octant<i32>,
    /// Those of a pile. An identity has none, and its odometer may be as low as it likes.
    grains: Option<u64>,
    risen: Octant<bool>,
    lowering: f64,
    tiles: Tiles,
}

impl Exact {
    pub(super) fn new(guess: Octant<i32>, grains: Option<u64>, kernel: Kernel) -> Self {
        let shape = guess.shape;
        let risen = Octant::from_fn(shape, |_, _| false);
        let mut exact = Self {
            odometer: guess,
            grains,
            risen,
            tiles: Tiles::new(shape, kernel),
            lowering: FIRST_LOWERING,
        };
        exact.set_floor();
        exact
    }

    /// Works for up to this many visits to tiles. Returns whether the odometer is proved least.
    pub(super) fn advance(&mut self, visits: usize) -> bool {
        if !self.tiles.topple(visits) {
            return false;
        }
        let all_risen = self.take_gains();
        // Bytes may have lost grains, so only heights worked out afresh can say that all is stable.
        if !self.load_tiles() {
            return false;
        }
        if !all_risen {
            self.lower();
            self.set_floor();
        }
        all_risen
    }

    fn least(&self) -> i32 {
        if self.grains.is_some() { 0 } else { i32::MIN }
    }

    /// Lowers every cell by one or more, and further each time. A guess errs most near the centre.
    fn lower(&mut self) {
        let rows = self.odometer.shape.rows;
        for row in 0..rows {
            for (column, topplings) in self.odometer.row_mut(row).iter_mut().enumerate() {
                let depth = match self.grains {
                    Some(_) => 1.2 - ((row * row + column * column) as f64).sqrt() / rows as f64,
                    None => 2.2 - 2.0 * row as f64 / rows as f64,
                };
                *topplings -= 1 + (self.lowering * depth.clamp(0.0, 1.0)) as i32;
            }
        }
        self.lowering = (self.lowering * LOWERING_GROWTH).min(1e6);
    }

    /// The proof holds for any floor, so until now the odometer may be changed at will.
    fn set_floor(&mut self) {
        let least = self.least();
        self.odometer
            .values_mut()
            .iter_mut()
            .for_each(|topplings| *topplings = least.max(*topplings));
        self.even_out();
        self.risen.values_mut().fill(false);
        self.load_tiles();
    }

    /// Topples the highest cells and untopples the deepest, until every height fits a byte.
    fn even_out(&mut self) {
        let (least, rows) = (self.least().into(), self.odometer.shape.rows);
        let (mut heights, mut rough) = (Vec::new(), vec![true; rows + 1]);
        while rough[..rows].contains(&true) {
            for row in 0..rows {
                if !std::mem::take(&mut rough[row]) {
                    continue;
                }
                self.odometer.heights(row, self.grains.unwrap_or(0), &mut heights);
                let cells = self.odometer.row_mut(row).iter_mut().zip(&heights);
                // Neighbours in a row move at once, and a fifth keeps them from overshooting together.
                for (topplings, height) in cells.filter(|(_, height)| height.abs() > ROUGHEST) {
                    *topplings = (i64::from(*topplings) + height / 5).max(least) as i32;
                    rough[row.saturating_sub(1)..=row + 1].fill(true);
                }
            }
        }
    }

    /// Returns whether every height is 3 or less.
    fn load_tiles(&mut self) -> bool {
        let (mut heights, mut stable) = (Vec::new(), true);
        for row in 0..self.odometer.shape.rows {
            self.odometer.heights(row, self.grains.unwrap_or(0), &mut heights);
            self.tiles.set_row(row, &heights);
            stable &= heights.iter().all(|&height| height <= 3);
        }
        stable
    }

    /// Returns whether every cell that must has risen from the floor.
    fn take_gains(&mut self) -> bool {
        let (least, mut gains, mut all_risen) = (self.least(), Vec::new(), true);
        for row in 0..self.odometer.shape.rows {
            self.tiles.take_gains(row, &mut gains);
            for ((topplings, risen), gain) in
                self.odometer.row_mut(row).iter_mut().zip(self.risen.row_mut(row)).zip(&gains)
            {
                (*topplings, *risen) = (*topplings + gain, *risen | (*gain > 0));
                all_risen &= *risen | (*topplings == least);
            }
        }
        all_risen
    }
}
