//! A table with an entry for each dial, as shapes.

use super::look::{MARGIN, Role};
use super::shapes::{Diagram, Face, Form, Point, facing, width_of};

const TILE: f64 = 0.93;

picture_data! {
    /// How a cell stands out.
    #[derive(Copy)]
    #[allow(missing_docs)]
    pub enum Shade {
        Zero,
        Plain,
        Some,
        High,
        Owing,
    }

    /// A table. It has the extent of a board with as many dials.
    #[derive(Default)]
    #[serde(default)]
    pub struct TablePicture {
        /// The cells in a row.
        pub columns: usize,
        /// Row by row.
        pub cells: Vec<String>,
        /// One for each cell, in place of shading by size.
        pub shades: Vec<Shade>,
        /// Where each dial points after these clicks. It takes the place of a zero.
        pub arrows: Vec<u8>,
        /// Cells with a hot outline.
        pub lit: Vec<usize>,
    }
}

impl TablePicture {
    pub(super) fn diagram(&self) -> Diagram {
        let columns = self.columns.max(1);
        let extent = |count: usize| count as f64 + 2.0 * MARGIN;
        let mut diagram = Diagram::blank((extent(columns), extent(self.cells.len() / columns)));
        let widest = self.cells.iter().map(|cell| width_of(cell)).fold(0.0, f64::max);
        let size = (0.8 / widest).min(0.58);
        for (index, (cell, shade)) in self.cells.iter().zip(self.shades()).enumerate() {
            let at =
                (MARGIN + 0.5 + (index % columns) as f64, MARGIN + 0.5 + (index / columns) as f64);
            let (ground, ink, face) = match shade {
                Shade::Zero => (Role::Card, Role::Muted, Face::Plain),
                Shade::Plain => (Role::Card, Role::Ink, Face::Bold),
                Shade::Some => (Role::Tint, Role::Ink, Face::Bold),
                Shade::High => (Role::Accent, Role::Paper, Face::Bold),
                Shade::Owing => (Role::Cycle, Role::Ink, Face::Bold),
            };
            let tile = |side: f64| Form::Tile { at, size: (side, side), radius: side * 0.16 };
            if self.lit.contains(&index) {
                diagram.add(tile(TILE + 0.12), Role::Hot);
            } else if ground == Role::Card {
                // A white tile would be lost on a white slide.
                diagram.add(tile(TILE + 0.02), Role::Track);
            }
            diagram.add(tile(TILE), ground);
            match self.arrows.get(index) {
                Some(&direction) if shade == Shade::Zero => {
                    arrow(&mut diagram, at, 0.41, direction, ink)
                }
                direction => {
                    diagram.text(at, size, cell, face, ink);
                    if let Some(&direction) = direction {
                        arrow(&mut diagram, (at.0 + 0.315, at.1 - 0.31), 0.2, direction, ink);
                    }
                }
            }
        }
        diagram
    }

    fn shades(&self) -> Vec<Shade> {
        if !self.shades.is_empty() {
            return self.shades.clone();
        }
        let values = self.cells.iter().map(|cell| cell.parse::<i128>().unwrap_or(0));
        let largest = values.clone().fold(3, i128::max);
        let shade = |value: i128| match value {
            0 => Shade::Zero,
            _ if !self.arrows.is_empty() || value > largest - (largest + 3) / 4 => Shade::High,
            _ => Shade::Some,
        };
        values.map(shade).collect()
    }
}

fn arrow(diagram: &mut Diagram, centre: Point, length: f64, direction: u8, colour: Role) {
    let outline = [
        (0.0, 0.5),
        (0.4, 0.05),
        (0.1, 0.05),
        (0.1, -0.5),
        (-0.1, -0.5),
        (-0.1, 0.05),
        (-0.4, 0.05),
    ];
    let at = facing(centre, direction.into());
    diagram.polygon(&outline.map(|(right, ahead)| at(right * length, ahead * length)), colour);
}
