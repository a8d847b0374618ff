//! How a search is cut up.
//!
//! Order does not matter, so a play is some clicks on the cheap *inner* dials and some on the
//! *outer* ones. Each lane of a batch holds another inner part, and a depth-first walk over the
//! outer parts then makes the same click in every lane.

use super::lanes::LANES;

/// Plays are counted by their cost in this many bands, which is close enough for planning.
const BANDS: usize = 96;
/// Keeps the inner parts at about 100 MB.
const MOST_PARTS: f64 = 1.5e6;
/// Fewer would leave most lanes empty.
const FEWEST_PARTS: f64 = 8000.0;
const MOST_INNER_DIALS: usize = 24;
/// An inner part should share its setting up among at least this many plays.
const PLAYS_PER_PART: f64 = 100.0;

pub(super) struct Plan {
    /// Cheapest first.
    pub(super) inner: Vec<usize>,
    /// Dearest first, so that the last click of a walk has the widest choice.
    pub(super) outer: Vec<usize>,
    /// In order of their number of clicks, then of cost.
    pub(super) parts: Vec<Part>,
    /// Ranges of parts with the same number of clicks, cheapest first.
    pub(super) batches: Vec<std::ops::Range<usize>>,
    /// The counts of every part, one for each inner dial.
    counts: Vec<u16>,
}

pub(super) struct Part {
    pub(super) clicks: usize,
    pub(super) cost: i64,
    start: usize,
}

/// Counts multisets by size and by band of cost, one more dial at a time.
struct Census {
    band: f64,
    ways: Vec<[f64; BANDS + 1]>,
}

impl Census {
    fn new(steps: usize, budget: i64) -> Self {
        let mut ways = vec![[0.0; BANDS + 1]; steps + 1];
        ways[0][0] = 1.0;
        Self { band: budget.max(1) as f64 / BANDS as f64, ways }
    }

    fn add_dial(&mut self, cost: i64) {
        let bands = (cost as f64 / self.band).round() as usize;
        for clicks in 1..self.ways.len() {
            for band in bands..=BANDS {
                self.ways[clicks][band] += self.ways[clicks - 1][band - bands];
            }
        }
    }

    fn within(&self, clicks: usize, cost: i64) -> f64 {
        if cost < 0 {
            0.0
        } else {
            self.ways[clicks].iter().take((cost as f64 / self.band).round() as usize + 1).sum()
        }
    }
}

/// About how many plays cost no more than `budget`.
pub(super) fn estimate(costs: &[i64], steps: usize, budget: i64) -> f64 {
    let mut census = Census::new(steps, budget);
    costs.iter().for_each(|&cost| census.add_dial(cost));
    census.within(steps, budget)
}

impl Plan {
    pub(super) fn new(costs: &[i64], steps: usize, budget: i64) -> Self {
        let mut dials: Vec<usize> = (0..costs.len()).collect();
        dials.sort_unstable_by_key(|&dial| (costs[dial], dial));
        let most_parts =
            (estimate(costs, steps, budget) / PLAYS_PER_PART).clamp(FEWEST_PARTS, MOST_PARTS);
        let mut census = Census::new(steps, budget);
        let fits = |&(index, &dial): &(usize, &usize)| {
            census.add_dial(costs[dial]);
            let next = dials.get(index + 1).map_or(budget + 1, |&next| costs[next]);
            (0..=steps)
                .map(|clicks| census.within(clicks, budget - (steps - clicks) as i64 * next))
                .sum::<f64>()
                <= most_parts
        };
        let inner_dials =
            dials.iter().enumerate().take(MOST_INNER_DIALS).take_while(fits).count().max(1);
        let outer: Vec<usize> = dials.split_off(inner_dials).into_iter().rev().collect();

        let least_outer = outer.last().map_or(budget + 1, |&dial| costs[dial]);
        let mut plan = Self {
            inner: dials,
            outer,
            parts: Vec::new(),
            batches: Vec::new(),
            counts: Vec::new(),
        };
        for clicks in 0..=steps {
            let first = plan.parts.len();
            let room = budget - (steps - clicks) as i64 * least_outer;
            plan.list_parts(costs, &mut vec![0; inner_dials], inner_dials - 1, clicks, room);
            plan.parts[first..].sort_unstable_by_key(|part| part.cost);
            let end = plan.parts.len();
            plan.batches
                .extend((first..end).step_by(LANES).map(|start| start..end.min(start + LANES)));
        }
        plan.batches.sort_unstable_by_key(|batch| plan.parts[batch.start].cost);
        plan
    }

    /// Shares `left` clicks among the inner dials up to `last`, within `room`. The first costs nothing.
    fn list_parts(
        &mut self,
        costs: &[i64],
        counts: &mut [u16],
        last: usize,
        left: usize,
        room: i64,
    ) {
        if room < 0 {
            return;
        }
        if last == 0 {
            counts[0] = left as u16;
            let cost = counts
                .iter()
                .zip(&self.inner)
                .map(|(&count, &dial)| i64::from(count) * costs[dial])
                .sum();
            self.parts.push(Part {
                clicks: counts.iter().map(|&count| usize::from(count)).sum(),
                cost,
                start: self.counts.len(),
            });
            return self.counts.extend_from_slice(counts);
        }
        let cost = costs[self.inner[last]];
        for count in (0..=left).take_while(|&count| count as i64 * cost <= room) {
            counts[last] = count as u16;
            self.list_parts(costs, counts, last - 1, left - count, room - count as i64 * cost);
        }
    }

    /// A part's clicks on each inner dial.
    pub(super) fn counts(&self, part: &Part) -> &[u16] {
        &self.counts[part.start..][..self.inner.len()]
    }
}
