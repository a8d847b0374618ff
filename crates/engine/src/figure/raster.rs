//! Shapes as pixels.

use super::digits;
use super::distance::{bounds, distance};
use super::shapes::{Anchor, BASELINE, Diagram, Face, Form, Shape};
use super::sheet::Style;
use crate::{ErrorKind, Result};
use std::ops::Range;

/// Columns and rows of pixels.
pub(super) type Area = [Range<usize>; 2];

/// Red, green, blue and opacity, with the colours multiplied by the opacity.
pub(super) type Pixel = [u8; 4];

/// A line of text as a font draws it.
#[derive(Clone, Debug, Default)]
pub struct Letters {
    /// In pixels, with as much to spare on the left as on the right.
    pub width: usize,
    /// The pixels that it has to spare on each side.
    pub spare: usize,
    /// The rows above the baseline.
    pub ascent: usize,
    /// How much of each pixel is inked, row by row.
    pub ink: Vec<u8>,
}

/// The fonts of whoever calls. The engine has none, and draws only numerals by itself.
pub trait Lettering {
    /// A text at a size in pixels, or nothing where there is no font for it.
    fn letters(&mut self, text: &str, size: f64, face: Face) -> Option<&Letters>;
}

/// For pictures whose only text is numbers.
pub struct NoFonts;

impl Lettering for NoFonts {
    fn letters(&mut self, _: &str, _: f64, _: Face) -> Option<&Letters> {
        None
    }
}

/// A part of a picture being painted.
pub(super) struct Raster<'a> {
    pub(super) pixels: Vec<Pixel>,
    area: &'a Area,
    /// The pixels in a cell.
    scale: f64,
    /// An edge's pixel is covered in so many steps. Few make few colours, and so small files.
    steps: f64,
}

/// The pixels that a form may touch, of those in an area.
pub(super) fn touched(form: &Form, scale: f64, [columns, rows]: &Area) -> Area {
    let [least, most] = bounds(form);
    let span = |least: f64, most: f64, within: &Range<usize>| {
        let pixel = |at: f64| (at as usize).clamp(within.start, within.end);
        pixel(least * scale - 1.0)..pixel(most * scale + 2.0)
    };
    [span(least.0, most.0, columns), span(least.1, most.1, rows)]
}

pub(super) fn opaque(value: u32) -> Pixel {
    (value << 8 | 0xff).to_be_bytes()
}

impl<'a> Raster<'a> {
    pub(super) fn new(area: &'a Area, style: &Style, scale: f64, steps: u8) -> Self {
        let pixels = vec![style.paper().map_or([0; 4], opaque); area[0].len() * area[1].len()];
        Self { pixels, area, scale, steps: steps.into() }
    }

    pub(super) fn paint(
        &mut self,
        diagram: &Diagram,
        style: &Style,
        fonts: &mut dyn Lettering,
    ) -> Result<()> {
        for Shape { form, colour, faded } in &diagram.shapes {
            let (colour, strength) = (opaque(style.value(*colour)), 1.0 - faded);
            if touched(form, self.scale, self.area).iter().any(Range::is_empty) {
                continue;
            }
            let Form::Text { at, size, ref text, face, anchor } = *form else {
                self.fill(form, colour, strength);
                continue;
            };
            let before = match anchor {
                Anchor::Start => 0.0,
                Anchor::Middle => 0.5,
                Anchor::End => 1.0,
            };
            if let Some(letters) = fonts.letters(text, size * self.scale, face) {
                let length = letters.width.saturating_sub(2 * letters.spare) as f64;
                let left = at.0 * self.scale - length * before - letters.spare as f64;
                let top = (at.1 + BASELINE * size) * self.scale - letters.ascent as f64;
                self.stamp(
                    letters,
                    (left.round() as isize, top.round() as isize),
                    colour,
                    strength,
                );
            } else {
                let strokes = digits::strokes(at, size, text, face, before);
                for stroke in strokes.ok_or_else(|| ErrorKind::NoFont.with(&[text]))? {
                    self.fill(&stroke, colour, strength);
                }
            }
        }
        Ok(())
    }

    /// The distance to the edge says how many pixels on are all inside, or all outside.
    fn fill(&mut self, form: &Form, colour: Pixel, strength: f64) {
        let [columns, rows] = touched(form, self.scale, self.area);
        for row in rows {
            let mut column = columns.start;
            while column < columns.end {
                let centre = ((column as f64 + 0.5) / self.scale, (row as f64 + 0.5) / self.scale);
                let outside = distance(form, centre) * self.scale;
                let alike = ((outside.abs() + 0.5) as usize).clamp(1, columns.end - column);
                self.blend(column..column + alike, row, colour, 0.5 - outside, strength);
                column += alike;
            }
        }
    }

    fn stamp(
        &mut self,
        letters: &Letters,
        (left, top): (isize, isize),
        colour: Pixel,
        strength: f64,
    ) {
        for (index, &ink) in letters.ink.iter().enumerate().filter(|(_, ink)| **ink > 0) {
            let column = (index % letters.width).wrapping_add_signed(left);
            let row = (index / letters.width).wrapping_add_signed(top);
            if self.area[0].contains(&column) && self.area[1].contains(&row) {
                self.blend(column..column + 1, row, colour, f64::from(ink) / 255.0, strength);
            }
        }
    }

    fn blend(
        &mut self,
        columns: Range<usize>,
        row: usize,
        colour: Pixel,
        cover: f64,
        strength: f64,
    ) {
        let cover = f64::from((cover.min(1.0) * self.steps + 0.5) as u8) / self.steps;
        let share = (cover * strength * 256.0) as u32;
        let [across, down] = self.area;
        let first = (row - down.start) * across.len() + columns.start - across.start;
        let pixels = &mut self.pixels[first..first + columns.len()];
        match share {
            0 => {}
            256.. => pixels.fill(colour),
            _ => {
                for pixel in pixels {
                    for (under, over) in pixel.iter_mut().zip(colour) {
                        *under =
                            ((u32::from(*under) * (256 - share) + u32::from(over) * share + 128)
                                >> 8) as u8;
                    }
                }
            }
        }
    }
}
