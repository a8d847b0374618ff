//! Toppling within one tile, a row of bytes at a time.
//!
//! Only the odometer's change is written, and a height is worked out from it modulo 256. That is
//! safe: a cell that topples keeps a height of 0 or more and none starts below −128, so a height can
//! only wrap from too great to too small. Then it topples too little, which `exact` finds and mends.

use super::bytes::{Bytes, Portable};

/// The cells along a tile's side.
pub(super) const TILE: usize = 32;

/// Heights in two's complement.
pub(super) type Row = [u8; TILE];
/// Each cell's topplings, in columns 1 to `TILE`, with a border of zeros.
pub(super) type Topplings = [[u8; 2 * TILE]; TILE + 2];

#[derive(Clone, Copy)]
pub(super) struct Kernel {
    /// Only ever true where the processor has the instructions.
    #[allow(dead_code, reason = "some targets have the portable kernel alone")]
    simd: bool,
}

/// One visit to a tile.
pub(super) struct Visit<'a> {
    pub(super) heights: &'a mut [Row; TILE],
    pub(super) gains: &'a mut [[i32; TILE]; TILE],
    pub(super) topplings: &'a mut Topplings,
    /// From [`live_cells`].
    pub(super) live: &'a [Row; TILE],
    pub(super) most_sweeps: usize,
}

impl Kernel {
    pub(super) fn new(simd: bool) -> Self {
        #[cfg(target_arch = "x86_64")]
        let simd = simd && is_x86_feature_detected!("avx2");
        Self { simd }
    }

    /// Topples until the tile is stable or the sweeps run out, and returns whether they did.
    pub(super) fn topple(self, visit: Visit) -> bool {
        #[cfg(any(target_arch = "x86_64", target_arch = "wasm32"))]
        if self.simd {
            // SAFETY: on x86-64, `simd` is set only after the processor has been found to have AVX2.
            #[allow(unsafe_code, unused_unsafe)]
            return unsafe { topple_with_simd(visit) };
        }
        topple::<Portable>(visit)
    }
}

#[cfg(any(target_arch = "x86_64", target_arch = "wasm32"))]
#[cfg_attr(target_arch = "x86_64", target_feature(enable = "avx2"))]
#[cfg_attr(target_arch = "wasm32", target_feature(enable = "simd128"))]
fn topple_with_simd(visit: Visit) -> bool {
    topple::<super::bytes::Registers>(visit)
}

/// Marks the rows and columns that are on the grid. The rest are sink.
pub(super) fn live_cells(rows: usize, columns: usize) -> [Row; TILE] {
    std::array::from_fn(|row| {
        std::array::from_fn(|column| if row < rows && column < columns { 0x3f } else { 0 })
    })
}

#[inline(always)]
fn topple<B: Bytes>(mut visit: Visit) -> bool {
    for row in visit.topplings.iter_mut() {
        B::load(&[0; TILE]).store(&mut row[1..]);
    }
    // Down and then up, so that an avalanche crosses the tile quickly either way.
    let mut unstable = true;
    for _ in 0..visit.most_sweeps / 2 {
        sweep::<B, true>(&mut visit);
        unstable = sweep::<B, false>(&mut visit).any();
        if !unstable {
            break;
        }
    }
    let Visit { heights, gains, topplings, live, .. } = visit;
    for row in 0..TILE {
        let (above, here, below) = (
            B::load(&topplings[row][1..]),
            B::load(&topplings[row + 1][1..]),
            B::load(&topplings[row + 2][1..]),
        );
        height(&heights[row], &topplings[row + 1], [above, here, below], B::load(&live[row]))
            .store(&mut heights[row]);
        here.add_to(&mut gains[row]);
    }
    unstable
}

/// Returns the columns that toppled. Each row waits for the one before, so bands of rows go side
/// by side to keep the processor busy. In wasm a row is two registers, which is enough.
#[inline(always)]
fn sweep<B: Bytes, const DOWN: bool>(Visit { heights, topplings, live, .. }: &mut Visit) -> B {
    const BANDS: usize = if cfg!(target_arch = "wasm32") { 1 } else { 2 };
    const ROWS: usize = TILE / BANDS;
    let bordered = |step: usize| if DOWN { step } else { TILE + 1 - step };
    let mut toppled = B::load(&[0; TILE]);
    let mut bands = [(toppled, toppled); BANDS];
    for (band, rows) in bands.iter_mut().enumerate() {
        *rows = (
            B::load(&topplings[bordered(band * ROWS)][1..]),
            B::load(&topplings[bordered(band * ROWS + 1)][1..]),
        );
    }
    for step in 1..ROWS + 1 {
        for (band, (before, here)) in bands.iter_mut().enumerate() {
            let row = bordered(band * ROWS + step);
            let after = B::load(&topplings[bordered(band * ROWS + step + 1)][1..]);
            let mask = B::load(&live[row - 1]);
            let more = height(&heights[row - 1], &topplings[row], [after, *here, *before], mask)
                .quarter(mask);
            (*before, *here, toppled) = (here.saturating_add(more), after, toppled.or(more));
            before.store(&mut topplings[row][1..]);
        }
    }
    toppled
}

#[inline(always)]
fn height<B: Bytes>(start: &Row, row: &[u8; 2 * TILE], [above, here, below]: [B; 3], mask: B) -> B {
    let beside = B::load(row).add(B::load(&row[2..]));
    B::load(start).add(beside).add(above).sub(here.quadruple(mask)).add(below)
}
