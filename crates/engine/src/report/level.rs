//! Levels, chapters and deductions.

use super::{GameRules, Hint, Nullable, Place, place};
use crate::game::{self, CHAPTERS, Level};
use crate::{Board, Size};
use serde::Serialize;

/// A level, a daily board or a riddle.
#[derive(Serialize, Debug)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct LevelInfo {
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
    pub goal: Option<String>,
    /// The only dials that may be clicked.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub cells: Option<Vec<Place>>,
    /// The clicks that it opens with.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub given: Option<String>,
    /// A board to show as marks: the goal, or where a best play ends.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub marks: Option<String>,
}

impl LevelInfo {
    /// Reports a level.
    pub fn of(level: &Level) -> Self {
        let Level { name, setup, rules, thresholds, given, marks } = level;
        let GameRules { cells, goal } = GameRules::on(level.size(), rules);
        Self {
            name: name.clone(),
            start: setup.start.to_string(),
            steps: setup.steps,
            target: setup.target,
            thresholds: thresholds.to_vec(),
            goal: setup.steps.and(goal),
            cells,
            given: (!given.is_empty()).then(|| given.to_text(level.size())),
            marks: marks.as_ref().map(Board::to_string),
        }
    }
}

/// Some levels that teach one thing.
#[derive(Serialize, Debug)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Chapter {
    /// Its name. The last is `side`, and holds the levels that are off the path.
    pub name: String,
    /// The names of its levels.
    pub levels: Vec<String>,
}

impl Chapter {
    /// The path, and then the side series.
    pub fn all() -> Vec<Self> {
        let is_aside = |name: &&str| CHAPTERS.iter().all(|(_, levels)| !levels.contains(name));
        let side = Level::names().filter(is_aside).map(String::from).collect();
        let path = CHAPTERS.map(|(name, levels)| (name, levels.map(String::from).to_vec()));
        let all = path.into_iter().chain([("side", side)]);
        all.map(|(name, levels)| Self { name: name.to_owned(), levels }).collect()
    }
}

/// One use of the two rules.
#[derive(Serialize, Debug)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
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
pub struct Reasoning {
    /// The nearest way there in the fewest clicks.
    pub hint: Hint,
    /// The fewest clicks from the board as it stands.
    pub needed: u64,
    /// What the rules show once any clicks are taken back. The last finds a click.
    pub clues: Vec<Clue>,
}

impl Reasoning {
    /// Reports reasoning on a board of this size.
    pub fn on(size: Size, game::Reasoning { hint, needed, clues }: game::Reasoning) -> Self {
        let clue = |game::Clue { dial, turns, incoming, clicks }| Clue {
            dial: place(size, dial),
            turns,
            incoming: incoming.to_vec(),
            clicks,
        };
        Self { hint: Hint::on(size, hint), needed, clues: clues.into_iter().map(clue).collect() }
    }
}
