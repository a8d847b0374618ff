//! A square of heights at any width in pixels.

use super::Palette;
use crate::{ErrorKind, Result};
use std::io::Write;
use std::ops::Range;

/// A pixel of a smaller picture is the average of its cells, and of a larger one a single cell.
pub struct Scaled<'a> {
    cells: &'a [u8],
    side: usize,
    palette: Palette,
    /// The cells under each pixel, along either side.
    spans: Vec<Range<usize>>,
}

impl<'a> Scaled<'a> {
    /// The cells are those of a square, row by row.
    pub fn new(cells: &'a [u8], palette: Palette, width: usize) -> Result<Self> {
        let side = cells.len().isqrt().max(1);
        if side * side != cells.len() {
            return Err(ErrorKind::WrongLength.with(&[&cells.len(), &(side * side)]));
        }
        let cells_under = |pixel: usize| {
            let middle = (2 * pixel + 1) * side / (2 * width);
            let edge = |pixel: usize| (2 * pixel * side + width) / (2 * width);
            if width < side { edge(pixel)..edge(pixel + 1) } else { middle..middle + 1 }
        };
        Ok(Self { cells, side, palette, spans: (0..width).map(cells_under).collect() })
    }

    /// A row of pixels, as red, green and blue.
    pub fn row(&self, row: usize) -> impl Iterator<Item = [u8; 3]> {
        self.spans.iter().map(move |columns| self.average(&self.spans[row], columns))
    }

    /// A PNG file.
    pub fn png(&self) -> Result<Vec<u8>> {
        let (mut file, width) = (Vec::new(), self.spans.len());
        let mut encoder = png::Encoder::new(&mut file, width as u32, width as u32);
        encoder.set_color(png::ColorType::Rgb);
        encoder.set_deflate_compression(png::DeflateCompression::Level(2));
        let written = encoder.write_header().and_then(|mut writer| {
            let mut stream = writer.stream_writer()?;
            for row in 0..width {
                stream.write_all(self.row(row).collect::<Vec<_>>().as_flattened())?;
            }
            stream.finish()?;
            writer.finish()
        });
        written.map_err(|_| ErrorKind::CannotEncode)?;
        Ok(file)
    }

    fn average(&self, rows: &Range<usize>, columns: &Range<usize>) -> [u8; 3] {
        let at = |row: usize| &self.cells[row * self.side..][columns.clone()];
        let cells = (rows.len() * columns.len()) as u64;
        if cells == 1 {
            return self.palette.0[usize::from(at(rows.start)[0].min(4))];
        }
        let mut counts = [0u64; 5];
        for &height in rows.clone().flat_map(at) {
            counts[usize::from(height.min(4))] += 1;
        }
        std::array::from_fn(|channel| {
            let shares = counts.iter().zip(self.palette.0);
            let sum: u64 = shares.map(|(count, colour)| count * u64::from(colour[channel])).sum();
            ((sum + cells / 2) / cells) as u8
        })
    }
}
