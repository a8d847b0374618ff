//! How the boards and scores of a batch are held, and which instructions play them.

use super::lanes::{Lanes, Vector};
use super::sweeps::Chips;
use crate::{Board, Size};

/// How boards of one size are held.
pub(super) struct Layout {
    /// The dials in the order of a forward sweep.
    order: Vec<usize>,
    /// The bits that a lane's count of turns needs.
    counter_bits: usize,
    /// Only ever true where the processor has the instructions.
    #[allow(dead_code, reason = "some targets have the portable kernel alone")]
    simd: bool,
}

impl Layout {
    /// For scores of up to `most_turns`.
    pub(super) fn new(size: Size, most_turns: u64, simd: bool) -> Self {
        let mut order: Vec<usize> = (0..size.dials()).collect();
        order.sort_unstable_by_key(|&dial| (size.place(dial).0 + size.place(dial).1, dial));
        #[cfg(target_arch = "x86_64")]
        let simd = simd && is_x86_feature_detected!("avx2");
        Self { order, counter_bits: (most_turns.max(16).ilog2() + 1) as usize, simd }
    }

    /// The words in one state: two for each dial, then the count of turns from its lowest bit.
    pub(super) fn words(&self) -> usize {
        2 * self.order.len() + self.counter_bits
    }

    /// Sets a state from boards and scores, each for some of the lanes.
    pub(super) fn load<'a>(
        &self,
        state: &mut [Lanes],
        starts: impl Iterator<Item = (&'a (Board, u64), Lanes)>,
    ) {
        state.fill(Lanes::NONE);
        for ((board, turns), lanes) in starts.filter(|(_, lanes)| lanes.any()) {
            let directions = self
                .order
                .iter()
                .map(|&dial| board.dials()[dial] as u64)
                .flat_map(|way| [way, way >> 1]);
            let bits = directions.chain((0..self.counter_bits).map(|bit| turns >> bit));
            state
                .iter_mut()
                .zip(bits)
                .filter(|(_, bit)| bit & 1 == 1)
                .for_each(|(word, _)| *word = word.or(lanes));
        }
    }

    /// One lane's score.
    pub(super) fn turns(&self, state: &[Lanes], lane: usize) -> u64 {
        state[2 * self.order.len()..]
            .iter()
            .rev()
            .fold(0, |turns, bit| 2 * turns + u64::from(bit.has(lane)))
    }

    /// Those of the `live` lanes that score at least `turns`.
    pub(super) fn reaching(&self, state: &[Lanes], live: Lanes, turns: u64) -> Lanes {
        let mut reaching = live;
        for (index, &bit) in state[2 * self.order.len()..].iter().enumerate() {
            reaching = if turns >> index & 1 == 1 { reaching.and(bit) } else { reaching.or(bit) };
        }
        if turns >> self.counter_bits == 0 { reaching.and(live) } else { Lanes::NONE }
    }

    /// Tells `visit` each score among some lanes, and how many of them have it.
    pub(super) fn each_score(
        &self,
        state: &[Lanes],
        lanes: Lanes,
        visit: &mut dyn FnMut(u64, u64),
    ) {
        fn split(bits: &[Lanes], lanes: Lanes, above: u64, visit: &mut dyn FnMut(u64, u64)) {
            match bits.split_last() {
                _ if !lanes.any() => {}
                None => visit(above, lanes.count()),
                Some((&top, lower)) => {
                    split(lower, lanes.and(top), 2 * above + 1, visit);
                    split(lower, lanes.and(top).xor(lanes), 2 * above, visit);
                }
            }
        }
        split(&state[2 * self.order.len()..], lanes, 0, visit);
    }

    /// Routes the waiting chips, at most one a lane, off the board.
    pub(super) fn route(&self, state: &mut [Lanes], chips: &mut Chips) {
        #[cfg(any(target_arch = "x86_64", target_arch = "wasm32"))]
        if self.simd {
            // SAFETY: on x86-64, `simd` is set only after the processor has been found to have AVX2.
            #[allow(unsafe_code, unused_unsafe)]
            return unsafe { route_with_simd(state, chips) };
        }
        chips.route::<Lanes>(state);
    }
}

#[cfg(any(target_arch = "x86_64", target_arch = "wasm32"))]
#[cfg_attr(target_arch = "x86_64", target_feature(enable = "avx2"))]
#[cfg_attr(target_arch = "wasm32", target_feature(enable = "simd128"))]
fn route_with_simd(state: &mut [Lanes], chips: &mut Chips) {
    chips.route::<super::lanes::simd::Registers>(state);
}
