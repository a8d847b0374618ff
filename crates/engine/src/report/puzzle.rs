//! Looking ahead, further rules, chapters and deductions as reports.

use super::*;
use crate::board::DEGREES_PER_TURN;
use crate::game::{self, CHAPTERS, Puzzle};
use crate::{Board, Game, Result};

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

impl GameRules {
    /// Reports rules for a board of this size.
    pub fn on(size: Size, rules: &game::Rules) -> Self {
        Self {
            cells: rules.cells.as_ref().map(|cells| places(size, cells)),
            goal: rules.goal.as_ref().map(Board::to_string),
        }
    }
}

impl PuzzleInfo {
    /// Reports a puzzle.
    pub fn of(Puzzle { level, rules, given, marks }: &Puzzle) -> Self {
        let LevelInfo { name, start, steps, target, thresholds } = LevelInfo::of(level);
        let size = level.setup.start.size();
        let GameRules { cells, goal } = GameRules::on(size, rules);
        let given = (!given.is_empty()).then(|| given.to_text(size));
        let marks = marks.as_ref().map(Board::to_string);
        Self { name, start, steps, target, thresholds, goal, cells, given, marks }
    }
}

impl Chapter {
    /// The path, and then the side series.
    pub fn all() -> Vec<Self> {
        let chapter = |name: &str, levels: &mut dyn Iterator<Item = &str>| Self {
            name: name.to_owned(),
            levels: levels.map(str::to_owned).collect(),
        };
        let is_aside = |name: &&str| CHAPTERS.iter().all(|(_, levels)| !levels.contains(name));
        let path = CHAPTERS.iter().map(|(name, levels)| chapter(name, &mut levels.iter().copied()));
        path.chain([chapter(
            "side",
            &mut Puzzle::names().filter(is_aside).map(|name| name as &str),
        )])
        .collect()
    }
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
