//! The rest of the `Group` class, and the command's main questions as functions.

use crate::arguments::{ElementOptions, Options, Question, Whole, optional_text, text};
use crate::group::{Group, STUDY_OPTIONS, ask};
use crate::reply::{Fallible, Reply, ReplyList, reply, reply_list};
use serde::Serialize;
use ten_steps_engine::Study;
use ten_steps_engine::report::{self, Place};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

/// Cycles of arrows, each in the order that its arrows lead.
#[derive(Serialize, Tsify)]
pub struct Cycles(Vec<Vec<Place>>);

/// The exact result of up to 10⁹ clicks, from any start.
#[wasm_bindgen]
pub fn play(question: &Question) -> Reply<report::Played> {
    ask(question, Study::play)
}

/// The fewest clicks that cancel an element.
#[wasm_bindgen]
pub fn inverse(question: &Question) -> Reply<report::Shortest> {
    ask(question, Study::inverse)
}

/// A group's order, invariant factors and identity, with the subgroup of any chosen cells.
#[wasm_bindgen]
pub fn group(
    #[wasm_bindgen(
        unchecked_optional_param_type = "GroupOptions & { cells?: ClickList | readonly string[] }"
    )]
    options: JsValue,
) -> Reply<report::GroupSummary> {
    let options = Options::new(&options, &[STUDY_OPTIONS, &["cells"]].concat())?;
    let group = Group::open(&options, &[])?;
    group.answer(&group.study.summary(options.text("cells")?.as_deref())?)
}

#[wasm_bindgen]
impl Group {
    /// How the graph was read. Undefined for a board.
    pub fn reading(&self) -> Fallible<Option<Ts<report::GraphReading>>> {
        self.reading.as_ref().map(reply).transpose()
    }

    /// Fires a pile.
    pub fn stabilize(&self, element: &ElementOptions) -> Reply<report::Fired> {
        self.answer(&self.study.stabilize(&self.element(element)?)?)
    }

    /// The sum of two elements, which for boards is their product.
    pub fn add(&self, left: &ElementOptions, right: &ElementOptions) -> Reply<report::Forms> {
        self.answer(&self.study.forms(&self.element(left)?.plus(&self.element(right)?))?)
    }

    /// Whether two elements are the same.
    pub fn equivalent(&self, left: &ElementOptions, right: &ElementOptions) -> Fallible<bool> {
        Ok(self.study.equivalent(&self.element(left)?, &self.element(right)?)?)
    }

    /// The Smith normal form with its transforms.
    pub fn smith(&self) -> Reply<report::Smith> {
        self.answer(&self.study.smith()?)
    }

    /// A board's shortest identities, then the recurrent one.
    pub fn identities(&self) -> ReplyList<report::Identity> {
        reply_list(&self.study.identities()?)
    }

    /// The cycles of arrows in the start.
    pub fn cycles(&self) -> Reply<Cycles> {
        reply(&Cycles(self.study.cycles()?))
    }

    /// Every element of a small group, the identity first.
    #[wasm_bindgen(js_name = recurrentPiles)]
    pub fn recurrent_piles(&self) -> ReplyList<report::RecurrentPile> {
        reply_list(&self.study.recurrent_piles()?)
    }

    /// The number of elements of one order, or of each.
    #[wasm_bindgen(js_name = orderCounts)]
    pub fn order_counts(&self, order: Option<Whole>) -> ReplyList<report::OrderCount> {
        reply_list(&self.study.order_counts(optional_text(order)?.as_deref())?)
    }

    /// The elements whose order divides k.
    pub fn torsion(&self, k: &Whole) -> Reply<report::SubgroupSummary> {
        self.answer(&self.study.torsion(&text(k)?)?)
    }

    /// The elements that are k times another.
    pub fn multiples(&self, k: &Whole) -> Reply<report::SubgroupSummary> {
        self.answer(&self.study.multiples(&text(k)?)?)
    }

    /// How many sets of some number of dials generate the group.
    #[wasm_bindgen(js_name = generatingSets)]
    pub fn generating_sets(&self, dials: &Whole) -> Reply<report::GeneratorCount> {
        reply(&self.study.generating_sets(&text(dials)?)?)
    }
}
