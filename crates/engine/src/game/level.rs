//! A game played for stars: a level of the ladder, a daily board or a riddle.

use super::deduction::{Clue, Deduction};
use super::ladder::{LADDER, MARKS, PREVIEWS, Recipe};
use super::riddle::{self, LAST_SEED, riddle};
use super::{Game, GameStatus, Hint, Rules, advice, daily};
use crate::board::DEGREES_PER_TURN;
use crate::clicks::MAX_CLICKS;
use crate::error::InField;
use crate::solver::{Records, Search};
use crate::{Board, Clicks, ErrorKind, Group, Result, Setup, Size, text};

/// Up to this many, a level's worst play is looked for.
const FEW_CLICKS: u64 = 3;
/// Stored results on this many of the ladder's first levels may have stars by the usual thresholds.
const FIRST_LEVELS: usize = 30;

/// A game with three thresholds, the last of them the proven optimum.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Level {
    /// Its name, or its date.
    pub name: String,
    /// A target is the optimum. A way home has no limit and no target, and a riddle no target.
    pub setup: Setup,
    /// A way home and a riddle have a goal.
    pub rules: Rules,
    /// For one, two and three stars: the least degrees, or with a goal the most clicks.
    pub thresholds: [u64; 3],
    /// The clicks that it opens with.
    pub given: Clicks,
    /// The board to show as marks: the goal, or where a best play ends.
    pub marks: Option<Board>,
    /// Whether a player may see what a click would do before making it. Elsewhere that is a hint.
    pub previews: bool,
}

plain_data! {
    /// The way to a goal, and why.
    pub struct Reasoning {
        /// The nearest way there in the fewest clicks.
        pub hint: Hint,
        /// The fewest clicks from the board as it stands, were no dial locked.
        pub needed: u64,
        /// What the rules show once any clicks are taken back. The last finds a click.
        pub clues: Vec<Clue>,
        /// If clicks must be taken back, the count that shows the first of them to be one too many.
        pub wrong: Option<Clue>,
    }
}

/// In degrees: about 65%, 85% and all of the best score in turns.
fn usual_thresholds(best: u64) -> [u64; 3] {
    let two = (best * 17).div_ceil(20).min(best - 1).max(1);
    [(best * 13).div_ceil(20).min(two - 1).max(1), two, best].map(|turns| turns * DEGREES_PER_TURN)
}

fn board_or_size(board: &str) -> Result<Board> {
    text::size(board).map(Board::all_up).or_else(|_| text::board(board))
}

