//! Shapes as SVG.

use super::shapes::{Colour, Diagram, Shape, Theme};

pub(super) fn write(diagram: &Diagram, theme: &Theme, longer: u32, title: &str) -> String {
    let ((width, height), (across, down)) = (diagram.pixels(longer), diagram.extent);
    let shapes: String = diagram
        .shapes
        .iter()
        .map(|(shape, colour)| element(shape, theme.of(*colour)) + "\n")
        .collect();
    format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{width}\" height=\"{height}\" viewBox=\"0 0 {across} {down}\" role=\"img\" \
         font-family=\"system-ui, Arial, sans-serif\" font-weight=\"600\" text-anchor=\"middle\" stroke-linecap=\"round\">\n\
         <title>{}</title>\n<rect width=\"{across}\" height=\"{down}\" fill=\"#{:06x}\"/>\n{shapes}</svg>\n",
        escaped(title),
        theme.of(Colour::Paper),
    )
}

fn element(shape: &Shape, colour: u32) -> String {
    match *shape {
        Shape::Stroke { from: (x, y), to, radius } if to == (x, y) => {
            format!(r##"<circle cx="{x}" cy="{y}" r="{radius}" fill="#{colour:06x}"/>"##)
        }
        Shape::Stroke { from: (x, y), to: (x2, y2), radius } => {
            format!(
                r##"<path d="M{x} {y}L{x2} {y2}" stroke="#{colour:06x}" stroke-width="{}"/>"##,
                2 * radius
            )
        }
        Shape::Triangle([(x, y), (x2, y2), (x3, y3)]) => {
            format!(r##"<path d="M{x} {y}L{x2} {y2} {x3} {y3}z" fill="#{colour:06x}"/>"##)
        }
        Shape::RoundedSquare { centre: (x, y), half, radius } => {
            let (x, y, side) = (x - half, y - half, 2 * half);
            format!(
                r##"<rect x="{x}" y="{y}" width="{side}" height="{side}" rx="{radius}" fill="#{colour:06x}"/>"##
            )
        }
        Shape::Number { centre: (x, y), height, ref text } => {
            // A digit is about seven tenths of its font's size.
            format!(
                r##"<text x="{x}" y="{}" font-size="{}" fill="#{colour:06x}">{text}</text>"##,
                y + height / 2,
                height * 7 / 5
            )
        }
    }
}

/// XML has no way to write most control characters, so they become spaces.
fn escaped(text: &str) -> String {
    let safe = text.replace(|c: char| c.is_control() || matches!(c, '\u{fffe}' | '\u{ffff}'), " ");
    safe.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
}
