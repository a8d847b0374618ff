//! The options that name a board, a graph or an element, and the files behind them.

use crate::Failure;
use clap::Args;
use std::io::Read;
use ten_steps_engine::error::InField;
use ten_steps_engine::network::Network;
use ten_steps_engine::report::GraphReading;
use ten_steps_engine::study::{Element, ElementText};
use ten_steps_engine::text::{self, GraphOptions, MAX_TEXT, SetupText};
use ten_steps_engine::{ErrorKind, Study};

#[derive(Args, Default)]
pub struct BoardOptions {
    /// Rows by columns, up to 20x20 [default: 5x5, or what a board or table implies]
    #[arg(long, allow_hyphen_values = true)]
    pub size: Option<String>,
    /// The board to start from, as rows of U R D L joined by / [default: all up]
    #[arg(long, value_name = "BOARD")]
    pub start: Option<String>,
    /// The first row of a table or a graph's file is a header, such as the 0,1,2 that pandas writes
    #[arg(long, conflicts_with = "no_header")]
    pub header: bool,
    /// The first row is data
    #[arg(long)]
    pub no_header: bool,
}

#[derive(Args, Default)]
pub struct BoardOrGraph {
    #[command(flatten)]
    pub board: BoardOptions,
    #[command(flatten)]
    file: GraphFile,
    /// What the graph's rows are, if they could be read in two ways
    #[arg(long, value_name = "edges|lists|matrix|columns", requires = "graph")]
    format: Option<String>,
}

#[derive(Args, Default)]
pub struct GraphFile {
    /// A graph in place of a board: lines such as `a -> b`, an edge list, a matrix, JSON, DOT or graph6. `-` is standard input
    #[arg(long, value_name = "FILE", conflicts_with_all = ["size", "start"])]
    pub graph: Option<String>,
    /// The graph's sink, if its file does not say
    #[arg(long, value_name = "VERTEX", requires = "graph")]
    sink: Option<String>,
    /// Read pairs and lists as arrows
    #[arg(long, requires = "graph", conflicts_with = "undirected")]
    directed: bool,
    /// Read every edge as leading both ways, and not as an arrow
    #[arg(long, requires = "graph")]
    undirected: bool,
}

/// How the graph was read, once one has been.
pub type Reading = Option<GraphReading>;

#[derive(Args, Default)]
pub struct ClickOptions {
    /// Clicks such as "0,0 2,2x5", as row,column from 0. `-` is standard input
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    clicks: Vec<String>,
    /// A table of counts: digits, CSV, JSON, LaTeX, Markdown or clicks. `-` is standard input
    #[arg(long, value_name = "FILE")]
    counts: Vec<String>,
}

#[derive(Args, Default)]
pub struct Elements {
    #[command(flatten)]
    clicks: ClickOptions,
    /// An acyclic board, for the element that makes it from all-up
    #[arg(long)]
    board: Vec<String>,
    /// Chips on a graph, such as "a=100 b=50"
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    chips: Vec<String>,
    /// One number for each invariant factor
    #[arg(long, value_name = "LIST", allow_hyphen_values = true)]
    coordinates: Vec<String>,
}

/// A board or a graph, with elements of its group.
#[derive(Args)]
pub struct Question {
    #[command(flatten)]
    board_or_graph: BoardOrGraph,
    #[command(flatten)]
    elements: Elements,
}

/// A board, with clicks to make on it.
#[derive(Args)]
pub struct Play {
    #[command(flatten)]
    board: BoardOptions,
    #[command(flatten)]
    clicks: ClickOptions,
}

impl BoardOptions {
    fn header(&self) -> Option<bool> {
        (self.header || self.no_header).then_some(self.header)
    }

    pub fn setup(self) -> Result<SetupText, Failure> {
        Ok(SetupText {
            header: self.header(),
            size: self.size,
            start: self.start.map(literal).transpose()?,
            ..SetupText::default()
        })
    }

    pub fn study(self, elements: &[ElementText]) -> Result<Study, Failure> {
        Ok(Study::of_board(&self.setup()?, elements)?)
    }
}

