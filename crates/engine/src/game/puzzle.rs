//! Every level, daily board and riddle, with all its rules.

use super::chapters::{FURTHER_LEVELS, Recipe, Twist};
use super::deduction::{Clue, Deduction};
use super::levels::{start_of, usual_thresholds};
use super::riddle::{LAST_SEED, riddle};
use super::{Aim, Game, Hint, LADDER, Level, Rules, advice};
use crate::board::DEGREES_PER_TURN;
use crate::error::InField;
use crate::{Board, Clicks, ErrorKind, Result, Setup, text};

/// A [`Level`] with any locked dials, given clicks or goal.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Puzzle {
    /// Its name, setup and thresholds. A riddle's thresholds are all its number of clicks.
    pub level: Level,
    /// A riddle has a goal.
    pub rules: Rules,
    /// The clicks that it opens with.
    pub given: Clicks,
    /// The board to show as marks: a riddle's goal, or where a best play ends.
    pub marks: Option<Board>,
}

/// The way to a goal, and why.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Reasoning {
    /// The nearest way there in the fewest clicks.
    pub hint: Hint,
    /// The fewest clicks from the board as it stands.
    pub needed: u64,
    /// What the rules show once any clicks are taken back.
    pub clues: Vec<Clue>,
}

impl From<Level> for Puzzle {
    fn from(level: Level) -> Self {
        Self { level, rules: Rules::default(), given: Clicks::default(), marks: None }
    }
}

impl Puzzle {
    /// The names of all levels, in the order of their numbers.
    pub fn names() -> impl Iterator<Item = &'static str> {
        LADDER.iter().map(|level| level.0).chain(FURTHER_LEVELS.iter().map(|level| level.0))
    }

    /// A level by its name, or by its number from 1.
    pub fn named(name: &str) -> Result<Self> {
        let names: Vec<&str> = Self::names().collect();
        let name = if text::integer(name).is_ok() {
            names[text::number_in(name, 1..=names.len() as u64)? as usize - 1]
        } else {
            name
        };
        if let Some((grade, seed)) = name.strip_prefix("riddle-").and_then(|it| it.split_once('-'))
        {
            let number = |text| text::number_in(text, 0..=LAST_SEED);
            return Self::riddle(number(grade)?, number(seed)?);
        }
        match FURTHER_LEVELS.iter().find(|level| level.0 == name) {
            None => Level::named(name).map(Self::from),
            Some(&(_, Recipe::Score(board, steps, twist))) => {
                Self::scored(name, board, steps, twist)
            }
            Some(&(_, Recipe::Riddle(grade, seed))) => {
                let mut puzzle = Self::riddle(grade, seed)?;
                puzzle.level.name = name.to_owned();
                Ok(puzzle)
            }
        }
    }

    /// The riddle of a grade from 1 to 3 and a seed. It has one answer, and is the same for ever.
    pub fn riddle(grade: u64, seed: u64) -> Result<Self> {
        let within = |value: u64, least: u64, most: u64| {
            let fits = (least..=most).contains(&value);
            fits.then_some(()).ok_or_else(|| ErrorKind::OutOfRange.with(&[&value, &least, &most]))
        };
        within(grade, 1, 3).in_field("grade")?;
        within(seed, 0, LAST_SEED).in_field("seed")?;
        let (start, goal, steps) = riddle(grade, seed)?;
        let level = Level {
            name: format!("riddle-{grade}-{seed}"),
            setup: Setup { start, steps: Some(steps), target: None },
            aim: Aim::Home,
            thresholds: [steps; 3],
        };
        let rules = Rules { goal: Some(goal.clone()), ..Rules::default() };
        Ok(Self { rules, marks: Some(goal), ..level.into() })
    }

    fn scored(name: &str, board: &str, steps: u64, twist: Twist) -> Result<Self> {
        let start = start_of(board)?;
        let (mut rules, mut given, mut marks) = (Rules::default(), Clicks::default(), None);
        match twist {
            Twist::None => {}
            Twist::Given(clicks) => given = text::clicks(clicks, start.size())?,
            Twist::Cells(cells) => rules = Rules::read(start.size(), Some(cells), None)?,
            Twist::Marks(board) => marks = Some(text::board(board)?),
        }
        let mut level = Level::scored(name.to_owned(), start, steps, &rules)?;
        level.ask_more_than_the_worst(&rules, &given)?;
        Ok(Self { level, rules, given, marks })
    }

    /// Its game with some clicks made, or why they cannot be.
    pub fn game(&self, clicks: &Clicks) -> Result<Game> {
        let mut game = Game::with_rules(self.level.setup.clone(), self.rules.clone());
        game.play(clicks.clone())?;
        Ok(game)
    }

    /// The stars that some clicks earn.
    pub fn stars(&self, clicks: &Clicks) -> usize {
        match (self.game(clicks), &self.rules.goal) {
            (Err(_), _) => 0,
            (Ok(game), Some(goal)) => 3 * usize::from(game.board() == goal),
            (Ok(_), None) => self.level.stars(clicks),
        }
    }

    /// The most stars that any release has given these clicks, which a player keeps.
    pub fn stars_ever(&self, clicks: &Clicks) -> usize {
        let mut level = self.level.clone();
        if let (Some(best), true) = (level.setup.target, LADDER.iter().any(|it| it.0 == level.name))
        {
            level.thresholds = usual_thresholds(best / DEGREES_PER_TURN);
            return level.stars(clicks);
        }
        self.stars(clicks)
    }

    /// As [`Level::beats`]. A riddle's only result is its answer.
    pub fn beats(&self, clicks: &Clicks, other: Option<&Clicks>) -> Result<bool> {
        self.game(clicks)?;
        let other = other.filter(|other| self.game(other).is_ok());
        if self.rules.goal.is_some() {
            return Ok(self.stars(clicks) > other.map_or(0, |other| self.stars(other)));
        }
        self.level.beats(clicks, other)
    }

    /// The way to a riddle's goal, or else to all-up.
    pub fn reasoning(&self, clicks: &Clicks) -> Result<Reasoning> {
        let game = self.game(clicks)?;
        let goal = self.rules.goal.clone().unwrap_or_else(|| Board::all_up(game.size()));
        let hint = advice::advise_way(&game, &goal)?;
        let mut from_here = Deduction::new(game.board(), &goal);
        from_here.finish();
        let mut kept = self.level.setup.start.clone();
        let stays = clicks.len() - hint.take_back.len() as u64;
        kept.route(&hint.solution.counts_in(0..stays, game.size()));
        Ok(Reasoning {
            needed: from_here.total(),
            clues: Deduction::new(&kept, &goal).clues(),
            hint,
        })
    }
}
