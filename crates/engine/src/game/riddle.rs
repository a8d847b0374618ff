//! Riddles: which clicks turn this start into that goal?
//!
//! Links name a riddle by its grade and seed or its date, so nothing here may change what they give.

use super::deduction::Deduction;
use crate::random::Random;
use crate::{Board, Size};
use std::ops::RangeInclusive;

/// The highest seed, which is the largest whole number that JSON carries exactly.
pub(super) const LAST_SEED: u64 = (1 << 53) - 1;
const SHUFFLE_CLICKS: u64 = 60;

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

/// From Monday: the rows, columns and clicks of a date's riddle, and how often rule 2 is needed.
const WEEK: [(usize, usize, u64, RangeInclusive<u64>); 7] = [
    (3, 4, 3, 0..=0),
    (4, 4, 4, 0..=0),
    (4, 4, 5, 1..=1),
    (4, 4, 6, 2..=2),
    (4, 5, 6, 3..=3),
    (4, 5, 7, 4..=6),
    (5, 5, 7, 4..=8),
];

/// A start, a goal and the number of clicks between them, for a grade from 1 to 3.
pub(super) fn riddle(grade: u64, seed: u64) -> crate::Result<(Board, Board, u64)> {
    let Grade { laps, games } = &GRADES[grade as usize - 1];
    let (rows, columns, steps, is_scrambled) = games[(seed % 4) as usize];
    let all_up = Board::all_up(Size::new(rows, columns)?);
    let mut random = Random::new(4 * seed + grade);
    loop {
        let (start, _) =
            clicked(&all_up, if is_scrambled { SHUFFLE_CLICKS } else { 0 }, &mut random);
        let (goal, made) = clicked(&start, steps, &mut random);
        if laps.contains(&made) && has_one_answer(&start, &goal, steps) {
            return Ok((start, goal, steps));
        }
    }
}

/// The same for a date. Its stream is one of those that no grade draws on.
pub(super) fn of_date(year: u64, month: u64, day: u64) -> crate::Result<(Board, Board, u64)> {
    let (rows, columns, steps, ref laps) = WEEK[days_since_monday(year, month, day)];
    let mut random = Random::new(4 * (year * 10_000 + month * 100 + day));
    let (mut start, _) =
        clicked(&Board::all_up(Size::new(rows, columns)?), SHUFFLE_CLICKS, &mut random);
    loop {
        let (goal, made) = clicked(&start, steps, &mut random);
        if laps.contains(&made) && has_one_answer(&start, &goal, steps) {
            return Ok((start, goal, steps));
        }
        // A restored back-up asks about thousands of dates, and another shuffle would be slow.
        start = goal;
    }
}

/// Zeller's congruence, in which a year begins with March.
fn days_since_monday(year: u64, month: u64, day: u64) -> usize {
    let (year, month) = if month < 3 { (year - 1, month + 12) } else { (year, month) };
    ((day + 13 * (month + 1) / 5 + year + year / 4 - year / 100 + year / 400 + 5) % 7) as usize
}

/// The board after some random clicks, and how often they send a dial right round.
fn clicked(board: &Board, clicks: u64, random: &mut Random) -> (Board, u64) {
    let (mut board, dials) = (board.clone(), board.size().dials());
    let mut counts = vec![0; dials];
    (0..clicks).for_each(|_| counts[random.below(dials as u64) as usize] += 1);
    let laps = board.route(&counts).iter().map(|turns| turns / 4).sum();
    (board, laps)
}

fn has_one_answer(start: &Board, goal: &Board, steps: u64) -> bool {
    let mut deduction = Deduction::new(start, goal);
    deduction.finish();
    deduction.total() == steps && deduction.is_only_answer()
}
