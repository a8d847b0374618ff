//! Rotor-routing on 256 boards at once, one bit of each in every word.
//!
//! Sweeps go along the anti-diagonals, forwards and then backwards. A chip that moves with the
//! sweep is met again on the next diagonal, and a lane's one chip turns one dial a diagonal at
//! most, so its turns are counted once a diagonal.

use super::lanes::{LANES, Lanes, Vector};
use crate::{Board, Size};

/// Room for every dial and the sink. A power of two, so that masking replaces bounds checks.
const PLACES: usize = 512;
const SINKS: usize = 64;

/// A board's dials in the order of a sweep.
pub(super) struct Layout {
    /// Each dial's place in that order.
    pub(super) places: Vec<usize>,
    cells: Vec<Cell>,
    /// The bits that a lane's count of turns needs.
    counter_bits: usize,
    /// Only ever true where the processor has the instructions.
    #[allow(dead_code, reason = "some targets have the portable kernel alone")]
    simd: bool,
}

struct Cell {
    neighbours: [u16; 4],
    /// Whether it ends its diagonal, going forwards and going backwards.
    ends: [bool; 2],
}

/// The chips waiting on each place. Empty between clicks, but for the sink's.
pub(super) struct Chips(pub(super) [Lanes; PLACES]);

impl Chips {
    pub(super) fn new() -> Box<Self> {
        Box::new(Self([Lanes::NONE; PLACES]))
    }

    #[inline(always)]
    fn send<V: Vector>(&mut self, place: u16, lanes: V) {
        let waiting = &mut self.0[place as usize % PLACES];
        V::load(waiting).or(lanes).store(waiting);
    }
}

impl Layout {
    /// For scores of up to `most_turns`.
    pub(super) fn new(size: Size, most_turns: u64, simd: bool) -> Self {
        let diagonal = |dial: usize| size.place(dial).0 + size.place(dial).1;
        let mut dials: Vec<usize> = (0..size.dials()).collect();
        dials.sort_unstable_by_key(|&dial| (diagonal(dial), dial));
        let mut places = vec![size.dials(); size.dials() + 1];
        dials.iter().enumerate().for_each(|(place, &dial)| places[dial] = place);
        let table = size.neighbour_table();
        let cell = |(place, &dial): (usize, &usize)| Cell {
            // Each cell has a sink of its own, so that stores to the sink do not wait on one another.
            neighbours: table[dial]
                .map(|to| if to == size.dials() { to + place % SINKS } else { places[to] } as u16),
            ends: [place + 1, place.wrapping_sub(1)]
                .map(|next| dials.get(next).is_none_or(|&next| diagonal(next) != diagonal(dial))),
        };
        #[cfg(target_arch = "x86_64")]
        let simd = simd && is_x86_feature_detected!("avx2");
        let cells = dials.iter().enumerate().map(cell).collect();
        Self { cells, places, counter_bits: (most_turns.max(8).ilog2() + 1) as usize, simd }
    }

    /// The words in one state: two for each dial, then the count of turns from its lowest bit.
    pub(super) fn words(&self) -> usize {
        2 * self.cells.len() + self.counter_bits
    }

