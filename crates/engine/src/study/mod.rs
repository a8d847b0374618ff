//! Questions about one board or graph, asked in text and answered as reports. The command and the
//! JavaScript bindings are both thin layers over this.
//!
//! ```
//! use ten_steps_engine::study::{ElementText, Study};
//!
//! let (study, _) = Study::read_graph("a <-> b; b <-> c; a -> d; c -> d", Default::default())?;
//! assert_eq!(study.summary(None)?.invariant_factors, ["4"]);
//! let pile = study.element(&ElementText::Chips("a=100 b=50 c=25".into()))?;
//! assert_eq!(study.order(&pile)?, "4");
//! # Ok::<(), ten_steps_engine::Error>(())
//! ```

mod best;
mod boards;
mod elements;
mod proofs;
mod structure;
mod subject;
mod tour;

pub use best::BestText;

use crate::error::InField;
use crate::graph::NamedGraph;
use crate::group::board_vector;
use crate::linear::widen;
use crate::plain_data::decimals;
use crate::report::{Count, Counts, GraphReading, rows};
use crate::text::{self, GraphOptions, SetupText};
use crate::{BigInt, Board, ErrorKind, Group, Result, Size};
use std::cell::OnceCell;
use subject::Subject;

/// An element as it was typed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ElementText {
    /// On a board: `0,0 2,2x5`.
    Clicks(String),
    /// On a board: a table of whole numbers.
    Counts(String),
    /// On a board: the acyclic arrows that it makes from all-up.
    Board(String),
    /// On a graph: `a=100 b=50`.
    Chips(String),
    /// One number for each invariant factor.
    Coordinates(String),
}

/// An element of one study's group: a whole number for each vertex.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Element(Vec<BigInt>);

/// A board or a graph, with its group once a question needs that.
pub struct Study {
    subject: Box<dyn Subject>,
    group: OnceCell<Result<Group>>,
    /// Whether tables of counts open with a header.
    header: Option<bool>,
}

impl Study {
    /// A board. Without a size or a start, the first table or board among `elements` implies the
    /// size, and otherwise it is 5×5.
    pub fn of_board(setup: &SetupText, elements: &[ElementText]) -> Result<Self> {
        let implied = || {
            elements.iter().find_map(|element| match element {
                ElementText::Counts(table) => match text::table(table, None, setup.header) {
                    // Clicks and a long line of counts have no size of their own.
                    Err(error) if error.kind() != ErrorKind::AmbiguousTable => None,
                    read => Some(read.map(|table| table.size).in_field("counts")),
                },
                ElementText::Board(board) => {
                    Some(text::board(board).map(|board| board.size()).in_field("board"))
                }
                _ => None,
            })
        };
        let start = match setup.given_start()? {
            Some(start) => start,
            None => Board::all_up(implied().unwrap_or(Ok(Size::CLASSIC))?),
        };
        Ok(Self { subject: Box::new(start), group: OnceCell::new(), header: setup.header })
    }

    /// A graph with options, and how it was read.
    pub fn read_graph(graph: &str, options: GraphOptions) -> Result<(Self, GraphReading)> {
        let (named, reading) = text::read_graph(graph, options).in_field("graph")?;
        Ok((Self::of_graph(named), reading))
    }

    /// A graph that has been read already.
    pub fn of_graph(named: NamedGraph) -> Self {
        Self { subject: Box::new(named), group: OnceCell::new(), header: None }
    }

    /// The group, or why there is none.
    pub fn group(&self) -> Result<&Group> {
        self.group.get_or_init(|| self.subject.group()).as_ref().map_err(Clone::clone)
    }

    /// The start, if this is a board.
    pub fn start(&self) -> Result<&Board> {
        Ok(self.subject.start().ok_or(ErrorKind::NeedsBoard)?)
    }

    fn size(&self) -> Result<Size> {
        self.start().map(Board::size)
    }

    /// Reads an element.
    pub fn element(&self, element: &ElementText) -> Result<Element> {
        let vector = match (element, self.subject.start()) {
            (ElementText::Clicks(clicks), _) => self
                .size()
                .and_then(|size| Ok(widen(&text::clicks(clicks, size)?.counts(size))))
                .in_field("clicks"),
            (ElementText::Counts(table), Some(start)) => {
                text::table(table, Some(start.size()), self.header)
                    .map(|table| table.entries)
                    .in_field("counts")
            }
            (ElementText::Board(board), _) => {
                self.read_board(board).and_then(|board| board_vector(&board)).in_field("board")
            }
            (ElementText::Chips(chips) | ElementText::Counts(chips), _) => {
                self.subject.read_chips(chips).in_field("chips")
            }
            (ElementText::Coordinates(list), _) => {
                let group = self.group()?;
                text::integers(list, group.invariant_factors().len())
                    .map(|place| group.vector_at(&place))
                    .in_field("coordinates")
            }
        };
        vector.map(Element)
    }

    fn read_board(&self, board: &str) -> Result<Board> {
        let (size, board) = (self.size()?, text::board(board)?);
        size.expect(board.size()).map(|()| board)
    }

    /// Dials written as clicks, or vertex names split by spaces or commas.
    fn read_cells(&self, cells: &str) -> Result<Vec<usize>> {
        let mut vertices = self.subject.read_vertices(cells).in_field("cells")?;
        let mut seen = [false; crate::grid::MAX_SIDE.pow(2)];
        vertices.retain(|&vertex| !std::mem::replace(&mut seen[vertex], true));
        Ok(vertices)
    }

    fn table<T: Clone>(&self, values: Vec<T>) -> Counts<T> {
        match self.subject.start() {
            Some(start) => Counts::Rows(rows(start.size(), &values)),
            None => Counts::Named(self.subject.graph().names.iter().cloned().zip(values).collect()),
        }
    }

    fn counts<T: Clone + Into<BigInt>>(&self, values: &[T]) -> Counts<Count> {
        self.table(values.iter().map(|value| Count(value.clone().into())).collect())
    }
}
