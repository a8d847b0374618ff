//! What a click or a move would give, found without making it.

use super::{Game, Move};
use crate::{Board, Clicks, Result};

/// A game after a click that has not been made.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Outlook {
    /// The board.
    pub board: Board,
    /// The whole score in turns.
    pub turns: u64,
    /// The click's chain, if it is made last.
    pub path: Vec<usize>,
}

impl Game {
    /// What [`Game::click`] would return.
    pub fn preview(&self, dial: usize) -> Result<Vec<usize>> {
        Ok(self.outlook(dial, None)?.path)
    }

    /// The game with one more click on a dial, or with the click of index `lifted` moved there.
    pub fn outlook(&self, dial: usize, lifted: Option<u64>) -> Result<Outlook> {
        let (at, removed) = lifted.map_or((self.clicks().len(), 0), |index| (index, 1));
        self.check(&Move { at, removed, added: Clicks::from_dials([dial])? })?;
        let (mut board, mut turns) = (self.board.clone(), self.turns());
        if let Some(from) = lifted.and_then(|index| self.clicks().get(index)) {
            let mut counts = self.counts();
            counts[from] -= 1;
            board = self.setup.start.clone();
            turns = board.route(&counts).iter().sum();
        }
        let path = board.click(dial);
        Ok(Outlook { board, turns: turns + path.len() as u64, path })
    }
}
