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
    /** Whether pairs are arrows. If false, every edge leads both ways. */
    directed?: boolean | undefined;
    /** The opposite of `directed`. */
    undirected?: boolean | undefined;
    /** Whether the first row is a header. */
    header?: boolean | undefined;
    /** For text from a stored format that means the first of several readings. */
    stored?: boolean | undefined;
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
    /// Calls `read` with the `GraphOptions`.
    pub fn with_graph_options<T>(&self, read: impl FnOnce(GraphOptions) -> Result<T>) -> Result<T> {
        let format = self.text("format")?.as_deref().map(graph_format).transpose();
        let (directed, undirected) = (self.flag("directed")?, self.flag("undirected")?);
        if directed.is_some() && directed == undirected {
            return Err(ErrorKind::OneOf.with(&[&"directed, undirected"]));
        }
        read(GraphOptions {
            sink: self.text("sink")?.as_deref(),
            format: format.in_field("format")?,
            directed: directed.or(undirected.map(|undirected| !undirected)),
            header: self.flag("header")?,
            stored: self.flag("stored")? == Some(true),
        })
    }
}
