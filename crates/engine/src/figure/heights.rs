//! A large sandpile as a picture.

use super::shapes::{Colour, Diagram, Form};
use crate::piles::{Palette, Scaled};
use crate::{ErrorKind, Result};

/// TeX runs out of memory on a pile much wider than this.
const MOST_AS_SHAPES: usize = 128;

picture_data! {
    /// A square of heights, of which 4 is a cell that is about to topple.
    pub struct Heights {
        /// Row by row.
        #[serde(with = "serde_bytes")]
        #[cfg_attr(feature = "typescript", tsify(type = "Uint8Array"))]
        pub cells: Vec<u8>,
        /// The name of its colours.
        pub palette: String,
    }
}

impl Heights {
    pub(super) fn side(&self) -> usize {
        self.cells.len().isqrt()
    }

    pub(super) fn scaled(&self, width: usize) -> Result<Scaled<'_>> {
        Scaled::new(&self.cells, Palette::named(&self.palette)?, width)
    }

    pub(super) fn colours(&self) -> Result<Vec<[u8; 4]>> {
        Ok(Palette::named(&self.palette)?
            .0
            .map(|[red, green, blue]| [red, green, blue, 255])
            .into())
    }

    pub(super) fn png(&self, width: usize) -> Result<Vec<u8>> {
        self.scaled(width)?.png()
    }

    /// A rectangle for each run of equal heights in a row.
    pub(super) fn diagram(&self) -> Result<Diagram> {
        let side = self.side();
        if side > MOST_AS_SHAPES {
            return Err(ErrorKind::TooLargeForTikz.with(&[&MOST_AS_SHAPES]));
        }
        let scaled = self.scaled(side)?;
        let mut diagram = Diagram::blank((side as f64, side as f64));
        for row in 0..side {
            let mut left = 0.0;
            for run in scaled.row(row).collect::<Vec<_>>().chunk_by(|one, next| one == next) {
                let ([red, green, blue], length) = (run[0], run.len() as f64);
                let at = (left + length / 2.0, row as f64 + 0.5);
                let colour = Colour::Fixed(u32::from_be_bytes([0, red, green, blue]));
                diagram.add(Form::Tile { at, size: (length, 1.0), radius: 0.0 }, colour);
                left += length;
            }
        }
        Ok(diagram)
    }
}
