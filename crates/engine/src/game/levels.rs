//! The ladder of levels and the daily board.

use super::Rules;
use crate::board::DEGREES_PER_TURN;
use crate::clicks::MAX_CLICKS;
use crate::random::Random;
use crate::solver::{Records, Search};
use crate::{Board, Clicks, ErrorKind, Game, Group, Result, Setup, Size, text};

/// What a level asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Aim {
    /// The most turns in this many clicks.
    Score(u64),
    /// Every dial up, in the fewest clicks.
    Home,
}

/// Each level's name, its size or start, and its aim. Saved progress goes by name, so a name never
/// changes its meaning.
pub const LADDER: [(&str, &str, Aim); 30] = [
    ("first-click", "2x2", Aim::Score(1)),
    ("two-clicks", "2x2", Aim::Score(2)),
    ("read-the-dials", "RDL/URU/ULU", Aim::Score(1)),
    ("small-3", "3x3", Aim::Score(3)),
    ("home-1", "LU/LU", Aim::Home),
    ("classic-1", "5x5", Aim::Score(1)),
    ("classic-2", "5x5", Aim::Score(2)),
    ("classic-3", "5x5", Aim::Score(3)),
    ("corridor", "2x5", Aim::Score(3)),
    ("home-2", "RD/LL", Aim::Home),
    ("small-5", "3x3", Aim::Score(5)),
    ("classic-4", "5x5", Aim::Score(4)),
    ("whirlpool", "RRD/UUD/ULL", Aim::Score(3)),
    ("classic-5", "5x5", Aim::Score(5)),
    ("home-3", "LLL/ULL", Aim::Home),
    ("tower", "5x3", Aim::Score(5)),
    ("classic-6", "5x5", Aim::Score(6)),
    ("pinwheel", "RRDD/RRDD/UULL/UULL", Aim::Score(4)),
    ("classic-7", "5x5", Aim::Score(7)),
    ("home-4", "DLU/LDU/ULU", Aim::Home),
    ("square-7", "4x4", Aim::Score(7)),
    ("classic-8", "5x5", Aim::Score(8)),
    ("stripes", "RRRRR/LLLLL/RRRRR/LLLLL", Aim::Score(6)),
    ("classic-9", "5x5", Aim::Score(9)),
    ("home-5", "RDD/DLD/LUL", Aim::Home),
    ("wide-world", "6x6", Aim::Score(4)),
    ("classic-10", "5x5", Aim::Score(10)),
    ("home-6", "LLLL/ULLL/UULL/UULU", Aim::Home),
    ("classic-11", "5x5", Aim::Score(11)),
    ("classic-12", "5x5", Aim::Score(12)),
];

/// The daily board's rows, columns and clicks. A change here would change every date's board.
const DAILY_GAMES: [(usize, usize, u64); 6] =
    [(3, 4, 6), (4, 4, 5), (4, 4, 7), (4, 5, 6), (5, 4, 6), (5, 5, 5)];
const DAILY_SHUFFLE_CLICKS: usize = 200;

/// The turns of a date's best play, if it is in the table that `cargo xtask table` writes, with a
/// line for each month. One search is quick, but a restored back-up asks about thousands of dates.
fn daily_best(month: &str, day: u64) -> Option<u64> {
    let table = include_str!("../../data/daily.txt");
    let days = table.lines().find_map(|line| line.strip_prefix(month)?.strip_prefix(' '))?;
    days.split(' ').nth(day as usize - 1)?.parse().ok()
}

/// Up to this many, a level's worst play is looked for.
const FEW_CLICKS: u64 = 3;

/// All-up of a size, or a board.
pub(super) fn start_of(board: &str) -> Result<Board> {
    if board.contains('x') { text::size(board).map(Board::all_up) } else { text::board(board) }
}

/// In degrees: about 65%, 85% and all of the best score in turns.
pub(super) fn usual_thresholds(best: u64) -> [u64; 3] {
    let two = (best * 17).div_ceil(20).min(best - 1).max(1);
    [(best * 13).div_ceil(20).min(two - 1).max(1), two, best].map(|turns| turns * DEGREES_PER_TURN)
}

/// A game with three thresholds, the last of them the proven optimum.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Level {
    /// Its name in the ladder, or its date.
    pub name: String,
    /// A score level's target is the optimum. A way home has no limit and no target.
    pub setup: Setup,
    /// What it asks for.
    pub aim: Aim,
    /// For one, two and three stars: the least degrees, or on the way home the most clicks.
    pub thresholds: [u64; 3],
}

impl Level {
    /// A level of the [`LADDER`], by its name or by its number from 1.
    pub fn named(name: &str) -> Result<Self> {
        let (name, board, aim) = match LADDER.iter().find(|level| level.0 == name) {
            Some(&level) => level,
            None if text::integer(name).is_ok() => {
                LADDER[text::number_in(name, 1..=LADDER.len() as u64)? as usize - 1]
            }
            None => return Err(ErrorKind::NoSuchLevel.with(&[&name])),
        };
        let mut level = Self::new(name.to_owned(), start_of(board)?, aim)?;
        level.ask_more_than_the_worst(&Rules::default(), &Clicks::default())?;
        Ok(level)
    }

