//! Reading a coarse octant at the cells of a finer one.

use super::octant::{Extent, Octant};

/// A place between two rows or columns.
#[derive(Clone, Copy)]
struct Stop {
    before: usize,
    share: f64,
}

pub(super) struct Stretch(Vec<Stop>);

fn between(first: f64, second: f64, share: f64) -> f64 {
    first + (second - first) * share
}

impl Stretch {
    pub(super) fn new(coarse: Extent, fine: Extent, ratio: f64) -> Self {
        let stop = |index| {
            let place = (fine.distance(index) / ratio - coarse.distance(0)).max(0.0);
            Stop { before: place as usize, share: place.fract() }
        };
        Self((0..fine.rows).map(stop).collect())
    }

    /// The coarse row at or before a fine one.
    pub(super) fn coarse_row(&self, row: usize) -> usize {
        self.0[row].before
    }

    /// The values along one fine row.
    pub(super) fn row(&self, coarse: &Octant<f64>, row: usize) -> impl Iterator<Item = f64> {
        let Stop { before, share } = self.0[row];
        let line: Vec<f64> = (0..before + 2)
            .map(|column| between(coarse.at(before, column), coarse.at(before + 1, column), share))
            .collect();
        self.0[..=row]
            .iter()
            .map(move |stop| between(line[stop.before], line[stop.before + 1], stop.share))
    }
}
