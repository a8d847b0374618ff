//! A game at one turn, past or possible, for drawing.

use super::Nullable;
use crate::board::DEGREES_PER_TURN;
use crate::{Game, Result, game};
use serde::Serialize;

/// One turn of a trail. Dials are numbered row by row, and directions clockwise from 0 for up.
#[derive(Serialize, Debug)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct TrailStep {
    /// The dial that turned.
    pub dial: usize,
    /// Where it then pointed.
    pub direction: u8,
    /// Whether the chip left the board there.
    pub leaves: bool,
}

/// A game after some number of turns, for drawing. Lists hold one entry a dial, row by row.
#[derive(Serialize, Debug)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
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

/// A game after a click that has not been made.
#[derive(Serialize, Debug)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Outlook {
    /// Each dial's quarter turns from up, row by row.
    pub directions: Vec<u8>,
    /// The whole score.
    pub degrees: u64,
    /// What that is above the score now. A move may lose.
    pub gain: i64,
    /// The click's chain, if it is made last.
    pub trail: Vec<TrailStep>,
}

impl Outlook {
    /// See [`Game::outlook`].
    pub fn of(game: &Game, dial: usize, lifted: Option<u64>) -> Result<Self> {
        let game::Outlook { board, turns, path } = game.outlook(dial, lifted)?;
        // Going backwards from the end, each dial stood one turn earlier at each visit before.
        let (mut directions, mut trail) = (board.dials().to_vec(), Vec::new());
        for &dial in path.iter().rev() {
            let direction = directions[dial];
            trail.push(TrailStep { dial, direction: direction as u8, leaves: trail.is_empty() });
            directions[dial] = direction.turned(3);
        }
        trail.reverse();
        let degrees = turns * DEGREES_PER_TURN;
        Ok(Self {
            directions: board.dials().iter().map(|&direction| direction as u8).collect(),
            degrees,
            gain: degrees as i64 - game.degrees() as i64,
            trail,
        })
    }
}
