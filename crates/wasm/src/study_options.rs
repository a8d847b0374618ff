//! The arguments that name a board, a graph or an element.

use crate::arguments::{Options, text};
use crate::group::Group;
use ten_steps_engine::study::ElementText;
use ten_steps_engine::{ErrorKind, Result, Study};
use wasm_bindgen::JsValue;

/// A value as text, unless it is missing or null.
pub fn optional_text(value: &JsValue) -> Result<Option<String>> {
    (!value.is_null_or_undefined()).then(|| text(value)).transpose()
}

/// The options that name a board or a graph.
pub const STUDY_OPTIONS: &[&str] = if cfg!(feature = "full") {
    &["size", "start", "graph", "sink", "format", "directed", "undirected", "header", "stored"]
} else {
    &["size", "start", "header"]
};

/// The options that name an element.
pub const ELEMENT_OPTIONS: [&str; 5] = ["clicks", "counts", "board", "chips", "coordinates"];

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

    /// The board or graph that the options name. `elements` may imply a board's size.
    pub fn study(&self, elements: &[ElementText]) -> Result<Group> {
        #[cfg(feature = "full")]
        if let Some(graph) = self.text("graph")? {
            if self.value("size").or(self.value("start")).is_some() {
                return Err(ErrorKind::OneOf.with(&[&"graph, size"]));
            }
            let (study, reading) =
                self.with_graph_options(|options| Study::read_graph(&graph, options))?;
            return Ok(Group { study, reading: Some(reading) });
        }
        Ok(Group {
            study: Study::of_board(&self.setup()?, elements)?,
            #[cfg(feature = "full")]
            reading: None,
        })
    }
}
