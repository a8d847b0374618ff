//! Best plays and hints.

use super::{Nullable, Place, place};
use crate::board::DEGREES_PER_TURN;
use crate::solver::{Records, greedy};
use crate::{Board, Result, Size, game};
use serde::Serialize;

/// The nearest way to a win.
#[derive(Serialize, Debug)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Hint {
    /// Whether the game can be won without taking anything back.
    pub winnable: bool,
    /// The number of winning plays that hold every click made.
    pub ways: u64,
    /// The fewest clicks, by index, to take back before a win is possible.
    pub take_back: Vec<u64>,
    /// A good dial to click once those are taken back.
    pub dial: Nullable<Place>,
    /// A winning play that starts with the clicks kept.
    pub solution: Vec<Place>,
}

impl Hint {
    /// Reports a hint on a board of this size.
    pub fn on(size: Size, hint: crate::game::Hint) -> Self {
        Self {
            winnable: hint.take_back.is_empty(),
            ways: hint.ways,
            take_back: hint.take_back,
            dial: hint.dial.map(|dial| place(size, dial)),
            solution: hint.solution.dials().map(|dial| place(size, dial)).collect(),
        }
    }
}

/// The best plays of a game.
#[derive(Serialize, Debug)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Best {
    /// The best score in turns.
    pub turns: u64,
    /// The same in degrees.
    pub degrees: u64,
    /// False if the search was stopped, so that a better play may exist and the counts may be low.
    pub proven: bool,
    /// Whether the answer is the shipped table's and no search was made.
    pub from_table: bool,
    /// The plays with that score as tables of counts, up to a thousand of them.
    pub optima: Vec<Vec<Vec<u64>>>,
    /// How many there are.
    pub optima_count: u64,
    /// The plays that reach the score that was asked about.
    pub count: Nullable<u64>,
    /// The first of the optima in its most dramatic order, unless it has too many to try.
    pub dramatic: Nullable<OrderedPlay>,
    /// The same in its most even order.
    pub even: Nullable<OrderedPlay>,
}

/// A play in one order.
#[derive(Serialize, Debug)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct OrderedPlay {
    /// Its clicks.
    pub clicks: String,
    /// The turns of its longest chain.
    pub longest_chain: u64,
}

/// A hint from the live search, and how far to trust it.
#[derive(Serialize, Debug)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Advice {
    /// The nearest way to the target, or to the best score if no play reaches that.
    pub hint: Hint,
    /// The score of the hint's solution.
    pub degrees: u64,
    /// Whether that solution reaches the target.
    pub reaches_target: bool,
    /// False if time ran out, so that there may be more ways, or nearer ones.
    pub proven: bool,
}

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

/// One number of clicks on 5×5 from all-up.
#[derive(Serialize, Debug)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct BestScore {
    /// The number of clicks.
    pub steps: u64,
    /// The best score known, in degrees.
    pub best: u64,
    /// What that adds to the best score of one click fewer.
    pub gain: u64,
    /// Whether it is proven.
    pub proven: bool,
    /// The score of always taking the longest chain.
    pub greedy: u64,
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
