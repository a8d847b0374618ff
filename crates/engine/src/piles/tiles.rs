//! An octant cut into tiles, of which only those with something to do are visited.
//!
//! The even and the odd strips of tiles take turns. So the two tiles at any side do too, and one
//! [`Side`] carries their grains both ways. The strips of one turn share nothing, and can go to
//! different threads. A tile on the diagonal holds both of its halves, which stay alike.

use super::kernel::{Kernel, Rim, Sides};
use super::octant::{Extent, Octant};
use super::threads;
use super::tile::{Plane, Side, TILE, Tile};

/// Fewer visits are made sooner than another thread hears of them.
const VISITS_WORTH_SHARING: usize = 48;

/// One bit for each tile of a strip.
#[derive(Clone)]
struct Marks(Vec<u64>);

impl Marks {
    fn new(tiles: usize) -> Self {
        Self(vec![0; tiles / 64 + 1])
    }

    fn set(&mut self, tile: usize, marked: bool) {
        self.0[tile / 64] |= u64::from(marked) << (tile % 64);
    }

    fn take(&mut self, word: usize) -> u64 {
        std::mem::take(&mut self.0[word])
    }
}

/// A row of tiles, from the axis to the diagonal.
struct Strip {
    tiles: Vec<Tile>,
    /// The left side of each.
    lefts: Vec<Side>,
    /// Those that are toppling, or have grains coming from beside them.
    due: Marks,
    /// The topplings of the octant's last row, in the strip that has it.
    counts: Vec<[i32; TILE]>,
    /// How many tiles its last turn visited.
    visits: usize,
}

/// The sides between two strips.
struct Seam {
    sides: Vec<Side>,
    full: Marks,
}

/// What all strips have in common.
struct Rules {
    extent: Extent,
    kernel: Kernel,
    /// For whole tiles, those of the last strip, and the corner.
    live: [[Plane; 2]; 3],
}

pub(super) struct Tiles {
    rules: Rules,
    strips: Vec<Strip>,
    /// The one above each strip, and one below the last.
    seams: Vec<Seam>,
}

impl Tiles {
    pub(super) fn new(extent: Extent, kernel: Kernel) -> Self {
        let (count, last) = (extent.rows.div_ceil(TILE), (extent.rows - 1) % TILE + 1);
        let strip = |tiles: usize| Strip {
            tiles: vec![Tile::default(); tiles],
            lefts: vec![Side::default(); tiles],
            due: Marks::new(count),
            counts: vec![[0; TILE]; if tiles == count { tiles } else { 0 }],
            visits: 0,
        };
        let seam = |sides| Seam { sides: vec![Side::default(); sides], full: Marks::new(count) };
        let live = [(TILE, TILE), (last, TILE), (last, last)]
            .map(|(rows, columns)| Tile::cells_within(rows, columns));
        Self {
            rules: Rules { extent, kernel, live },
            strips: (1..=count).map(strip).collect(),
            seams: (0..=count).map(seam).collect(),
        }
    }

    /// Takes the heights of each row.
    pub(super) fn set_heights(&mut self, heights: impl Fn(usize) -> Vec<i32> + Sync) {
        let rows = self.rules.extent.rows;
        threads::each(self.strips.iter_mut(), |strip| {
            let width = strip.tiles.len() * TILE;
            let bytes = |row: usize| {
                let heights = if row < rows { heights(row) } else { Vec::new() };
                let mut bytes: Vec<u8> = heights.into_iter().map(|height| height as u8).collect();
                bytes.resize(width, 0);
                bytes
            };
            strip.set_rows((width - TILE..width).map(bytes).collect());
        });
    }

    /// The heights, once all is stable.
    pub(super) fn heights(&self) -> Octant<u8> {
        let mut heights = Octant::zeros(self.rules.extent);
        threads::each(heights.rows_mut().enumerate(), |(row, cells)| {
            for (cells, tile) in cells.chunks_mut(TILE).zip(&self.strips[row / TILE].tiles) {
                cells.copy_from_slice(&tile.row(row % TILE)[..cells.len()]);
            }
        });
        heights
    }

