//! Rotor-routing on 256 boards at once, one bit of each in every word.
//!
//! Sweeps go along the anti-diagonals, forwards and then backwards. A chip that moves with the
//! sweep is met again on the next diagonal, and a lane's one chip turns one dial a diagonal at
//! most, so its turns are counted once a diagonal.

use super::lanes::{Lanes, Vector};
use crate::{Board, Size};

/// Room for the largest board with a border. Powers of two, so that masking replaces bounds checks.
const PLACES: usize = 512;
const ROWS: usize = 32;

/// How boards of one size are held.
pub(super) struct Layout {
    size: Size,
    /// The dials in the order of a forward sweep.
    order: Vec<usize>,
    /// The bits that a lane's count of turns needs.
    counter_bits: usize,
    /// Only ever true where the processor has the instructions.
    #[allow(dead_code, reason = "some targets have the portable kernel alone")]
    simd: bool,
}

/// The chips on their way. None is left on a dial between clicks.
pub(super) struct Chips {
    /// By place on the bordered board: those that wait for the next sweep.
    waiting: [Lanes; PLACES],
    /// By row: those on their way to the next diagonal.
    ahead: [Lanes; ROWS],
}

impl Chips {
    pub(super) fn new() -> Box<Self> {
        Box::new(Self { waiting: [Lanes::NONE; PLACES], ahead: [Lanes::NONE; ROWS] })
    }
}

impl Layout {
    /// For scores of up to `most_turns`.
    pub(super) fn new(size: Size, most_turns: u64, simd: bool) -> Self {
        let mut order: Vec<usize> = (0..size.dials()).collect();
        order.sort_unstable_by_key(|&dial| (size.place(dial).0 + size.place(dial).1, dial));
        #[cfg(target_arch = "x86_64")]
        let simd = simd && is_x86_feature_detected!("avx2");
        Self { size, order, counter_bits: (most_turns.max(16).ilog2() + 1) as usize, simd }
    }

    /// Puts a chip on a dial in some lanes.
    pub(super) fn click(&self, chips: &mut Chips, dial: usize, lanes: Lanes) {
        let (row, column) = self.size.place(dial);
        chips.waiting[(row + 1) * (self.size.columns() + 2) + column + 1] = lanes;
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
        let (dials, counter) = state.split_at_mut(2 * self.order.len());
        let none = V::load(&Lanes::NONE);
        let low = [
            V::load(&counter[0]),
            V::load(&counter[1]),
            V::load(&counter[2]),
            V::load(&counter[3]),
        ];
        let count = Counter { low, sixteens: none, bits: counter };
        let mut sweep =
            Sweep { dials: dials.as_chunks_mut::<2>().0, chips, count, step: 0, left_behind: none };
        if self.size == Size::CLASSIC {
            while sweep.classic::<true>() && sweep.classic::<false>() {}
        } else {
            while sweep.any_size::<true>(self.size) && sweep.any_size::<false>(self.size) {}
        }
        sweep.count.finish();
    }
}

/// Going backwards is going forwards on the board turned half round.
struct Sweep<'a, V> {
    dials: &'a mut [[Lanes; 2]],
    chips: &'a mut Chips,
    count: Counter<'a, V>,
    /// The dials that this sweep has been through.
    step: usize,
    left_behind: V,
}

