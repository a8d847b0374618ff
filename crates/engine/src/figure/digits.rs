//! Numerals as pen strokes, so that a PNG or GIF needs no font. A digit is 60 wide and 100 high.

use super::shapes::{Point, Shape};

enum Part {
    Line(&'static [Point]),
    /// Centre, radii, and the first and last angles in degrees clockwise from up.
    Arc(Point, Point, i32, i32),
}

use Part::{Arc, Line};

/// A character's advance and strokes.
fn glyph(character: char) -> (i32, &'static [Part]) {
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
        ',' => return (34, &[Line(&[(9, 96), (3, 114)])]),
        _ => return (56, &[Arc((17, 16), (16, 16), 0, 360)]),
    };
    (84, parts)
}

/// The strokes of a [`Shape::Number`].
pub(super) fn strokes(centre: Point, height: i32, text: &str) -> Vec<Shape> {
    let mut left = 12 - text.chars().map(|character| glyph(character).0).sum::<i32>() / 2;
    let mut shapes = Vec::new();
    for (advance, parts) in text.chars().map(glyph) {
        let place = |(x, y): (f64, f64)| {
            let scaled = |offset: f64| (offset * f64::from(height) / 100.0).round() as i32;
            (centre.0 + scaled(f64::from(left) + x), centre.1 + scaled(y - 50.0))
        };
        for part in parts {
            let points: Vec<Point> = outline(part).into_iter().map(place).collect();
            shapes.extend(points.windows(2).map(|pair| Shape::Stroke {
                from: pair[0],
                to: pair[1],
                radius: height * 17 / 200,
            }));
        }
        left += advance;
    }
    shapes
}

fn outline(part: &Part) -> Vec<(f64, f64)> {
    const PIECES: i32 = 20;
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
