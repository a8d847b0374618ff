//! What a picture is put on: its size in pixels, its theme and its background.

use super::heights::Heights;
use super::look::Role;
use super::picture::Picture;
use super::raster::Lettering;
use super::shapes::{Colour, Diagram};
use super::{png, svg, tikz};
use crate::error::InField;
use crate::{ErrorKind, Result};

/// In pixels.
pub(super) const SIDES: std::ops::RangeInclusive<u64> = 16..=4000;

picture_data! {
    /// All that a file shows.
    pub enum Subject {
        /// Shapes.
        Picture(Picture),
        /// A large sandpile, which has too many cells for a shape each.
        Heights(Heights),
    }

    /// How a picture is to be written.
    #[derive(Default)]
    #[serde(default)]
    pub struct Style {
        /// In pixels. Without it, the longer side is `longer`.
        pub width: Option<f64>,
        /// In pixels. Without it too, each format has its usual size.
        pub longer: Option<f64>,
        /// Whether it has the dark theme's colours.
        pub dark: bool,
        /// Whether the paper is left out.
        pub transparent: bool,
        /// A description for screen readers, which an SVG keeps.
        pub title: String,
        /// Whether TikZ is written to compile quickly, and not to be read.
        pub quick: bool,
    }
}

impl Style {
    pub(super) fn value(&self, colour: Colour) -> u32 {
        colour.value(self.dark)
    }

    pub(super) fn paper(&self) -> Option<u32> {
        (!self.transparent).then(|| self.value(Role::Paper.into()))
    }

    pub(super) fn is_sized(&self) -> bool {
        self.width.or(self.longer).is_some()
    }

    /// The width and height in pixels. A tall picture's width has a lower limit.
    pub(super) fn pixels(&self, (across, down): (f64, f64), usual: u32) -> Result<(u32, u32)> {
        let (given, side) = match self.width {
            Some(width) => (width, across),
            None => (self.longer.unwrap_or(usual.into()), across.max(down)),
        };
        let most =
            (*SIDES.end() as f64 * (side / across.max(down))).floor().max(*SIDES.start() as f64);
        if !(*SIDES.start() as f64..=most).contains(&given) {
            let refusal =
                ErrorKind::OutOfRange.with(&[&(given as i64), SIDES.start(), &(most as u64)]);
            return Err(refusal).in_field("width");
        }
        let scaled = |length: f64| (length * given / side).round().max(1.0) as u32;
        Ok((scaled(across), scaled(down)))
    }
}

/// A subject that is laid out.
pub(super) enum Laid<'a> {
    Shapes(Diagram),
    Heights(&'a Heights),
}

impl Laid<'_> {
    pub(super) fn extent(&self) -> (f64, f64) {
        match self {
            Self::Shapes(diagram) => diagram.extent,
            Self::Heights(_) => (1.0, 1.0),
        }
    }
}

/// The longer side of a still, in pixels, unless the style says otherwise.
const USUAL_SIDE: u32 = 1000;

impl Subject {
    pub(super) fn laid(&self) -> Laid<'_> {
        match self {
            Self::Picture(picture) => Laid::Shapes(picture.diagram()),
            Self::Heights(heights) => Laid::Heights(heights),
        }
    }

    /// The width and height of its SVG or PNG.
    pub fn pixels(&self, style: &Style) -> Result<(u32, u32)> {
        style.pixels(self.laid().extent(), USUAL_SIDE)
    }

    /// A standalone SVG document.
    pub fn svg(&self, style: &Style) -> Result<String> {
        let laid = self.laid();
        svg::write(&laid, style, style.pixels(laid.extent(), USUAL_SIDE)?)
    }

    /// A PNG file.
    pub fn png(&self, style: &Style, lettering: &mut dyn Lettering) -> Result<Vec<u8>> {
        let laid = self.laid();
        let pixels = style.pixels(laid.extent(), USUAL_SIDE)?;
        match laid {
            Laid::Shapes(diagram) => png::write(&diagram, style, pixels, lettering),
            Laid::Heights(heights) => heights.png(pixels.0 as usize),
        }
    }

    /// A `tikzpicture`, which fits a Beamer frame unless the style gives its size.
    pub fn tikz(&self, style: &Style) -> Result<String> {
        let diagram = match self.laid() {
            Laid::Shapes(diagram) => diagram,
            Laid::Heights(heights) => heights.diagram()?,
        };
        let (width, _) = style.pixels(diagram.extent, USUAL_SIDE)?;
        Ok(tikz::write(&diagram, style, style.is_sized().then_some(width)))
    }
}
