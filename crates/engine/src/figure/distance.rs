//! How far a point is from each form, which gives smooth edges for far less download than a
//! general rasteriser.

use super::shapes::{Form, Point, width_of};

fn length((x, y): Point) -> f64 {
    (x * x + y * y).sqrt()
}

fn from_segment((x, y): Point, from: Point, to: Point) -> f64 {
    let ((x, y), (across, down)) = ((x - from.0, y - from.1), (to.0 - from.0, to.1 - from.1));
    let along =
        ((x * across + y * down) / (across * across + down * down).max(1e-12)).clamp(0.0, 1.0);
    length((x - along * across, y - along * down))
}

/// Negative inside. A text has none, since its letters are drawn otherwise.
pub(super) fn distance(form: &Form, point @ (x, y): Point) -> f64 {
    match *form {
        Form::Disc { at, radius } => length((x - at.0, y - at.1)) - radius,
        Form::Ring { at, radius, width } => {
            (length((x - at.0, y - at.1)) - radius).abs() - width / 2.0
        }
        Form::Line { ref points, width } => {
            let nearest =
                |least: f64, ends: &[Point]| least.min(from_segment(point, ends[0], ends[1]));
            points.windows(2).fold(f64::MAX, nearest) - width / 2.0
        }
        Form::Polygon(ref points) => {
            let (mut least, mut is_inside) = (f64::MAX, false);
            for (&from, &to) in points.iter().zip(points.iter().cycle().skip(1)) {
                least = least.min(from_segment(point, from, to));
                is_inside ^= (from.1 > y) != (to.1 > y)
                    && x < from.0 + (y - from.1) * (to.0 - from.0) / (to.1 - from.1);
            }
            if is_inside { -least } else { least }
        }
        Form::Tile { at, size, radius } => {
            let across = (x - at.0).abs() - size.0 / 2.0 + radius;
            let down = (y - at.1).abs() - size.1 / 2.0 + radius;
            length((across.max(0.0), down.max(0.0))) + across.max(down).min(0.0) - radius
        }
        Form::Text { .. } => f64::MAX,
    }
}

/// The least and greatest corners of a box that holds a form.
pub(super) fn bounds(form: &Form) -> [Point; 2] {
    let (points, reach) = match form {
        Form::Disc { at, radius } => (std::slice::from_ref(at), (*radius, *radius)),
        Form::Ring { at, radius, width } => {
            (std::slice::from_ref(at), (radius + width, radius + width))
        }
        Form::Line { points, width } => (&points[..], (width / 2.0, width / 2.0)),
        Form::Polygon(points) => (&points[..], (0.0, 0.0)),
        Form::Tile { at, size, .. } => (std::slice::from_ref(at), (size.0 / 2.0, size.1 / 2.0)),
        // It may stand on either side of its place, and in a wide font.
        Form::Text { at, size, text, .. } => {
            (std::slice::from_ref(at), (1.5 * size * width_of(text), *size))
        }
    };
    let corner = |pick: fn(f64, f64) -> f64, way: f64| {
        let reached = points.iter().map(|(x, y)| (x + way * reach.0, y + way * reach.1));
        reached
            .reduce(|one, other| (pick(one.0, other.0), pick(one.1, other.1)))
            .unwrap_or_default()
    };
    [corner(f64::min, -1.0), corner(f64::max, 1.0)]
}
