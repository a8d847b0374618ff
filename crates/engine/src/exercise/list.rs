//! Every exercise in its plain form.

use super::question::{Question, Task};
use super::variants::{self, Vary};
use crate::{Result, text};

pub(super) struct Entry {
    pub name: &'static str,
    size: &'static str,
    task: Task,
    clicks: &'static str,
    /// The only dials that may be touched, or none if all may.
    open: &'static [usize],
    /// Whether the board shows the clicks, which the words of other plain forms describe.
    pub shows_clicks: bool,
    /// Absent where too few questions of one difficulty have different answers.
    pub vary: Option<Vary>,
}

const fn entry(name: &'static str, size: &'static str, task: Task, clicks: &'static str) -> Entry {
    Entry { name, size, task, clicks, open: &[], shows_clicks: false, vary: None }
}

const fn of_order(order: u64) -> Task {
    Task::OfOrder { order, most: u64::MAX }
}

/// Saved and handed-in work goes by name, so a name never changes its meaning.
pub(super) static EXERCISES: [Entry; 16] = [
    entry("identity-2x2", "2x2", Task::ShortestIdentity, ""),
    entry("unreachable", "1x2", Task::Unreachable, "").varied(variants::unreachable),
    entry("count-boards", "1x2", Task::CountBoards, ""),
    entry("trade", "3x3", Task::Imitate, "1,1x8")
        .on(&[0, 1, 2, 3, 5, 6, 7, 8])
        .varied(variants::trade),
    entry("identity-3x4", "3x4", Task::ShortestIdentity, "").varied(variants::identity),
    entry("cancel-corner", "5x5", Task::Cancel, "0,0").varied(variants::cancel),
    entry("order-centre", "3x3", Task::FindOrder, "1,1"),
    entry("own-inverse", "5x5", Task::OfOrder { order: 2, most: 10 }, ""),
    entry("order-three", "2x2", of_order(3), "").varied(variants::order_three),
    entry("order-seven", "3x3", of_order(7), "").varied(variants::order_seven),
    entry("top-row", "2x2", Task::Imitate, "1,0").on(&[0, 1]).varied(variants::top_row),
    entry("generate", "3x3", Task::Generate, ""),
    entry("half", "4x4", Task::Divide(2), "0,1 1,0 1,2 2,1 2,3 3,2").varied(variants::half),
    Entry { shows_clicks: true, ..entry("one-dial", "1x4", Task::Imitate, "0,1 0,2 0,3") }
        .on(&[0])
        .varied(variants::one_dial),
    entry("two-dials", "5x5", of_order(39), "").on(&[12, 6]).varied(variants::two_dials),
    entry("divide", "2x3", Task::Divide(11), "0,0 1,1").varied(variants::divide),
];

impl Entry {
    const fn on(self, open: &'static [usize]) -> Self {
        Self { open, ..self }
    }

    const fn varied(self, vary: Vary) -> Self {
        Self { vary: Some(vary), ..self }
    }

    pub fn plain(&self) -> Result<Question> {
        let mut question = Question::new(text::size(self.size)?, self.task);
        question.clicks = question.counts(self.clicks)?;
        question.open = (!self.open.is_empty()).then(|| self.open.to_vec());
        Ok(question)
    }
}
