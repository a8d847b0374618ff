//! The `Group` class: the questions that the element asks too.

use crate::arguments::{Cells, ElementOptions, Options, Question, optional_text, text, whole};
use crate::reply::{Fallible, Reply, reply};
use js_sys::{JsString, Number};
use serde::Serialize;
use ten_steps_engine::report::{self, Counts};
use ten_steps_engine::sandpile::WORK_BUDGET;
use ten_steps_engine::study::{Element, ElementText};
use ten_steps_engine::{ErrorKind, Result, Study};
use tsify::Tsify;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const OPTIONS: &str = r#"
/** A whole number of any length. */
export type Whole = number | bigint | string;

/** A board, 5x5 unless said, or a graph. */
export interface GroupOptions {
    size?: string | number;
    start?: string;
    /** Whether the first row is a header. */
    header?: boolean | undefined;
    /** Text in any form that can be typed, or the object or array that its JSON would give. */
    graph?: string | object;
}

/** An element, in exactly one of these forms. */
export interface ElementOptions {
    clicks?: ClickList;
    counts?: string | Counts<Whole>;
    /** The acyclic arrows that it makes from all-up. */
    board?: string;
    chips?: string | readonly Whole[] | Counts<Whole>;
    coordinates?: string | readonly Whole[];
}"#;

/// The options that name a board or a graph.
pub const STUDY_OPTIONS: &[&str] = if cfg!(feature = "graph") {
    &["size", "start", "graph", "sink", "format", "directed", "undirected", "header", "stored"]
} else {
    &["size", "start", "header"]
};

/// The options that name an element.
pub const ELEMENT_OPTIONS: [&str; 5] = ["clicks", "counts", "board", "chips", "coordinates"];

/// One order a dial or vertex.
#[derive(Serialize, Tsify)]
pub struct VertexOrders(Counts<String>);

/// A pile after each wave of topplings.
#[derive(Serialize, Tsify)]
pub struct Avalanche(Vec<Vec<Vec<i64>>>);

/// The sandpile group of a board or a graph. What one question works out is kept for the next.
#[cfg_attr(feature = "core", wasm_bindgen)]
pub struct Group {
    pub(crate) study: Study,
    #[cfg(feature = "graph")]
    pub(crate) reading: Option<report::GraphReading>,
}

#[cfg(feature = "core")]
#[wasm_bindgen]
impl Group {
    /// A board or a graph. A graph without a global sink can still be fired.
    #[wasm_bindgen(constructor)]
    pub fn new(
        #[wasm_bindgen(unchecked_optional_param_type = "GroupOptions")] options: JsValue,
    ) -> Fallible<Group> {
        Ok(Self::open(&Options::new(&options, STUDY_OPTIONS)?, &[])?)
    }

    /// The order, invariant factors and identity, with the subgroup of any chosen cells.
    pub fn summary(&self, cells: Option<Cells>) -> Reply<report::GroupSummary> {
        self.answer(&self.study.summary(optional_text(cells)?.as_deref())?)
    }

    /// A, D, Δ and Δ′.
    pub fn matrices(&self) -> Reply<report::Matrices> {
        self.answer(&self.study.matrices())
    }

    /// The order of one click on each dial, or one chip on each vertex.
    #[wasm_bindgen(js_name = vertexOrders)]
    pub fn vertex_orders(&self) -> Reply<VertexOrders> {
        reply(&VertexOrders(self.study.vertex_orders()?))
    }

    /// Reads a table of counts, at the board's size if it can be and otherwise at its own.
    #[wasm_bindgen(js_name = readTable)]
    pub fn read_table(
        &self,
        table: &JsString,
        #[wasm_bindgen(unchecked_optional_param_type = "ReadingOptions")] options: JsValue,
    ) -> Reply<report::TypedTable> {
        let setup = Options::new(&options, &["header", "size"])?.setup()?;
        reply(&self.study.read_table(&text(table)?, &setup)?)
    }

    /// An element's recurrent pile with a chip on each of some dials, then each wave of topplings.
    pub fn avalanche(&self, element: &ElementOptions, cells: &Cells) -> Reply<Avalanche> {
        reply(&Avalanche(self.study.avalanche(&self.element(element)?, &text(cells)?)?))
    }

