//! A game at one turn, for drawing.

use super::{Nullable, TrailStep};
use crate::Game;
use crate::board::DEGREES_PER_TURN;

plain_data! {
    /// A game after some number of turns, for drawing. Lists hold one entry a dial, row by row.
    pub struct Frame {
        /// The turns made.
        pub turn: u64,
        /// The score so far.
        pub degrees: u64,
        /// Rows of `U R D L` joined by `/`.
        pub board: String,
        /// Each dial's quarter turns from up.
        pub directions: Vec<u8>,
        /// Each dial's turns so far.
        pub odometer: Vec<u64>,
        /// The number of clicks whose chains have left the board.
        pub finished: u64,
        /// The number of clicks whose chains have begun.
        pub begun: u64,
        /// Each dial's share of those.
        pub made: Vec<u64>,
        /// Each dial's clicks whose chains have not begun.
        pub pending: Vec<u64>,
        /// The turn at which the running or next chain begins.
        pub chain_start: u64,
        /// The turn at which it ends.
        pub chain_end: u64,
        /// The dial that turns next.
        pub next: Nullable<usize>,
        /// The latest turns, oldest first.
        pub trail: Vec<TrailStep>,
    }
}

impl Frame {
    /// A game after some number of turns.
    pub fn of(game: &mut Game, turn: u64) -> Self {
        let (frame, size) = (game.frame(turn), game.size());
        let begun = frame.begun();
        let step = |&(dial, direction)| TrailStep {
            dial,
            direction: direction as u8,
            leaves: size.neighbour(dial, direction).is_none(),
        };
        Self {
            turn: frame.turn,
            degrees: frame.turn * DEGREES_PER_TURN,
            directions: frame.board.dials().iter().map(|&direction| direction as u8).collect(),
            board: frame.board.to_string(),
            finished: frame.finished,
            begun,
            made: game.clicks().counts_in(0..begun, size),
            pending: game.clicks().counts_in(begun..game.clicks().len(), size),
            chain_start: frame.chain.start,
            chain_end: frame.chain.end,
            next: frame.next,
            trail: frame.trail.iter().map(step).collect(),
            odometer: frame.odometer,
        }
    }
}
