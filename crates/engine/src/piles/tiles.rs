//! An octant cut into tiles, of which only the unstable ones are visited.
//!
//! A tile on the diagonal holds both of its halves. They may topple unevenly for a while, but the
//! stable end is symmetric.

use super::kernel::{Kernel, Row, TILE, Topplings, Visit, live_cells};
use super::octant::Shape;

/// More would mostly be spent on a tile's last few grains, which later waves take along for nothing.
const SWEEPS_PER_VISIT: usize = 10;

#[derive(Clone)]
#[repr(align(64))]
struct Tile {
    /// Never more than the true heights.
    heights: [Row; TILE],
    gains: [[i32; TILE]; TILE],
}

/// Keeps each row within a cache line.
#[repr(align(64))]
struct Aligned(Topplings);

pub(super) struct Tiles {
    shape: Shape,
    kernel: Kernel,
    tiles: Vec<Tile>,
    /// Each tile's row and column.
    places: Vec<(usize, usize)>,
    unstable: Vec<bool>,
    /// Where the pass over the tiles has got to, and which way it is going.
    cursor: (usize, bool),
    topplings: Box<Aligned>,
    /// For whole tiles, those of the last row, and the corner.
    live: Box<[[Row; TILE]; 3]>,
}

fn index(row: usize, column: usize) -> usize {
    row * (row + 1) / 2 + column
}

impl Tiles {
    pub(super) fn new(shape: Shape, kernel: Kernel) -> Self {
        let places: Vec<_> = (0..shape.rows.div_ceil(TILE))
            .flat_map(|row| (0..=row).map(move |column| (row, column)))
            .collect();
        let last = (shape.rows - 1) % TILE + 1;
        Self {
            shape,
            live: Box::new([
                live_cells(TILE, TILE),
                live_cells(last, TILE),
                live_cells(last, last),
            ]),
            kernel,
            tiles: vec![
                Tile { heights: [[0; TILE]; TILE], gains: [[0; TILE]; TILE] };
                places.len()
            ],
            unstable: vec![false; places.len()],
            places,
            cursor: (0, true),
            topplings: Box::new(Aligned([[0; 2 * TILE]; TILE + 2])),
        }
    }

    /// Sets a row of the octant. Heights past a byte's range must be too great, not too small.
    pub(super) fn set_row(&mut self, row: usize, heights: &[i64]) {
        for (column, heights) in heights.chunks(TILE).enumerate() {
            let tile = index(row / TILE, column);
            let bytes = &mut self.tiles[tile].heights;
            for (byte, &height) in bytes[row % TILE].iter_mut().zip(heights) {
                *byte =
                    i8::try_from(height.min(127)).expect("holes are filled before toppling") as u8;
            }
            self.unstable[tile] |= heights.iter().any(|&height| height > 3);
            if column == row / TILE {
                (0..heights.len())
                    .for_each(|across| bytes[across][row % TILE] = bytes[row % TILE][across]);
            }
        }
    }

    /// Hands over a row's topplings. On the diagonal either half's count is legal, so it gives the greater.
    pub(super) fn take_gains(&mut self, row: usize, gains: &mut Vec<i32>) {
        gains.clear();
        for column in 0..row / TILE {
            gains.extend(std::mem::take(
                &mut self.tiles[index(row / TILE, column)].gains[row % TILE],
            ));
        }
        let diagonal = &mut self.tiles[index(row / TILE, row / TILE)].gains;
        let mut take = |row: usize, column: usize| std::mem::take(&mut diagonal[row][column]);
        gains.extend(
            (0..=row % TILE).map(|across| take(row % TILE, across).max(take(across, row % TILE))),
        );
    }

    /// Makes up to this many visits, outwards and inwards by turns. Returns whether all is stable.
    pub(super) fn topple(&mut self, visits: usize) -> bool {
        for _ in 0..visits {
            let Some(tile) = self
                .next_unstable()
                .or_else(|| self.next_unstable())
                .or_else(|| self.next_unstable())
            else {
                return true;
            };
            self.visit(tile);
        }
        false
    }

    /// Turns round, and gives none, at either end.
    fn next_unstable(&mut self) -> Option<usize> {
        let (at, outwards) = self.cursor;
        let found = if outwards {
            self.unstable[at..].iter().position(|&unstable| unstable).map(|ahead| at + ahead)
        } else {
            self.unstable[..at].iter().rposition(|&unstable| unstable)
        };
        self.cursor = match found {
            Some(tile) => (tile + usize::from(outwards), outwards),
            None => (if outwards { self.tiles.len() } else { 0 }, !outwards),
        };
        found
    }

    fn visit(&mut self, tile: usize) {
        let (row, column) = self.places[tile];
        let Tile { heights, gains } = &mut self.tiles[tile];
        let is_last = |index: usize| usize::from((index + 1) * TILE >= self.shape.rows);
        let live = &self.live[is_last(row) + is_last(column)];
        let visit = Visit {
            heights,
            gains,
            topplings: &mut self.topplings.0,
            live,
            most_sweeps: SWEEPS_PER_VISIT,
        };
        self.unstable[tile] = self.kernel.topple(visit);

        // What crossed each side. A tile beside the diagonal also stands for its mirror image.
        let (last, mirrored) = (TILE - 1, self.shape.mirrored());
        if row > column {
            self.spill::<true, true>(0, (row - 1, column), last);
            self.spill::<false, false>(last, (row, column + 1), 0);
            if row == column + 1 {
                self.spill::<true, false>(0, (row - 1, column), last);
                self.spill::<false, true>(last, (row, column + 1), 0);
            }
        }
        self.spill::<true, true>(last, (row + 1, column), 0);
        match column.checked_sub(1) {
            Some(before) => self.spill::<false, false>(0, (row, before), last),
            None => self.spill::<false, false>(mirrored, (row, 0), 0),
        }
        if row == 0 {
            self.spill::<true, true>(mirrored, (0, 0), 0);
        }
    }

    /// Adds the topplings of a row or column of the last visit to a row or column of a tile.
    #[inline]
    fn spill<const FROM_ROW: bool, const TO_ROW: bool>(
        &mut self,
        from: usize,
        (row, column): (usize, usize),
        to: usize,
    ) {
        let grains: [u8; TILE] = std::array::from_fn(|along| {
            if FROM_ROW {
                self.topplings.0[from + 1][along + 1]
            } else {
                self.topplings.0[along + 1][from + 1]
            }
        });
        let Some(tile) = self.tiles.get_mut(index(row, column)).filter(|_| grains != [0; TILE])
        else {
            return;
        };
        let mut unstable = false;
        for (along, grains) in grains.into_iter().enumerate() {
            let height =
                if TO_ROW { &mut tile.heights[to][along] } else { &mut tile.heights[along][to] };
            *height = height.wrapping_add(grains);
            unstable |= *height as i8 > 3;
        }
        self.unstable[index(row, column)] |= unstable;
    }
}
