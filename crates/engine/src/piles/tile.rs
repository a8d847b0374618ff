//! The cells of a square tile, and the grains that cross its sides, as bits.
//!
//! Cells are coloured like a chessboard, with colour 0 in the corner.

use super::bits::Rows;

/// The cells along a tile's side.
pub(super) const TILE: usize = 32;
/// The turns that each colour has in one visit.
pub(super) const ROUNDS: usize = 16;

/// The lowest bit of every other byte, and the factors that move those to four adjacent bits and back.
const EVERY_OTHER: u64 = 0x0001_0001_0001_0001;
const GATHER: u64 = 1 << 48 | 1 << 33 | 1 << 18 | 1 << 3;
const SCATTER: u64 = 1 | 1 << 15 | 1 << 30 | 1 << 45;

/// One bit for each cell of one colour. Row `r` is at `[r % 4][r / 4]`, so most of a word's
/// neighbours are other words. Column `c` is bit `c / 2`.
pub(super) type Plane = [Rows; 4];

#[derive(Clone, Default)]
#[repr(align(64))]
pub(super) struct Tile {
    /// By colour, the low and the high bit.
    pub(super) heights: [[Plane; 2]; 2],
    /// Cells of colour 1 that have toppled, whose grains are yet to arrive.
    pub(super) toppled: Plane,
}

/// The grains that cross one side of a tile in one visit, at most one for each cell and round.
/// A left or right side holds its rows like a [`Plane`], with a bit for each round.
/// A top or bottom side holds a row of a plane for each round and colour.
#[derive(Clone, Copy, Default)]
#[repr(align(64))]
pub(super) struct Side(pub(super) [Rows; 4]);

/// The greatest height that a tile holds on a cell.
pub(super) fn highest(row: usize, column: usize) -> i32 {
    3 + 4 * ((row + column) % 2) as i32
}

/// The colour that holds a row's even columns comes first.
pub(super) fn colours(row: usize) -> [usize; 2] {
    [row % 2, 1 - row % 2]
}

impl Tile {
    /// No height may pass [`highest`].
    pub(super) fn set_row(&mut self, row: usize, heights: &[u8; TILE]) {
        for (parity, colour) in colours(row).into_iter().enumerate() {
            let plane = |bit: usize| {
                heights.as_chunks::<8>().0.iter().rev().fold(0, |bits, &eight| {
                    let spread = u64::from_le_bytes(eight) >> (8 * parity + bit) & EVERY_OTHER;
                    bits << 4 | (spread.wrapping_mul(GATHER) >> 48) as u16
                })
            };
            self.heights[colour][0][row % 4][row / 4] = plane(0);
            self.heights[colour][1][row % 4][row / 4] = plane(1);
            if colour == 1 {
                self.toppled[row % 4][row / 4] = plane(2);
            }
        }
    }

    /// The heights of a row, once all is stable.
    pub(super) fn row(&self, row: usize) -> [u8; TILE] {
        let mut heights = [0; TILE];
        for (part, eight) in heights.as_chunks_mut::<8>().0.iter_mut().enumerate() {
            let mut bytes = 0;
            for (parity, colour) in colours(row).into_iter().enumerate() {
                for (bit, plane) in self.heights[colour].iter().enumerate() {
                    let four = u64::from(plane[row % 4][row / 4] >> (4 * part) & 15);
                    bytes |= ((four * SCATTER) & EVERY_OTHER) << (8 * parity + bit);
                }
            }
            *eight = bytes.to_le_bytes();
        }
        heights
    }

    pub(super) fn is_toppling(&self) -> bool {
        !Side(self.toppled).is_empty()
    }

    /// The cells in so many rows and columns.
    pub(super) fn cells_within(rows: usize, columns: usize) -> [Plane; 2] {
        let mut tile = Self::default();
        let ones = std::array::from_fn(|column| u8::from(column < columns));
        (0..rows).for_each(|row| tile.set_row(row, &ones));
        tile.heights.map(|[low, _]| low)
    }
}

pub(super) fn each_bit(mut bits: u16, mut visit: impl FnMut(usize)) {
    while bits != 0 {
        visit(bits.trailing_zeros() as usize);
        bits &= bits - 1;
    }
}

impl Side {
    #[inline(always)]
    pub(super) fn is_empty(&self) -> bool {
        self.0.as_flattened().iter().fold(0, |any, bits| any | bits) == 0
    }

    /// What comes in on the left, as it would come in at the top of the mirror image.
    pub(super) fn left_to_top(&self) -> Self {
        let mut top = Self::default();
        for row in 0..TILE {
            each_bit(self.0[row % 4][row / 4], |bit| {
                top.0.as_flattened_mut()[2 * (ROUNDS - 1 - bit) + row % 2] |= 1 << (row / 2);
            });
        }
        top
    }

    /// The same from the bottom to the right.
    pub(super) fn bottom_to_right(&self) -> Self {
        let mut right = Self::default();
        for (turn, &bits) in self.0.as_flattened().iter().enumerate() {
            each_bit(bits, |bit| {
                let row = 2 * bit + 1 - turn % 2;
                right.0[row % 4][row / 4] |= 1 << (turn / 2);
            });
        }
        right
    }
}
