//! Toppling within one tile, with one bit of 128 cells in every word.
//!
//! The two colours take turns. A cell adds what its neighbours have just toppled to its height. The
//! two low bits of that sum stay, and the carry is its own toppling.

use super::bits::Bits;
use super::tile::{Plane, ROUNDS, Side, TILE, Tile, colours, each_bit};

/// What comes in before a visit, and what has gone out after it.
pub(super) struct Sides<'a> {
    pub(super) top: &'a mut Side,
    pub(super) bottom: &'a mut Side,
    pub(super) left: &'a mut Side,
    pub(super) right: &'a mut Side,
}

/// What a tile on the rim of the octant does besides.
pub(super) struct Rim<'a> {
    /// The cells that are not sink, by colour.
    pub(super) live: &'a [Plane; 2],
    /// Whether the left side gets the topplings of column 1 in place of column 0.
    pub(super) reflects: bool,
    /// A row, and a count of topplings for each of its cells.
    pub(super) counted: Option<(usize, &'a mut [i32; TILE])>,
}

#[derive(Clone, Copy)]
pub(super) struct Kernel {
    /// Only ever true where the processor has the instructions.
    #[allow(dead_code, reason = "some targets have the portable kernel alone")]
    simd: bool,
}

impl Kernel {
    pub(super) fn new(simd: bool) -> Self {
        #[cfg(target_arch = "x86_64")]
        let simd = simd && is_x86_feature_detected!("avx2");
        Self { simd }
    }

    /// Gives each colour its turns.
    pub(super) fn visit(self, tile: &mut Tile, sides: Sides, rim: Option<Rim>) {
        #[cfg(any(target_arch = "x86_64", target_arch = "wasm32"))]
        if self.simd {
            // SAFETY: on x86-64, `simd` is set only after the processor has been found to have AVX2.
            #[allow(unsafe_code, unused_unsafe)]
            return unsafe { visit_with_simd(tile, sides, rim) };
        }
        visit::<u128>(tile, sides, rim);
    }
}

#[cfg(any(target_arch = "x86_64", target_arch = "wasm32"))]
#[cfg_attr(target_arch = "x86_64", target_feature(enable = "avx2"))]
#[cfg_attr(target_arch = "wasm32", target_feature(enable = "simd128"))]
fn visit_with_simd(tile: &mut Tile, sides: Sides, rim: Option<Rim>) {
    visit::<super::bits::simd::Registers>(tile, sides, rim);
}

#[inline(always)]
fn visit<B: Bits>(tile: &mut Tile, mut sides: Sides, rim: Option<Rim>) {
    let Some(Rim { live, reflects, counted }) = rim else {
        return rounds::<B>(
            tile,
            &mut sides,
            #[inline(always)]
            |_, _, toppled| toppled,
        );
    };
    let mut log = [[Plane::default(); 2]; ROUNDS];
    rounds::<B>(
        tile,
        &mut sides,
        #[inline(always)]
        |round, colour, mut toppled| {
            for word in 0..4 {
                toppled[word] = toppled[word].and(B::load(live[colour][word]));
                log[round][colour][word] = toppled[word].rows();
            }
            toppled
        },
    );
    if reflects {
        for (word, rows) in sides.left.0.iter_mut().enumerate() {
            let mut column = B::load([0; 8]);
            for planes in &log {
                column = column.lowered(B::load(planes[colours(word)[1]][word]));
            }
            *rows = column.rows();
        }
    }
    if let Some((row, counts)) = counted {
        for planes in &log {
            for (parity, colour) in colours(row).into_iter().enumerate() {
                each_bit(planes[colour][row % 4][row / 4], |bit| counts[2 * bit + parity] += 1);
            }
        }
    }
}

/// `watch` sees, and may change, each colour's topplings before their grains move.
#[inline(always)]
fn rounds<B: Bits>(
    tile: &mut Tile,
    sides: &mut Sides,
    mut watch: impl FnMut(usize, usize, [B; 4]) -> [B; 4],
) {
    let mut toppled = load::<B>(&tile.toppled);
    let (mut rightwards, mut leftwards) = (load::<B>(&sides.left.0), load::<B>(&sides.right.0));
    let (top, bottom) = (sides.top.0.as_flattened_mut(), sides.bottom.0.as_flattened_mut());
    for round in 0..ROUNDS {
        // A macro, so that the colour is a constant.
        macro_rules! turn {
            ($colour:literal) => {
                let from = watch(round, 1 - $colour, toppled);
                let turn = 2 * round + $colour;
                let above = [from[3].after(top[turn]), from[0], from[1], from[2]];
                let below = [from[1], from[2], from[3], from[0].before(bottom[turn])];
                (top[turn], bottom[turn]) = (from[0].rows()[0], from[3].rows()[7]);
                let [low, high] = &mut tile.heights[$colour];
                for word in 0..4 {
                    // What enters on one side makes room for what leaves on the other.
                    let (own, left, right) = (from[word], rightwards[word], leftwards[word]);
                    let beside = if (word + $colour) % 2 == 0 {
                        rightwards[word] = left.raised(own);
                        own.raised(left)
                    } else {
                        leftwards[word] = right.lowered(own);
                        own.lowered(right)
                    };
                    let (ones, twos) = add(B::load(low[word]), own, below[word]);
                    let (ones, more_twos) = add(ones, above[word], beside);
                    let (twos, fours) = add(B::load(high[word]), twos, more_twos);
                    (low[word], high[word], toppled[word]) = (ones.rows(), twos.rows(), fours);
                }
            };
        }
        turn!(0);
        turn!(1);
    }
    for word in 0..4 {
        tile.toppled[word] = toppled[word].rows();
        sides.right.0[word] = rightwards[word].rows();
        sides.left.0[word] = leftwards[word].rows();
    }
}

#[inline(always)]
fn load<B: Bits>(plane: &Plane) -> [B; 4] {
    [B::load(plane[0]), B::load(plane[1]), B::load(plane[2]), B::load(plane[3])]
}

/// The sum and the carry.
#[inline(always)]
fn add<B: Bits>(first: B, second: B, third: B) -> (B, B) {
    let odd = first.xor(second);
    (odd.xor(third), first.and(second).or(odd.and(third)))
}