    /// Sets a state from one board and score for each lane.
    pub(super) fn load<'a>(
        &self,
        state: &mut [Lanes],
        lanes: impl Iterator<Item = &'a (Board, u64)>,
    ) {
        let mut words = vec![[0u64; LANES / 64]; self.words()];
        for (lane, (board, turns)) in lanes.enumerate() {
            let mut set =
                |word: usize, bit: u64| words[word][lane / 64] |= (bit & 1) << (lane % 64);
            for (&direction, place) in board.dials().iter().zip(&self.places) {
                set(2 * place, direction as u64);
                set(2 * place + 1, direction as u64 >> 1);
            }
            (0..self.counter_bits).for_each(|bit| set(2 * self.cells.len() + bit, turns >> bit));
        }
        state.iter_mut().zip(words).for_each(|(lanes, words)| *lanes = Lanes(words));
    }

    /// One lane's score.
    pub(super) fn turns(&self, state: &[Lanes], lane: usize) -> u64 {
        state[2 * self.cells.len()..]
            .iter()
            .rev()
            .fold(0, |turns, bit| 2 * turns + u64::from(bit.has(lane)))
    }

    /// Those of the `live` lanes that score at least `turns`.
    pub(super) fn reaching(&self, state: &[Lanes], live: Lanes, turns: u64) -> Lanes {
        let mut reaching = live;
        for (index, &bit) in state[2 * self.cells.len()..].iter().enumerate() {
            reaching = if turns >> index & 1 == 1 { reaching.and(bit) } else { reaching.or(bit) };
        }
        if turns >> self.counter_bits == 0 { reaching.and(live) } else { Lanes::NONE }
    }

    /// Routes the waiting chips, at most one a lane, off the board.
    pub(super) fn route(&self, state: &mut [Lanes], chips: &mut Chips) {
        #[cfg(any(target_arch = "x86_64", target_arch = "wasm32"))]
        if self.simd {
            // SAFETY: on x86-64, `simd` is set only after the processor has been found to have AVX2.
            #[allow(unsafe_code, unused_unsafe)]
            return unsafe { self.route_with_simd(state, chips) };
        }
        self.sweeps::<Lanes>(state, chips);
    }

    #[cfg(any(target_arch = "x86_64", target_arch = "wasm32"))]
    #[cfg_attr(target_arch = "x86_64", target_feature(enable = "avx2"))]
    #[cfg_attr(target_arch = "wasm32", target_feature(enable = "simd128"))]
    fn route_with_simd(&self, state: &mut [Lanes], chips: &mut Chips) {
        self.sweeps::<super::lanes::simd::Registers>(state, chips);
    }

    #[inline(always)]
    fn sweeps<V: Vector>(&self, state: &mut [Lanes], chips: &mut Chips) {
        let (dials, counter) = state.split_at_mut(2 * self.cells.len());
        let dials = dials.as_chunks_mut::<2>().0;
        let low = [V::load(&counter[0]), V::load(&counter[1]), V::load(&counter[2])];
        let mut count = Counter { low, eights: V::load(&Lanes::NONE), since_carry: 0 };
        while self.sweep::<V, 0>(dials, chips, &mut count, counter).any()
            && self.sweep::<V, 1>(dials, chips, &mut count, counter).any()
        {}
        count.carry(counter);
        count.low[0].store(&mut counter[0]);
        count.low[1].store(&mut counter[1]);
        count.low[2].store(&mut counter[2]);
    }

    /// Goes forwards for 0 and backwards for 1, and returns the lanes whose chips may be left.
    /// It uses no iterators, since a build made for size would not inline them.
    #[inline(always)]
    fn sweep<V: Vector, const WAY: usize>(
        &self,
        dials: &mut [[Lanes; 2]],
        chips: &mut Chips,
        count: &mut Counter<V>,
        counter: &mut [Lanes],
    ) -> V {
        let cells = &self.cells[..dials.len()];
        let none = V::load(&Lanes::NONE);
        let (mut turned, mut behind) = (none, none);
        let mut step = 0;
        while step < cells.len() {
            let index = if WAY == 0 { step } else { cells.len() - 1 - step };
            step += 1;
            let (cell, [low_bits, high_bits]) = (&cells[index], &mut dials[index]);
            let (here, low, high) =
                (V::load(&chips.0[index % PLACES]), V::load(low_bits), V::load(high_bits));
            none.store(&mut chips.0[index % PLACES]);
            // Those that pointed sideways now point up or down.
            let vertical = here.and(low);
            let horizontal = here.xor(vertical);
            low.xor(here).store(low_bits);
            high.xor(vertical).store(high_bits);
            let (up, left) = (vertical.and(high), horizontal.and(high));
            let (down, right) = (vertical.xor(up), horizontal.xor(left));
            chips.send(cell.neighbours[0], up);
            chips.send(cell.neighbours[1], right);
            chips.send(cell.neighbours[2], down);
            chips.send(cell.neighbours[3], left);
            behind = behind.or(if WAY == 0 { up.or(left) } else { down.or(right) });
            turned = turned.or(here);
            if cell.ends[WAY] {
                count.add(turned, counter);
                turned = none;
            }
        }
        behind
    }
}

/// The three lowest bits of each lane's turns, kept in registers.
struct Counter<V> {
    low: [V; 3],
    /// Lanes that have passed a multiple of eight, which takes eight additions to do twice.
    eights: V,
    since_carry: u32,
}

impl<V: Vector> Counter<V> {
    #[inline(always)]
    fn add(&mut self, lanes: V, counter: &mut [Lanes]) {
        let [ones, twos, fours] = self.low;
        let to_twos = ones.and(lanes);
        let to_fours = twos.and(to_twos);
        self.low = [ones.xor(lanes), twos.xor(to_twos), fours.xor(to_fours)];
        self.eights = self.eights.or(fours.and(to_fours));
        self.since_carry += 1;
        if self.since_carry == 8 {
            self.carry(counter);
        }
    }

    /// The counter has room for any score, so nothing is left to carry at its top.
    #[inline(always)]
    fn carry(&mut self, counter: &mut [Lanes]) {
        let mut index = 3;
        while index < counter.len() {
            let bit = V::load(&counter[index]);
            bit.xor(self.eights).store(&mut counter[index]);
            self.eights = bit.and(self.eights);
            index += 1;
        }
        self.since_carry = 0;
    }
}
