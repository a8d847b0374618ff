//! The symmetries of a board, which act on classes of clicks.

use super::Subgroup;
use crate::linear::{Span, difference, unit_vector};
use crate::{BigInt, Group, Size};

/// A way to lay a board on itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Symmetry {
    /// What it is called.
    pub name: &'static str,
    flips_rows: bool,
    flips_columns: bool,
    transposes: bool,
}

impl Symmetry {
    /// The symmetries of a size, doing nothing first: eight for a square and otherwise four.
    pub fn all(size: Size) -> Vec<Self> {
        let names = [
            "none",
            "top-bottom",
            "left-right",
            "half-turn",
            "diagonal",
            "quarter-turn",
            "three-quarter-turn",
            "antidiagonal",
        ];
        let count = if size.rows() == size.columns() { 8 } else { 4 };
        let symmetry = |bits: usize| Self {
            name: names[bits],
            flips_rows: bits & 1 != 0,
            flips_columns: bits & 2 != 0,
            transposes: bits & 4 != 0,
        };
        (0..count).map(symmetry).collect()
    }

    /// Where it takes a dial.
    pub fn image(self, size: Size, dial: usize) -> usize {
        let (row, column) = size.place(dial);
        let row = if self.flips_rows { size.rows() - 1 - row } else { row };
        let column = if self.flips_columns { size.columns() - 1 - column } else { column };
        if self.transposes { column * size.columns() + row } else { row * size.columns() + column }
    }
}

impl Group {
    /// The elements of a board's group that all these symmetries fix: the kernel of g ↦ sg − g.
    pub fn fixed_by(&self, size: Size, symmetries: &[Symmetry]) -> Subgroup {
        let factors = self.invariant_factors();
        let moduli = vec![factors.clone(); symmetries.len() + 1].concat();
        let mut span = Span::new(&moduli);
        for (slot, generator) in self.generators().iter().enumerate() {
            let change = |symmetry: &Symmetry| {
                let moved: Vec<BigInt> = (0..size.dials())
                    .map(|dial| generator[symmetry.image(size, dial)].clone())
                    .collect();
                self.places(&difference(&moved, generator))
            };
            span.insert(
                symmetries
                    .iter()
                    .flat_map(change)
                    .chain(unit_vector(factors.len(), slot))
                    .collect(),
            );
        }
        let changes = moduli.len() - factors.len();
        Subgroup {
            order: self.order() * span.index(changes) / span.index(moduli.len()),
            generators: span
                .kernel(changes)
                .iter()
                .map(|coordinates| self.lowest_vector(&self.point(&self.vector_at(coordinates))))
                .collect(),
        }
    }
}