    /// Hands over the topplings of the last row.
    pub(super) fn take_counts(&mut self) -> Vec<i32> {
        let counts = self.strips.iter_mut().flat_map(|strip| strip.counts.as_flattened_mut());
        counts.map(std::mem::take).collect()
    }

    /// Makes about this many visits. Returns whether all is stable.
    pub(super) fn topple(&mut self, visits: usize) -> bool {
        let (mut made, mut last) = (0, VISITS_WORTH_SHARING);
        while made < visits && last > 0 {
            for parity in 0..2 {
                let strips = self.strips.iter_mut().skip(parity).step_by(2);
                let turns = strips.zip(self.seams[parity..].as_chunks_mut().0);
                let take = |(strip, seams): (&mut Strip, _)| strip.take_turn(seams, &self.rules);
                if last < VISITS_WORTH_SHARING {
                    turns.for_each(take);
                } else {
                    threads::each(turns, take);
                }
            }
            last = self.strips.iter().map(|strip| strip.visits).sum();
            made += last;
        }
        last == 0
    }
}

impl Strip {
    fn set_rows(&mut self, mut rows: Vec<Vec<u8>>) {
        let diagonal = (self.tiles.len() - 1) * TILE;
        for row in 0..TILE {
            for column in row + 1..TILE {
                rows[row][diagonal + column] = rows[column][diagonal + row];
            }
        }
        for (column, tile) in self.tiles.iter_mut().enumerate() {
            for (row, heights) in rows.iter().enumerate() {
                tile.set_row(row, &heights.as_chunks().0[column]);
            }
            self.due.set(column, tile.is_toppling());
        }
    }

    /// Visits the tiles that are due from left to right, and with them those that they feed.
    fn take_turn(&mut self, seams: &mut [Seam; 2], rules: &Rules) {
        self.visits = 0;
        let mut next = 0;
        for word in 0..self.tiles.len().div_ceil(64) {
            let mut due =
                self.due.take(word) | seams[0].full.take(word) | seams[1].full.take(word) | next;
            next = 0;
            while due != 0 {
                let bit = due.trailing_zeros();
                let fed = u64::from(self.visit(64 * word + bit as usize, seams, rules)) << bit;
                (due, next) = (due & (due - 1) | fed << 1, fed >> 63);
            }
        }
    }

    /// Returns whether grains went to the next tile.
    #[inline(always)]
    fn visit(&mut self, column: usize, [above, below]: &mut [Seam; 2], rules: &Rules) -> bool {
        self.visits += 1;
        let (is_diagonal, is_last) = (column + 1 == self.tiles.len(), !self.counts.is_empty());
        let (left, further) = self.lefts[column..].split_first_mut().expect("a tile has a side");
        let bottom = &mut below.sides[column];
        let mut mirrored;
        let (top, right) = if is_diagonal {
            mirrored = (left.left_to_top(), bottom.bottom_to_right());
            (&mut mirrored.0, &mut mirrored.1)
        } else {
            (&mut above.sides[column], &mut further[0])
        };
        let reflects = column == 0 && !rules.extent.even;
        let rim = (is_last || reflects).then(|| Rim {
            live: &rules.live[usize::from(is_last) + usize::from(is_last && is_diagonal)],
            reflects,
            counted: self
                .counts
                .get_mut(column)
                .map(|counts| ((rules.extent.rows - 1) % TILE, counts)),
        });
        let tile = &mut self.tiles[column];
        rules.kernel.visit(tile, Sides { top, bottom, left, right }, rim);

        if is_last {
            *bottom = Side::default();
        }
        below.full.set(column, !bottom.is_empty());
        above.full.set(column, !is_diagonal && !top.is_empty());
        // What crosses the axis comes back to the same tile.
        self.due.set(column.saturating_sub(1), !left.is_empty());
        self.due.set(column, tile.is_toppling());
        !is_diagonal && !right.is_empty()
    }
}
