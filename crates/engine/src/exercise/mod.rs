//! Exercises with many right answers. An answer is checked by what it does, and a wrong one is told why.

mod judge;
mod list;
mod question;
mod variants;

use crate::error::InField;
use crate::linear::widen;
use crate::report::{AnswerForm, ExerciseInfo, Judgement, places};
use crate::{Board, ErrorKind, Result, text};
use list::{EXERCISES, Entry};
use question::{Question, Task, clicked};
use variants::Draw;

/// One exercise, in its plain form or in one of its variants.
pub struct Exercise {
    entry: &'static Entry,
    question: Question,
    is_variant: bool,
}

impl Exercise {
    /// Their names, in the order of their numbers.
    pub fn names() -> impl Iterator<Item = &'static str> {
        EXERCISES.iter().map(|entry| entry.name)
    }

    /// By its name, or by its number from 1.
    pub fn named(name: &str) -> Result<Self> {
        Self::variant(name, "")
    }

    /// The same in the variant that any text stands for, everywhere and for ever. Empty text is
    /// the plain form, and so is every text for an exercise that does not vary.
    pub fn variant(name: &str, variant: &str) -> Result<Self> {
        let entry = match EXERCISES.iter().find(|entry| entry.name == name) {
            Some(entry) => entry,
            None if text::integer(name).is_ok() => {
                &EXERCISES[text::number_in(name, 1..=EXERCISES.len() as u64)? as usize - 1]
            }
            None => {
                let names: Vec<_> = Self::names().collect();
                return Err(ErrorKind::NotAChoice.with(&[&name, &names.join(", ")]));
            }
        };
        let mut question = entry.plain()?;
        let vary = entry.vary.filter(|_| !variant.is_empty());
        if let Some(vary) = vary {
            vary(&mut question, &mut Draw::new(entry.name, variant))?;
        }
        Ok(Self { entry, question, is_variant: vary.is_some() })
    }

    /// What to show, and what kind of answer it takes.
    pub fn info(&self) -> Result<ExerciseInfo> {
        let Question { size, task, clicks, open, group } = &self.question;
        let all_up = Board::all_up(*size);
        let mut after = all_up.clone();
        after.route(clicks);
        let (form, start, goal) = match task {
            Task::ShortestIdentity | Task::Cancel => (AnswerForm::Clicks, &after, Some(&all_up)),
            Task::Imitate => (AnswerForm::Clicks, &all_up, Some(&after)),
            Task::Divide(_) => (AnswerForm::Clicks, &all_up, None),
            Task::OfOrder { .. } => (AnswerForm::Clicks, &after, None),
            Task::Generate => (AnswerForm::Dials, &all_up, None),
            Task::Unreachable => (AnswerForm::Board, &after, None),
            Task::CountBoards | Task::FindOrder => (AnswerForm::Number, &all_up, None),
        };
        let is_ringed =
            matches!(task, Task::Divide(_)) || (self.is_variant && *task == Task::Cancel);
        let is_given = matches!(task, Task::Imitate | Task::OfOrder { .. })
            && (self.is_variant || self.entry.shows_clicks)
            && clicks.iter().any(|&count| count > 0);
        let order_of_dial = |dial: usize| group.order_of_vertex(dial).to_string();
        let figures = match (*task, open) {
            (Task::Divide(times), _) => vec![times.to_string(), group.order().to_string()],
            (Task::OfOrder { order, .. }, Some(open)) => {
                vec![order.to_string(), order_of_dial(open[0]), order_of_dial(open[1])]
            }
            (Task::OfOrder { order, .. }, None) if is_given => {
                vec![order.to_string(), group.order_of(&widen(clicks)).to_string()]
            }
            (Task::Imitate, Some(open)) if is_given => vec![order_of_dial(open[0])],
            _ => Vec::new(),
        };
        Ok(ExerciseInfo {
            name: self.entry.name.into(),
            varies: self.entry.vary.is_some(),
            is_variant: self.is_variant,
            form,
            start: start.to_string(),
            goal: goal.map(Board::to_string),
            cells: open.as_ref().map(|dials| places(*size, dials)),
            ringed: if is_ringed { places(*size, &clicked(clicks)) } else { Vec::new() },
            given: is_given.then(|| clicks.clone()),
            figures,
        })
    }

    /// Judges an answer, or says why it cannot be read.
    pub fn check(&self, answer: &str) -> Result<Judgement> {
        self.question.judge(answer).in_field("answer")
    }
}
