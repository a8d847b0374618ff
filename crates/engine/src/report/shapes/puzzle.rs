//! Looking ahead, further rules, chapters and deductions.

use super::{Hint, Nullable, Place, TrailStep};
use serde::Serialize;

/// A game after a click that has not been made.
#[derive(Serialize, Debug)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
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

/// What a game adds to its setup.
#[derive(Serialize, Debug)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct GameRules {
    /// The only dials that may be clicked.
    pub cells: Nullable<Vec<Place>>,
    /// The board that wins.
    pub goal: Nullable<String>,
}

/// A level, a daily board or a riddle.
#[derive(Serialize, Debug)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct PuzzleInfo {
    /// Its name, or its date.
    pub name: String,
    /// The board before any click.
    pub start: String,
    /// The click limit. A way home has none.
    pub steps: Nullable<u64>,
    /// The best score in degrees. A way home and a riddle have none.
    pub target: Nullable<u64>,
    /// For one, two and three stars: the least degrees, or without a target the most clicks.
    pub thresholds: Vec<u64>,
    /// The board that a riddle asks for.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "typescript", tsify(optional))]
    pub goal: Option<String>,
    /// The only dials that may be clicked.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "typescript", tsify(optional))]
    pub cells: Option<Vec<Place>>,
    /// The clicks that it opens with.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "typescript", tsify(optional))]
    pub given: Option<String>,
    /// A board to show as marks: the goal, or where a best play ends.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "typescript", tsify(optional))]
    pub marks: Option<String>,
}

/// Some levels that teach one thing.
#[derive(Serialize, Debug)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Chapter {
    /// Its name. The last is `side`, and holds the levels that are off the path.
    pub name: String,
    /// The names of its levels.
    pub levels: Vec<String>,
}

/// One use of the two rules.
#[derive(Serialize, Debug)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Clue {
    /// The dial that it is about.
    pub dial: Place,
    /// The turns that each dial is known to make, row by row.
    pub turns: Vec<u64>,
    /// The chains that come in from above, the right, below and the left.
    pub incoming: Vec<u64>,
    /// Its turns less those chains. Negative if it must go right round.
    pub clicks: i64,
}

/// The way to a goal, and why.
#[derive(Serialize, Debug)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Reasoning {
    /// The nearest way there in the fewest clicks.
    pub hint: Hint,
    /// The fewest clicks from the board as it stands.
    pub needed: u64,
    /// What the rules show once any clicks are taken back. The last finds a click.
    pub clues: Vec<Clue>,
}
