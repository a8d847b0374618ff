//! Whether an answer is right, and why not.

use super::question::{Question, Task, clicked, total};
use crate::linear::{add_multiple, difference, negated, scaled, widen};
use crate::report::{Finding, Judgement};
use crate::{BigInt, Board, Result, text};
use num_traits::{One, Zero};
use std::cmp::Ordering;

fn found(finding: Finding, figures: &[&dyn ToString]) -> Judgement {
    Judgement { finding, figures: figures.iter().map(|figure| figure.to_string()).collect() }
}

impl Question {
    pub fn judge(&self, answer: &str) -> Result<Judgement> {
        if answer.trim().is_empty() {
            return Ok(found(Finding::Blank, &[]));
        }
        let group = &self.group;
        Ok(match self.task {
            Task::Generate => {
                let (dials, fewest) =
                    (clicked(&self.counts(answer)?), group.invariant_factors().len());
                match group.index_of(&dials).0 {
                    index if !index.is_one() => {
                        found(Finding::PartOfGroup, &[&(group.order() / index), group.order()])
                    }
                    _ if dials.len() > fewest => found(Finding::TooManyDials, &[&dials.len()]),
                    _ => found(Finding::Right, &[]),
                }
            }
            Task::Unreachable => self.judge_board(&text::board(answer)?)?,
            Task::CountBoards => match text::integer(answer)?.cmp(group.order()) {
                Ordering::Less => found(Finding::MoreBoards, &[]),
                Ordering::Greater => found(Finding::FewerBoards, &[]),
                Ordering::Equal => found(Finding::Right, &[]),
            },
            Task::FindOrder => {
                let (guess, order) = (text::integer(answer)?, group.order_of(&widen(&self.clicks)));
                match (guess > BigInt::ZERO && (&guess % &order).is_zero(), guess == order) {
                    (_, true) => found(Finding::Right, &[]),
                    (true, _) => found(Finding::BackSooner, &[&guess]),
                    (false, _) => found(Finding::NotBack, &[&guess]),
                }
            }
            _ => self.judge_clicks(&self.counts(answer)?)?,
        })
    }

    /// The objection to the first dial that was touched and may not be.
    fn trespass(&self, is_touched: &dyn Fn(usize) -> bool) -> Option<Judgement> {
        let open = self.open.as_ref()?;
        let dial = (0..self.size.dials()).find(|dial| is_touched(*dial) && !open.contains(dial))?;
        Some(found(Finding::LockedDial, &[&self.size.name(dial)]))
    }

    fn judge_board(&self, board: &Board) -> Result<Judgement> {
        self.size.expect(board.size())?;
        let all_up = Board::all_up(self.size);
        let mut start = all_up.clone();
        start.route(&self.clicks);
        if let Some(objection) = self.trespass(&|dial| board.dials()[dial] != start.dials()[dial]) {
            return Ok(objection);
        }
        Ok(match self.group.clicks_between(&all_up, board) {
            Ok(counts) => found(Finding::Reachable, &[&total(&counts)]),
            Err(_) => found(Finding::Right, &[]),
        })
    }

    fn judge_clicks(&self, counts: &[u64]) -> Result<Judgement> {
        if let Some(objection) = self.trespass(&|dial| counts[dial] > 0) {
            return Ok(objection);
        }
        let (group, made) = (&self.group, total(counts));
        let (mut given, answer) = (widen(&self.clicks), widen(counts));
        let within = |most: u64| match made > most {
            true => found(Finding::TooManyClicks, &[&made, &most]),
            false => found(Finding::Right, &[]),
        };
        let fewest = |vector: &[BigInt]| group.fewest_clicks(vector).map(|counts| total(&counts));
        // What the answer must do when made so many times over.
        let (goal, times) = match self.task {
            Task::OfOrder { order: wanted, most } => {
                add_multiple(&mut given, &BigInt::one(), &answer);
                return Ok(match group.order_of(&given) {
                    order if order == wanted.into() => within(most),
                    order => found(Finding::OtherOrder, &[&order, &wanted]),
                });
            }
            Task::Cancel => (negated(&given), 1),
            Task::Divide(times) => (given, times),
            _ => (given, 1),
        };
        if made == 0 {
            return Ok(found(Finding::Blank, &[]));
        }
        let left = fewest(&difference(&goal, &scaled(&answer, &times.into())))?;
        Ok(match self.task {
            Task::Divide(_) if left > 0 => found(Finding::NotThereRepeated, &[&left, &times]),
            _ if left > 0 => found(Finding::NotThere, &[&left]),
            // A chain must leave by every edge of the rim, and each click's chain leaves once.
            Task::ShortestIdentity => within(2 * (self.size.rows() + self.size.columns()) as u64),
            Task::Cancel => within(fewest(&goal)?),
            _ => found(Finding::Right, &[]),
        })
    }
}