impl Level {
    /// The names of the ladder's levels, in the order of their numbers.
    pub fn names() -> impl Iterator<Item = &'static str> {
        LADDER.iter().map(|level| level.0)
    }

    /// A level by its name or its date, or by its number from 1.
    pub fn named(name: &str) -> Result<Self> {
        if let Some(level) = Self::made(name) {
            return Ok(level);
        }
        if let Some((grade, seed)) = name.strip_prefix("riddle-").and_then(|it| it.split_once('-'))
        {
            return Self::riddle(grade, seed);
        }
        if let Some(date) = name.strip_suffix("/riddle") {
            return Self::daily_riddle(date);
        }
        let (name, recipe) = match LADDER.iter().find(|level| level.0 == name) {
            Some(&level) => level,
            None if text::integer(name).is_ok() => {
                LADDER[text::number_in(name, 1..=LADDER.len() as u64)? as usize - 1]
            }
            None if text::date(name).is_ok() => return Self::daily(name),
            None => return Err(ErrorKind::NoSuchLevel.with(&[&name])),
        };
        let level = match recipe {
            Recipe::Score(board, steps) => Self::scored(board, steps, "", None)?,
            Recipe::Given(board, steps, clicks) => Self::scored(board, steps, clicks, None)?,
            Recipe::Cells(board, steps, cells) => Self::scored(board, steps, "", Some(cells))?,
            Recipe::Home(board) => Self::home(text::board(board)?)?,
            Recipe::Riddle(grade, seed) => Self::riddle(&grade.to_string(), &seed.to_string())?,
            Recipe::Trade(board, steps, clicks, locked) => {
                Self::between(board, steps, ["", clicks], locked, "")?
            }
            Recipe::Identity(board, steps, given) => {
                Self::between(board, steps, ["", ""], "", given)?
            }
            Recipe::Undo(board, steps, clicks) => {
                Self::between(board, steps, [clicks, ""], "", "")?
            }
        };
        let marks = match MARKS.iter().find(|marked| marked.0 == name) {
            Some(marked) => Some(text::board(marked.1)?),
            None => level.marks,
        };
        Ok(Self { name: name.to_owned(), marks, previews: PREVIEWS.contains(&name), ..level })
    }

    /// The board of a calendar date, written as 2026-12-25.
    pub fn daily(date: &str) -> Result<Self> {
        let (year, month, day) = text::date(date)?;
        let (start, steps) = daily::game(year, month, day)?;
        let month = format!("{year}-{month:02}");
        let best = match daily::best(&month, day) {
            Some(best) => best,
            None => Search::new(start.clone(), steps)?.run(&mut |_| true).turns,
        };
        Ok(Self {
            name: format!("{month}-{day:02}"),
            previews: true,
            ..Self::with_best(start, steps, best)
        })
    }

    /// The riddle of a calendar date. It has one answer, and is the same for ever.
    pub fn daily_riddle(date: &str) -> Result<Self> {
        let (year, month, day) = text::date(date)?;
        let (start, goal, steps) = riddle::of_date(year, month, day)?;
        let setup = Setup { start, steps: Some(steps), target: None };
        let name = format!("{year}-{month:02}-{day:02}/riddle");
        Ok(Self { name, ..Self::with_goal(setup, goal, [steps; 3]) })
    }

    /// The riddle of a grade from 1 to 3 and a seed. It has one answer, and is the same for ever.
    pub fn riddle(grade: &str, seed: &str) -> Result<Self> {
        let grade = text::number_in(grade, 1..=3).in_field("grade")?;
        let seed = text::number_in(seed, 0..=LAST_SEED).in_field("seed")?;
        let (start, goal, steps) = riddle(grade, seed)?;
        let setup = Setup { start, steps: Some(steps), target: None };
        let name = format!("riddle-{grade}-{seed}");
        Ok(Self { name, ..Self::with_goal(setup, goal, [steps; 3]) })
    }

    fn home(start: Board) -> Result<Self> {
        let (size, goal) = (start.size(), Board::all_up(start.size()));
        let fewest: u64 = Group::of_grid(size).clicks_between(&start, &goal)?.iter().sum();
        // The detour of five shortest identities, of one and of none.
        let detour = 2 * (size.rows() + size.columns()) as u64;
        Ok(Self::with_goal(Setup::free(start), goal, [5, 1, 0].map(|it| fewest + it * detour)))
    }

    /// From where some clicks leave a board to where others do.
    fn between(
        board: &str,
        steps: u64,
        ends: [&str; 2],
        locked: &str,
        given: &str,
    ) -> Result<Self> {
        let mut start = board_or_size(board)?;
        let (size, mut goal) = (start.size(), start.clone());
        start.route(&text::clicks(ends[0], size)?.counts(size));
        goal.route(&text::clicks(ends[1], size)?.counts(size));
        let setup = Setup { start, steps: Some(steps), target: None };
        let mut level = Self::with_goal(setup, goal, [steps; 3]);
        let locked = text::clicks(locked, size)?;
        let open = (0..size.dials()).filter(|&dial| locked.dials().all(|it| it != dial));
        level.rules.cells = (!locked.is_empty()).then(|| open.collect());
        level.given = text::clicks(given, size)?;
        Ok(level)
    }

    fn scored(board: &str, steps: u64, given: &str, cells: Option<&str>) -> Result<Self> {
        let start = board_or_size(board)?;
        let (size, mut search) = (start.size(), Search::new(start.clone(), steps)?);
        let (rules, given) = (Rules::read(size, cells, None)?, text::clicks(given, size)?);
        search.cells = rules.cells.clone();
        let known = Records::for_game(&start, steps)?.filter(|it| it.proven && cells.is_none());
        let best = known.unwrap_or_else(|| search.run(&mut |_| true)).turns;

        // The first star asks for more than the given clicks, and more than the worst play.
        let mut free: u64 = start.clone().route(&given.counts(size)).iter().sum();
        // With more plays than that, the worst is far below the first star.
        if steps <= FEW_CLICKS || cells.is_some() {
            search.at_least = Some(0);
            let scores = search.run(&mut |_| true).histogram;
            free = free.max(scores.iter().take_while(|&&plays| plays == 0).count() as u64);
        }
        let [one, two, three] = usual_thresholds(best);
        let one = one.max(((free + 1) * DEGREES_PER_TURN).min(three - DEGREES_PER_TURN / 2));
        let thresholds = [one, two.max(one), three];
        Ok(Self { rules, given, thresholds, ..Self::with_best(start, steps, best) })
    }

    pub(super) fn with_best(start: Board, steps: u64, turns: u64) -> Self {
        let thresholds = usual_thresholds(turns);
        let setup = Setup { start, steps: Some(steps), target: Some(thresholds[2]) };
        let (name, rules, given, marks) = Default::default();
        Self { name, setup, rules, thresholds, given, marks, previews: false }
    }

    pub(super) fn with_goal(setup: Setup, goal: Board, thresholds: [u64; 3]) -> Self {
        let (rules, marks) = (Rules { cells: None, goal: Some(goal.clone()) }, Some(goal));
        Self {
            name: String::new(),
            setup,
            rules,
            thresholds,
            given: Clicks::default(),
            marks,
            previews: false,
        }
    }

    /// Rows by columns.
    pub fn size(&self) -> Size {
        self.setup.start.size()
    }

    /// Its game with some clicks made, or why they cannot be.
    pub fn game(&self, clicks: &Clicks) -> Result<Game> {
        let mut game = Game::with_rules(self.setup.clone(), self.rules.clone());
        game.play(clicks.clone())?;
        Ok(game)
    }

    /// Whether these clicks end a game: they are all that it allows, or without a limit are home.
    pub fn is_finished(&self, clicks: &Clicks) -> Result<bool> {
        let game = self.game(clicks)?;
        Ok(game.steps_left().map_or(game.status() == GameStatus::Won, |left| left == 0))
    }

    /// Whether going from some clicks to others goes back on a move: it takes out a click that was
    /// made, or puts back one of those given.
    pub fn wastes(&self, before: &Clicks, after: &Clicks) -> bool {
        let [given, before, after] = [&self.given, before, after].map(|it| it.counts(self.size()));
        (0..given.len())
            .any(|dial| after[dial].abs_diff(given[dial]) < before[dial].abs_diff(given[dial]))
    }

    /// The stars that some clicks earn.
    pub fn stars(&self, clicks: &Clicks) -> usize {
        self.stars_by(self.thresholds, clicks)
    }

    /// The most stars that any release has given these clicks, which a player keeps.
    pub fn stars_ever(&self, clicks: &Clicks) -> usize {
        let is_first = Self::names().take(FIRST_LEVELS).any(|name| name == self.name);
        let best = self.setup.target.filter(|_| is_first).map(|best| best / DEGREES_PER_TURN);
        self.stars_by(best.map_or(self.thresholds, usual_thresholds), clicks)
    }

    fn stars_by(&self, thresholds: [u64; 3], clicks: &Clicks) -> usize {
        let Ok(game) = self.game(clicks) else { return 0 };
        let is_earned = |&threshold: &u64| match &self.rules.goal {
            Some(_) => game.status() == GameStatus::Won && clicks.len() <= threshold,
            None => game.degrees() >= threshold,
        };
        thresholds.into_iter().filter(is_earned).count()
    }

    /// Whether `clicks` are a result, and a better one than `other`. A result has earned a star or,
    /// without a goal, used all its clicks. An `other` that cannot be played here counts as none.
    pub fn beats(&self, clicks: &Clicks, other: Option<&Clicks>) -> Result<bool> {
        Ok(self.merit(clicks)? > other.and_then(|other| self.merit(other).ok()?))
    }

    /// Orders results: by score, and then a finished play above an unfinished one.
    fn merit(&self, clicks: &Clicks) -> Result<Option<(u64, bool)>> {
        let game = self.game(clicks)?;
        let (score, is_spent) = match self.rules.goal {
            Some(_) => (MAX_CLICKS - clicks.len(), false),
            None => (game.degrees(), game.steps_left() == Some(0)),
        };
        Ok((is_spent || self.stars(clicks) > 0).then_some((score, is_spent)))
    }

    /// The way to the goal, or without one to all-up.
    pub fn reasoning(&self, clicks: &Clicks) -> Result<Reasoning> {
        if let Some(reasoning) = self.made_reasoning(clicks) {
            return reasoning;
        }
        let game = self.game(clicks)?;
        let goal = self.rules.goal.clone().unwrap_or_else(|| Board::all_up(game.size()));
        let hint = advice::advise_way(&game, &goal)?;
        let mut from_here = Deduction::new(game.board(), &goal);
        from_here.finish();
        let (mut kept, mut counts) = (self.setup.start.clone(), game.counts());
        for dial in hint.take_back.iter().filter_map(|&index| clicks.get(index)) {
            counts[dial] -= 1;
        }
        kept.route(&counts);
        let (start, mut play) = (&self.setup.start, vec![0; counts.len()]);
        hint.solution.iter().for_each(|place| play[place.0 * game.size().columns() + place.1] += 1);
        let rest: Vec<u64> = play.iter().zip(counts).map(|(all, kept)| all - kept).collect();
        let answer = Deduction::of_turns(&kept, kept.clone().route(&rest));
        let clues = Deduction::new(&kept, &goal).clues(&self.rules, &answer);
        let wrong = hint.take_back.first().and_then(|&index| clicks.get(index));
        let wrong =
            wrong.map(|dial| Deduction::of_turns(start, start.clone().route(&play)).clue(dial));
        Ok(Reasoning { hint, needed: from_here.total(), clues, wrong })
    }
}
