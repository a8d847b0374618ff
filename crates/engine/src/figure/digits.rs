//! Numerals as pen strokes, so that a PNG or GIF needs no font. A digit is 60 wide and 100 high.

use super::shapes::{Face, Form, Point};

type Spot = (i32, i32);

enum Part {
    Line(&'static [Spot]),
    /// Centre, radii, and the first and last angles in degrees clockwise from up.
    Arc(Spot, Spot, i32, i32),
}

use Part::{Arc, Line};

/// A character's advance and strokes.
fn glyph(character: char) -> Option<(i32, &'static [Part])> {
    let parts: &[Part] = match character {
        '0' => &[Arc((30, 50), (28, 50), 0, 360)],
        '1' => &[Line(&[(14, 18), (36, 0), (36, 100)])],
        '2' => &[Arc((30, 26), (26, 26), -80, 125), Line(&[(51, 41), (4, 100), (58, 100)])],
        '3' => &[Arc((29, 24), (24, 24), -65, 180), Arc((29, 74), (27, 26), 0, 245)],
        '4' => &[Line(&[(44, 100), (44, 0), (2, 72), (60, 72)])],
        '5' => &[Line(&[(52, 0), (12, 0), (8, 46)]), Arc((29, 68), (28, 32), -48, 235)],
        '6' => &[Arc((30, 69), (27, 31), 0, 360), Arc((38, 60), (35, 60), 262, 385)],
        '7' => &[Line(&[(3, 0), (57, 0), (20, 100)])],
        '8' => &[Arc((30, 23), (23, 23), 0, 360), Arc((30, 73), (27, 27), 0, 360)],
        '9' => &[Arc((30, 31), (27, 31), 0, 360), Arc((22, 40), (35, 60), 82, 205)],
        ',' => return Some((34, &[Line(&[(9, 96), (3, 114)])])),
        '°' => return Some((56, &[Arc((17, 16), (16, 16), 0, 360)])),
        '×' => &[Line(&[(8, 38), (52, 82)]), Line(&[(52, 38), (8, 82)])],
        _ => return None,
    };
    Some((84, parts))
}

/// Whether a text is drawn even where there is no font.
pub fn is_numerals(text: &str) -> bool {
    text.chars().all(|character| glyph(character).is_some())
}

/// The strokes of a text, if it has only these characters. `before` is the share of it that is left of `at`.
pub(super) fn strokes(
    at: Point,
    size: f64,
    text: &str,
    face: Face,
    before: f64,
) -> Option<Vec<Form>> {
    let glyphs = text.chars().map(glyph).collect::<Option<Vec<_>>>()?;
    let unit = size * 0.0065;
    let width = unit * if face == Face::Bold { 18.0 } else { 11.0 };
    let mut left = 12.0 - before * f64::from(glyphs.iter().map(|glyph| glyph.0).sum::<i32>());
    let mut strokes = Vec::new();
    for (advance, parts) in glyphs {
        let place = |(x, y): Point| (at.0 + (left + x) * unit, at.1 + (y - 50.0) * unit);
        let stroke =
            |part| Form::Line { points: outline(part).into_iter().map(place).collect(), width };
        strokes.extend(parts.iter().map(stroke));
        left += f64::from(advance);
    }
    Some(strokes)
}

fn outline(part: &Part) -> Vec<Point> {
    const PIECES: i32 = 16;
    match *part {
        Line(points) => points.iter().map(|&(x, y)| (x.into(), y.into())).collect(),
        Arc((x, y), (across, down), first, last) => {
            let point = |piece: i32| {
                let (sin, cos) = (f64::from(first)
                    + f64::from((last - first) * piece) / f64::from(PIECES))
                .to_radians()
                .sin_cos();
                (f64::from(x) + f64::from(across) * sin, f64::from(y) - f64::from(down) * cos)
            };
            (0..=PIECES).map(point).collect()
        }
    }
}
