//! A Bloom filter of fingerprint words that forgives their rounding.
//!
//! Its loops have no branches, so that their cache misses overlap.

/// The bits of each character that are compared. The rest are far more than rounding can disturb.
const KEPT: u64 = 0xffff_c000_ffff_c000;
const MIXER: u64 = 0x9e37_79b9_7f4a_7c15;
const FEWEST_WORDS: usize = 1 << 10;
const MOST_WAITING: usize = 512;

/// Each entry sets `BITS` bits of one word.
pub(super) struct Filter<const BITS: u32> {
    words: Vec<u64>,
    shift: u32,
    /// Hashes that are yet to be filed.
    waiting: Vec<u64>,
}

#[inline(always)]
fn hash(word: u64) -> u64 {
    (word & KEPT).wrapping_mul(MIXER)
}

impl<const BITS: u32> Filter<BITS> {
    /// One with between this many bits and twice as many.
    pub(super) fn new(bits: f64) -> Self {
        let words = ((bits / 64.0) as usize).max(FEWEST_WORDS).next_power_of_two();
        Self { words: vec![0; words], shift: 64 - words.ilog2(), waiting: Vec::new() }
    }

    /// Where in its word an entry's bit lies, chosen by bits of the hash that do not choose the word.
    #[inline(always)]
    fn place(hash: u64, bit: u32) -> u64 {
        hash >> (34 - 6 * bit) & 63
    }

    /// Adds every word within `error` of this one in each character, by the next [`Self::flush`].
    #[inline(always)]
    pub(super) fn insert(&mut self, word: u64, error: u64) {
        const UPPER: u64 = u64::MAX << 32;
        let (low, high) =
            (word.wrapping_sub(error << 32 | error), word.wrapping_add(error << 32 | error));
        self.waiting.push(hash(low));
        if (low ^ high) & KEPT != 0 {
            self.waiting.extend([
                hash(high),
                hash(low & UPPER | high & !UPPER),
                hash(high & UPPER | low & !UPPER),
            ]);
        }
        if self.waiting.len() >= MOST_WAITING {
            self.flush();
        }
    }

    pub(super) fn flush(&mut self) {
        for hash in self.waiting.drain(..) {
            self.words[(hash >> self.shift) as usize] |=
                (0..BITS).fold(0, |bits, bit| bits | 1 << Self::place(hash, bit));
        }
    }

    /// One bit for each of up to 64 words that, with `added`, may be in the filter.
    pub(super) fn sift(&self, tested: &[u64], added: u64) -> u64 {
        tested.iter().rev().fold(0, |passed, &word| {
            let hash = hash(word.wrapping_add(added));
            let word = self.words[(hash >> self.shift) as usize];
            2 * passed + (0..BITS).fold(1, |all, bit| all & word >> Self::place(hash, bit))
        })
    }
}
