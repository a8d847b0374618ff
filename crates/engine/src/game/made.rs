//! Puzzles that people make. Each is held whole in its name, which has no clicks in it.
//!
//! Links and saves hold these names, so what a name of version 1 opens may never change.

use super::deduction::{Answer, Deduction};
use super::{Level, Reasoning, Rules};
use crate::board::DEGREES_PER_TURN;
use crate::error::InField;
use crate::solver::Search;
use crate::{Board, Clicks, Direction, ErrorKind, Result, Setup, Size};

/// A made puzzle has at most this many rows and columns, so that opening one is never a wait.
pub const MADE_SIDE: usize = 5;
/// The same for its clicks.
pub const MADE_CLICKS: u64 = 7;
const PREFIX: &str = "made-";
/// A dial is one digit: its direction, plus 4 times its mark, plus this if it is locked.
const LOCKED: u32 = 16;

plain_data! {
    /// What the engine makes of a puzzle that someone made.
    pub struct Verdict {
        /// For a riddle, how many answers it has. The order of clicks does not count.
        pub answers: u64,
        /// For a riddle, how hard it is, from 1 to 3.
        pub grade: u64,
        /// For a score to beat, the maker's degrees.
        pub to_beat: u64,
    }
}

/// All that a name says.
struct Plan {
    start: Board,
    /// A riddle has a goal.
    rules: Rules,
    steps: u64,
    /// The maker's score, where there is no goal.
    turns: u64,
}

impl Plan {
    fn name(&self) -> String {
        let (size, goal) = (self.start.size(), self.rules.goal.as_ref());
        let digit = |dial: usize| {
            let mark = goal.map_or(0, |goal| goal.dials()[dial] as u32);
            let lock = if self.rules.allows(dial) { 0 } else { LOCKED };
            char::from_digit(self.start.dials()[dial] as u32 + 4 * mark + lock, 32)
        };
        let kind = if goal.is_some() { "r".to_owned() } else { format!("s{}", self.turns) };
        let dials: String = (0..size.dials()).filter_map(digit).collect();
        format!("{PREFIX}1{kind}-{}{}{}-{dials}", size.rows(), size.columns(), self.steps)
    }

    /// Reads only what `name` would write, so that a puzzle has one name.
    fn read(name: &str) -> Option<Self> {
        let digits =
            |text: &str| text.chars().map(|it| it.to_digit(32)).collect::<Option<Vec<_>>>();
        let (kind, rest) = name.strip_prefix(PREFIX)?.split_once('-')?;
        let (shape, dials) = rest.split_once('-')?;
        let (&[rows, columns, steps], dials) = (&digits(shape)?[..], digits(dials)?) else {
            return None;
        };
        let size = Size::new(rows as usize, columns as usize).ok()?;
        let open: Vec<usize> = (0..dials.len()).filter(|&dial| dials[dial] < LOCKED).collect();
        if dials.len() != size.dials() || open.is_empty() {
            return None;
        }
        let board = |unit: u32| {
            Board::from_fn(size, |dial| Direction::Up.turned((dials[dial] / unit).into()))
        };
        let (goal, turns) = match kind.strip_prefix("1s") {
            Some(turns) => (None, turns.parse().ok()?),
            None => (Some(board(4)), 0),
        };
        let rules = Rules { cells: Some(open).filter(|open| open.len() < dials.len()), goal };
        Some(Self { start: board(1), rules, steps: steps.into(), turns })
            .filter(|plan| plan.name() == name)
    }

    fn check_limits(&self) -> Result<()> {
        let size = self.start.size();
        let side = size.rows().max(size.columns());
        if side > MADE_SIDE {
            return Err(ErrorKind::OutOfRange.with(&[&side, &1, &MADE_SIDE])).in_field("size");
        }
        if self.steps > MADE_CLICKS {
            let error = ErrorKind::OutOfRange.with(&[&self.steps, &1, &MADE_CLICKS]);
            return Err(error).in_field("clicks");
        }
        Ok(())
    }

    /// Every way to the goal in the fewest clicks, if the limit allows any and there is a way to go.
    fn answers(&self) -> Vec<Answer> {
        let goal = self.rules.goal.as_ref().filter(|&goal| *goal != self.start);
        goal.map_or(Vec::new(), |goal| {
            Deduction::new(&self.start, goal).answers(&self.rules, self.steps)
        })
    }

