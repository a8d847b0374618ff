//! The one list of shapes that every format is written from. Its unit is a dial's cell.

use super::look::{COLOURS, Role};
use serde::{Deserialize, Deserializer, de};

/// Across and down.
pub type Point = (f64, f64);

/// One of the theme's, or the same in both themes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Colour {
    /// Written as its name in lower case.
    Themed(Role),
    /// Written as `#rrggbb`.
    Fixed(u32),
}

impl From<Role> for Colour {
    fn from(role: Role) -> Self {
        Self::Themed(role)
    }
}

impl Colour {
    /// As `0xRRGGBB`.
    pub(super) fn value(self, is_dark: bool) -> u32 {
        match self {
            Self::Themed(role) => COLOURS[role as usize].2[usize::from(is_dark)],
            Self::Fixed(value) => value,
        }
    }
}

impl<'de> Deserialize<'de> for Colour {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let written = String::deserialize(deserializer)?;
        let role = COLOURS.iter().find(|(_, name, _)| name.eq_ignore_ascii_case(&written));
        let fixed = || u32::from_str_radix(written.strip_prefix('#')?, 16).ok();
        let colour = role.map(|found| found.0.into()).or_else(|| fixed().map(Self::Fixed));
        colour.ok_or_else(|| de::Error::custom("no such colour"))
    }
}

#[cfg(feature = "typescript")]
#[wasm_bindgen::prelude::wasm_bindgen(typescript_custom_section)]
const DECLARATIONS: &str = r#"
export type Point = readonly [x: number, y: number];

export type Colour = Role | `#${string}`;"#;

#[cfg(feature = "typescript")]
#[wasm_bindgen::prelude::wasm_bindgen(typescript_custom_section)]
const ROLE: &str = super::look::ROLE_TYPE;

picture_data! {
    /// The kind of type that a text is set in.
    #[derive(Copy, Default, Eq, PartialOrd, Ord)]
    pub enum Face {
        /// For figures.
        #[default]
        Bold,
        /// For words.
        Plain,
        /// For formulas.
        Italic,
    }

    /// Which part of a text stands at its place.
    #[derive(Copy, Default)]
    #[allow(missing_docs)]
    pub enum Anchor {
        Start,
        #[default]
        Middle,
        End,
    }

    /// What is filled with one colour.
    #[allow(missing_docs)]
    pub enum Form {
        Disc { at: Point, radius: f64 },
        Ring { at: Point, radius: f64, width: f64 },
        /// With round ends and joints.
        Line { points: Vec<Point>, width: f64 },
        Polygon(Vec<Point>),
        /// A rectangle around `at`, whose corners have this radius.
        Tile { at: Point, size: Point, radius: f64 },
        /// One line, with `at` level with the middle of its digits. `size` is the font's.
        Text {
            at: Point,
            size: f64,
            text: String,
            #[serde(default)]
            face: Face,
            #[serde(default)]
            anchor: Anchor,
        },
    }

    /// A form, its colour, and how much of what lies under it shows through.
    #[allow(missing_docs)]
    pub struct Shape {
        pub form: Form,
        pub colour: Colour,
        #[serde(default)]
        pub faded: f64,
    }
}

/// How far a text's baseline is under its place, as a share of its size.
pub(super) const BASELINE: f64 = 0.36;

/// About how wide a text is at size 1, and seldom less. No font is needed, so all formats agree.
pub(super) fn width_of(text: &str) -> f64 {
    let width = |character: char| match character {
        ' ' | ',' | '.' | ':' | '(' | ')' | 'i' | 'j' | 'l' | 'I' | '\u{2032}' => 0.32,
        '°' | 'f' | 'r' | 't' | '/' | '₀'..='₉' => 0.42,
        'm' | 'w' | 'M' | 'W' | '%' | '\u{2190}'.. => 1.0,
        'A'..='Z' => 0.72,
        _ => 0.6,
    };
    text.chars().map(width).sum()
}

/// A length in thousandths of a cell, which is as fine as a file needs.
pub(super) fn thousandths(length: f64) -> i64 {
    (length * 1000.0).round() as i64
}

impl Form {
    fn placed(mut self, (left, top): Point, scale: f64) -> Self {
        let (points, lengths): (&mut [Point], Vec<&mut f64>) = match &mut self {
            Self::Disc { at, radius } => (std::slice::from_mut(at), vec![radius]),
            Self::Ring { at, radius, width } => (std::slice::from_mut(at), vec![radius, width]),
            Self::Line { points, width } => (points, vec![width]),
            Self::Polygon(points) => (points, vec![]),
            Self::Tile { at, size, radius } => {
                (std::slice::from_mut(at), vec![&mut size.0, &mut size.1, radius])
            }
            Self::Text { at, size, .. } => (std::slice::from_mut(at), vec![size]),
        };
        points.iter_mut().for_each(|(x, y)| (*x, *y) = (left + *x * scale, top + *y * scale));
        lengths.into_iter().for_each(|length| *length *= scale);
        self
    }
}

/// Shapes on paper, back to front.
#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Diagram {
    pub(super) extent: Point,
    pub(super) shapes: Vec<Shape>,
}

impl Diagram {
    pub(super) fn blank(extent: Point) -> Self {
        Self { extent, shapes: Vec::new() }
    }

    /// The caller may go on to fade what is added.
    pub(super) fn add(&mut self, form: Form, colour: impl Into<Colour>) -> &mut Shape {
        let index = self.shapes.len();
        self.shapes.push(Shape { form, colour: colour.into(), faded: 0.0 });
        &mut self.shapes[index]
    }

    pub(super) fn disc(&mut self, at: Point, radius: f64, colour: Role) -> &mut Shape {
        self.add(Form::Disc { at, radius }, colour)
    }

    pub(super) fn ring(&mut self, at: Point, radius: f64, width: f64, colour: Role) {
        self.add(Form::Ring { at, radius, width }, colour);
    }

    pub(super) fn line(&mut self, points: &[Point], width: f64, colour: Role) -> &mut Shape {
        self.add(Form::Line { points: points.to_vec(), width }, colour)
    }

    pub(super) fn polygon(&mut self, points: &[Point], colour: Role) -> &mut Shape {
        self.add(Form::Polygon(points.to_vec()), colour)
    }

    pub(super) fn text(&mut self, at: Point, size: f64, text: &str, face: Face, colour: Role) {
        self.add(Form::Text { at, size, text: text.into(), face, anchor: Anchor::Middle }, colour);
    }

    /// Draws another diagram with its centre here.
    pub(super) fn place(&mut self, other: Self, (x, y): Point, scale: f64) {
        let corner = (x - other.extent.0 * scale / 2.0, y - other.extent.1 * scale / 2.0);
        let placed = |shape: Shape| Shape { form: shape.form.placed(corner, scale), ..shape };
        self.shapes.extend(other.shapes.into_iter().map(placed));
    }

    /// In the middle of a sheet of this extent, and as large as it can be there.
    pub(super) fn fitted(self, extent: Point) -> Self {
        let scale = (extent.0 / self.extent.0).min(extent.1 / self.extent.1);
        let mut sheet = Self::blank(extent);
        sheet.place(self, (extent.0 / 2.0, extent.1 / 2.0), scale);
        sheet
    }
}

/// Places points given as (to the right, ahead) around a centre that faces some quarter turns from up.
pub(super) fn facing((x, y): Point, quarters: f64) -> impl Fn(f64, f64) -> Point {
    let (sin, cos) = (quarters * std::f64::consts::FRAC_PI_2).sin_cos();
    move |right, ahead| (x + right * cos + ahead * sin, y + right * sin - ahead * cos)
}
