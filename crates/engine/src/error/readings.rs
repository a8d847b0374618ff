//! The refusal of text that has several readings, with the options that pick each.

use super::{Error, ErrorKind};
use crate::reading::{Reading, ReadingOptions};

/// The readings, and their list in each language's words.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Choices {
    pub(super) readings: Vec<Reading>,
    pub(super) words: [String; 2],
}

impl ErrorKind {
    /// A refusal that lists `readings`, each beside the few options that tell it from the others.
    pub(crate) fn between(self, readings: Vec<(Reading, ReadingOptions)>) -> Error {
        let mut words = [String::from(": "), String::from("：")];
        for (index, (reading, needed)) in readings.iter().enumerate() {
            let ([english, chinese], options) = (described(reading), spelled(needed));
            words[0] += &format!("{}{english} ({options})", if index > 0 { "; or " } else { "" });
            words[1] += &format!("{}{chinese}（{options}）", if index > 0 { "；或" } else { "" });
        }
        let mut error = self.with(&[&readings.len()]);
        let readings = readings.into_iter().map(|(reading, _)| reading).collect();
        error.0.choices = Some(Choices { readings, words });
        error
    }
}

fn described(reading: &Reading) -> [String; 2] {
    let Some(graph) = &reading.graph else {
        let size = reading.size.as_deref().unwrap_or("");
        return [format!("a table of {size}"), format!("{size} 的表格")];
    };
    let ([form, chinese_form], vertices, edges) = (graph.form.nouns(), graph.vertices, graph.edges);
    let [kind, chinese_kind] =
        if graph.directed { ["arrow", "有向边"] } else { ["undirected edge", "无向边"] };
    let vertex = if vertices == 1 { "vertex" } else { "vertices" };
    let plural = if edges == 1 { "" } else { "s" };
    [
        format!("{form} with {vertices} {vertex} and {edges} {kind}{plural}"),
        format!("{chinese_form}，{vertices} 个顶点、{edges} 条{chinese_kind}"),
    ]
}

/// As JavaScript takes them in WebAssembly, and elsewhere as the command does.
fn spelled(options: &ReadingOptions) -> String {
    let is_script = cfg!(target_family = "wasm");
    let valued = |name: &str, value: &str| {
        if is_script { format!("{name}: \"{value}\"") } else { format!("--{name} {value}") }
    };
    let flag = |name: &str, opposite: &str, is_on: bool| match is_script {
        true => format!("{name}: {is_on}"),
        false => format!("--{}", if is_on { name } else { opposite }),
    };
    let parts = [
        options.format.map(|format| valued("format", format.name())),
        options.header.map(|is_on| flag("header", "no-header", is_on)),
        options.directed.map(|is_on| flag("directed", "undirected", is_on)),
        options.size.as_deref().map(|size| valued("size", size)),
    ];
    parts.into_iter().flatten().collect::<Vec<_>>().join(if is_script { ", " } else { " " })
}
