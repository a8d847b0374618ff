//! How a search is cut up.
//!
//! Order does not matter, so a play is some clicks on the cheap *inner* dials and some on the
//! *outer* ones. Each lane of a batch holds another inner part, and a depth-first walk over the
//! outer parts then makes the same click in every lane.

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

pub(super) struct Plan {
    /// Cheapest first. The first costs nothing.
    pub(super) inner: Vec<usize>,
    /// Dearest first, so that the last click of a walk has the widest choice.
    pub(super) outer: Vec<usize>,
    /// The cost of the cheapest outer dial.
    pub(super) least_outer: i64,
    /// Of the outer dials alone.
    pub(super) outer_census: Census,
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
        let sharing = if steps >= LONG_GAME { PLAYS_PER_PART_WHEN_LONG } else { PLAYS_PER_PART };
        let most_parts = (plays / sharing).max(FEWEST_PARTS);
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
        let outer_costs: Vec<i64> = outer.iter().map(|&dial| costs[dial]).collect();
        Self {
            inner: dials,
            outer,
            least_outer,
            outer_census: Census::of(&outer_costs, steps, budget),
        }
    }
}
