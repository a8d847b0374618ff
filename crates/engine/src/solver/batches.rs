//! The inner parts of a round, dealt into batches of nearly equal cost as they are listed.

use super::lanes::LANES;
use super::plan::Plan;

/// The budget is cut into this many bands of cost.
const BANDS: usize = 256;

/// Up to one inner part for each lane, all with the same number of clicks.
#[derive(Clone, Default)]
pub(super) struct Batch {
    pub(super) clicks: usize,
    /// That of the cheapest.
    pub(super) cost: i64,
    pub(super) lanes: usize,
    /// Each part's clicks on each inner dial.
    counts: Vec<u16>,
}

impl Batch {
    pub(super) fn counts(&self, lane: usize) -> &[u16] {
        let dials = self.counts.len() / self.lanes;
        &self.counts[lane * dials..][..dials]
    }

    pub(super) fn parts(&self) -> impl Iterator<Item = &[u16]> {
        self.counts.chunks(self.counts.len() / self.lanes)
    }

    /// Returns the batch if that fills it.
    fn push(&mut self, clicks: usize, cost: i64, counts: &[u16]) -> Option<Self> {
        if self.lanes == 0 {
            self.counts.reserve(LANES * counts.len());
            (self.clicks, self.cost) = (clicks, cost);
        }
        (self.cost, self.lanes) = (self.cost.min(cost), self.lanes + 1);
        self.counts.extend_from_slice(counts);
        (self.lanes == LANES).then(|| std::mem::take(self))
    }
}

pub(super) struct Batches {
    costs: Vec<i64>,
    least_outer: i64,
    steps: usize,
    budget: i64,
    /// The outer clicks of the plays being dealt, and then of those to come.
    outer_clicks: std::ops::RangeInclusive<usize>,
    /// The next part, with its clicks, its cost and the most that it may cost.
    next: Option<(Vec<u16>, usize, i64, i64)>,
    bands: Vec<Batch>,
    ready: Vec<Batch>,
}

impl Batches {
    pub(super) fn new(plan: &Plan, costs: &[i64], steps: usize, budget: i64) -> Self {
        Self {
            costs: plan.inner.iter().map(|&dial| costs[dial]).collect(),
            least_outer: plan.least_outer,
            steps,
            budget,
            outer_clicks: 0..=steps,
            next: None,
            bands: vec![Batch::default(); BANDS + 1],
            ready: Vec::new(),
        }
    }

    /// Files the next part, and counts on like an odometer. The free dial takes the clicks left over.
    fn deal(&mut self) -> Option<Batch> {
        let (counts, clicks, cost, room) = self.next.as_mut()?;
        let band = (*cost * BANDS as i64 / self.budget.max(1)) as usize;
        let filled = self.bands[band].push(*clicks, *cost, counts);
        for dial in 1..counts.len() {
            if counts[0] > 0 && *cost + self.costs[dial] <= *room {
                (counts[0], counts[dial], *cost) =
                    (counts[0] - 1, counts[dial] + 1, *cost + self.costs[dial]);
                return filled;
            }
            *cost -= i64::from(counts[dial]) * self.costs[dial];
            counts[0] += std::mem::take(&mut counts[dial]);
        }
        self.next = None;
        self.gather_the_rest();
        filled
    }

    /// Joins the bands that never filled, with the cheapest to be taken first.
    fn gather_the_rest(&mut self) {
        let mut joined = Batch::default();
        for band in self.bands.iter_mut().filter(|band| band.lanes > 0).map(std::mem::take) {
            self.ready.extend(
                band.parts().filter_map(|counts| joined.push(band.clicks, band.cost, counts)),
            );
        }
        self.ready.extend((joined.lanes > 0).then_some(joined));
        self.ready.reverse();
    }
}

impl Iterator for Batches {
    type Item = Batch;

    fn next(&mut self) -> Option<Batch> {
        loop {
            if let Some(batch) = self.ready.pop().or_else(|| self.deal()) {
                return Some(batch);
            }
            if self.next.is_none() && self.ready.is_empty() {
                let outer = self.outer_clicks.next()?;
                let room = Some(self.budget - outer as i64 * self.least_outer)
                    .filter(|&room| room >= 0)?;
                let mut counts = vec![0; self.costs.len()];
                counts[0] = (self.steps - outer) as u16;
                self.next = Some((counts, self.steps - outer, 0, room));
            }
        }
    }
}
