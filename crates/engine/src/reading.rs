//! How a text was read, or could be.

plain_data! {
    /// The form that a graph was written in.
    #[derive(Copy)]
    #[allow(missing_docs)]
    pub enum GraphForm {
        Arrows,
        Edges,
        Lists,
        Matrix,
        Columns,
        #[serde(rename = "node-link")]
        NodeLink,
        Dot,
        Graph6,
        Sparse6,
        Digraph6,
    }

    /// What rows of cells are: each an edge, a vertex's targets, or a row or a column of a matrix.
    #[derive(Copy)]
    #[allow(missing_docs)]
    pub enum GraphFormat {
        Edges,
        Lists,
        Matrix,
        Columns,
    }

    /// What a graph's text was taken to say.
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
        #[cfg_attr(feature = "typescript", tsify(type = "string | null"))]
        pub sink: Option<String>,
        /// The format that gives this reading, or null for a form that needs none.
        #[cfg_attr(feature = "typescript", tsify(type = "GraphFormat | null"))]
        pub format: Option<GraphFormat>,
    }

    /// The options that pick one reading of a text.
    #[derive(Default)]
    pub struct ReadingOptions {
        /// What the rows are.
        #[serde(skip_serializing_if = "Option::is_none")]
        pub format: Option<GraphFormat>,
        /// Whether pairs are arrows.
        #[serde(skip_serializing_if = "Option::is_none")]
        pub directed: Option<bool>,
        /// Whether the first row is a header.
        #[serde(skip_serializing_if = "Option::is_none")]
        pub header: Option<bool>,
        /// A table's size.
        #[serde(skip_serializing_if = "Option::is_none")]
        pub size: Option<String>,
    }

    /// One reading of a text that has several.
    pub struct Reading {
        /// What picks it.
        pub options: ReadingOptions,
        /// The graph that it gives, if the text is a graph.
        #[serde(skip_serializing_if = "Option::is_none")]
        pub graph: Option<GraphReading>,
        /// Its size, if the text is a table.
        #[serde(skip_serializing_if = "Option::is_none")]
        pub size: Option<String>,
    }
}

impl GraphForm {
    /// In English and in Chinese, as it would follow “read as”.
    pub fn nouns(self) -> [&'static str; 2] {
        match self {
            Self::Arrows => ["lines of arrows", "箭头行"],
            Self::Edges => ["an edge list", "边列表"],
            Self::Lists => ["adjacency lists", "邻接表"],
            Self::Matrix => ["an adjacency matrix", "邻接矩阵"],
            Self::Columns => ["a matrix by columns", "按列给出的矩阵"],
            Self::NodeLink => ["node-link JSON"; 2],
            Self::Dot => ["Graphviz DOT"; 2],
            Self::Graph6 => ["graph6"; 2],
            Self::Sparse6 => ["sparse6"; 2],
            Self::Digraph6 => ["digraph6"; 2],
        }
    }

    /// The format that asks for this form, if one does.
    pub fn format(self) -> Option<GraphFormat> {
        GraphFormat::ALL.into_iter().find(|format| format.form() == self)
    }
}

impl GraphFormat {
    /// Every format.
    pub const ALL: [Self; 4] = [Self::Edges, Self::Lists, Self::Matrix, Self::Columns];

    /// As it is typed.
    pub fn name(self) -> &'static str {
        ["edges", "lists", "matrix", "columns"][self as usize]
    }

    /// The form that it asks for.
    pub fn form(self) -> GraphForm {
        [GraphForm::Edges, GraphForm::Lists, GraphForm::Matrix, GraphForm::Columns][self as usize]
    }
}
