//! Riddles: which clicks turn this start into that goal?
//!
//! Links name a riddle by its grade and seed, so nothing here may change what a seed gives.

use super::deduction::Deduction;
use crate::random::Random;
use crate::{Board, Size};
use std::ops::RangeInclusive;

/// The highest seed, which is the largest whole number that JSON carries exactly.
pub(super) const LAST_SEED: u64 = (1 << 53) - 1;
const SHUFFLE_CLICKS: usize = 60;

struct Grade {
    /// How often rule 2 is needed.
    laps: RangeInclusive<u64>,
    /// Rows, columns, clicks and whether the start is scrambled. Seeds take these in turn.
    games: [(usize, usize, u64, bool); 4],
}

const GRADES: [Grade; 3] = [
    Grade {
        laps: 0..=0,
        games: [(4, 4, 4, true), (3, 3, 3, false), (4, 4, 4, false), (3, 4, 3, true)],
    },
    Grade {
        laps: 1..=2,
        games: [(4, 4, 6, true), (3, 3, 4, true), (3, 4, 5, true), (4, 4, 5, true)],
    },
    Grade {
        laps: 3..=8,
        games: [(5, 5, 7, true), (4, 4, 6, true), (4, 4, 7, true), (4, 5, 7, true)],
    },
];

/// A start, a goal and the number of clicks between them, for a grade from 1 to 3.
pub(super) fn riddle(grade: u64, seed: u64) -> crate::Result<(Board, Board, u64)> {
    let Grade { laps, games } = &GRADES[grade as usize - 1];
    let (rows, columns, steps, is_scrambled) = games[(seed % 4) as usize];
    let size = Size::new(rows, columns)?;
    let mut random = Random::new(4 * seed + grade);
    let mut clicked = |board: &Board, clicks: usize| {
        let mut counts = vec![0; size.dials()];
        (0..clicks).for_each(|_| counts[random.below(size.dials() as u64) as usize] += 1);
        let mut board = board.clone();
        board.route(&counts);
        board
    };
    loop {
        let start = clicked(&Board::all_up(size), if is_scrambled { SHUFFLE_CLICKS } else { 0 });
        let goal = clicked(&start, steps as usize);
        let mut deduction = Deduction::new(&start, &goal);
        let fits = laps.contains(&deduction.finish()) && deduction.total() == steps;
        if fits && deduction.is_only_answer() {
            return Ok((start, goal, steps));
        }
    }
}
