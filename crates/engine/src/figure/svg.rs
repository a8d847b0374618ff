//! Shapes as SVG.

use super::shapes::{Anchor, BASELINE, Face, Form, Point, Shape, thousandths};
use super::sheet::{Laid, Style};
use crate::Result;
use base64::prelude::{BASE64_STANDARD, Engine};

/// The fonts of text that is not a formula, as CSS names them.
pub const SANS: &str = "-apple-system, 'Segoe UI', Inter, Roboto, 'Noto Sans', Arial, 'PingFang SC', 'Microsoft YaHei', 'Noto Sans CJK SC', sans-serif";
/// Those of a formula.
pub const SERIF: &str =
    "'Times New Roman', 'Liberation Serif', 'Songti SC', 'Noto Serif CJK SC', serif";

pub(super) fn write(laid: &Laid, style: &Style, (width, height): (u32, u32)) -> Result<String> {
    let (across, down) = units(laid.extent());
    let body: String = match laid {
        Laid::Shapes(diagram) => {
            let paper = style.paper().map(|paper| {
                // The pixels are rounded, so they may reach a little past the view box.
                let spare = across.max(down) / i64::from(width.min(height));
                format!(
                    "<rect x=\"-{spare}\" y=\"-{spare}\" width=\"{}\" height=\"{}\" fill=\"#{paper:06x}\"/>\n",
                    across + 2 * spare,
                    down + 2 * spare
                )
            });
            let shapes = diagram.shapes.iter().map(|shape| element(shape, style) + "\n");
            paper.into_iter().chain(shapes).collect()
        }
        Laid::Heights(heights) => {
            let data = BASE64_STANDARD.encode(heights.png(heights.side().min(width as usize))?);
            format!(
                "<image width=\"{across}\" height=\"{down}\" image-rendering=\"optimizeSpeed\" \
                 style=\"image-rendering:pixelated\" href=\"data:image/png;base64,{data}\"/>\n"
            )
        }
    };
    Ok(format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{width}\" height=\"{height}\" viewBox=\"0 0 {across} {down}\" role=\"img\" \
         font-family=\"{SANS}\" font-weight=\"700\" text-anchor=\"middle\" stroke-linecap=\"round\" stroke-linejoin=\"round\">\n\
         <title>{}</title>\n{body}</svg>\n",
        escaped(&style.title),
    ))
}

fn units((x, y): Point) -> (i64, i64) {
    (thousandths(x), thousandths(y))
}

fn path(points: &[Point]) -> String {
    let pairs = points.iter().map(|&point| units(point)).map(|(x, y)| format!("{x} {y}"));
    format!("M{}", pairs.collect::<Vec<_>>().join(" "))
}

fn element(Shape { form, colour, faded }: &Shape, style: &Style) -> String {
    let mut paint = format!("\"#{:06x}\"", style.value(*colour));
    if *faded > 0.0 {
        paint += &format!(" opacity=\"0.{:03}\"", thousandths(1.0 - faded).clamp(0, 999));
    }
    let stroke =
        |width| format!("fill=\"none\" stroke-width=\"{}\" stroke={paint}", thousandths(width));
    let circle = |at, radius| {
        let ((x, y), radius) = (units(at), thousandths(radius));
        format!("circle cx=\"{x}\" cy=\"{y}\" r=\"{radius}\"")
    };
    match *form {
        Form::Disc { at, radius } => format!("<{} fill={paint}/>", circle(at, radius)),
        Form::Ring { at, radius, width } => format!("<{} {}/>", circle(at, radius), stroke(width)),
        Form::Line { ref points, width } => match points[..] {
            // Some programs draw nothing for a line of no length.
            [from, to] if from == to => format!("<{} fill={paint}/>", circle(from, width / 2.0)),
            _ => format!("<path d=\"{}\" {}/>", path(points), stroke(width)),
        },
        Form::Polygon(ref points) => format!("<path d=\"{}z\" fill={paint}/>", path(points)),
        Form::Tile { at, size, radius } => {
            let (x, y) = units((at.0 - size.0 / 2.0, at.1 - size.1 / 2.0));
            let ((width, height), radius) = (units(size), thousandths(radius));
            format!(
                "<rect x=\"{x}\" y=\"{y}\" width=\"{width}\" height=\"{height}\" rx=\"{radius}\" fill={paint}/>"
            )
        }
        Form::Text { at, size, ref text, face, anchor } => {
            let ((x, y), size) = (units((at.0, at.1 + BASELINE * size)), thousandths(size));
            let face = match face {
                Face::Bold => String::new(),
                Face::Plain => " font-weight=\"400\"".into(),
                Face::Italic => {
                    format!(" font-weight=\"400\" font-style=\"italic\" font-family=\"{SERIF}\"")
                }
            };
            let anchor = match anchor {
                Anchor::Start => " text-anchor=\"start\"",
                Anchor::Middle => "",
                Anchor::End => " text-anchor=\"end\"",
            };
            let text = escaped(text);
            format!(
                "<text x=\"{x}\" y=\"{y}\" font-size=\"{size}\"{face}{anchor} fill={paint}>{text}</text>"
            )
        }
    }
}

/// XML has no way to write most control characters, so they become spaces.
fn escaped(text: &str) -> String {
    let safe = text.replace(|c: char| c.is_control() || matches!(c, '\u{fffe}' | '\u{ffff}'), " ");
    safe.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
}
