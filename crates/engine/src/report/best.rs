//! Best plays and hints.

use super::Nullable;
use crate::board::DEGREES_PER_TURN;
use crate::solver::{Records, greedy};
use crate::{Board, Result, Size};

plain_data! {
    /// The best plays of a game.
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
    pub struct OrderedPlay {
        /// Its clicks.
        pub clicks: String,
        /// The turns of its longest chain.
        pub longest_chain: u64,
    }

    /// One number of clicks on 5×5 from all-up.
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
