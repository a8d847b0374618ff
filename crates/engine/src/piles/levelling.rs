//! Bringing an odometer's heights into the few bits that tiles have for them.

use super::octant::{Extent, Octant, laplacian};
use super::threads;
use super::tile::highest;
use std::ops::Range;

/// The rows that one thread levels at a time.
const BAND_ROWS: usize = 64;

/// A row and a column.
type Cell = (u16, u16);

/// The cells of a band whose heights may not fit.
#[derive(Clone, Default)]
struct Misfits {
    holes: Vec<Cell>,
    peaks: Vec<Cell>,
}

/// Some rows of the odometer, and of the marks on cells that have not toppled.
struct Band<'a> {
    extent: Extent,
    grains: i32,
    rows: Range<usize>,
    odometer: &'a mut [i32],
    stuck: &'a mut [bool],
}

/// Untopples until no height is negative, which never takes a cell below all of its neighbours.
/// Then topples until tiles can hold every height. `stuck` is left marking those that did not.
pub(super) fn level(odometer: &mut Octant<i32>, stuck: &mut Octant<bool>, grains: u64) {
    let rows = odometer.extent.rows;
    let mut misfits = vec![Misfits::default(); rows.div_ceil(BAND_ROWS)];
    threads::each(misfits.iter_mut().enumerate(), |(band, Misfits { holes, peaks })| {
        for row in (band * BAND_ROWS..rows).take(BAND_ROWS) {
            for (column, height) in odometer.heights(row, grains).into_iter().enumerate() {
                if height as u32 > highest(row, column) as u32 {
                    if height < 0 { &mut *holes } else { &mut *peaks }
                        .push((row as u16, column as u16));
                }
            }
        }
    });
    stuck.values_mut().fill(true);
    // Filling a hole makes no peak, and cutting a peak makes no hole.
    let (holes, peaks) = misfits.into_iter().map(|cells| (cells.holes, cells.peaks)).unzip();
    settle::<false>(odometer, stuck, grains, holes);
    settle::<true>(odometer, stuck, grains, peaks);
}

/// Each band settles what it can alone, and the whole then settles the rest.
fn settle<const PEAKS: bool>(
    odometer: &mut Octant<i32>,
    stuck: &mut Octant<bool>,
    grains: u64,
    mut cells: Vec<Vec<Cell>>,
) {
    threads::each(
        bands(odometer, stuck, grains, BAND_ROWS).zip(&mut cells),
        |(mut band, cells)| {
            *cells = band.settle::<PEAKS>(std::mem::take(cells));
        },
    );
    for mut whole in bands(odometer, stuck, grains, odometer.extent.rows) {
        whole.settle::<PEAKS>(cells.concat());
    }
}

fn bands<'a>(
    odometer: &'a mut Octant<i32>,
    stuck: &'a mut Octant<bool>,
    grains: u64,
    band_rows: usize,
) -> impl Iterator<Item = Band<'a>> {
    let (extent, mut odometer, mut stuck) =
        (odometer.extent, odometer.values_mut(), stuck.values_mut());
    (0..extent.rows).step_by(band_rows).map_while(move |first| {
        let rows = first..extent.rows.min(first + band_rows);
        let cells = ..(rows.start + rows.end + 1) * rows.len() / 2;
        let (odometer, stuck) = (odometer.split_off_mut(cells)?, stuck.split_off_mut(cells)?);
        Some(Band { extent, grains: grains as i32, rows, odometer, stuck })
    })
}

impl Band<'_> {
    fn index(&self, (row, column): (usize, usize)) -> usize {
        (self.rows.start + row + 1) * (row - self.rows.start) / 2 + column
    }

    /// Moves those cells that must move, and whatever that upsets. Returns those that border on another band.
    fn settle<const PEAKS: bool>(&mut self, mut waiting: Vec<Cell>) -> Vec<Cell> {
        let Range { start, end } = self.rows;
        let inside = start + usize::from(start > 0)..end - usize::from(end < self.extent.rows);
        let mut bordering = Vec::new();
        while let Some(cell) = waiting.pop() {
            let (row, column) = (cell.0.into(), cell.1.into());
            if !inside.contains(&row) {
                bordering.push(cell);
                continue;
            }
            let own = self.index((row, column));
            let around = self.extent.around(row, column).map(|(a, b)| (a.max(b), a.min(b)));
            let values = around.map(|cell| *self.odometer.get(self.index(cell)).unwrap_or(&0));
            let dropped = if row == 0 { self.grains } else { 0 };
            let height = laplacian(self.odometer[own], values).wrapping_add(dropped);
            let must_move = if PEAKS { height > highest(row, column) } else { height < 0 };
            if must_move {
                self.odometer[own] += height >> 2;
                self.stuck[own] &= !PEAKS;
                let on_grid = around.into_iter().filter(|&(row, _)| row < self.extent.rows);
                waiting.extend(on_grid.map(|(row, column)| (row as u16, column as u16)));
            }
        }
        bordering
    }
}
