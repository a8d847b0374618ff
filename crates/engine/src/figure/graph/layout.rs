//! Where a graph's vertices stand, unless someone has placed them.

use super::plane::{Bounds, CENTRE, apart};
use crate::figure::Point;
use crate::network::Network;

const MARGIN: f64 = 13.0;
const MARGIN_FOR_STUBS: f64 = 20.0;
const SINK_APART: Point = (67.0, 93.0);
const BUSY_SINK: usize = 5;

/// Whether edges to the sink would cross everything, so that it is set apart from the rest.
pub fn has_busy_sink(network: &Network) -> bool {
    let sink = network.chips().len();
    (0..sink).filter(|&from| network.edges(from).any(|(to, _)| to == sink)).count() > BUSY_SINK
}

/// A place for each vertex, from 0 to 100 across and down, at distances close to those in the graph.
pub fn lay_out(network: &Network) -> Vec<Point> {
    let is_apart = has_busy_sink(network);
    let count = network.chips().len() + usize::from(network.graph().sink.is_some() && !is_apart);
    let hops = hop_counts(network, count);
    let on_circle = |index: usize| {
        let turn = 1.25 + 2.0 * index as f64 / count as f64;
        let (sin, cos) = (std::f64::consts::PI * turn).sin_cos();
        (cos, sin)
    };
    let mut places = Vec::from_iter((0..count).map(on_circle));
    let rounds = match count {
        0..2 => 0,
        2..60 => 240,
        _ => 60,
    };
    for _ in 0..rounds {
        for vertex in 0..count {
            places[vertex] = relaxed(places[vertex], &places, &hops[vertex]);
        }
    }
    level(&mut places);
    fit(&mut places, if is_apart { MARGIN_FOR_STUBS } else { MARGIN });
    places.extend(is_apart.then_some(SINK_APART));
    places
}

/// Stress majorisation: a vertex moves to where the others, the near ones most, would have it.
fn relaxed(place: Point, places: &[Point], hops: &[f64]) -> Point {
    let (mut x, mut y, mut weights) = (0.0, 0.0, 0.0);
    for (&other, &wanted) in places.iter().zip(hops) {
        if wanted > 0.0 {
            let stretch = wanted / apart(place, other).max(f64::EPSILON);
            let weight = 1.0 / (wanted * wanted);
            x += (other.0 + (place.0 - other.0) * stretch) * weight;
            y += (other.1 + (place.1 - other.1) * stretch) * weight;
            weights += weight;
        }
    }
    (x / weights, y / weights)
}

/// Parts that are not joined count as a little further apart than most that are.
fn hop_counts(network: &Network, count: usize) -> Vec<Vec<f64>> {
    let mut around = vec![Vec::new(); count];
    for from in 0..network.chips().len() {
        for (to, _) in network.edges(from).filter(|&(to, _)| to < count) {
            around[from].push(to);
            around[to].push(from);
        }
    }
    let unjoined = (count as f64).sqrt() + 0.5;
    let from = |origin: usize| {
        let (mut hops, mut reached, mut done) = (vec![None; count], vec![origin], 0);
        hops[origin] = Some(0.0);
        while done < reached.len() && reached.len() < count {
            let vertex = reached[done];
            for &next in &around[vertex] {
                if hops[next].is_none() {
                    hops[next] = hops[vertex].map(|hops| hops + 1.0);
                    reached.push(next);
                }
            }
            done += 1;
        }
        hops.into_iter().map(|hops| hops.unwrap_or(unjoined)).collect()
    };
    (0..count).map(from).collect()
}

/// Turns the drawing so that the first two vertices stand side by side.
fn level(places: &mut [Point]) {
    let [first, second, ..] = *places else { return };
    let (cos, sin) = super::plane::heading(first, second);
    for (x, y) in places {
        (*x, *y) = (*x * cos + *y * sin, *y * cos - *x * sin);
    }
}

fn fit(places: &mut [Point], margin: f64) {
    let bounds = places.iter().fold(Bounds::NONE, |all, &at| all.with(Bounds::square(at, 0.0)));
    let (middle, (across, down)) = (bounds.middle(), bounds.size());
    let scale = (100.0 - 2.0 * margin) / across.max(down).max(f64::EPSILON);
    for (x, y) in places {
        (*x, *y) = (CENTRE.0 + (*x - middle.0) * scale, CENTRE.1 + (*y - middle.1) * scale);
    }
}
