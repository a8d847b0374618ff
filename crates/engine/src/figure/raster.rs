//! Shapes as pixels. Each shape has a simple distance function, which gives smooth edges for far
//! less download than a general rasteriser.

use super::digits;
use super::shapes::{Colour, Diagram, Point, Shape, Theme};
use crate::{ErrorKind, Result};
use std::collections::BTreeMap;
use std::ops::Range;

/// Columns and rows of pixels.
pub(super) type Area = [Range<usize>; 2];

type Rgb = [u8; 3];

fn rgb(colour: u32) -> Rgb {
    let [_, red, green, blue] = colour.to_be_bytes();
    [red, green, blue]
}

fn mix(under: Rgb, over: Rgb, share: f32) -> Rgb {
    std::array::from_fn(|channel| {
        (f32::from(under[channel]) * (1.0 - share) + f32::from(over[channel]) * share + 0.5) as u8
    })
}

/// Paints drawings of one size in a palette that suits both PNG and GIF.
pub(super) struct Raster {
    pub(super) width: usize,
    pub(super) height: usize,
    /// The theme's colours, and three blends of each pair for edges.
    pub(super) palette: Vec<Rgb>,
    theme: &'static Theme,
    units_per_pixel: f32,
    nearest: BTreeMap<Rgb, u8>,
}

impl Raster {
    pub(super) fn new(diagram: &Diagram, theme: &'static Theme, longer: u32) -> Self {
        let (width, height) = diagram.pixels(longer);
        let colours = theme.0.map(rgb);
        let mut palette = colours.to_vec();
        for (index, &first) in colours.iter().enumerate() {
            palette.extend(
                colours[..index]
                    .iter()
                    .flat_map(|&second| [0.25, 0.5, 0.75].map(|share| mix(first, second, share))),
            );
        }
        let units_per_pixel = diagram.extent.0.max(diagram.extent.1) as f32 / longer as f32;
        Self {
            width: width as usize,
            height: height as usize,
            palette,
            theme,
            units_per_pixel,
            nearest: BTreeMap::new(),
        }
    }

    pub(super) fn whole(&self) -> Area {
        [0..self.width, 0..self.height]
    }

    /// The pixels that a shape may touch.
    pub(super) fn bounds(&self, shape: &Shape) -> Area {
        let (points, reach) = match shape {
            Shape::Stroke { from, to, radius } => (vec![*from, *to], (*radius, *radius)),
            Shape::Triangle(corners) => (corners.to_vec(), (0, 0)),
            Shape::RoundedSquare { centre, half, .. } => (vec![*centre], (*half, *half)),
            Shape::Number { centre, height, text } => {
                (vec![*centre], (height * (text.len() as i32 + 1) / 2, *height))
            }
        };
        let span = |along: fn(&Point) -> i32, limit: usize| {
            let (least, most) = points
                .iter()
                .map(along)
                .fold((i32::MAX, i32::MIN), |(least, most), at| (least.min(at), most.max(at)));
            let pixel = |units: i32, slack: f32| {
                ((units as f32 / self.units_per_pixel + slack) as usize).min(limit)
            };
            pixel(least - along(&reach), -1.0)..pixel(most + along(&reach), 2.0)
        };
        [span(|point| point.0, self.width), span(|point| point.1, self.height)]
    }

    /// An area's palette indices, row by row.
    pub(super) fn paint(&mut self, diagram: &Diagram, area: &Area) -> Vec<u8> {
        let mut pixels = vec![rgb(self.theme.of(Colour::Paper)); area[0].len() * area[1].len()];
        for (shape, colour) in &diagram.shapes {
            self.fill(&mut pixels, area, shape, rgb(self.theme.of(*colour)));
        }
        let mut last = (self.palette[0], 0);
        let index = |pixel: Rgb| {
            if pixel != last.0 {
                let gap = |entry: &Rgb| {
                    entry
                        .iter()
                        .zip(pixel)
                        .map(|(&a, b)| u32::from(a.abs_diff(b)).pow(2))
                        .sum::<u32>()
                };
                let closest = || {
                    (0..self.palette.len())
                        .min_by_key(|&entry| gap(&self.palette[entry]))
                        .unwrap_or(0) as u8
                };
                last = (pixel, *self.nearest.entry(pixel).or_insert_with(closest));
            }
            last.1
        };
        pixels.into_iter().map(index).collect()
    }

    fn fill(&self, pixels: &mut [Rgb], area: &Area, shape: &Shape, colour: Rgb) {
        let bounds = self.bounds(shape);
        let [columns, rows] = [0, 1].map(|axis| {
            bounds[axis].start.max(area[axis].start)..bounds[axis].end.min(area[axis].end)
        });
        if columns.is_empty() || rows.is_empty() {
            return;
        }
        if let Shape::Number { centre, height, text } = shape {
            return digits::strokes(*centre, *height, text)
                .iter()
                .for_each(|stroke| self.fill(pixels, area, stroke, colour));
        }
        let units = |pixel: usize| (pixel as f32 + 0.5) * self.units_per_pixel;
        for row in rows {
            for column in columns.clone() {
                let cover = 0.5 - distance(shape, units(column), units(row)) / self.units_per_pixel;
                let pixel =
                    &mut pixels[(row - area[1].start) * area[0].len() + column - area[0].start];
                if cover > 0.0 {
                    *pixel = if cover >= 1.0 { colour } else { mix(*pixel, colour, cover) };
                }
            }
        }
    }
}

/// How far a point is outside a shape. Negative inside.
fn distance(shape: &Shape, x: f32, y: f32) -> f32 {
    let from_point = |(px, py): Point| (x - px as f32, y - py as f32);
    let between = |from: Point, to: Point| ((to.0 - from.0) as f32, (to.1 - from.1) as f32);
    let length = |x: f32, y: f32| (x * x + y * y).sqrt();
    match *shape {
        Shape::Stroke { from, to, radius } => {
            let ((x, y), (dx, dy)) = (from_point(from), between(from, to));
            let along = ((x * dx + y * dy) / (dx * dx + dy * dy).max(1.0)).clamp(0.0, 1.0);
            length(x - along * dx, y - along * dy) - radius as f32
        }
        Shape::Triangle([a, b, c]) => {
            let outside = |(from, to)| {
                let ((x, y), (dx, dy)) = (from_point(from), between(from, to));
                (x * dy - y * dx) / length(dx, dy)
            };
            [(a, b), (b, c), (c, a)].map(outside).into_iter().fold(f32::MIN, f32::max)
        }
        Shape::RoundedSquare { centre, half, radius } => {
            let ((x, y), inner) = (from_point(centre), (half - radius) as f32);
            length((x.abs() - inner).max(0.0), (y.abs() - inner).max(0.0)) - radius as f32
        }
        Shape::Number { .. } => f32::MAX,
    }
}

pub(super) fn png(diagram: &Diagram, theme: &'static Theme, longer: u32) -> Result<Vec<u8>> {
    let mut raster = Raster::new(diagram, theme, longer);
    let indices = raster.paint(diagram, &raster.whole());
    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, raster.width as u32, raster.height as u32);
    encoder.set_color(png::ColorType::Indexed);
    encoder.set_palette(raster.palette.concat());
    encoder.set_filter(png::Filter::NoFilter);
    encoder
        .write_header()
        .and_then(|mut writer| writer.write_image_data(&indices))
        .map_err(|_| ErrorKind::CannotEncode)?;
    Ok(file)
}
