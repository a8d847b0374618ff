//! The options that say how to read a graph.

use crate::arguments::Options;
use ten_steps_engine::error::InField;
use ten_steps_engine::text::{GraphOptions, graph_format};
use ten_steps_engine::{ErrorKind, Result};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const DECLARATIONS: &str = r#"
/** What a graph's text may leave unsaid. */
export interface GraphOptions {
    /** The sink, if the graph does not say. */
    sink?: string | number | readonly (string | number)[] | undefined;
    /** What its rows are, if they could be read in two ways. */
    format?: GraphFormat | undefined;
    /** Whether every edge leads both ways. */
    undirected?: boolean | undefined;
}

export interface GroupOptions extends GraphOptions {}

/** An answer about a graph says how that was read. */
export interface AboutGraph {
    read?: GraphReading;
}

export interface GroupSummary extends AboutGraph {}
export interface Matrices extends AboutGraph {}
export interface Forms extends AboutGraph {}
export interface Shortest extends AboutGraph {}
export interface Fired extends AboutGraph {}
export interface Coordinates extends AboutGraph {}
export interface Smith extends AboutGraph {}
export interface SubgroupSummary extends AboutGraph {}
export interface Tour extends AboutGraph {}"#;

impl Options<'_> {
    /// Calls `read` with `sink`, `format` and `undirected`.
    pub fn with_graph_options<T>(&self, read: impl FnOnce(GraphOptions) -> Result<T>) -> Result<T> {
        let format = self.text("format")?.as_deref().map(graph_format).transpose();
        let undirected = match self.text("undirected")?.as_deref() {
            None | Some("false") => false,
            Some("true") => true,
            Some(other) => {
                return Err(ErrorKind::NotAChoice
                    .with(&[&other, &"true, false"])
                    .in_field("undirected"));
            }
        };
        let sink = self.text("sink")?;
        read(GraphOptions { sink: sink.as_deref(), format: format.in_field("format")?, undirected })
    }
}
