//! Toppling that leaps over repetition.
//!
//! Chips can circle heavy edges a million times while a few leak away. If some stretch of firings
//! costs a vertex d chips and never left it with fewer than s, the same stretch is legal ⌊s/d⌋
//! more times. Order does not matter, so those are made at once.

use crate::sandpile::Pile;
use crate::{ErrorKind, Result};

/// Most piles settle within this many sweeps, and are spared the bookkeeping.
const PLAIN_SWEEPS: usize = 512;
/// A stretch may hold the leaps of the levels below it.
const LEVELS: usize = 2;
/// The work of watching one vertex through one sweep.
const WATCHING: u64 = 8;
/// Keeps the firings of a whole budget of leaps within 128 bits.
const MOST_FIRINGS: u128 = 1 << 96;

/// The firings since some earlier pile.
struct Stretch {
    chips: Vec<i64>,
    firings: Vec<u128>,
    /// The fewest chips that each vertex was left with on firing.
    spare: Vec<i64>,
    sweeps: u64,
    /// It starts afresh after this many sweeps, and doubles them, as in Brent's cycle finding.
    patience: u64,
}

impl Stretch {
    fn new(pile: &Pile) -> Self {
        let spare = vec![i64::MAX; pile.chips.len()];
        Self {
            chips: pile.chips.clone(),
            firings: pile.firings.clone(),
            spare,
            sweeps: 0,
            patience: 1,
        }
    }

    fn restart(&mut self, pile: &Pile, patience: u64) {
        self.chips.copy_from_slice(&pile.chips);
        self.firings.copy_from_slice(&pile.firings);
        self.spare.fill(i64::MAX);
        (self.sweeps, self.patience) = (0, patience);
    }

    /// How many more times it can be made, if that is worth a leap.
    fn repeats(&self, pile: &Pile) -> Option<i64> {
        let losses = || {
            let lost = self.chips.iter().zip(&pile.chips).map(|(before, now)| before - now);
            lost.zip(&self.spare).filter(|&(lost, _)| lost > 0)
        };
        if losses().any(|(lost, &spare)| spare / 4 < lost) {
            return None;
        }
        let times = losses().map(|(lost, spare)| spare / lost).min()?;
        let most =
            pile.firings.iter().zip(&self.firings).map(|(now, before)| now - before).max()?;
        (most.saturating_mul(times as u128) <= MOST_FIRINGS).then_some(times)
    }

    /// Makes it again several times, within some longer stretches.
    fn leap(&self, pile: &mut Pile, times: i64, longer: &mut [Self]) {
        for vertex in 0..pile.chips.len() {
            let gained = (pile.chips[vertex] - self.chips[vertex]) * times;
            pile.chips[vertex] += gained;
            pile.firings[vertex] += (pile.firings[vertex] - self.firings[vertex]) * times as u128;
            note(longer, vertex, self.spare[vertex] + gained.min(0));
        }
    }
}

fn note(stretches: &mut [Stretch], vertex: usize, left: i64) {
    for stretch in stretches {
        stretch.spare[vertex] = stretch.spare[vertex].min(left);
    }
}

/// What [`Pile::topple`] does.
pub(super) fn topple(pile: &mut Pile, budget: &mut u64) -> Result<()> {
    let mut spend =
        |work| budget.checked_sub(work).map(|left| *budget = left).ok_or(ErrorKind::OverBudget);
    for _ in 0..PLAIN_SWEEPS {
        match pile.sweep() {
            0 => return Ok(()),
            work => spend(work)?,
        }
    }
    let mut stretches: [Stretch; LEVELS] = std::array::from_fn(|_| Stretch::new(pile));
    let watching = WATCHING * (pile.chips.len() as u64 + 2);
    loop {
        match pile.sweep_noting(|vertex, left| note(&mut stretches, vertex, left)) {
            0 => return Ok(()),
            work => spend(work + watching)?,
        }
        for level in 0..LEVELS {
            let (shorter, longer) = stretches.split_at_mut(level + 1);
            let stretch = &mut shorter[level];
            stretch.sweeps += 1;
            if let Some(times) = stretch.repeats(pile) {
                spend(watching)?;
                stretch.leap(pile, times, longer);
                // The longest keeps its patience, or short repeats would hide the long ones.
                let patience = if longer.is_empty() { stretch.patience } else { 1 };
                shorter.iter_mut().for_each(|stretch| stretch.restart(pile, 1));
                shorter[level].patience = patience;
            } else if stretch.sweeps >= stretch.patience {
                stretch.restart(pile, 2 * stretch.patience);
            }
        }
    }
}
