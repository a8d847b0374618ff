//! How a search is cut up.
//!
//! Order does not matter, so a play is an *inner* part, its cheapest clicks, and an *outer* one.
//! Each lane of a batch holds another inner part, and a depth-first walk over the outer parts then
//! makes the same click in every lane.
//!
//! The inner part takes every click on the few cheapest dials. If those are too few to fill the
//! lanes with different parts, it takes the next cheapest clicks as well.

use super::bound::BARRED;

/// Plays are counted by their cost in this many bands, which is close enough for planning.
const BANDS: usize = 256;
/// Fewer would leave most lanes empty.
const FEWEST_PARTS: f64 = 8000.0;
const MOST_INNER_DIALS: usize = 24;
/// An inner part should share its setting up among at least this many plays.
const PLAYS_PER_PART: f64 = 250.0;
/// In a long game each cheap dial left outside means long runs of clicks that end in few plays.
const PLAYS_PER_PART_WHEN_LONG: f64 = 50.0;
const LONG_GAME: usize = 16;
/// Parts that are topped up make a stage for each dial. It takes about this many to fill a stage's
/// lanes, which is worth more than sharing, down to so few plays a part.
const PARTS_PER_DIAL: f64 = 2000.0;
const FEWEST_PLAYS_PER_PART: f64 = 10.0;

pub(super) struct Plan {
    /// Those that may be clicked, cheapest first. The first costs nothing.
    pub(super) dials: Vec<usize>,
    pub(super) costs: Vec<i64>,
    /// Each play belongs to one.
    pub(super) stages: Vec<Stage>,
}

/// Inner parts that go with the same outer ones.
#[derive(Clone, Copy, Default)]
pub(super) struct Stage {
    /// Those of an inner part.
    pub(super) clicks: usize,
    /// They fall on this many of the cheapest dials.
    pub(super) inner_dials: usize,
    /// The rank of the cheapest outer dial, and its cost.
    pub(super) first_outer: usize,
    pub(super) least_outer: i64,
}

impl Stage {
    /// If so, every inner part has a click on it.
    pub(super) fn shares_a_dial(self) -> bool {
        self.first_outer < self.inner_dials
    }
}

/// Counts multisets by size and by band of cost, one more dial at a time.
pub(super) struct Census {
    band: f64,
    ways: Vec<[f64; BANDS + 1]>,
}

impl Census {
    fn new(steps: usize, budget: i64) -> Self {
        let mut ways = vec![[0.0; BANDS + 1]; steps + 1];
        ways[0][0] = 1.0;
        Self { band: budget.max(1) as f64 / BANDS as f64, ways }
    }

    pub(super) fn of(costs: &[i64], steps: usize, budget: i64) -> Self {
        let mut census = Self::new(steps, budget);
        costs.iter().for_each(|&cost| census.add_dial(cost));
        census
    }

    /// About how many whole plays cost no more than this.
    pub(super) fn plays(&self, cost: i64) -> f64 {
        self.within(self.ways.len() - 1, cost)
    }

    fn add_dial(&mut self, cost: i64) {
        let bands = (cost as f64 / self.band).round() as usize;
        let mut rows = self.ways.iter_mut();
        let Some(mut fewer) = rows.next().filter(|_| bands <= BANDS) else { return };
        for ways in rows {
            ways[bands..].iter_mut().zip(&*fewer).for_each(|(ways, more)| *ways += more);
            fewer = ways;
        }
    }

    /// About how many multisets of a size cost no more than this.
    pub(super) fn within(&self, clicks: usize, cost: i64) -> f64 {
        if cost < 0 {
            0.0
        } else {
            self.ways[clicks].iter().take((cost as f64 / self.band).round() as usize + 1).sum()
        }
    }
}

impl Plan {
    /// `plays` is about how many plays the budget allows.
    pub(super) fn new(costs: &[i64], steps: usize, budget: i64, plays: f64) -> Self {
        let mut dials: Vec<usize> = (0..costs.len()).filter(|&dial| costs[dial] < BARRED).collect();
        dials.sort_unstable_by_key(|&dial| (costs[dial], dial));
        let costs: Vec<i64> = dials.iter().map(|&dial| costs[dial]).collect();
        let cost = |rank: usize| costs.get(rank).copied().unwrap_or(budget + 1);

        // For each dial, about how many inner parts of each size use none dearer.
        let mut census = Census::new(steps, budget);
        let (mut whole_dials, mut parts_of_size) = (1, vec![0.0; steps + 1]);
        let sharing = if steps >= LONG_GAME { PLAYS_PER_PART_WHEN_LONG } else { PLAYS_PER_PART };
        let most_parts = (plays / sharing).max(FEWEST_PARTS);
        for rank in (0..costs.len()).take_while(|&rank| cost(rank) <= budget) {
            census.add_dial(cost(rank));
            let followed_by = |clicks: usize, next: i64| {
                census.within(clicks, budget - (steps - clicks) as i64 * next)
            };
            if rank == whole_dials
                && rank < MOST_INNER_DIALS
                && (0..=steps).map(|clicks| followed_by(clicks, cost(rank + 1))).sum::<f64>()
                    <= most_parts
            {
                whole_dials += 1;
            }
            for (clicks, parts) in parts_of_size.iter_mut().enumerate().skip(1) {
                *parts += followed_by(clicks - 1, cost(rank));
            }
        }
        let filling = (PARTS_PER_DIAL * costs.len() as f64).min(plays / FEWEST_PLAYS_PER_PART);
        let fewest = (1..steps)
            .take_while(|&clicks| parts_of_size[clicks] <= (plays / PLAYS_PER_PART).max(filling))
            .count();

        let whole = (fewest..=steps).rev().map(|clicks| (clicks, whole_dials, whole_dials));
        let topped_up =
            (whole_dials..costs.len()).filter(|_| fewest > 0).map(|rank| (fewest, rank + 1, rank));
        let stage = |(clicks, inner_dials, first_outer)| Stage {
            clicks,
            inner_dials,
            first_outer,
            least_outer: cost(first_outer),
        };
        let stages = whole.chain(topped_up).map(stage).collect();
        Self { dials, costs, stages }
    }
}
