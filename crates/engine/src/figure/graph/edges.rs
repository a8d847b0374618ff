//! How large a graph's vertices are, and the way that each edge takes between them.

use super::plane::{Bounds, CENTRE, apart, between, cheapest, heading, stepped};
use crate::error::grouped;
use crate::figure::Point;
use crate::figure::shapes::width_of;

const LARGEST_RADIUS: f64 = 8.5;
/// Past this many, edges are plain lines.
const DETAILED_EDGES: usize = 300;
const PIECES: usize = 20;
const BOWS: [f64; 5] = [0.16, 0.28, 0.4, 0.55, 0.7];

/// One edge as it is drawn.
#[derive(Clone, Debug, PartialEq, serde::Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct GraphArrow {
    /// Its source.
    pub from: usize,
    /// Its target.
    pub to: usize,
    /// Points that a chip passes at even intervals.
    pub path: Vec<Point>,
    /// The corners of its head.
    pub head: Vec<Point>,
    /// Such as `×2`, and empty for a single edge.
    pub label: String,
    /// The middle of that.
    pub label_at: Point,
}

/// All of a graph's drawing that follows from its places. Lengths are hundredths of the stage.
#[derive(Clone, Debug, PartialEq, serde::Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct GraphDrawing {
    /// A vertex's radius.
    pub radius: f64,
    /// The font size of an arrow's label.
    pub label_size: f64,
    /// The edges, unless there are very many.
    pub arrows: Vec<GraphArrow>,
    /// Or else the vertices that a plain line joins, two by two.
    pub lines: Vec<usize>,
}

impl GraphDrawing {
    /// Edges are source, target and multiplicity. With `stubs`, those to the last vertex are short.
    pub fn new(places: &[Point], edges: &[(usize, usize, u64)], stubs: bool) -> Self {
        let count = places.len();
        let edges = edges.iter().filter(|edge| edge.0.max(edge.1) < count);
        let mut joined = vec![false; count * count];
        edges.clone().for_each(|&(from, to, _)| joined[from * count + to] = true);
        let radius = radius_of(places);
        let label_size = (radius * 0.7).clamp(1.8, 4.0);
        let mut drawing = Self { radius, label_size, arrows: Vec::new(), lines: Vec::new() };
        let is_plain = edges.clone().count() > DETAILED_EDGES;
        for &(from, to, _) in edges.clone() {
            let (has_way_back, start) = (joined[to * count + from], places[from]);
            if is_plain {
                if from < to || !has_way_back {
                    drawing.lines.extend([from, to]);
                }
                continue;
            }
            let is_stub = stubs && to == count - 1;
            let path = if is_stub {
                vec![start, stepped(start, heading(CENTRE, start), 2.0 * radius, 0.0)]
            } else if from == to {
                looped(start, radius)
            } else {
                bowed(start, places[to], bow_of(start, places[to], places, radius, has_way_back))
            };
            let (at, way) = along(&path, if is_stub { 0.9 } else { 0.57 });
            let scale = (radius / LARGEST_RADIUS).sqrt();
            let corner = |ahead: f64, left: f64| stepped(at, way, ahead * scale, left * scale);
            let head = vec![corner(1.9, 0.0), corner(-1.7, 1.7), corner(-1.7, -1.7)];
            let (label, label_at) = (String::new(), at);
            drawing.arrows.push(GraphArrow { from, to, path, head, label, label_at });
        }
        let mut taken = Vec::from_iter(places.iter().map(|&at| Bounds::square(at, 2.0 * radius)));
        let marks = drawing.marks();
        for (arrow, &(_, to, times)) in drawing.arrows.iter_mut().zip(edges) {
            if times > 1 {
                arrow.label = format!("×{}", grouped(&times));
                let size = label_room(&arrow.label, label_size);
                let spots = label_spots(&arrow.path, size, stubs && to == count - 1);
                let room = |spot: usize| Bounds::around(spots[spot], size);
                let cost = |spot| 9.0 * room(spot).overlap(&taken) + room(spot).overlap(&marks);
                let best = cheapest(spots.len(), &cost);
                arrow.label_at = spots[best];
                taken.push(room(best));
            }
        }
        drawing
    }

    /// Small boxes that cover the arrows, for text to keep off.
    pub(super) fn marks(&self) -> Vec<Bounds> {
        let mut marks = Vec::new();
        for GraphArrow { path, head, .. } in &self.arrows {
            let spot = |piece: usize| along(path, piece as f64 / PIECES as f64).0;
            marks.extend((0..=PIECES).map(|piece| Bounds::square(spot(piece), 0.8)));
            marks.extend(head.iter().map(|&corner| Bounds::square(corner, 0.8)));
        }
        marks
    }