impl<V: Vector> Sweep<'_, V> {
    /// Returns whether any chip may be left.
    #[inline(always)]
    fn any_size<const FORWARDS: bool>(&mut self, size: Size) -> bool {
        for diagonal in 0..size.rows() + size.columns() - 1 {
            self.diagonal::<FORWARDS>(size.rows(), size.columns(), diagonal);
        }
        self.left_behind.any()
    }

    /// The same, written out so that every address is a constant.
    #[inline(always)]
    fn classic<const FORWARDS: bool>(&mut self) -> bool {
        macro_rules! diagonals {
            ($($diagonal:literal)*) => { $(self.diagonal::<FORWARDS>(5, 5, $diagonal);)* };
        }
        diagonals!(0 1 2 3 4 5 6 7 8);
        self.left_behind.any()
    }

    /// Two neighbours on a diagonal feed the same two dials, so each of those takes one plain store.
    #[inline(always)]
    fn diagonal<const FORWARDS: bool>(&mut self, rows: usize, columns: usize, diagonal: usize) {
        let (none, stride) = (V::load(&Lanes::NONE), columns + 2);
        let (dials, Chips { waiting, ahead }) =
            (&mut self.dials[..rows * columns], &mut *self.chips);
        let seen = |place: usize| {
            (if FORWARDS { place } else { (rows + 2) * stride - 1 - place }) % PLACES
        };
        if diagonal == 0 {
            (self.step, self.left_behind) = (0, none);
            none.store(&mut ahead[0]);
        }
        let (first, end) = (diagonal.saturating_sub(columns - 1), rows.min(diagonal + 1));
        let mut place = (first + 1) * stride + diagonal - first + 1;
        let (mut turned, mut last_down, mut last_left) = (none, none, none);
        for row in first..end {
            let [low_bits, high_bits] =
                &mut dials[if FORWARDS { self.step } else { rows * columns - 1 - self.step }];
            let here = V::load(&ahead[row % ROWS]).or(V::load(&waiting[seen(place)]));
            let (low, high) = (V::load(low_bits), V::load(high_bits));
            // Those that pointed sideways now point up or down.
            let vertical = here.and(low);
            let horizontal = here.xor(vertical);
            low.xor(here).store(low_bits);
            high.xor(vertical).store(high_bits);
            let (up, left) = (vertical.and(high), horizontal.and(high));
            let (down, right) = (vertical.xor(up), horizontal.xor(left));
            let (up, right, down, left) =
                if FORWARDS { (up, right, down, left) } else { (down, left, up, right) };

            right.or(last_down).store(&mut ahead[row % ROWS]);
            if row > 0 {
                self.left_behind = self.left_behind.or(up.or(last_left));
                up.or(last_left).store(&mut waiting[seen(place - stride)]);
            }
            (last_down, last_left, turned) = (down, left, turned.or(here));
            (place, self.step) = (place + stride - 1, self.step + 1);
        }
        last_down.store(&mut ahead[end % ROWS]);
        if diagonal >= rows {
            self.left_behind = self.left_behind.or(last_left);
            last_left.store(&mut waiting[seen(place - stride)]);
        }
        if diagonal == rows + columns - 2 {
            none.store(&mut waiting[seen(rows * stride + columns)]);
        }
        self.count.add(turned);
        if diagonal % 16 == 15 || diagonal == rows + columns - 2 {
            self.count.carry();
        }
    }
}

/// Each lane's turns, with the four lowest bits kept in registers.
struct Counter<'a, V> {
    low: [V; 4],
    /// Lanes that have passed a multiple of sixteen, which takes sixteen more additions to do again.
    sixteens: V,
    bits: &'a mut [Lanes],
}

impl<V: Vector> Counter<'_, V> {
    #[inline(always)]
    fn add(&mut self, mut lanes: V) {
        for bit in &mut self.low {
            (*bit, lanes) = (bit.xor(lanes), bit.and(lanes));
        }
        self.sixteens = self.sixteens.or(lanes);
    }

    /// The counter has room for any score, so nothing is left to carry at its top.
    #[inline(always)]
    fn carry(&mut self) {
        for bits in &mut self.bits[4..] {
            let old = V::load(bits);
            old.xor(self.sixteens).store(bits);
            self.sixteens = old.and(self.sixteens);
        }
    }

    #[inline(always)]
    fn finish(self) {
        for (low, bits) in self.low.into_iter().zip(self.bits) {
            low.store(bits);
        }
    }
}
