//! The inner parts of a round, dealt into batches of nearly equal cost as they are listed.

use super::lanes::LANES;
use super::plan::{Plan, Stage};

/// The budget is cut into this many bands of cost.
const BANDS: usize = 256;

/// Clicks on one dial, which is named by its place in [`Plan::dials`].
#[derive(Clone, Copy)]
pub(super) struct Run {
    pub(super) rank: u16,
    pub(super) clicks: u16,
}

/// Up to one inner part for each lane, all of one stage.
#[derive(Clone, Default)]
pub(super) struct Batch {
    pub(super) stage: Stage,
    /// That of the cheapest.
    pub(super) cost: i64,
    runs: Vec<Run>,
    /// Where each part's runs end.
    ends: Vec<u32>,
}

impl Batch {
    pub(super) fn lanes(&self) -> usize {
        self.ends.len()
    }

    /// A part's first run is on the dial that costs nothing, and may be empty.
    pub(super) fn part(&self, lane: usize) -> &[Run] {
        let start = lane.checked_sub(1).map_or(0, |before| self.ends[before]);
        &self.runs[start as usize..self.ends[lane] as usize]
    }

    pub(super) fn parts(&self) -> impl Iterator<Item = &[Run]> {
        (0..self.lanes()).map(|lane| self.part(lane))
    }

    /// Returns the batch if that fills it.
    fn push(&mut self, stage: Stage, cost: i64, part: &[Run]) -> Option<Self> {
        if self.ends.is_empty() {
            self.ends.reserve(LANES);
            self.runs.reserve(LANES * (part.len() + 1));
            (self.stage, self.cost) = (stage, cost);
        }
        self.cost = self.cost.min(cost);
        self.runs.extend_from_slice(part);
        self.ends.push(self.runs.len() as u32);
        (self.lanes() == LANES).then(|| std::mem::take(self))
    }
}

/// Counts through the parts of one stage. The dial that costs nothing takes the clicks left over.
struct Parts {
    stage: Stage,
    /// The first, and then the others from the dearest down.
    runs: Vec<Run>,
    cost: i64,
    /// The most that a part may cost.
    room: i64,
}

impl Parts {
    fn new(stage: Stage, costs: &[i64], steps: usize, budget: i64) -> Option<Self> {
        let room = budget - (steps - stage.clicks) as i64 * stage.least_outer;
        let runs = vec![Run { rank: 0, clicks: stage.clicks as u16 }];
        let mut parts = Self { stage, runs, cost: 0, room };
        (room >= 0 && (!stage.shares_a_dial() || parts.add(stage.inner_dials - 1, costs)))
            .then_some(parts)
    }

    /// Moves a click from the free dial to one that is no dearer than the last, if it fits.
    fn add(&mut self, rank: usize, costs: &[i64]) -> bool {
        if self.runs[0].clicks == 0 || self.cost + costs[rank] > self.room {
            return false;
        }
        self.runs[0].clicks -= 1;
        self.cost += costs[rank];
        match self.runs.last_mut() {
            Some(last) if usize::from(last.rank) == rank => last.clicks += 1,
            _ => self.runs.push(Run { rank: rank as u16, clicks: 1 }),
        }
        true
    }

    /// Goes on like an odometer. False after the last part.
    fn advance(&mut self, costs: &[i64]) -> bool {
        let mut rank = 1;
        while rank < self.stage.inner_dials {
            if self.add(rank, costs) {
                return true;
            }
            let Some(last) = self.runs.pop().filter(|last| last.rank > 0) else { break };
            self.runs[0].clicks += last.clicks;
            self.cost -= i64::from(last.clicks) * costs[usize::from(last.rank)];
            rank = usize::from(last.rank) + 1;
        }
        false
    }
}

pub(super) struct Batches {
    costs: Vec<i64>,
    steps: usize,
    budget: i64,
    stages: std::vec::IntoIter<Stage>,
    parts: Option<Parts>,
    bands: Vec<Batch>,
    ready: Vec<Batch>,
}

impl Batches {
    pub(super) fn new(plan: &Plan, steps: usize, budget: i64) -> Self {
        Self {
            costs: plan.costs.clone(),
            steps,
            budget,
            stages: plan.stages.clone().into_iter(),
            parts: None,
            bands: vec![Batch::default(); BANDS + 1],
            ready: Vec::new(),
        }
    }

    /// Files parts until a batch is full or the stage is over.
    fn deal(&mut self, mut parts: Parts) {
        let scale = BANDS as f64 / self.budget.max(1) as f64;
        while self.ready.is_empty() {
            let band = (parts.cost as f64 * scale) as usize;
            self.ready.extend(self.bands[band].push(parts.stage, parts.cost, &parts.runs));
            if !parts.advance(&self.costs) {
                return self.gather_the_rest();
            }
        }
        self.parts = Some(parts);
    }

    /// Joins the bands that never filled, with the cheapest to be taken first.
    fn gather_the_rest(&mut self) {
        let mut joined = Batch::default();
        for band in self.bands.iter_mut().filter(|band| band.lanes() > 0).map(std::mem::take) {
            self.ready
                .extend(band.parts().filter_map(|part| joined.push(band.stage, band.cost, part)));
        }
        self.ready.extend((joined.lanes() > 0).then_some(joined));
        self.ready.reverse();
    }
}

impl Iterator for Batches {
    type Item = Batch;

    fn next(&mut self) -> Option<Batch> {
        while self.ready.is_empty() {
            match self.parts.take() {
                Some(parts) => self.deal(parts),
                None => {
                    self.parts =
                        Parts::new(self.stages.next()?, &self.costs, self.steps, self.budget);
                }
            }
        }
        self.ready.pop()
    }
}