    /// Where a chip is on its way along an edge, and which way it is heading.
    pub(super) fn passing(
        &self,
        places: &[Point],
        edge: (usize, usize),
        share: f64,
    ) -> (Point, Point) {
        along(&self.path(places, edge), share)
    }

    pub(super) fn path(&self, places: &[Point], (from, to): (usize, usize)) -> Vec<Point> {
        let place = |vertex: usize| places.get(vertex).copied().unwrap_or(CENTRE);
        let arrow = self.arrows.iter().find(|arrow| (arrow.from, arrow.to) == (from, to));
        arrow.map_or_else(|| vec![place(from), place(to)], |arrow| arrow.path.clone())
    }
}

/// The room that a text needs, also in a wide bold font.
pub(super) fn label_room(text: &str, size: f64) -> Point {
    (width_of(text) * size * 1.15, size)
}

fn radius_of(places: &[Point]) -> f64 {
    let mut gap = f64::MAX;
    for (index, &place) in places.iter().enumerate() {
        gap = places[..index].iter().fold(gap, |gap, &other| gap.min(apart(place, other)));
    }
    (gap * 0.33).clamp(2.0, LARGEST_RADIUS)
}

/// The point at a share of a path, and the heading there.
fn along(path: &[Point], share: f64) -> (Point, Point) {
    let reached = share * (path.len() - 1) as f64;
    let piece = (reached as usize).min(path.len() - 2);
    let (from, to) = (path[piece], path[piece + 1]);
    (between(from, to, reached - piece as f64), heading(from, to))
}

fn traced(point: &dyn Fn(f64) -> Point) -> Vec<Point> {
    (0..=PIECES).map(|piece| point(piece as f64 / PIECES as f64)).collect()
}

fn looped(at: Point, radius: f64) -> Vec<Point> {
    let outwards = heading(CENTRE, at);
    traced(&|share| {
        let (sin, cos) = (std::f64::consts::TAU * share).sin_cos();
        stepped(at, outwards, 0.9 * radius * sin, 0.9 * radius * (cos - 1.0))
    })
}

fn bowed(from: Point, to: Point, bow: f64) -> Vec<Point> {
    if bow == 0.0 {
        return vec![from, to];
    }
    let control = stepped(from, (to.0 - from.0, to.1 - from.1), 0.5, bow);
    traced(&|share| between(between(from, control, share), between(control, to, share), share))
}

/// How far an edge bows to its left, as a share of its length, to pass clear of the other vertices.
/// Where there is a way back it always does, so that the two do not overlap.
fn bow_of(from: Point, to: Point, places: &[Point], radius: f64, has_way_back: bool) -> f64 {
    let ((across, down), length) = (heading(from, to), apart(from, to));
    let left_of = |(x, y): Point| (x - from.0) * down - (y - from.1) * across;
    let crowding = |bow: f64| {
        let mut worst = 0.0_f64;
        for &place in places {
            let share = ((place.0 - from.0) * across + (place.1 - from.1) * down) / length;
            if share > 0.001 && share < 0.999 {
                let aside = left_of(place) - 2.0 * share * (1.0 - share) * bow * length;
                let slope = 2.0 * bow * (1.0 - 2.0 * share);
                worst = worst.max(1.4 * radius - aside.abs() / (1.0 + slope * slope).sqrt());
            }
        }
        worst
    };
    let inwards = if left_of(CENTRE) < -1e-6 { -1.0 } else { 1.0 };
    let mut bows = if has_way_back { BOWS.to_vec() } else { vec![0.0] };
    for bow in BOWS.iter().filter(|_| !has_way_back) {
        bows.extend([bow * inwards, -bow * inwards]);
    }
    bows[cheapest(bows.len(), &|choice| crowding(bows[choice]))]
}

/// Where an edge's label may stand, the best first: beside it, or past the end of a stub.
fn label_spots(path: &[Point], (across, down): Point, is_stub: bool) -> Vec<Point> {
    let reach = |(x, y): Point| (x.abs() * across + y.abs() * down) / 2.0 + down / 4.0;
    let (end, way) = along(path, 1.0);
    let mut spots = Vec::from_iter(is_stub.then(|| stepped(end, way, reach(way), 0.0)));
    for further in [0.0, down / 2.0, down] {
        for side in [1.0, -1.0] {
            for share in if is_stub { [0.9, 0.8, 1.0] } else { [0.45, 0.57, 0.33] } {
                let (at, way) = along(path, share);
                spots.push(stepped(at, way, 0.0, side * (reach((way.1, way.0)) + further)));
            }
        }
    }
    spots
}
