//! The two rules by which a person finds the clicks between two boards.
//!
//! 1. A dial's clicks are the turns that it must make, less the chains that its neighbours send in.
//! 2. If that is negative, the dial went right round: four more turns, and one more chain to each neighbour.

use super::Rules;
use crate::grid::{Place, place};
use crate::{Board, Direction};

/// How far the rules have come. Both boards must be free of cycles, or rule 2 may never end.
#[derive(Clone, Debug)]
pub(super) struct Deduction<'a> {
    start: &'a Board,
    /// The turns that each dial is known to make.
    turns: Vec<u64>,
}

/// Clicks that reach a goal, and the turns that they make.
pub(super) struct Answer {
    pub(super) counts: Vec<u64>,
    pub(super) turns: Vec<u64>,
}

plain_data! {
    /// One use of the two rules.
    pub struct Clue {
        /// The dial that it is about.
        pub dial: Place,
        /// The turns that each dial is known to make, row by row.
        pub turns: Vec<u64>,
        /// The chains that come in from above, the right, below and the left.
        pub incoming: Vec<u64>,
        /// Its turns less those chains. Negative if it must go right round. On a locked dial, they
        /// must be traded away.
        pub clicks: i64,
    }
}

impl<'a> Deduction<'a> {
    /// Each dial takes the short way to its mark.
    pub(super) fn new(start: &'a Board, goal: &Board) -> Self {
        let way = |(&from, &to): (&Direction, &Direction)| (4 + to as u64 - from as u64) % 4;
        Self { start, turns: start.dials().iter().zip(goal.dials()).map(way).collect() }
    }

    /// With every dial's turns known already.
    pub(super) fn of_turns(start: &'a Board, turns: Vec<u64>) -> Self {
        Self { start, turns }
    }

    fn incoming(&self, dial: usize) -> [u64; 4] {
        Direction::ALL.map(|side| {
            self.start.size().neighbour(dial, side).map_or(0, |sender| {
                // The sender first points back here after this many turns.
                let first = (side.turned(2) as u64 + 3 - self.start.dials()[sender] as u64) % 4 + 1;
                (self.turns[sender] + 4 - first) / 4
            })
        })
    }

    /// Rule 1.
    pub(super) fn clicks(&self, dial: usize) -> i64 {
        self.turns[dial] as i64 - self.incoming(dial).iter().sum::<u64>() as i64
    }

    pub(super) fn clue(&self, dial: usize) -> Clue {
        Clue {
            dial: place(self.start.size(), dial),
            turns: self.turns.clone(),
            incoming: self.incoming(dial).to_vec(),
            clicks: self.clicks(dial),
        }
    }

    fn dials(&self) -> std::ops::Range<usize> {
        0..self.turns.len()
    }

    fn overdrawn(&self) -> Option<usize> {
        self.dials().find(|&dial| self.clicks(dial) < 0)
    }

    /// Uses rule 2 until it has nothing to say, and returns how often that was.
    pub(super) fn finish(&mut self) -> u64 {
        let mut laps = 0;
        while let Some(dial) = self.overdrawn() {
            self.turns[dial] += 4;
            laps += 1;
        }
        laps
    }

    /// The clicks in all, which once it is finished are the fewest that there are.
    pub(super) fn total(&self) -> u64 {
        self.dials().map(|dial| self.clicks(dial)).sum::<i64>().max(0) as u64
    }

    /// Whether no other clicks do it in as few. Any others send some dial round once more.
    pub(super) fn is_only_answer(&self) -> bool {
        // A round on the rim sends one more chain off the board, and so takes one more click.
        let size = self.start.size();
        let is_inner =
            |&dial: &usize| Direction::ALL.iter().all(|&it| size.neighbour(dial, it).is_some());
        self.dials().filter(is_inner).all(|dial| {
            let mut other = self.clone();
            other.turns[dial] += 4;
            other.finish();
            other.total() > self.total()
        })
    }

    /// Every way to the goal in the fewest clicks, if the limit allows any. No clicks are no way.
    ///
    /// The turns of any answer satisfy the two rules, and more turns never take fewer clicks. So it is
    /// enough to send one dial after another round again. Locks and cycles rule some of these out.
    pub(super) fn answers(self, rules: &Rules, limit: u64) -> Vec<Answer> {
        let (mut open, mut seen, mut answers, mut fewest) =
            (vec![self], Vec::new(), Vec::new(), limit);
        while let Some(mut next) = open.pop() {
            next.finish();
            let total = next.total();
            if total > fewest || seen.contains(&next.turns) {
                continue;
            }
            let counts: Vec<u64> = next.dials().map(|dial| next.clicks(dial) as u64).collect();
            if rules.admits(&counts) && next.start.clone().route(&counts) == next.turns {
                if total < std::mem::replace(&mut fewest, total) {
                    answers.clear();
                }
                answers.push(Answer { counts, turns: next.turns.clone() });
            }
            for dial in next.dials() {
                let mut other = next.clone();
                other.turns[dial] += 4;
                open.push(other);
            }
            seen.push(next.turns);
        }
        answers
    }

    /// Where rule 1 falls short, if it does: at a dial that must go right round, or at a locked one
    /// that wants a click. Then the click of an answer that is easiest to see.
    pub(super) fn clues(&self, rules: &Rules, answer: &Self) -> Vec<Clue> {
        let locked = || self.dials().find(|&dial| !rules.allows(dial) && self.clicks(dial) > 0);
        let obstacle = self.overdrawn().or_else(locked).map(|dial| self.clue(dial));
        let clicked = self.dials().filter(|&dial| answer.clicks(dial) > 0);
        let easiest = clicked.min_by_key(|&dial| answer.incoming(dial).iter().sum::<u64>());
        obstacle.into_iter().chain(easiest.map(|dial| answer.clue(dial))).collect()
    }
}
