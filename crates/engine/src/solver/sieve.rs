//! Ruling out dear plays without playing them.
//!
//! A play that spends nearly the whole budget must end on a board of nearly the greatest Φ, and
//! those are few. Their fingerprints go into filters. What the filters let through is then played.

use super::bound::PARTS;
use super::endings::{Endings, MOST_DEFICIT};
use super::filter::Filter;
use super::fingerprint::Fingerprint;
use super::lanes::LANES;

/// The step from one coarse filter's deficit to the next.
const TIER: i64 = 3 * PARTS / 2;
const COARSE_BITS: f64 = 7.0;
const FINE_BITS: f64 = 12.0;
/// A filter of more falls out of the cache, and is then slower than playing.
const MOST_BOARDS: f64 = 5e5;
/// The time to file one board, in units of the time that sifting saves on one play.
const FILING_COST: f64 = 20.0;

pub(super) struct Sieve {
    depth: i64,
    /// From the greatest deficit down. Most plays have little to spare and meet one that fits in cache.
    coarse: Vec<Filter<2>>,
    /// Tests the second word of what a coarse one lets through.
    fine: Filter<4>,
}

/// The fingerprints of a batch: the first words, then the second.
pub(super) type Prints = [[u64; LANES]; 2];

/// The deficit that saves the most time, given the number of plays within a cost.
pub(super) fn best_depth(
    endings: &Endings,
    budget: i64,
    plays: impl Fn(i64) -> f64,
) -> Option<i64> {
    let work = |depth: i64| plays(budget - depth) + FILING_COST * endings.count(depth);
    (0..=MOST_DEFICIT)
        .step_by(PARTS as usize / 2)
        .filter(|&depth| endings.count(depth) <= MOST_BOARDS)
        .min_by_key(|&depth| work(depth) as u64)
        .filter(|&depth| work(depth) < 0.9 * plays(budget))
}

impl Sieve {
    /// Holds the boards within `depth`. `None` if `go_on`, which hears how many more are filed, stops it.
    pub(super) fn new(
        endings: &Endings,
        depth: i64,
        error: u64,
        go_on: &mut dyn FnMut(usize) -> bool,
    ) -> Option<Self> {
        let coarse_filter =
            |tier: i64| Filter::new(endings.count(depth - tier * TIER) * COARSE_BITS);
        let mut coarse: Vec<_> = (0..=depth / TIER).map(coarse_filter).collect();
        let mut fine = Filter::new(endings.count(depth) * FINE_BITS);
        let file = |deficit: i64, Fingerprint([first, second]): Fingerprint| {
            fine.insert(second, error);
            let mut tier = 0;
            while deficit <= depth - tier as i64 * TIER {
                coarse[tier].insert(first, error);
                tier += 1;
            }
        };
        let finished = endings.each(depth, file, go_on);
        coarse.iter_mut().for_each(Filter::flush);
        fine.flush();
        finished.then_some(Self { depth, coarse, fine })
    }

    /// The most that a play may have to spare for the sieve to judge it.
    pub(super) fn depth(&self) -> i64 {
        self.depth
    }

    /// Visits those of the first `lanes` whose plays, with `added`, may end within a deficit.
    pub(super) fn sift(
        &self,
        prints: &Prints,
        lanes: usize,
        added: Fingerprint,
        deficit: i64,
        visit: &mut dyn FnMut(usize),
    ) {
        let coarse = &self.coarse[((self.depth - deficit.clamp(0, self.depth)) / TIER) as usize];
        let (mut kept, mut seconds, mut count) = ([0u8; LANES], [0; LANES], 0);
        for (group, firsts) in prints[0][..lanes].chunks(64).enumerate() {
            each_bit(coarse.sift(firsts, added.0[0]), |bit| {
                (kept[count], seconds[count]) =
                    ((64 * group + bit) as u8, prints[1][64 * group + bit]);
                count += 1;
            });
        }
        for (kept, seconds) in kept.chunks(64).zip(seconds[..count].chunks(64)) {
            each_bit(self.fine.sift(seconds, added.0[1]), |bit| visit(kept[bit].into()));
        }
    }
}

#[inline(always)]
fn each_bit(mut bits: u64, mut visit: impl FnMut(usize)) {
    while bits != 0 {
        visit(bits.trailing_zeros() as usize);
        bits &= bits - 1;
    }
}
