//! Shapes as PGF's quick commands, which TeX sets seven times faster than the paths that TikZ
//! parses. They are for talks with hundreds of pictures that nobody will edit.

use super::shapes::{Anchor, BASELINE, Form, Point, Shape};
use super::sheet::Style;
use super::tex::{FONT_SIZE, decimal, escaped, font};

/// How far from a corner the control points of a quarter circle lie, as a share of its radius.
const CONTROL: f64 = 0.4477;

/// `unit` is the points in a cell.
pub(super) fn commands(shapes: &[Shape], style: &Style, unit: f64) -> Vec<String> {
    let mut pen = Pen { unit, settings: Default::default() };
    shapes.iter().map(|shape| pen.command(shape, style)).collect()
}

struct Pen {
    unit: f64,
    /// The commands that last set the colour, the opacity and the width of lines.
    settings: [String; 3],
}

impl Pen {
    fn point(&self, (x, y): Point) -> String {
        format!("{{{}bp}}{{{}bp}}", decimal(x * self.unit), decimal(-y * self.unit))
    }

    fn path(&self, points: &[Point]) -> String {
        let points = Vec::from_iter(points.iter().map(|&point| self.point(point)));
        format!("\\pgfpathqmoveto{}", points.join("\\pgfpathqlineto"))
    }

    /// A rectangle with round corners, which is a circle when they meet.
    fn rounded(&self, at: Point, half: Point, radius: f64) -> String {
        let radius = radius.min(half.0).min(half.1);
        let mut path = String::new();
        for (x, y) in [(1.0, -1.0), (1.0, 1.0), (-1.0, 1.0), (-1.0, -1.0)] {
            let inset = |across: f64, down: f64| {
                let (across, down) = if x == y { (down, across) } else { (across, down) };
                self.point((
                    at.0 + x * (half.0 - across * radius),
                    at.1 + y * (half.1 - down * radius),
                ))
            };
            path += if path.is_empty() { "\\pgfpathqmoveto" } else { "\\pgfpathqlineto" };
            path += &inset(1.0, 0.0);
            if radius > 0.0 {
                path += "\\pgfpathqcurveto";
                path.extend([inset(CONTROL, 0.0), inset(0.0, CONTROL), inset(0.0, 1.0)]);
            }
        }
        path
    }

    /// The command, unless it would change nothing.
    fn set(&mut self, setting: usize, command: String) -> String {
        if self.settings[setting] == command {
            return String::new();
        }
        self.settings[setting].clone_from(&command);
        command
    }

    fn stroke(&mut self, path: String, width: f64) -> String {
        let width = format!("\\pgfsetlinewidth{{{}bp}}", decimal(width * self.unit));
        self.set(2, width) + &path + "\\pgfusepathqstroke"
    }

    fn command(&mut self, Shape { form, colour, faded }: &Shape, style: &Style) -> String {
        let (colour, opacity) = (format!("ts{:06x}", style.value(*colour)), decimal(1.0 - faded));
        let paint = self.set(0, format!("\\pgfsetcolor{{{colour}}}"))
            + &self.set(
                1,
                format!("\\pgfsetfillopacity{{{opacity}}}\\pgfsetstrokeopacity{{{opacity}}}"),
            );
        let fill = |path: String| path + "\\pgfusepathqfill";
        let circle = |at, radius| self.rounded(at, (radius, radius), radius);
        let drawing = match *form {
            Form::Disc { at, radius } => fill(circle(at, radius)),
            Form::Ring { at, radius, width } => self.stroke(circle(at, radius), width),
            Form::Line { ref points, width } => self.stroke(self.path(points), width),
            Form::Polygon(ref points) => fill(self.path(points)),
            Form::Tile { at, size, radius } => {
                fill(self.rounded(at, (size.0 / 2.0, size.1 / 2.0), radius))
            }
            Form::Text { at, size, ref text, face, anchor } => {
                let side = match anchor {
                    Anchor::Start => ",left",
                    Anchor::Middle => "",
                    Anchor::End => ",right",
                };
                format!(
                    "{{\\pgftransformcm{{{scale}}}00{{{scale}}}{{\\pgfqpoint{}}}\\pgftext[base{side}]{{\\color{{{colour}}}{} {}}}}}",
                    self.point((at.0, at.1 + BASELINE * size)),
                    font(face),
                    escaped(text),
                    scale = decimal(size * self.unit / FONT_SIZE),
                )
            }
        };
        paint + &drawing
    }
}
