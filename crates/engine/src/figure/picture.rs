//! What a picture shows, as parts that are measured and laid out here.

use super::board::BoardPicture;
use super::comeback::Comeback;
use super::graph::GraphPicture;
use super::look::{MARGIN, Role};
use super::shapes::{Anchor, Colour, Diagram, Face, Form, Point, Shape, facing, width_of};
use super::strip::Strip;
use super::table::TablePicture;

const LINE_HEIGHT: f64 = 1.45;

picture_data! {
    /// A line of text. In a column it takes its width from the other parts, and shrinks to fit.
    #[allow(missing_docs)]
    pub struct Label {
        pub text: String,
        pub size: f64,
        pub face: Face,
        pub colour: Colour,
    }

    /// A picture inside a drawing, as large as fits in `size` around `at`.
    #[allow(missing_docs)]
    pub struct Inset {
        pub at: Point,
        pub size: Point,
        pub picture: Picture,
    }

    /// The sign between two pictures.
    #[derive(Copy)]
    #[allow(missing_docs)]
    pub enum Sign {
        Arrow,
        Equal,
        Unequal,
    }

    /// A picture, or a part of one. Lengths are in dials' cells, and each part brings its own margin.
    #[allow(missing_docs)]
    pub enum Picture {
        Board(Box<BoardPicture>),
        Table(TablePicture),
        Graph(Box<GraphPicture>),
        Comeback(Box<Comeback>),
        Strip(Strip),
        Label(Label),
        /// It is one cell wide and high.
        Sign(Sign),
        /// Shapes on a sheet of this size, and pictures over them.
        Drawing {
            size: Point,
            shapes: Vec<Shape>,
            #[serde(default)]
            insets: Vec<Inset>,
        },
        /// Side by side, with their middles level.
        Row(Vec<Picture>),
        /// One under another, centred.
        Column(Vec<Picture>),
        /// Enlarged or reduced until its longer side has this length.
        Sized(f64, Box<Picture>),
    }
}

impl Picture {
    pub(super) fn diagram(&self) -> Diagram {
        match self {
            Self::Board(board) => board.diagram(),
            Self::Table(table) => table.diagram(),
            Self::Graph(graph) => graph.diagram(),
            Self::Comeback(comeback) => comeback.diagram(),
            Self::Strip(strip) => strip.diagram(),
            Self::Label(label) => label.diagram(None),
            Self::Sign(sign) => sign.diagram(),
            Self::Drawing { size, shapes, insets } => {
                let mut diagram = Diagram { extent: *size, shapes: shapes.clone() };
                for Inset { at, size, picture } in insets {
                    diagram.place(picture.diagram().fitted(*size), *at, 1.0);
                }
                diagram
            }
            Self::Row(parts) => row(parts.iter().map(Self::diagram).collect()),
            Self::Column(parts) => Self::labelled_column(parts),
            Self::Sized(longer, picture) => sized(*longer, picture.diagram()),
        }
    }

    fn labelled_column(parts: &[Self]) -> Diagram {
        let unless_label = |part: &Self| (!matches!(part, Self::Label(_))).then(|| part.diagram());
        let drawn: Vec<_> = parts.iter().map(unless_label).collect();
        let width = drawn.iter().flatten().map(|part| part.extent.0).reduce(f64::max);
        let with_labels = parts.iter().zip(drawn).filter_map(|(part, drawn)| match part {
            Self::Label(label) => Some(label.diagram(width)),
            _ => drawn,
        });
        column(with_labels.collect())
    }
}

impl Label {
    pub(super) fn new(text: &str, size: f64, face: Face, colour: Role) -> Self {
        Self { text: text.into(), size, face, colour: colour.into() }
    }

    pub(super) fn diagram(&self, width: Option<f64>) -> Diagram {
        let Self { ref text, size, face, colour } = *self;
        let length = width_of(text);
        let extent = (width.unwrap_or(length * size + 2.0 * MARGIN), size * LINE_HEIGHT);
        let size = size.min((extent.0 - MARGIN).max(MARGIN) / length);
        let (at, text) = ((extent.0 / 2.0, extent.1 / 2.0), text.clone());
        let mut diagram = Diagram::blank(extent);
        diagram.add(Form::Text { at, size, text, face, anchor: Anchor::Middle }, colour);
        diagram
    }
}

impl Sign {
    pub(super) fn diagram(self) -> Diagram {
        let mut diagram = Diagram::blank((1.0, 1.0));
        let at = facing((0.5, 0.5), 1.0);
        let colour = match self {
            Self::Arrow => {
                diagram.line(&[at(0.0, -0.36), at(0.0, 0.2)], 0.08, Role::Muted);
                diagram.polygon(&[at(-0.17, 0.1), at(0.0, 0.42), at(0.17, 0.1)], Role::Muted);
                return diagram;
            }
            Self::Equal => Role::Accent,
            Self::Unequal => {
                diagram.line(&[at(0.34, -0.16), at(-0.34, 0.16)], 0.1, Role::Hot);
                Role::Hot
            }
        };
        for aside in [-0.13, 0.13] {
            diagram.line(&[at(aside, -0.32), at(aside, 0.32)], 0.1, colour);
        }
        diagram
    }
}

pub(super) fn sized(longer: f64, diagram: Diagram) -> Diagram {
    let (across, down) = diagram.extent;
    let scale = longer / across.max(down);
    diagram.fitted((across * scale, down * scale))
}

pub(super) fn row(parts: Vec<Diagram>) -> Diagram {
    in_line(parts, |point| point)
}

pub(super) fn column(parts: Vec<Diagram>) -> Diagram {
    in_line(parts, |(x, y)| (y, x))
}

/// `turned` takes a point to (along, aside), and back.
fn in_line(parts: Vec<Diagram>, turned: fn(Point) -> Point) -> Diagram {
    let breadth = parts.iter().map(|part| turned(part.extent).1).fold(0.0, f64::max);
    let (mut diagram, mut reached) = (Diagram::default(), 0.0);
    for part in parts {
        let (length, _) = turned(part.extent);
        diagram.place(part, turned((reached + length / 2.0, breadth / 2.0)), 1.0);
        reached += length;
    }
    Diagram { extent: turned((reached, breadth)), ..diagram }
}
