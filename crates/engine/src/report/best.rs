//! The solver's answers as reports.

use super::*;
use crate::board::DEGREES_PER_TURN;
use crate::game::{self, Level};
use crate::solver::{Records, greedy};
use crate::{Board, Result};

impl Advice {
    /// Reports some advice.
    pub fn of(size: Size, advice: game::Advice) -> Self {
        let game::Advice { hint, turns, reaches_target, proven } = advice;
        Self {
            hint: Hint::on(size, hint),
            degrees: turns * DEGREES_PER_TURN,
            reaches_target,
            proven,
        }
    }
}

impl BestScore {
    /// The table's entries from one click up to `last`.
    pub fn up_to(last: u64) -> Result<Vec<Self>> {
        let (records, mut board) = (Records::shipped()?, Board::all_up(Size::CLASSIC));
        let (mut before, mut greedy_turns) = (0, 0);
        let score = |(steps, dial): (u64, usize)| {
            let found = records.get(steps)?;
            greedy_turns += board.click(dial).len() as u64;
            let gain = found.turns.saturating_sub(std::mem::replace(&mut before, found.turns));
            let [best, gain, greedy] =
                [found.turns, gain, greedy_turns].map(|turns| turns * DEGREES_PER_TURN);
            Some(Self { steps, best, gain, proven: found.proven, greedy })
        };
        Ok((1..)
            .zip(greedy(&Board::all_up(Size::CLASSIC), last)?.dials())
            .filter_map(score)
            .collect())
    }
}

impl LevelInfo {
    /// Reports a level.
    pub fn of(Level { name, setup, thresholds, .. }: &Level) -> Self {
        Self {
            name: name.clone(),
            start: setup.start.to_string(),
            steps: setup.steps,
            target: setup.target,
            thresholds: thresholds.to_vec(),
        }
    }
}
