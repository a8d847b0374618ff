//! How a game stands.

use super::{Nullable, Place, places, rows};
use crate::{Board, Game, GameStatus, Result, Size, game};

/// Past this many clicks a state lists runs, so that its size stays bounded.
const MAX_LISTED_CLICKS: u64 = 200_000;

plain_data! {
    /// What one click did.
    pub struct Chain {
        /// The number of quarter turns.
        pub turns: usize,
        /// The dials that turned, in order.
        pub path: Vec<Place>,
    }

    /// A click, or in a game of over 200,000 clicks a run of them with its length.
    #[serde(untagged)]
    #[allow(missing_docs)]
    pub enum ListedClick {
        One(usize, usize),
        Run(usize, usize, u64),
    }

    /// A game now.
    pub struct GameState {
        /// Rows of `U R D L` joined by `/`.
        pub board: String,
        /// The quarter turns so far.
        pub turns: u64,
        /// The score.
        pub degrees: u64,
        /// The clicks in force, in order.
        pub clicks: Vec<ListedClick>,
        /// The clicks that may still be made, or null without a limit.
        pub steps_left: Nullable<u64>,
        /// Whether the game is open, won or lost.
        pub status: GameStatus,
    }

    /// What was fixed before the first click.
    pub struct GameSetup {
        /// Rows by columns, as `5x5`.
        pub size: String,
        /// The number of rows.
        pub rows: usize,
        /// The number of columns.
        pub columns: usize,
        /// The board before any click.
        pub start: String,
        /// The click limit.
        pub steps: Nullable<u64>,
        /// The degrees that win.
        pub target: Nullable<u64>,
        /// Whether this is the classic game, which has hints and ranks.
        pub classic: bool,
        /// The cycles of arrows in the start. With any, identity and inverse do not apply.
        pub cycles: Vec<Vec<Place>>,
    }

    /// What a game adds to its setup.
    pub struct GameRules {
        /// The only dials that may be clicked.
        pub cells: Nullable<Vec<Place>>,
        /// The board that wins.
        pub goal: Nullable<String>,
    }

    /// A game's totals, which cost the same however many clicks it holds.
    pub struct Totals {
        /// Rows of `U R D L` joined by `/`.
        pub board: String,
        /// The quarter turns so far.
        pub turns: u64,
        /// The score.
        pub degrees: u64,
        /// The number of clicks in force.
        pub clicks: u64,
        /// The clicks that may still be made, or null without a limit.
        pub steps_left: Nullable<u64>,
        /// Whether the game is open, won or lost.
        pub status: GameStatus,
        /// Whether there is a move to undo.
        pub can_undo: bool,
        /// Whether there is a move to redo.
        pub can_redo: bool,
    }

    /// Every move of a game, for saving.
    pub struct GameHistory {
        /// The moves, undone ones included.
        pub moves: Vec<String>,
        /// How many of them are in force.
        pub cursor: usize,
    }

    /// The fewest clicks that lead back to the start.
    pub struct Inverse {
        /// The clicks on each dial.
        pub counts: Vec<Vec<u64>>,
        /// Their sum.
        pub total: u64,
        /// The order of the element that they cancel.
        pub order: String,
    }
}

impl Chain {
    /// Reports the path of a click.
    pub fn of(size: Size, path: &[usize]) -> Self {
        Self { turns: path.len(), path: places(size, path) }
    }
}

impl GameState {
    /// Reports a game.
    pub fn of(game: &Game) -> Self {
        let mut clicks = Vec::new();
        for (dial, times) in game.clicks().runs() {
            let (row, column) = game.size().place(dial);
            if times > 1 && game.clicks().len() > MAX_LISTED_CLICKS {
                clicks.push(ListedClick::Run(row, column, times));
            } else {
                clicks.extend((0..times).map(|_| ListedClick::One(row, column)));
            }
        }
        let Totals { board, turns, degrees, steps_left, status, .. } = Totals::of(game);
        Self { board, turns, degrees, clicks, steps_left, status }
    }
}

impl GameSetup {
    /// Reports a game's setup.
    pub fn of(game: &Game) -> Self {
        let (setup, size) = (game.setup(), game.size());
        Self {
            size: size.to_string(),
            rows: size.rows(),
            columns: size.columns(),
            start: setup.start.to_string(),
            steps: setup.steps,
            target: setup.target,
            classic: game.is_classic(),
            cycles: setup.start.cycles().iter().map(|cycle| places(size, cycle)).collect(),
        }
    }
}

impl GameRules {
    /// Reports rules for a board of this size.
    pub fn on(size: Size, rules: &game::Rules) -> Self {
        Self {
            cells: rules.cells.as_ref().map(|cells| places(size, cells)),
            goal: rules.goal.as_ref().map(Board::to_string),
        }
    }
}

impl Totals {
    /// Reports a game's totals.
    pub fn of(game: &Game) -> Self {
        let (moves, cursor) = game.moves();
        Self {
            board: game.board().to_string(),
            turns: game.turns(),
            degrees: game.degrees(),
            clicks: game.clicks().len(),
            steps_left: game.steps_left(),
            status: game.status(),
            can_undo: cursor > 0,
            can_redo: cursor < moves.len(),
        }
    }
}

impl GameHistory {
    /// Reports a game's moves.
    pub fn of(game: &Game) -> Self {
        let (moves, cursor) = game.moves();
        Self { moves: moves.iter().map(|change| change.to_text(game.size())).collect(), cursor }
    }
}

impl Inverse {
    /// The inverse of a game's clicks.
    pub fn of(game: &Game) -> Result<Self> {
        let counts = game.inverse()?;
        Ok(Self {
            counts: rows(game.size(), &counts),
            total: counts.iter().sum(),
            order: game.order()?.to_string(),
        })
    }
}