    /// The board of a calendar date, written as 2026-12-25.
    pub fn daily(date: &str) -> Result<Self> {
        let (year, month, day) = text::date(date)?;
        let mut random = Random::new(year * 10_000 + month * 100 + day);
        let (rows, columns, steps) = DAILY_GAMES[random.below(DAILY_GAMES.len() as u64) as usize];
        let mut start = Board::all_up(Size::new(rows, columns)?);
        for _ in 0..DAILY_SHUFFLE_CLICKS {
            start.click(random.below((rows * columns) as u64) as usize);
        }
        let month = format!("{year}-{month:02}");
        let name = format!("{month}-{day:02}");
        match daily_best(&month, day) {
            Some(best) => Ok(Self::with_best(name, start, steps, best)),
            None => Self::new(name, start, Aim::Score(steps)),
        }
    }

    fn new(name: String, start: Board, aim: Aim) -> Result<Self> {
        let size = start.size();
        let Aim::Score(steps) = aim else {
            let fewest: u64 =
                Group::of_grid(size).clicks_between(&start, &Board::all_up(size))?.iter().sum();
            // The detour of one shortest identity, and of five.
            let detour = 2 * (size.rows() + size.columns()) as u64;
            return Ok(Self {
                name,
                setup: Setup::free(start),
                aim,
                thresholds: [fewest + 5 * detour, fewest + detour, fewest],
            });
        };
        Self::scored(name, start, steps, &Rules::default())
    }

    pub(super) fn scored(name: String, start: Board, steps: u64, rules: &Rules) -> Result<Self> {
        let mut search = Search::new(start.clone(), steps)?;
        search.cells = rules.cells.clone();
        let known =
            Records::for_game(&start, steps)?.filter(|it| it.proven && rules.cells.is_none());
        let best = known.unwrap_or_else(|| search.run(&mut |_| true)).turns;
        Ok(Self::with_best(name, start, steps, best))
    }

    fn with_best(name: String, start: Board, steps: u64, turns: u64) -> Self {
        let thresholds = usual_thresholds(turns);
        let setup = Setup { start, steps: Some(steps), target: Some(thresholds[2]) };
        Self { name, setup, aim: Aim::Score(steps), thresholds }
    }

    /// Lifts the lower thresholds above the clicks that are given, and above the worst play.
    pub(super) fn ask_more_than_the_worst(&mut self, rules: &Rules, given: &Clicks) -> Result<()> {
        let (Aim::Score(steps), start) = (self.aim, &self.setup.start) else { return Ok(()) };
        let mut free: u64 = start.clone().route(&given.counts(start.size())).iter().sum();
        // With more plays than that, the worst is far below the first star.
        if steps <= FEW_CLICKS || rules.cells.is_some() {
            let mut search = Search::new(start.clone(), steps)?;
            (search.cells, search.at_least) = (rules.cells.clone(), Some(0));
            let scores = search.run(&mut |_| true).histogram;
            free = free.max(scores.iter().take_while(|&&plays| plays == 0).count() as u64);
        }
        let [one, two, best] = self.thresholds;
        let below_best = |degrees: u64| degrees.min(best - DEGREES_PER_TURN / 2);
        let one = one.max(below_best((free + 1) * DEGREES_PER_TURN));
        self.thresholds = [one, two.max(one), best];
        Ok(())
    }

    /// The stars that some clicks earn.
    pub fn stars(&self, clicks: &Clicks) -> usize {
        let mut board = self.setup.start.clone();
        let degrees =
            board.route(&clicks.counts(board.size())).iter().sum::<u64>() * DEGREES_PER_TURN;
        let earned = |&&threshold: &&u64| match self.aim {
            Aim::Score(steps) => clicks.len() <= steps && degrees >= threshold,
            Aim::Home => clicks.len() <= threshold && board == Board::all_up(board.size()),
        };
        self.thresholds.iter().filter(earned).count()
    }

    /// Whether `clicks` are a result, and a better one than `other`. A result has earned a star or
    /// used all its clicks. An `other` that cannot be played here counts as none.
    pub fn beats(&self, clicks: &Clicks, other: Option<&Clicks>) -> Result<bool> {
        Ok(self.merit(clicks)? > other.and_then(|other| self.merit(other).ok()?))
    }

    /// Orders results: by score, and then a finished play above an unfinished one.
    fn merit(&self, clicks: &Clicks) -> Result<Option<(u64, bool)>> {
        let mut game = Game::new(self.setup.clone());
        game.play(clicks.clone())?;
        let score = match self.aim {
            Aim::Score(_) => game.degrees(),
            Aim::Home => MAX_CLICKS - clicks.len(),
        };
        let finished = game.steps_left() == Some(0);
        Ok((finished || self.stars(clicks) > 0).then_some((score, finished)))
    }
}
