//! How a graph's file was read.

use super::Show;
use crate::layout::{counted, grouped};
use ten_steps_engine::report::GraphReading;

impl Show for GraphReading {
    fn show(&self) -> String {
        let vertices = if self.vertices == 1 { "vertex" } else { "vertices" };
        let kind = if self.directed { "directed edge" } else { "undirected edge" };
        format!(
            "Read as {}: {} {vertices}, {}, {}\n",
            self.form.nouns()[0],
            grouped(&self.vertices),
            counted(&self.edges, kind),
            self.sink.as_ref().map_or("no sink".into(), |sink| format!("sink {sink}"))
        )
    }
}
