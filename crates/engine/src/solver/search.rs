//! The search: rounds of growing budget.
//!
//! Early rounds are cheap and find good plays, which shrink the budget that the last round needs.

use super::bound::{BARRED, Bound, PARTS};
use super::endings::Endings;
use super::fingerprint::Fingerprints;
use super::found::Found;
use super::kernel::Layout;
use super::plan::{Census, Plan};
use super::round::{Problem, Round};
use super::sieve::{Sieve, best_depth};
use crate::{Board, ErrorKind, Group, Result};

/// The most clicks that a search takes.
pub const MAX_STEPS: u64 = 1000;
const FIRST_ROUND_PLAYS: f64 = 20_000.0;
const ROUND_GROWTH: f64 = 12.0;
/// About how deep a sieve gets.
const USUAL_DEPTH: i64 = 6 * PARTS;
/// How many boards are filed between two questions to the caller.
const POLL_BOARDS: usize = 200_000;
/// Past this many clicks times dials, planning a round takes long enough to ask the caller first.
const QUICKLY_PLANNED: usize = 10_000;

/// A search for the best plays of some number of clicks.
#[derive(Clone, Debug)]
pub struct Search {
    pub(super) start: Board,
    pub(super) steps: usize,
    /// The only dials that may be clicked. If none of them is on the board, all may be.
    pub cells: Option<Vec<usize>>,
    /// Also counts the plays with at least this many turns.
    pub at_least: Option<u64>,
    /// How many of those to list.
    pub most_listed: usize,
    /// A good play to start from, as counts. It only saves time.
    pub known: Option<Vec<u64>>,
    /// Keep it at 1 where there are no threads.
    pub threads: usize,
    /// False keeps to portable code, so that it can be tested anywhere.
    pub simd: bool,
    /// Sifts at this depth in turns whether or not it pays, so that small cases can test the sieve.
    pub forced_sieve: Option<u8>,
}

impl Search {
    /// A search on one thread.
    pub fn new(start: Board, steps: u64) -> Result<Self> {
        if steps > MAX_STEPS {
            return Err(ErrorKind::TooLongToSearch.with(&[&steps, &MAX_STEPS]).in_field("steps"));
        }
        let steps = steps as usize;
        Ok(Self {
            start,
            steps,
            cells: None,
            at_least: None,
            most_listed: 0,
            known: None,
            threads: 1,
            simd: true,
            forced_sieve: None,
        })
    }

    /// The dials that may be clicked, in ascending order.
    pub(super) fn open_dials(&self) -> Vec<usize> {
        let dials = 0..self.start.size().dials();
        let cells =
            self.cells.as_ref().filter(|cells| cells.iter().any(|cell| dials.contains(cell)));
        dials.filter(|dial| cells.is_none_or(|cells| cells.contains(dial))).collect()
    }

    /// About how many plays must be ruled out to prove that none scores more than `turns`.
    pub fn plays_to_prove(&self, turns: u64) -> f64 {
        let bound = Bound::new(self, &Group::of_grid(self.start.size()));
        Census::of(&bound.costs, self.steps, bound.budget(turns)).plays(bound.budget(turns))
    }

    /// Searches while `go_on` agrees. That is called often, on this thread, with a rough share done.
    pub fn run(&self, go_on: &mut dyn FnMut(f64) -> bool) -> Found {
        let problem = self.problem();
        let bound = &problem.bound;
        let needed = |found: &Found| {
            bound.budget(self.at_least.map_or(found.turns, |turns| turns.min(found.turns)))
        };
        let mut found = self.first_guess(bound);
        let (mut wanted, mut budget, mut endings) = (FIRST_ROUND_PLAYS, -1, None);
        let plans_quickly = self.steps * bound.costs.len() <= QUICKLY_PLANNED;
        let may_plan = |go_on: &mut dyn FnMut(f64) -> bool| plans_quickly || go_on(0.0);
        while !found.proven {
            if !may_plan(go_on) {
                break;
            }
            let census = Census::of(&bound.costs, self.steps, needed(&found));
            let all_plays = census.plays(needed(&found));
            budget = (1..=48)
                .map(|part| needed(&found) * part / 48)
                .find(|&tried| {
                    all_plays > wanted * 16.0 && tried > budget && census.plays(tried) >= wanted
                })
                .unwrap_or(needed(&found));

            let mut sieve = None;
            let siftable = census.plays(budget) - census.plays(budget - USUAL_DEPTH);
            if siftable >= Endings::cost(self.start.size()) || self.forced_sieve.is_some() {
                let endings = endings
                    .get_or_insert_with(|| Endings::new(self.start.size(), bound, &problem.prints));
                let depth = |endings| match self.forced_sieve {
                    Some(turns) => Some(i64::from(turns.min(8)) * PARTS),
                    None => best_depth(endings, budget, |cost| census.plays(cost)),
                };
                if let Some((endings, depth)) =
                    endings.as_ref().and_then(|endings| Some((endings, depth(endings)?)))
                {
                    let mut filed = 0;
                    let mut poll = |more| {
                        filed += more;
                        filed < POLL_BOARDS || (std::mem::take(&mut filed) > 0 && go_on(0.0))
                    };
                    sieve = Sieve::new(endings, depth, problem.prints.error, &mut poll);
                    if sieve.is_none() {
                        break;
                    }
                }
            }

            if !may_plan(go_on) {
                break;
            }
            let plan = Plan::new(&bound.costs, self.steps, budget, census.plays(budget));
            let round = Round::new(&problem, plan, sieve, budget, found.turns);
            let (result, finished) = round.run(&mut |done| go_on((done / all_plays).min(1.0)));
            // A round that finds nothing better suggests that the next may as well be larger.
            wanted *= if result.turns > found.turns { ROUND_GROWTH } else { ROUND_GROWTH * 4.0 };
            found.update(result);
            if !finished {
                break;
            }
            found.proven = budget >= needed(&found);
        }
        found
    }

    fn problem(&self) -> Problem<'_> {
        let group = Group::of_grid(self.start.size());
        let bound = Bound::new(self, &group);
        let most_turns =
            (0..).map(|bits| 1 << bits).find(|&turns| bound.budget(turns) < 0).unwrap_or(1) - 1;
        let click = |(board, turns): &(Board, u64)| {
            let mut board = board.clone();
            let more = board.click(bound.cheapest()).len() as u64;
            Some((board, turns + more))
        };
        Problem {
            search: self,
            layout: Layout::new(self.start.size(), most_turns, self.simd),
            neighbours: self.start.size().neighbour_table(),
            bases: std::iter::successors(Some((self.start.clone(), 0)), click)
                .take(self.steps + 1)
                .collect(),
            prints: Fingerprints::new(&self.start, &group, self.steps),
            bound,
        }
    }

    /// The known play if it is one of this game's, or else every click on the cheapest dial.
    fn first_guess(&self, bound: &Bound) -> Found {
        let mut counts = vec![0; bound.costs.len()];
        counts[bound.cheapest()] = self.steps as u64;
        let fits = |known: &Vec<u64>| {
            let is_open = |(&count, &cost): (&u64, &i64)| count == 0 || cost < BARRED;
            known.len() == counts.len()
                && known.iter().zip(&bound.costs).all(is_open)
                && known.iter().sum::<u64>() == self.steps as u64
        };
        let counts = self.known.clone().filter(fits).unwrap_or(counts);
        let mut found = Found::default();
        found.offer(self.start.clone().route(&counts).iter().sum(), || counts);
        found
    }
}
