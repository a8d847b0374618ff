//! Any moment of a sequence of clicks, found by its turn number.

use crate::{Board, Clicks, Direction};
use std::ops::Range;

/// How many turns back a frame remembers.
const TRAIL: u64 = 32;
/// Within this many turns, walking is quicker than routing in bulk.
const WALKABLE: u64 = 20_000;

/// A game after some number of turns, which may be in the middle of a chain.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Frame {
    /// The turns made.
    pub turn: u64,
    /// The dials now.
    pub board: Board,
    /// Each dial's turns so far.
    pub odometer: Vec<u64>,
    /// The clicks whose chains have left the board.
    pub finished: u64,
    /// The turns of the chain that is running or next. Empty after the last.
    pub chain: Range<u64>,
    /// The dial that turns next.
    pub next: Option<usize>,
    /// The latest turns, oldest first: each dial and where it then pointed.
    pub trail: Vec<(usize, Direction)>,
}

impl Frame {
    /// The clicks whose chains have begun.
    pub fn begun(&self) -> u64 {
        self.finished + u64::from(self.turn > self.chain.start)
    }
}

/// A moment between two chains.
#[derive(Clone)]
struct Rest {
    clicks: u64,
    turns: u64,
    board: Board,
    odometer: Vec<u64>,
}

impl Rest {
    fn after(&self, clicks: &Clicks, end: u64) -> Self {
        let mut board = self.board.clone();
        let more = board.route(&clicks.counts_in(self.clicks..end, board.size()));
        let odometer: Vec<u64> =
            self.odometer.iter().zip(more).map(|(before, more)| before + more).collect();
        Self { clicks: end, turns: odometer.iter().sum(), board, odometer }
    }
}

/// Finds frames, quickest when each is a little after the last. Clicks may be appended between
/// calls; any other change needs a new playback.
pub struct Playback {
    start: Rest,
    cursor: Rest,
}

impl Playback {
    /// Playback from a start.
    pub fn new(board: Board) -> Self {
        let start = Rest { clicks: 0, turns: 0, odometer: vec![0; board.size().dials()], board };
        Self { cursor: start.clone(), start }
    }

    /// The frame after `turn` turns of clicks that make `turns` in all.
    pub fn frame(&mut self, clicks: &Clicks, turns: u64, turn: u64) -> Frame {
        let turn = turn.min(turns);
        let trail_start = turn.saturating_sub(TRAIL);
        self.approach(clicks, turns, trail_start);
        let mut now = self.cursor.clone();
        let mut trail = Vec::new();
        loop {
            if now.turns <= trail_start {
                self.cursor.clone_from(&now);
            }
            let chain_start = now.turns;
            let mut next = clicks.get(now.clicks);
            while let Some(dial) = next.filter(|_| now.turns < turn) {
                next = now.board.turn(dial);
                now.odometer[dial] += 1;
                now.turns += 1;
                if now.turns > trail_start {
                    trail.push((dial, now.board.dials()[dial]));
                }
            }
            if next.is_some() || now.turns == chain_start {
                let ahead = next.map_or(0, |dial| now.board.clone().click(dial).len() as u64);
                let Rest { clicks: finished, turns: turn, board, odometer } = now;
                return Frame {
                    turn,
                    board,
                    odometer,
                    finished,
                    chain: chain_start..turn + ahead,
                    next,
                    trail,
                };
            }
            now.clicks += 1;
        }
    }

    /// Brings the cursor within walking distance before `turn`. Turns grow almost in proportion
    /// to clicks, so it interpolates, and bisects every third guess to bound the worst case.
    fn approach(&mut self, clicks: &Clicks, turns: u64, turn: u64) {
        if self.cursor.turns > turn {
            self.cursor.clone_from(&self.start);
        }
        let (mut far_clicks, mut far_turns) = (clicks.len(), turns);
        let mut guesses = 0;
        while turn - self.cursor.turns > WALKABLE && far_clicks - self.cursor.clicks > 1 {
            let gap = far_clicks - self.cursor.clicks;
            let share = (turn - WALKABLE / 2 - self.cursor.turns) as f64
                / (far_turns - self.cursor.turns) as f64;
            guesses += 1;
            let step = if guesses % 3 == 0 { gap / 2 } else { (gap as f64 * share) as u64 };
            let guess = self.cursor.after(clicks, self.cursor.clicks + step.clamp(1, gap - 1));
            if guess.turns <= turn {
                self.cursor = guess;
            } else {
                (far_clicks, far_turns) = (guess.clicks, guess.turns);
            }
        }
    }
}
