//! What pictures are made of. A dial's cell is [`CELL`] units wide.

pub(super) const CELL: i32 = 1000;

pub(super) type Point = (i32, i32);

/// A colour's part in a picture. The first four are the faces, by direction.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Colour {
    Up,
    Right,
    Down,
    Left,
    Paper,
    Ink,
    Muted,
    Line,
    Hot,
    Accent,
    Tint,
    Tree,
}

/// Each [`Colour`] as `0xRRGGBB`. A test holds these to the page's style sheet.
pub(super) struct Theme(pub(super) [u32; 12]);

impl Theme {
    pub(super) const LIGHT: Self = Self([
        0xffffff, 0xfbe7c0, 0xd2e9e2, 0xdcdef7, 0xf6f2ea, 0x1d2733, 0x59626c, 0xcbc3b2, 0xdc4226,
        0x14665c, 0xbfe0d9, 0x6fbfb0,
    ]);
    pub(super) const DARK: Self = Self([
        0x272f3a, 0x5a4622, 0x1e4b46, 0x3d3f72, 0x171c23, 0xf1ece1, 0xa7b0ba, 0x4a5462, 0xff7654,
        0x6ed3c0, 0x1f4f4a, 0x2a8577,
    ]);

    pub(super) fn of(&self, colour: Colour) -> u32 {
        self.0[colour as usize]
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Shape {
    /// All within `radius` of a segment, which may be a single point.
    Stroke {
        from: Point,
        to: Point,
        radius: i32,
    },
    /// Corners in clockwise order.
    Triangle([Point; 3]),
    RoundedSquare {
        centre: Point,
        half: i32,
        radius: i32,
    },
    /// Digits, commas and a degree sign. `height` is a digit's.
    Number {
        centre: Point,
        height: i32,
        text: String,
    },
}

/// Shapes on paper, back to front.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Diagram {
    pub(super) extent: Point,
    pub(super) shapes: Vec<(Shape, Colour)>,
}

impl Diagram {
    pub(super) fn add(&mut self, shape: Shape, colour: Colour) {
        self.shapes.push((shape, colour));
    }

    pub(super) fn disc(&mut self, centre: Point, radius: i32, colour: Colour) {
        self.stroke(centre, centre, radius, colour);
    }

    pub(super) fn stroke(&mut self, from: Point, to: Point, radius: i32, colour: Colour) {
        self.add(Shape::Stroke { from, to, radius }, colour);
    }

    /// Width and height when the longer of them is `longer` pixels.
    pub(super) fn pixels(&self, longer: u32) -> (u32, u32) {
        let (width, height) = self.extent;
        let scaled = |side: i32| (side as u32 * longer).div_ceil(width.max(height) as u32);
        (scaled(width), scaled(height))
    }
}

#[test]
fn the_themes_are_the_page_s() {
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/../../www/parts/controls/theme.css");
    let styles = std::fs::read_to_string(path).unwrap().replace("#fff)", "#ffffff)");
    let names = [
        "up", "right", "down", "left", "paper", "ink", "muted", "line", "hot", "accent", "tint",
        "tree",
    ];
    for (name, colour) in
        [Theme::LIGHT, Theme::DARK].iter().flat_map(|theme| names.iter().zip(theme.0))
    {
        assert!(styles.contains(&format!("--ten-steps-{name}, #{colour:06x})")), "{name}");
    }
}