impl GraphFile {
    /// The graph, if one is given.
    pub fn read(
        &self,
        format: Option<&str>,
        board: &BoardOptions,
        reading: &mut Reading,
    ) -> Result<Option<Network>, Failure> {
        let Some(path) = &self.graph else { return Ok(None) };
        let options = GraphOptions {
            sink: self.sink.as_deref(),
            format: format.map(text::graph_format).transpose().in_field("format")?,
            directed: (self.directed || self.undirected).then_some(self.directed),
            header: board.header(),
            stored: false,
        };
        let (network, read) = Network::read(&file(path.clone())?, options)?;
        *reading = Some(read);
        Ok(Some(network))
    }
}

impl BoardOrGraph {
    pub fn study(self, elements: &[ElementText], reading: &mut Reading) -> Result<Study, Failure> {
        match self.file.read(self.format.as_deref(), &self.board, reading)? {
            Some(network) => Ok(Study::of_graph(network.graph().clone())),
            None => self.board.study(elements),
        }
    }
}

impl Question {
    /// The study and every element given.
    pub fn read_all(self, reading: &mut Reading) -> Result<(Study, Vec<Element>), Failure> {
        let Elements { clicks, board, chips, coordinates } = self.elements;
        let clicks_given =
            clicks.clicks.into_iter().map(|text| literal(text).map(ElementText::Clicks));
        let typed: Vec<ElementText> = clicks_given
            .chain(clicks.counts.into_iter().map(|path| file(path).map(ElementText::Counts)))
            .chain(board.into_iter().map(|text| literal(text).map(ElementText::Board)))
            .chain(chips.into_iter().map(|text| literal(text).map(ElementText::Chips)))
            .chain(coordinates.into_iter().map(|text| literal(text).map(ElementText::Coordinates)))
            .collect::<Result<_, _>>()?;
        let study = self.board_or_graph.study(&typed, reading)?;
        let elements =
            typed.iter().map(|element| study.element(element)).collect::<Result<_, _>>()?;
        Ok((study, elements))
    }

    /// The study and its one element.
    pub fn read(self, reading: &mut Reading) -> Result<(Study, Element), Failure> {
        self.read_one_of("--clicks, --counts, --board, --chips, --coordinates", reading)
    }

    fn read_one_of(
        self,
        options: &str,
        reading: &mut Reading,
    ) -> Result<(Study, Element), Failure> {
        let (study, mut elements) = self.read_all(reading)?;
        let only = elements.pop().filter(|_| elements.is_empty());
        Ok((study, only.ok_or_else(|| ErrorKind::OneOf.with(&[&options]))?))
    }
}

impl Play {
    pub fn read(self) -> Result<(Study, Element), Failure> {
        let board_or_graph = BoardOrGraph { board: self.board, ..BoardOrGraph::default() };
        Question {
            board_or_graph,
            elements: Elements { clicks: self.clicks, ..Elements::default() },
        }
        .read_one_of("--clicks, --counts", &mut None)
    }
}

/// The text itself, or standard input for `-`.
pub fn literal(text: String) -> Result<String, Failure> {
    if text == "-" { file(text) } else { Ok(text) }
}

/// A file's text, or standard input for `-`. It reads no more than it takes to pass the limit.
pub fn file(path: String) -> Result<String, Failure> {
    static STDIN_READ: std::sync::OnceLock<()> = std::sync::OnceLock::new();
    let unreadable = |error: &dyn std::fmt::Display| format!("cannot read {path:?}: {error}");
    let source: Box<dyn Read> = if path == "-" {
        STDIN_READ.set(()).map_err(|()| "only one option can read standard input")?;
        Box::new(std::io::stdin())
    } else {
        Box::new(
            std::fs::File::open(&path)
                .map_err(|error| unreadable(&error) + "; give a file, or - for standard input")?,
        )
    };
    let mut bytes = Vec::new();
    source.take(MAX_TEXT as u64 + 1).read_to_end(&mut bytes).map_err(|error| unreadable(&error))?;
    Ok(text::decode(&bytes).map_err(|error| unreadable(&error))?)
}
