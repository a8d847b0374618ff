//! Rotor-routing on 256 boards at once, one bit of each in every word.
//!
//! Sweeps go along the anti-diagonals, forwards and then backwards, and skip those without a chip.
//! A chip that moves with the sweep is met again on the next diagonal. A lane's one chip turns one
//! dial a diagonal at most, so its turns are counted once a diagonal.

use super::lanes::{Lanes, Vector};
use crate::Size;

/// The places that each diagonal has in [`Chips::waiting`]: one for each row, and a border.
const STRIDE: usize = 23;
/// Room for the largest board. Powers of two, so that masking replaces bounds checks.
const PLACES: usize = 1024;
const DIAGONALS: usize = 64;
const ROWS: usize = 32;

/// The chips on their way. None is left on a dial between clicks.
pub(super) struct Chips {
    size: Size,
    /// Forwards, then backwards. The one after the last has no dials.
    diagonals: [[Diagonal; DIAGONALS]; 2],
    /// Those that wait for the next sweep.
    waiting: [Lanes; PLACES + STRIDE + 1 + ROWS],
    /// One bit for each diagonal on which some wait.
    marks: u64,
    /// By row: those on their way to the next diagonal.
    ahead: [Lanes; 2 * ROWS],
}

/// Going backwards is going forwards on the board turned half round.
#[derive(Clone, Copy, Default)]
struct Diagonal {
    /// The lowest index of its dials.
    dials: u16,
    /// The lowest of the places that it reads or writes.
    places: u16,
    first_row: u8,
    length: u8,
    /// Whether there is a dial above its first, left of its last, and right of its first.
    neighbours: [bool; 3],
}

impl Chips {
    pub(super) fn new(size: Size) -> Box<Self> {
        let (rows, columns, mut before) = (size.rows(), size.columns(), 0);
        let [mut ahead, mut back] = [[Diagonal::default(); DIAGONALS]; 2];
        for index in 0..rows + columns {
            let first_row = index.saturating_sub(columns - 1);
            let length = rows.min(index + 1) - first_row;
            let forwards = Diagonal {
                dials: before as u16,
                places: (index * STRIDE + first_row) as u16,
                first_row: first_row as u8,
                length: length as u8,
                neighbours: [first_row > 0, index >= rows, index + 1 < columns],
            };
            before += length;
            let places = (rows + columns - 1 - index) * STRIDE + rows + 1 - first_row - length;
            let backwards = Diagonal {
                dials: (size.dials() - before) as u16,
                places: places as u16,
                ..forwards
            };
            (ahead[index], back[index]) = (forwards, backwards);
        }
        Box::new(Self {
            size,
            diagonals: [ahead, back],
            waiting: [Lanes::NONE; PLACES + STRIDE + 1 + ROWS],
            marks: 0,
            ahead: [Lanes::NONE; 2 * ROWS],
        })
    }

    /// Puts a chip on a dial in some lanes.
    pub(super) fn click(&mut self, dial: usize, lanes: Lanes) {
        let (row, column) = self.size.place(dial);
        self.waiting[(row + column + 1) * STRIDE + row + 1] = lanes;
        self.marks |= u64::from(lanes.any()) << (row + column);
    }

    /// Routes them, at most one a lane, off the board.
    #[inline(always)]
    pub(super) fn route<V: Vector>(&mut self, state: &mut [Lanes]) {
        let (dials, counter) = state.split_at_mut(2 * self.size.dials());
        let (dials, mut count) = (dials.as_chunks_mut::<2>().0, Counter::<V>::new(counter));
        while self.marks != 0 {
            self.sweep::<V, true>(dials, &mut count);
            if self.marks != 0 {
                self.sweep::<V, false>(dials, &mut count);
            }
        }
        count.finish();
    }

    #[inline(always)]
    fn sweep<V: Vector, const FORWARDS: bool>(
        &mut self,
        dials: &mut [[Lanes; 2]],
        count: &mut Counter<V>,
    ) {
        let (mut index, last) = (self.marks.trailing_zeros(), self.marks.ilog2());
        let (all, mut marks) = ((self.size.rows() + self.size.columns() - 1) as u32, 0);
        loop {
            let diagonal = self.diagonals[usize::from(!FORWARDS)][index as usize % DIAGONALS];
            macro_rules! turn {
                ($length:expr) => {
                    turn::<V, FORWARDS>(
                        &mut dials[diagonal.dials.into()..usize::from(diagonal.dials) + $length],
                        &mut self.waiting[usize::from(diagonal.places) % PLACES..]
                            [..STRIDE + 1 + $length],
                        &mut self.ahead[usize::from(diagonal.first_row) % ROWS..][..$length + 1],
                        diagonal.neighbours,
                    )
                };
            }
            // With a constant length the loop is written out, and its bounds checks go.
            let (turned, left_behind) = match diagonal.length {
                0 => turn!(0),
                1 => turn!(1),
                2 => turn!(2),
                3 => turn!(3),
                4 => turn!(4),
                5 => turn!(5),
                6 => turn!(6),
                length => turn!(usize::from(length) % ROWS),
            };
            // The diagonal after a busy one is never skipped, since it clears that one's chips.
            if index > last && !turned.any() {
                break;
            }
            count.add(turned);
            if index % 16 == 15 {
                count.carry();
            }
            marks |= u64::from(left_behind.any()) << (all - index);
            index += 1;
        }
        count.carry();
        self.marks = marks;
    }
}

/// Turns the dials of one diagonal that have a chip. `waiting` runs from the place above the first
/// dial to the last dial. Returns the lanes that turned one, and those whose chip went back.
///
/// Two neighbours on a diagonal feed the same two dials, so each of those takes one plain store.
#[inline(always)]
fn turn<V: Vector, const FORWARDS: bool>(
    dials: &mut [[Lanes; 2]],
    waiting: &mut [Lanes],
    ahead: &mut [Lanes],
    [has_up, has_left, has_right]: [bool; 3],
) -> (V, V) {
    let (none, length, places) = (V::load(&Lanes::NONE), dials.len(), waiting.len());
    let at = |index: usize, among: usize| if FORWARDS { index } else { among - 1 - index };
    let (mut turned, mut left_behind, mut last_down, mut last_left) = (none, none, none, none);
    for index in 0..length {
        let [low_bits, high_bits] = &mut dials[at(index, length)];
        let waited = V::load(&waiting[at(places - length + index, places)]);
        let here = V::load(&ahead[index]).or(waited);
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

        if index > 0 || has_right { right.or(last_down) } else { none }.store(&mut ahead[index]);
        if index > 0 || has_up {
            left_behind = left_behind.or(up.or(last_left));
            up.or(last_left).store(&mut waiting[at(index, places)]);
        }
        (last_down, last_left, turned) = (down, left, turned.or(here));
    }
    last_down.store(&mut ahead[length]);
    if has_left {
        left_behind = left_behind.or(last_left);
        last_left.store(&mut waiting[at(length, places)]);
    }
    (turned, left_behind)
}

/// Each lane's turns, with the four lowest bits kept in registers.
struct Counter<'a, V> {
    low: [V; 4],
    /// Lanes that have passed a multiple of sixteen, which takes sixteen more additions to do again.
    sixteens: V,
    bits: &'a mut [Lanes],
}

impl<'a, V: Vector> Counter<'a, V> {
    #[inline(always)]
    fn new(bits: &'a mut [Lanes]) -> Self {
        let low = [V::load(&bits[0]), V::load(&bits[1]), V::load(&bits[2]), V::load(&bits[3])];
        Self { low, sixteens: V::load(&Lanes::NONE), bits }
    }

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
