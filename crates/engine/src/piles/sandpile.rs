//! A finished sandpile, and its files.

use super::octant::Octant;
use super::threads;
use crate::{ErrorKind, Result};

/// A square of heights from 0 to 3.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sandpile {
    /// A pile is cropped to the smallest square that holds its grains.
    pub side: usize,
    /// Row by row.
    pub cells: Vec<u8>,
    /// The sum of the heights.
    pub grains: u64,
    /// How many a pile took. An identity is not made by toppling any one pile.
    pub topplings: Option<u64>,
}

/// Colours for the heights 0 to 3, and for a cell that is about to topple.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Palette(pub [[u8; 3]; 5]);

impl Palette {
    /// The article's two, then one whose lightness alone tells the heights apart.
    pub const ALL: [(&str, Self); 3] = [
        (
            "identity",
            Self([[255, 159, 28], [224, 49, 40], [46, 160, 67], [31, 78, 196], [255, 255, 255]]),
        ),
        (
            "pile",
            Self([[255, 255, 255], [46, 160, 67], [112, 41, 150], [245, 190, 30], [224, 49, 40]]),
        ),
        (
            "safe",
            Self([[255, 250, 230], [240, 170, 30], [40, 125, 190], [16, 24, 56], [255, 255, 255]]),
        ),
    ];

    /// One of [`Self::ALL`].
    pub fn named(name: &str) -> Result<Self> {
        // The page calls them by their looks.
        let looks = ["bright", "gold", "colour-safe"];
        let found = Self::ALL.iter().zip(looks).find(|((known, _), look)| {
            [known, look].iter().any(|known| known.eq_ignore_ascii_case(name.trim()))
        });
        found.map(|(found, _)| found.1).ok_or_else(|| {
            ErrorKind::NotAChoice.with(&[&name, &"identity, pile, safe"]).in_field("palette")
        })
    }

    /// Heights as red, green, blue and opacity.
    pub fn paint(&self, cells: &[u8]) -> Vec<u8> {
        let colours = self.0.map(|[red, green, blue]| [red, green, blue, 255]);
        cells
            .iter()
            .map(|&height| colours[usize::from(height.min(4))])
            .collect::<Vec<_>>()
            .into_flattened()
    }
}

impl Sandpile {
    pub(super) fn of(odometer: &Octant<i32>, grains: Option<u64>) -> Self {
        let (extent, mut heights) = (odometer.extent, Octant::<u8>::zeros(odometer.extent));
        threads::each(heights.rows_mut().enumerate(), |(row, cells)| {
            let exact = odometer.heights(row, grains.unwrap_or(0));
            cells.iter_mut().zip(exact).for_each(|(cell, height)| *cell = height as u8);
        });
        let is_used =
            |&row: &usize| grains.is_none() || heights.row(row).iter().any(|&height| height > 0);
        let rows = (0..extent.rows).rfind(is_used).unwrap_or(0) + 1;
        let side = 2 * rows - extent.mirrored();
        let mut cells = vec![0; side * side];
        threads::each(cells.chunks_mut(side).take(rows).enumerate(), |(from_top, line)| {
            for column in 0..rows {
                let height = heights.at(rows - 1 - from_top, column);
                (line[rows - 1 - column], line[side - rows + column]) = (height, height);
            }
        });
        for row in 0..side / 2 {
            cells.copy_within(row * side..(row + 1) * side, (side - 1 - row) * side);
        }
        let of_row = |row| {
            (0..)
                .zip(odometer.row(row))
                .map(|(column, &count)| extent.copies(row, column) * count as u64)
                .sum::<u64>()
        };
        Self {
            side,
            grains: cells.iter().map(|&height| u64::from(height)).sum(),
            topplings: grains.map(|_| (0..extent.rows).map(of_row).sum()),
            cells,
        }
    }

    /// Checks a square of heights that comes from outside.
    pub fn from_cells(side: usize, cells: Vec<u8>) -> Result<Self> {
        if side == 0 || side.checked_mul(side) != Some(cells.len()) {
            return Err(
                ErrorKind::WrongLength.with(&[&cells.len(), &side.saturating_mul(side).max(1)])
            );
        }
        match cells.iter().max().filter(|&&highest| highest > 3) {
            Some(highest) => Err(ErrorKind::OutOfRange.with(&[highest, &0, &3])),
            None => Ok(Self {
                side,
                grains: cells.iter().map(|&height| u64::from(height)).sum(),
                cells,
                topplings: None,
            }),
        }
    }

    /// A row of digits a line.
    pub fn text(&self) -> Vec<u8> {
        self.cells
            .chunks(self.side)
            .flat_map(|row| row.iter().map(|height| b'0' + height).chain([b'\n']))
            .collect()
    }

    /// One pixel a cell. Each pixel's index in the palette is its height.
    pub fn png(&self, palette: &Palette) -> Result<Vec<u8>> {
        let mut file = Vec::new();
        let mut encoder = png::Encoder::new(&mut file, self.side as u32, self.side as u32);
        encoder.set_color(png::ColorType::Indexed);
        encoder.set_palette(palette.0[..4].as_flattened());
        encoder.set_filter(png::Filter::NoFilter);
        encoder.set_deflate_compression(png::DeflateCompression::Level(2));
        let written = encoder.write_header().and_then(|mut writer| {
            writer.write_image_data(&self.cells).and_then(|()| writer.finish())
        });
        written.map_err(|_| ErrorKind::CannotEncode)?;
        Ok(file)
    }
}
