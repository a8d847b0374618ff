//! A sandpile on a square that topples one generation at a time, to be watched.

use super::Sandpile;
use crate::{ErrorKind, Result};
use std::ops::Range;

/// Grains that would pass this are refused. Toppling all cells at once never raises the highest past it.
const HIGHEST: u8 = 251;

/// Heights inside a border of sink.
pub struct Field {
    side: usize,
    cells: Vec<u8>,
    next: Vec<u8>,
    /// The rows that may hold an unstable cell.
    active: Range<usize>,
    topplings: u64,
}

impl Field {
    /// Starts from a stable sandpile.
    pub fn new(sandpile: &Sandpile) -> Result<Self> {
        let cells = vec![0; (sandpile.side + 2) * (sandpile.side + 2)];
        let mut field =
            Self { side: sandpile.side, next: cells.clone(), cells, active: 0..0, topplings: 0 };
        field.add(&sandpile.cells)?;
        Ok(field)
    }

    /// Adds another square of heights.
    pub fn add(&mut self, heights: &[u8]) -> Result<()> {
        if heights.len() != self.side * self.side {
            return Err(ErrorKind::WrongLength.with(&[&heights.len(), &(self.side * self.side)]));
        }
        let highest = |cells: &[u8]| u64::from(cells.iter().copied().max().unwrap_or(0));
        check(highest(&self.cells) + highest(heights))?;
        for (row, added) in
            self.cells.chunks_mut(self.side + 2).skip(1).zip(heights.chunks(self.side))
        {
            row[1..].iter_mut().zip(added).for_each(|(height, added)| *height += added);
        }
        self.active = 1..self.side + 1;
        Ok(())
    }

    /// Drops grains on one cell.
    pub fn drop_grains(&mut self, row: u64, column: u64, grains: u64) -> Result<()> {
        if row.max(column) >= self.side as u64 {
            return Err(ErrorKind::OutOfRange.with(&[&row.max(column), &0, &(self.side - 1)]));
        }
        let row = row as usize + 1;
        let height = &mut self.cells[row * (self.side + 2) + column as usize + 1];
        *height = check(grains.saturating_add((*height).into()))?;
        self.active = if self.active.is_empty() {
            row..row + 1
        } else {
            self.active.start.min(row)..self.active.end.max(row + 1)
        };
        Ok(())
    }

    /// Drops grains on one cell until it holds this many.
    pub fn heap(&mut self, row: u64, column: u64, height: u64) -> Result<()> {
        self.drop_grains(row, column, 0)?;
        let now = self.cells[(row as usize + 1) * (self.side + 2) + column as usize + 1];
        self.drop_grains(row, column, height.saturating_sub(now.into()))
    }

    /// Topples every unstable cell at once, up to this many times. Returns whether all is stable.
    pub fn topple(&mut self, generations: u64) -> bool {
        for _ in 0..generations {
            if self.active.is_empty() {
                break;
            }
            self.generation();
        }
        self.active.is_empty()
    }

    #[cfg_attr(target_arch = "wasm32", target_feature(enable = "simd128"))]
    fn generation(&mut self) {
        let (side, stride) = (self.side, self.side + 2);
        let rows = (self.active.start - 1).max(1)..(self.active.end + 1).min(side + 1);
        self.active = 0..0;
        for row in rows.clone() {
            let first = row * stride + 1;
            let line = |start: usize| &self.cells[start..][..side];
            let (here, above, below, left, right) = (
                line(first),
                line(first - stride),
                line(first + stride),
                line(first - 1),
                line(first + 1),
            );
            let (next, mut highest, mut topplings) = (&mut self.next[first..][..side], 0, 0u32);
            for column in 0..side {
                next[column] = (here[column] & 3)
                    + (above[column] >> 2)
                    + (below[column] >> 2)
                    + (left[column] >> 2)
                    + (right[column] >> 2);
                highest |= next[column];
            }
            for quarters in here.chunks(1024) {
                topplings +=
                    u32::from(quarters.iter().map(|&height| u16::from(height >> 2)).sum::<u16>());
            }
            self.topplings += u64::from(topplings);
            if highest > 3 {
                self.active = if self.active.is_empty() { row } else { self.active.start }..row + 1;
            }
        }
        let changed = rows.start * stride..rows.end * stride;
        self.cells[changed.clone()].copy_from_slice(&self.next[changed]);
    }

    /// The heights now, which are above 3 where a cell is about to topple.
    pub fn sandpile(&self) -> Sandpile {
        let rows = self.cells.chunks(self.side + 2).skip(1).take(self.side);
        let cells = rows.map(|row| &row[1..=self.side]).collect::<Vec<_>>().concat();
        Sandpile {
            side: self.side,
            grains: cells.iter().map(|&height| u64::from(height)).sum(),
            cells,
            topplings: Some(self.topplings),
        }
    }
}

fn check(height: u64) -> Result<u8> {
    u8::try_from(height)
        .ok()
        .filter(|&height| height <= HIGHEST)
        .ok_or_else(|| ErrorKind::OutOfRange.with(&[&height, &0, &HIGHEST]))
}
