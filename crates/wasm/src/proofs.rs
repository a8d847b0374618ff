//! The methods of `Group` behind the lab's pictures, and the `Exercise` class.

use crate::arguments::{Answer, Cells, ElementOptions, NumberOrText, Whole, optional_text, text};
use crate::group::Group;
use crate::reply::{Fallible, Reply, ReplyList, reply, reply_list};
use js_sys::JsString;
use ten_steps_engine::error::InField;
use ten_steps_engine::{exercise, report};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
impl Group {
    /// Makes clicks from the start.
    pub fn play(&self, element: &ElementOptions) -> Reply<report::Played> {
        reply(&self.study.play(&self.element(element)?)?)
    }

    /// The score of clicks from the start, term by term.
    pub fn score(&self, element: &ElementOptions) -> Reply<report::Score> {
        reply(&self.study.score(&self.element(element)?)?)
    }

    /// An element's Smith coordinates.
    pub fn coordinates(&self, element: &ElementOptions) -> Reply<report::Coordinates> {
        self.answer(&self.study.coordinates(&self.element(element)?)?)
    }

    /// Clicks from the start to a board: the fewest, or some on the chosen cells alone.
    pub fn reach(&self, board: &JsString, cells: Option<Cells>) -> Reply<report::Route> {
        reply(&self.study.reach(&text(board)?, optional_text(cells)?.as_deref())?)
    }

    /// The elements of order 2, shortest first.
    pub fn involutions(&self) -> ReplyList<report::Shortest> {
        reply_list(&self.study.involutions()?)
    }

    /// The Sylow subgroup of one prime, or of each.
    pub fn sylow(&self, prime: Option<Whole>) -> ReplyList<report::SubgroupSummary> {
        reply_list(&self.study.sylow(optional_text(prime)?.as_deref())?)
    }

    /// An element's part for one prime, or for each.
    #[wasm_bindgen(js_name = sylowSplit)]
    pub fn sylow_split(
        &self,
        element: &ElementOptions,
        prime: Option<Whole>,
    ) -> ReplyList<report::SylowPart> {
        reply_list(
            &self.study.sylow_split(&self.element(element)?, optional_text(prime)?.as_deref())?,
        )
    }

    /// The subgroup that all a board's symmetries fix, then the one that each fixes.
    pub fn symmetric(&self) -> ReplyList<report::SubgroupSummary> {
        reply_list(&self.study.symmetric()?)
    }

    /// Clicks dropped at once as chips, after a chip has been moved on from each dial in `moved`.
    pub fn chips(&self, element: &ElementOptions, moved: &Cells) -> Reply<report::ChipsInFlight> {
        reply(&self.study.chips(&self.element(element)?, &text(moved)?)?)
    }

    /// A table after trading four for one on each dial as often as `trades` says, or back if negative.
    pub fn trade(&self, table: &ElementOptions, trades: &ElementOptions) -> Reply<report::Traded> {
        reply(&self.study.trade(&self.element(table)?, &self.element(trades)?)?)
    }

    /// From the reduced Laplacian to its Smith form, one operation at a time, for up to 16 dials.
    pub fn elimination(&self) -> ReplyList<report::EliminationStep> {
        reply_list(&self.study.elimination()?)
    }

    /// Every board of a group of up to 256, in the cosets of what some runs of clicks generate.
    pub fn whole(&self, generators: &Cells) -> Reply<report::WholeGroup> {
        reply(&self.study.whole(&text(generators)?)?)
    }

    /// Which of the board's symmetries fix an element.
    pub fn mirrors(&self, element: &ElementOptions) -> ReplyList<report::Mirror> {
        reply_list(&self.study.mirrors(&self.element(element)?)?)
    }
}

/// An exercise that the engine checks.
#[wasm_bindgen]
pub struct Exercise(exercise::Exercise);

#[wasm_bindgen]
impl Exercise {
    /// Their names, in the order of their numbers.
    pub fn names() -> Vec<String> {
        exercise::Exercise::names().map(str::to_owned).collect()
    }

    /// Opens one by its name, or by its number from 1. Any text as `variant` gives a question of its own.
    #[wasm_bindgen(constructor)]
    pub fn new(name: &NumberOrText, variant: Option<NumberOrText>) -> Fallible<Exercise> {
        let variant = optional_text(variant).in_field("variant")?.unwrap_or_default();
        let opened = text(name).and_then(|name| exercise::Exercise::variant(&name, &variant));
        Ok(Self(opened.in_field("exercise")?))
    }

    /// Its board, and what kind of answer it takes.
    pub fn info(&self) -> Reply<report::ExerciseInfo> {
        reply(&self.0.info()?)
    }

    /// Judges an answer. Throws if it cannot be read.
    pub fn check(&self, answer: &Answer) -> Reply<report::Judgement> {
        reply(&self.0.check(&text(answer)?)?)
    }
}
