//! Exercises with many right answers. An answer is checked by what it does, and a wrong one is told why.

use crate::error::InField;
use crate::linear::{difference, widen};
use crate::report::{AnswerForm, ExerciseInfo, Finding, Judgement, places};
use crate::{BigInt, Board, ErrorKind, Group, Result, Size, text};
use num_traits::{One, Zero};

#[derive(Clone, Copy)]
enum Task {
    /// Clicks that change nothing, as few as there can be.
    ShortestIdentity,
    /// The fewest clicks that cancel these.
    Cancel(&'static str),
    /// Clicks on the second set of dials alone that do what the first do.
    Imitate(&'static str, &'static str),
    /// Clicks of this order, and no more than this many.
    OfOrder(u64, u64),
    /// As few dials as reach every board.
    Generate,
    /// A board that no clicks reach.
    Unreachable,
    /// The number of boards.
    CountBoards,
    /// The order of these clicks.
    FindOrder(&'static str),
}

/// Saved and handed-in work goes by name, so a name never changes its meaning.
const EXERCISES: [(&str, &str, Task); 12] = [
    ("identity-2x2", "2x2", Task::ShortestIdentity),
    ("unreachable", "1x2", Task::Unreachable),
    ("count-boards", "1x2", Task::CountBoards),
    ("trade", "3x3", Task::Imitate("1,1x8", "0,0 0,1 0,2 1,0 1,2 2,0 2,1 2,2")),
    ("identity-3x4", "3x4", Task::ShortestIdentity),
    ("cancel-corner", "5x5", Task::Cancel("0,0")),
    ("order-centre", "3x3", Task::FindOrder("1,1")),
    ("own-inverse", "5x5", Task::OfOrder(2, 10)),
    ("order-three", "2x2", Task::OfOrder(3, u64::MAX)),
    ("order-seven", "3x3", Task::OfOrder(7, u64::MAX)),
    ("top-row", "2x2", Task::Imitate("1,0", "0,0 0,1")),
    ("generate", "3x3", Task::Generate),
];

/// One exercise.
pub struct Exercise {
    name: &'static str,
    size: Size,
    task: Task,
    group: Group,
}

fn found(finding: Finding, figures: &[&dyn ToString]) -> Judgement {
    Judgement { finding, figures: figures.iter().map(|figure| figure.to_string()).collect() }
}

impl Exercise {
    /// Their names, easiest first.
    pub fn names() -> impl Iterator<Item = &'static str> {
        EXERCISES.iter().map(|exercise| exercise.0)
    }

    /// By its name, or by its number from 1.
    pub fn named(name: &str) -> Result<Self> {
        let (name, size, task) = match EXERCISES.iter().find(|exercise| exercise.0 == name) {
            Some(&exercise) => exercise,
            None if text::integer(name).is_ok() => {
                EXERCISES[text::number_in(name, 1..=EXERCISES.len() as u64)? as usize - 1]
            }
            None => {
                let names: Vec<_> = Self::names().collect();
                return Err(ErrorKind::NotAChoice.with(&[&name, &names.join(", ")]));
            }
        };
        let size = text::size(size)?;
        Ok(Self { name, size, task, group: Group::of_grid(size) })
    }

    fn counts(&self, clicks: &str) -> Result<Vec<u64>> {
        Ok(text::clicks(clicks, self.size)?.counts(self.size))
    }

    fn after(&self, clicks: &str) -> Result<String> {
        let mut board = Board::all_up(self.size);
        board.route(&self.counts(clicks)?);
        Ok(board.to_string())
    }

    fn dials(&self, cells: &str) -> Result<Vec<usize>> {
        let counts = self.counts(cells)?;
        Ok((0..counts.len()).filter(|&dial| counts[dial] > 0).collect())
    }

    /// What to show, and what kind of answer it takes.
    pub fn info(&self) -> Result<ExerciseInfo> {
        let (form, given, goal, cells) = match self.task {
            Task::ShortestIdentity => (AnswerForm::Clicks, "", Some(""), None),
            Task::Cancel(given) => (AnswerForm::Clicks, given, Some(""), None),
            Task::Imitate(goal, cells) => (AnswerForm::Clicks, "", Some(goal), Some(cells)),
            Task::OfOrder(..) => (AnswerForm::Clicks, "", None, None),
            Task::Generate => (AnswerForm::Dials, "", None, None),
            Task::Unreachable => (AnswerForm::Board, "", None, None),
            Task::CountBoards | Task::FindOrder(_) => (AnswerForm::Number, "", None, None),
        };
        Ok(ExerciseInfo {
            name: self.name.into(),
            form,
            start: self.after(given)?,
            goal: goal.map(|goal| self.after(goal)).transpose()?,
            cells: cells
                .map(|cells| self.dials(cells))
                .transpose()?
                .map(|it| places(self.size, &it)),
        })
    }

    /// Judges an answer, or says why it cannot be read.
    pub fn check(&self, answer: &str) -> Result<Judgement> {
        if answer.trim().is_empty() {
            return Ok(found(Finding::Blank, &[]));
        }
        self.judge(answer).in_field("answer")
    }

    fn judge(&self, answer: &str) -> Result<Judgement> {
        let group = &self.group;
        let total = |counts: &[u64]| counts.iter().sum::<u64>();
        // Clicks must do what `goal` does, in at most `fewest`.
        let reaches = |goal: &[BigInt], fewest: u64| -> Result<Judgement> {
            let counts = self.counts(answer)?;
            let left = total(&group.fewest_clicks(&difference(goal, &widen(&counts)))?);
            Ok(match total(&counts) {
                0 => found(Finding::Blank, &[]),
                _ if left > 0 => found(Finding::NotThere, &[&left]),
                made if made > fewest => found(Finding::TooManyClicks, &[&made, &fewest]),
                _ => found(Finding::Right, &[]),
            })
        };
        let nothing = vec![BigInt::ZERO; self.size.dials()];
        Ok(match self.task {
            // A chain must leave by every edge of the rim, and each click's chain leaves once.
            Task::ShortestIdentity => {
                reaches(&nothing, 2 * (self.size.rows() + self.size.columns()) as u64)?
            }
            Task::Cancel(given) => {
                let goal = difference(&nothing, &widen(&self.counts(given)?));
                reaches(&goal, total(&group.fewest_clicks(&goal)?))?
            }
            Task::Imitate(goal, cells) => {
                let allowed = self.dials(cells)?;
                match self.dials(answer)?.into_iter().find(|dial| !allowed.contains(dial)) {
                    Some(dial) => found(Finding::LockedDial, &[&self.size.name(dial)]),
                    None => reaches(&widen(&self.counts(goal)?), u64::MAX)?,
                }
            }
            Task::OfOrder(wanted, most) => {
                let counts = self.counts(answer)?;
                match group.order_of(&widen(&counts)) {
                    order if order != wanted.into() => {
                        found(Finding::OtherOrder, &[&order, &wanted])
                    }
                    _ if total(&counts) > most => {
                        found(Finding::TooManyClicks, &[&total(&counts), &most])
                    }
                    _ => found(Finding::Right, &[]),
                }
            }
            Task::Generate => {
                let (dials, fewest) = (self.dials(answer)?, group.invariant_factors().len());
                match group.index_of(&dials).0 {
                    index if !index.is_one() => {
                        found(Finding::PartOfGroup, &[&(group.order() / index), group.order()])
                    }
                    _ if dials.len() > fewest => found(Finding::TooManyDials, &[&dials.len()]),
                    _ => found(Finding::Right, &[]),
                }
            }
            Task::Unreachable => {
                let board = text::board(answer)?;
                self.size.expect(board.size())?;
                match group.clicks_between(&Board::all_up(self.size), &board) {
                    Ok(counts) => found(Finding::Reachable, &[&total(&counts)]),
                    Err(_) => found(Finding::Right, &[]),
                }
            }
            Task::CountBoards => match text::integer(answer)?.cmp(group.order()) {
                std::cmp::Ordering::Less => found(Finding::MoreBoards, &[]),
                std::cmp::Ordering::Greater => found(Finding::FewerBoards, &[]),
                std::cmp::Ordering::Equal => found(Finding::Right, &[]),
            },
            Task::FindOrder(clicks) => {
                let (guess, order) =
                    (text::integer(answer)?, group.order_of(&widen(&self.counts(clicks)?)));
                match (guess > BigInt::ZERO && (&guess % &order).is_zero(), guess == order) {
                    (_, true) => found(Finding::Right, &[]),
                    (true, _) => found(Finding::BackSooner, &[&guess]),
                    (false, _) => found(Finding::NotBack, &[&guess]),
                }
            }
        })
    }
}
