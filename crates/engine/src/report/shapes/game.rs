//! What a game reports.

use super::Nullable;
use serde::Serialize;

/// A dial's row and column, from 0 at the top left.
#[derive(Serialize, Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Place(pub usize, pub usize);

/// What one click did.
#[derive(Serialize, Debug)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Chain {
    /// The number of quarter turns.
    pub turns: usize,
    /// The dials that turned, in order.
    pub path: Vec<Place>,
}

/// How a game stands.
#[derive(Serialize, Debug)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[allow(missing_docs)]
pub enum GameStatus {
    Playing,
    Won,
    Lost,
}

/// A click, or in a game of over 200,000 clicks a run of them with its length.
#[derive(Serialize, Debug)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(untagged)]
#[allow(missing_docs)]
pub enum ListedClick {
    One(usize, usize),
    Run(usize, usize, u64),
}

/// A game now.
#[derive(Serialize, Debug)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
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
#[derive(Serialize, Debug)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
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

/// A game's totals, which cost the same however many clicks it holds.
#[derive(Serialize, Debug)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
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
#[derive(Serialize, Debug)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct GameHistory {
    /// The moves, undone ones included.
    pub moves: Vec<String>,
    /// How many of them are in force.
    pub cursor: usize,
}

/// The fewest clicks that lead back to the start.
#[derive(Serialize, Debug)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Inverse {
    /// The clicks on each dial.
    pub counts: Vec<Vec<u64>>,
    /// Their sum.
    pub total: u64,
    /// The order of the element that they cancel.
    pub order: String,
}

/// Clicks that change nothing.
#[derive(Serialize, Debug)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Identity {
    /// The clicks on each dial.
    pub counts: Vec<Vec<u64>>,
    /// Their sum.
    pub total: u64,
    /// Whether no non-empty identity has fewer clicks.
    pub shortest: bool,
    /// Whether it is the identity's recurrent pile.
    pub recurrent: bool,
}

/// An identity that can be chosen by name.
#[derive(Serialize, Debug)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct NamedIdentity {
    /// `1`, `2`… for the shortest, or `recurrent`, `centre` or `corner`.
    pub name: String,
    /// The clicks on each dial.
    pub counts: Vec<Vec<u64>>,
    /// Their sum.
    pub total: u64,
    /// Whether it is one of the numbered ones, than which none has fewer clicks.
    pub shortest: bool,
}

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

/// A score's standing among all plays.
#[derive(Serialize, Debug)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Rank {
    /// One more than the number of plays that score higher.
    pub place: u64,
    /// The number of plays that score lower.
    pub beaten: u64,
    /// The number of plays.
    pub plays: u64,
    /// The best possible score.
    pub best_degrees: u64,
}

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
