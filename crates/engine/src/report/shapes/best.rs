//! Best plays, hints from the search, and levels.

use super::{Hint, Nullable};
use serde::Serialize;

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

/// A level, or a daily board.
#[derive(Serialize, Debug)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct LevelInfo {
    /// Its name in the ladder, or its date.
    pub name: String,
    /// The board before any click.
    pub start: String,
    /// The click limit. A way home has none.
    pub steps: Nullable<u64>,
    /// The best score in degrees. A way home has none.
    pub target: Nullable<u64>,
    /// For one, two and three stars: the least degrees, or on the way home the most clicks.
    pub thresholds: Vec<u64>,
}