    /// An element's order.
    pub fn order(&self, element: &ElementOptions) -> Fallible<String> {
        Ok(self.study.order(&self.element(element)?)?)
    }

    /// An element as a recurrent pile, as fewest clicks and as a board.
    pub fn forms(&self, element: &ElementOptions) -> Reply<report::Forms> {
        self.answer(&self.study.forms(&self.element(element)?)?)
    }

    /// The fewest clicks that cancel an element.
    pub fn inverse(&self, element: &ElementOptions) -> Reply<report::Shortest> {
        self.answer(&self.study.inverse(&self.element(element)?)?)
    }

    /// The inverse by lifting, by the pile formula and by coordinates.
    #[wasm_bindgen(js_name = inverseWorking)]
    pub fn inverse_working(&self, element: &ElementOptions) -> Reply<report::InverseWorking> {
        reply(&self.study.inverse_working(&self.element(element)?)?)
    }

    /// The order by denominators, by coordinates and by simulation. `budget` lowers the number of
    /// edges that simulation may fire along.
    #[wasm_bindgen(js_name = orderWorking)]
    pub fn order_working(
        &self,
        element: &ElementOptions,
        budget: Option<Number>,
    ) -> Reply<report::OrderWorking> {
        let budget = budget.map_or(Ok(WORK_BUDGET), |it| whole(&it, "budget"))?.min(WORK_BUDGET);
        reply(&self.study.order_working(&self.element(element)?, budget)?)
    }
}

impl Group {
    /// The board or graph that the options name. `elements` may imply a board's size.
    pub(crate) fn open(options: &Options, elements: &[ElementText]) -> Result<Group> {
        #[cfg(feature = "graph")]
        if let Some(graph) = options.text("graph")? {
            if options.value("size").or(options.value("start")).is_some() {
                return Err(ErrorKind::OneOf.with(&[&"graph, size"]));
            }
            let (study, reading) =
                options.with_graph_options(|it| Study::read_graph(&graph, it))?;
            return Ok(Group { study, reading: Some(reading) });
        }
        Ok(Group {
            study: Study::of_board(&options.setup()?, elements)?,
            #[cfg(feature = "graph")]
            reading: None,
        })
    }

    /// A report, with `read` if it is about a graph.
    pub(crate) fn answer<T: Tsify + Serialize>(&self, report: &T) -> Reply<T> {
        let answer = reply(report)?;
        #[cfg(feature = "graph")]
        if let Some(reading) = &self.reading {
            crate::reply::set(&answer.js_value(), "read", &reply(reading)?.js_value());
        }
        Ok(answer)
    }

    pub(crate) fn element(&self, element: &JsValue) -> Result<Element> {
        self.study.element(&Options::new(element, &ELEMENT_OPTIONS)?.element()?)
    }
}

/// Puts a question to the board or graph that it names, about its element.
pub fn ask<T: Tsify + Serialize>(
    question: &Question,
    about: fn(&Study, &Element) -> Result<T>,
) -> Reply<T> {
    let options = Options::new(question, &[STUDY_OPTIONS, &ELEMENT_OPTIONS].concat())?;
    let typed = [options.element()?];
    let group = Group::open(&options, &typed)?;
    group.answer(&about(&group.study, &group.study.element(&typed[0])?)?)
}

impl Options<'_> {
    /// The element that exactly one of the options names.
    pub fn element(&self) -> Result<ElementText> {
        let forms: [fn(String) -> ElementText; 5] = [
            ElementText::Clicks,
            ElementText::Counts,
            ElementText::Board,
            ElementText::Chips,
            ElementText::Coordinates,
        ];
        let mut given = Vec::new();
        for (name, form) in ELEMENT_OPTIONS.into_iter().zip(forms) {
            given.extend(self.text(name)?.map(form));
        }
        given
            .pop()
            .filter(|_| given.is_empty())
            .ok_or_else(|| ErrorKind::OneOf.with(&[&ELEMENT_OPTIONS.join(", ")]))
    }
}
