//! Shapes as TikZ. It needs no library, and nothing in it makes a Beamer frame fragile.

use super::pgf;
use super::shapes::{Anchor, BASELINE, Diagram, Form, Point, Shape};
use super::sheet::Style;
use super::tex::{FONT_SIZE, decimal, escaped, font};

/// What a 4:3 Beamer frame has room for under its title, in points.
const FRAME: Point = (300.0, 190.0);
const POINTS_PER_PIXEL: f64 = 0.75;

pub(super) fn write(diagram: &Diagram, style: &Style, width: Option<u32>) -> String {
    let (across, down) = diagram.extent;
    let unit = width.map_or((FRAME.0 / across).min(FRAME.1 / down), |pixels| {
        f64::from(pixels) * POINTS_PER_PIXEL / across
    });
    let mut colours = Vec::from_iter(style.paper());
    for value in diagram.shapes.iter().map(|shape| style.value(shape.colour)) {
        if !colours.contains(&value) {
            colours.push(value);
        }
    }
    let writer = Writer { unit, style };
    let mut lines = Vec::new();
    if diagram.shapes.iter().any(has_chinese) {
        lines.push("% The Chinese in this picture needs \\usepackage{ctex} and XeLaTeX.".into());
    }
    lines.push("\\begin{tikzpicture}[x=1bp,y=-1bp,line cap=round,line join=round]".into());
    lines.extend(
        colours
            .iter()
            .map(|value| format!("\\definecolor{{ts{value:06x}}}{{HTML}}{{{value:06X}}}")),
    );
    let sheet = format!("(0,0) rectangle {};", writer.point(diagram.extent));
    lines.push(format!("\\useasboundingbox {sheet}"));
    lines.extend(style.paper().map(|paper| format!("\\fill[ts{paper:06x}] {sheet}")));
    if style.quick {
        lines.extend(pgf::commands(&diagram.shapes, style, unit));
    } else {
        lines.extend(diagram.shapes.iter().map(|shape| writer.command(shape)));
    }
    lines.push("\\end{tikzpicture}\n".into());
    lines.join("\n")
}

fn has_chinese(shape: &Shape) -> bool {
    matches!(&shape.form, Form::Text { text, .. } if text.chars().any(|it| it >= '\u{2e80}'))
}

struct Writer<'a> {
    /// The points in a cell.
    unit: f64,
    style: &'a Style,
}

impl Writer<'_> {
    fn length(&self, cells: f64) -> String {
        decimal(cells * self.unit) + "bp"
    }

    fn point(&self, (x, y): Point) -> String {
        format!("({},{})", decimal(x * self.unit), decimal(y * self.unit))
    }

    fn path(&self, points: &[Point]) -> String {
        points.iter().map(|&point| self.point(point)).collect::<Vec<_>>().join("--")
    }

    fn command(&self, Shape { form, colour, faded }: &Shape) -> String {
        let mut paint = format!("ts{:06x}", self.style.value(*colour));
        if *faded > 0.0 {
            paint += &format!(",opacity={}", decimal(1.0 - faded));
        }
        let draw = |width| format!("\\draw[{paint},line width={}]", self.length(width));
        let circle =
            |at, radius| format!("{} circle[radius={}]", self.point(at), self.length(radius));
        match *form {
            Form::Disc { at, radius } => format!("\\fill[{paint}] {};", circle(at, radius)),
            Form::Ring { at, radius, width } => format!("{} {};", draw(width), circle(at, radius)),
            Form::Line { ref points, width } => format!("{} {};", draw(width), self.path(points)),
            Form::Polygon(ref points) => format!("\\fill[{paint}] {}--cycle;", self.path(points)),
            Form::Tile { at, size, radius } => {
                let corner = |way: f64| self.point((at.0 + way * size.0, at.1 + way * size.1));
                if radius > 0.0 {
                    paint += &format!(",rounded corners={}", self.length(radius));
                }
                format!("\\fill[{paint}] {} rectangle {};", corner(-0.5), corner(0.5))
            }
            Form::Text { at, size, ref text, face, anchor } => {
                let anchor = match anchor {
                    Anchor::Start => "base west",
                    Anchor::Middle => "base",
                    Anchor::End => "base east",
                };
                format!(
                    "\\node[{paint},anchor={anchor},inner sep=0,scale={},font={}] at {} {{{}}};",
                    decimal(size * self.unit / FONT_SIZE),
                    font(face),
                    self.point((at.0, at.1 + BASELINE * size)),
                    escaped(text),
                )
            }
        }
    }
}
