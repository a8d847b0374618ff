//! Levels and chapters.

use super::{GameRules, Nullable, Place};
use crate::Board;
use crate::game::{CHAPTERS, Level};

plain_data! {
    /// A level, a daily board or a riddle.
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
        /// Whether a player may see what a click would do before making it.
        pub previews: bool,
    }

    /// Some levels that teach one thing.
    pub struct Chapter {
        /// Its name. The last is `side`, and holds the levels that are off the path.
        pub name: String,
        /// The names of its levels.
        pub levels: Vec<String>,
    }
}

impl LevelInfo {
    /// Reports a level.
    pub fn of(level: &Level) -> Self {
        let Level { name, setup, rules, thresholds, given, marks, previews } = level;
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
            previews: *previews,
        }
    }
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
