//! How a graph's text was read.

use super::Nullable;
use serde::Serialize;

/// The form that a graph was written in.
#[derive(Serialize, Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
#[allow(missing_docs)]
pub enum GraphForm {
    Arrows,
    Edges,
    Lists,
    Matrix,
    NodeLink,
    Dot,
    Graph6,
    Sparse6,
    Digraph6,
}

impl GraphForm {
    /// In English, as it would follow “read as”.
    pub fn noun(self) -> &'static str {
        match self {
            Self::Arrows => "lines of arrows",
            Self::Edges => "an edge list",
            Self::Lists => "adjacency lists",
            Self::Matrix => "an adjacency matrix",
            Self::NodeLink => "node-link JSON",
            Self::Dot => "Graphviz DOT",
            Self::Graph6 => "graph6",
            Self::Sparse6 => "sparse6",
            Self::Digraph6 => "digraph6",
        }
    }

    /// The format that asks for this form, if one does.
    pub fn format(self) -> Option<GraphFormat> {
        GraphFormat::ALL.into_iter().find(|format| format.form() == self)
    }
}

/// What rows of cells are: each an edge, a vertex's targets, or a row of a matrix.
#[derive(Serialize, Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
#[allow(missing_docs)]
pub enum GraphFormat {
    Edges,
    Lists,
    Matrix,
}

impl GraphFormat {
    /// Every format.
    pub const ALL: [Self; 3] = [Self::Edges, Self::Lists, Self::Matrix];

    /// As it is typed.
    pub fn name(self) -> &'static str {
        ["edges", "lists", "matrix"][self as usize]
    }

    /// The form that it asks for.
    pub fn form(self) -> GraphForm {
        [GraphForm::Edges, GraphForm::Lists, GraphForm::Matrix][self as usize]
    }
}

/// What a graph's text was taken to say.
#[derive(Serialize, Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct GraphReading {
    /// The form.
    pub form: GraphForm,
    /// The vertices, with the sink.
    pub vertices: usize,
    /// The edges with their multiplicities. If `directed`, one that leads both ways counts as two arrows.
    pub edges: u64,
    /// Whether any edge was read as an arrow.
    pub directed: bool,
    /// The sink's name.
    pub sink: Nullable<String>,
    /// The format that gives this reading, or null for a form that needs none.
    pub format: Nullable<GraphFormat>,
    /// The formats under which the text is another graph.
    pub alternatives: Vec<GraphFormat>,
    /// In English, whatever may not have been read as it was meant.
    pub warnings: Vec<String>,
}
