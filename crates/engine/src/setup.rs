//! A game's start, limit and target.

use crate::{Board, Size};

/// What is fixed before the first click.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Setup {
    /// The board before any click.
    pub start: Board,
    /// How many clicks may be made.
    pub steps: Option<u64>,
    /// The degrees that win.
    pub target: Option<u64>,
}

impl Setup {
    /// The target of a limited game that names none.
    pub const USUAL_TARGET: u64 = 10_000;

    /// 5×5 from all-up: ten clicks to reach 10,000°.
    pub fn classic() -> Self {
        Self {
            start: Board::all_up(Size::CLASSIC),
            steps: Some(10),
            target: Some(Self::USUAL_TARGET),
        }
    }

    /// No limit and no target.
    pub fn free(start: Board) -> Self {
        Self { start, steps: None, target: None }
    }
}
