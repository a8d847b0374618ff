//! The two rules by which a person finds the clicks between two boards.
//!
//! 1. A dial's clicks are the turns that it must make, less the chains that its neighbours send in.
//! 2. If that is negative, the dial went right round: four more turns, and one more chain to each neighbour.

use crate::grid::{Place, place};
use crate::{Board, Direction};

/// How far the rules have come. Both boards must be free of cycles, or rule 2 may never end.
#[derive(Clone, Debug)]
pub(super) struct Deduction<'a> {
    start: &'a Board,
    /// The turns that each dial is known to make.
    turns: Vec<u64>,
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
        /// Its turns less those chains. Negative if it must go right round.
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

    /// The first use of rule 2, if there is one, and then the click that is easiest to see.
    pub(super) fn clues(mut self) -> Vec<Clue> {
        let lap = self.overdrawn().map(|dial| self.clue(dial));
        self.finish();
        let clicked = self.dials().filter(|&dial| self.clicks(dial) > 0);
        let easiest = clicked.min_by_key(|&dial| self.incoming(dial).iter().sum::<u64>());
        lap.into_iter().chain(easiest.map(|dial| self.clue(dial))).collect()
    }
}