    fn fewest(&self) -> Option<u64> {
        self.answers().first().map(|answer| answer.counts.iter().sum())
    }

    /// Nothing, if it claims what is not so.
    fn level(self) -> Option<Level> {
        let (name, steps) = (self.name(), self.steps);
        if steps == 0 {
            return None;
        }
        let level = if let Some(goal) = self.rules.goal.clone() {
            self.fewest().filter(|&fewest| fewest == steps)?;
            let setup = Setup { start: self.start, steps: Some(steps), target: None };
            Level::with_goal(setup, goal, [steps; 3])
        } else {
            let mut search = Search::new(self.start.clone(), steps).ok()?;
            search.cells = self.rules.cells.clone();
            let best = search.run(&mut |_| true).turns;
            (steps..=best)
                .contains(&self.turns)
                .then(|| Level::with_best(self.start, steps, best))?
        };
        Some(Level { name, rules: self.rules, ..level })
    }
}

impl Level {
    /// The puzzle that some clicks set: to reach their board in the fewest clicks that do, or to beat
    /// their score. There is none if they change nothing.
    pub fn make(
        start: Board,
        cells: Option<Vec<usize>>,
        clicks: &Clicks,
        is_riddle: bool,
    ) -> Result<Option<Self>> {
        let (size, rules) = (start.size(), Rules { cells, goal: None });
        let mut plan = Plan { start, rules, steps: clicks.len(), turns: 0 };
        plan.check_limits()?;
        clicks.dials().try_for_each(|dial| plan.rules.check(size, dial)).in_field("clicks")?;
        let mut end = plan.start.clone();
        plan.turns = end.route(&clicks.counts(size)).iter().sum();
        if is_riddle {
            plan.rules.goal = Some(end);
            plan.steps = plan.fewest().unwrap_or(0);
        }
        Ok(plan.level())
    }

    /// Opens a name that `make` gave. Nothing that it claims is taken on trust.
    pub(super) fn made(name: &str) -> Option<Self> {
        Plan::read(name).filter(|plan| plan.check_limits().is_ok())?.level()
    }

    /// Only a made puzzle has one. A riddle is graded as the others are, by how often rule 2 is
    /// needed, and is hard if the two rules alone do not solve it.
    pub fn verdict(&self) -> Option<Verdict> {
        let plan = Plan::read(&self.name)?;
        let answers = plan.answers();
        let grade = plan.rules.goal.as_ref().map_or(0, |goal| {
            let mut deduction = Deduction::new(&plan.start, goal);
            let (laps, turns) = (deduction.finish(), deduction.clue(0).turns);
            let is_found = answers.iter().any(|answer| answer.turns == turns);
            if is_found { laps.div_ceil(2).min(2) + 1 } else { 3 }
        });
        let to_beat = plan.turns * DEGREES_PER_TURN;
        Some(Verdict { answers: answers.len() as u64, grade, to_beat })
    }

    /// For a made riddle, the way to the answer that keeps the most of these clicks. Its start may
    /// have cycles, so `needed` counts the clicks that remain once any are taken back.
    pub(super) fn made_reasoning(&self, clicks: &Clicks) -> Option<Result<Reasoning>> {
        let (plan, goal) = (Plan::read(&self.name)?, self.rules.goal.as_ref()?);
        let made = clicks.counts(self.size());
        let kept_by = |answer: &Answer| -> Vec<u64> {
            answer.counts.iter().zip(&made).map(|(&count, &made)| count.min(made)).collect()
        };
        let answer = plan.answers().into_iter().max_by_key(|it| kept_by(it).iter().sum::<u64>())?;
        let mut board = plan.start.clone();
        let turned = board.route(&kept_by(&answer));
        let left: Vec<u64> =
            answer.turns.iter().zip(turned).map(|(all, made)| all - made).collect();
        let (by_rules, known) = (Deduction::new(&board, goal), Deduction::of_turns(&board, left));
        let (needed, clues) = (known.total(), by_rules.clues(&self.rules, &known));
        Some(self.game(clicks).and_then(|game| game.way_to(&answer.counts)).map(|hint| {
            let wrong = hint.take_back.first().and_then(|&index| clicks.get(index));
            let wrong = wrong.map(|dial| Deduction::of_turns(&plan.start, answer.turns).clue(dial));
            Reasoning { hint, needed, clues, wrong }
        }))
    }
}
