//! The search: rounds of growing budget, each shared among threads.
//!
//! Early rounds are cheap and find good plays, which shrink the budget that the last round needs.

use super::bound::Bound;
use super::kernel::{Chips, Layout};
use super::lanes::{LANES, Lanes};
use super::plan::{Part, Plan, estimate};
use crate::{Board, ErrorKind, Result};
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU64, AtomicUsize};

/// The most clicks that a search takes.
pub const MAX_STEPS: u64 = 1000;
/// The most optimal plays that are listed.
const MOST_OPTIMA: usize = 1000;
const FIRST_ROUND_PLAYS: f64 = 20_000.0;
const ROUND_GROWTH: f64 = 12.0;
/// How many dials' worth of clicks are made between two questions to the caller.
const POLL_WORK: usize = 25_000;

/// A search for the best plays of some number of clicks.
#[derive(Clone, Debug)]
pub struct Search {
    start: Board,
    steps: usize,
    /// Also counts the plays with at least this many turns.
    pub at_least: Option<u64>,
    /// Keep it at 1 where there are no threads.
    pub threads: usize,
    /// False keeps to portable code, so that it can be tested anywhere.
    pub simd: bool,
}

/// What a search found.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Found {
    /// The best score.
    pub turns: u64,
    /// False if the search was stopped, so that a better play may exist and the counts may be low.
    pub proven: bool,
    /// The plays with that score, as counts, up to a thousand of them.
    pub optima: Vec<Vec<u64>>,
    /// How many there are.
    pub optima_count: u64,
    /// The plays that reach [`Search::at_least`].
    pub count: u64,
}

impl Found {
    fn merge(mut self, other: Self) -> Self {
        let count = self.count + other.count;
        if other.turns > self.turns {
            self = other;
        } else if other.turns == self.turns {
            self.optima_count += other.optima_count;
            self.optima.extend(other.optima);
        }
        Self { count, ..self }
    }
}

/// What the threads of a round share.
struct Round<'a> {
    search: &'a Search,
    bound: &'a Bound,
    layout: &'a Layout,
    /// The board and score after each number of clicks on the cheapest dial.
    bases: &'a [(Board, u64)],
    plan: Plan,
    budget: i64,
    best: AtomicU64,
    next_batch: AtomicUsize,
    stopped: AtomicBool,
}

impl Search {
    /// A search on one thread.
    pub fn new(start: Board, steps: u64) -> Result<Self> {
        if steps > MAX_STEPS {
            return Err(ErrorKind::OutOfRange.with(&[&steps, &0, &MAX_STEPS]).in_field("steps"));
        }
        Ok(Self { start, steps: steps as usize, at_least: None, threads: 1, simd: true })
    }

    /// Searches while `go_on` agrees. That is called often, on this thread, with a rough share done.
    pub fn run(&self, go_on: &mut dyn FnMut(f64) -> bool) -> Found {
        let bound = Bound::new(&self.start, self.steps);
        let most_turns =
            (0..).map(|bits| 1 << bits).find(|&turns| bound.budget(turns) < 0).unwrap_or(1) - 1;
        let layout = Layout::new(self.start.size(), most_turns, self.simd);
        let cheapest = bound.costs.iter().position(|&cost| cost == 0).unwrap_or(0);
        let click = |(board, turns): &(Board, u64)| {
            let mut board = board.clone();
            let more = board.click(cheapest).len() as u64;
            Some((board, turns + more))
        };
        let bases: Vec<_> = std::iter::successors(Some((self.start.clone(), 0)), click)
            .take(self.steps + 1)
            .collect();

        let only_cheapest = (0..bound.costs.len())
            .map(|dial| if dial == cheapest { self.steps as u64 } else { 0 })
            .collect();
        let mut found = Found {
            turns: bases[self.steps].1,
            optima: vec![only_cheapest],
            optima_count: 1,
            ..Found::default()
        };
        let (mut wanted, mut budget) = (FIRST_ROUND_PLAYS, -1);
        loop {
            let needed =
                bound.budget(self.at_least.map_or(found.turns, |turns| turns.min(found.turns)));
            let plays = |budget| estimate(&bound.costs, self.steps, budget);
            let is_last = plays(needed) <= wanted * 8.0;
            budget = if is_last {
                needed
            } else {
                (1..=32)
                    .map(|part| needed * part / 32)
                    .find(|&tried| tried > budget && plays(tried) >= wanted)
                    .unwrap_or(needed)
            };
            let share = (plays(budget) / plays(needed)).min(1.0);
            let plan = Plan::new(&bound.costs, self.steps, budget);
            let (best, next_batch, stopped) = (found.turns.into(), 0.into(), false.into());
            let round = Round {
                search: self,
                bound: &bound,
                layout: &layout,
                bases: &bases,
                plan,
                budget,
                best,
                next_batch,
                stopped,
            };
            let result = round.run(&mut |done| go_on(done * share));

            let stopped = round.stopped.into_inner();
            let count = result.count.max(found.count);
            // A round that finds nothing better suggests that the next may as well be larger.
            wanted *= if result.turns > found.turns { ROUND_GROWTH } else { ROUND_GROWTH * 4.0 };
            if result.turns > found.turns
                || (result.turns == found.turns && result.optima_count >= found.optima_count)
            {
                found = result;
            }
            found.count = count;
            found.proven = !stopped
                && budget
                    >= bound
                        .budget(self.at_least.map_or(found.turns, |turns| turns.min(found.turns)));
            if stopped || found.proven {
                found.optima.sort_unstable_by(|a, b| b.cmp(a));
                found.optima.truncate(MOST_OPTIMA);
                return found;
            }
        }
    }
}

impl Round<'_> {
    fn run(&self, go_on: &mut dyn FnMut(f64) -> bool) -> Found {
        let mut poll = || {
            let done = self.next_batch.load(Relaxed).saturating_sub(1) as f64
                / self.plan.batches.len().max(1) as f64;
            self.stopped.fetch_or(!go_on(done.min(1.0)), Relaxed);
        };
        if cfg!(target_arch = "wasm32") || self.search.threads <= 1 {
            return self.work(&mut poll);
        }
        std::thread::scope(|scope| {
            let helpers: Vec<_> =
                (1..self.search.threads).map(|_| scope.spawn(|| self.work(&mut || {}))).collect();
            let own = self.work(&mut poll);
            while !helpers.iter().all(|helper| helper.is_finished()) {
                poll();
                std::thread::yield_now();
            }
            helpers
                .into_iter()
                .map(|helper| helper.join().expect("a search thread does not panic"))
                .fold(own, Found::merge)
        })
    }

    fn work(&self, poll: &mut dyn FnMut()) -> Found {
        let mut states = vec![Lanes::NONE; self.layout.words() * (self.search.steps + 1)];
        let mut walk = Walk {
            round: self,
            chips: Chips::new(),
            parts: &[],
            live: Lanes::NONE,
            outer: Vec::new(),
            found: Found::default(),
            work: 0,
            poll,
        };
        while let Some(batch) = self
            .plan
            .batches
            .get(self.next_batch.fetch_add(1, Relaxed))
            .filter(|_| !self.stopped.load(Relaxed))
        {
            walk.batch(&self.plan.parts[batch.clone()], &mut states);
        }
        walk.found
    }

    /// The score that makes a play worth a look.
    fn threshold(&self) -> u64 {
        self.best.load(Relaxed).min(self.search.at_least.unwrap_or(u64::MAX))
    }
}

/// One thread's walk over the outer clicks of one batch after another.
struct Walk<'a> {
    round: &'a Round<'a>,
    chips: Box<Chips>,
    parts: &'a [Part],
    live: Lanes,
    outer: Vec<usize>,
    found: Found,
    work: usize,
    poll: &'a mut dyn FnMut(),
}

impl<'a> Walk<'a> {
    fn batch(&mut self, parts: &'a [Part], states: &mut [Lanes]) {
        let Round { layout, plan, bases, .. } = self.round;
        (self.parts, self.live) = (parts, Lanes::first(parts.len()));
        let state = &mut states[..layout.words()];
        layout.load(state, parts.iter().map(|part| &bases[usize::from(plan.counts(part)[0])]));

        // Each pass makes one more of every lane's own clicks.
        let mut passes: Vec<Vec<[u64; LANES / 64]>> = Vec::new();
        for (lane, part) in parts.iter().enumerate() {
            let slots = plan
                .counts(part)
                .iter()
                .enumerate()
                .skip(1)
                .flat_map(|(slot, &count)| std::iter::repeat_n(slot, count.into()));
            for (pass, slot) in slots.enumerate() {
                if pass == passes.len() {
                    passes.push(vec![[0; LANES / 64]; plan.inner.len()]);
                }
                passes[pass][slot][lane / 64] |= 1 << (lane % 64);
            }
        }
        for pass in passes {
            plan.inner
                .iter()
                .zip(pass)
                .for_each(|(&dial, lanes)| self.chips.0[layout.places[dial]] = Lanes(lanes));
            self.route(state);
        }
        self.descend(states, 0, self.round.search.steps - parts[0].clicks, parts[0].cost);
    }

    fn route(&mut self, state: &mut [Lanes]) {
        self.round.layout.route(state, &mut self.chips);
        self.work += state.len() / 2;
        if self.work >= POLL_WORK {
            self.work = 0;
            (self.poll)();
        }
    }

    /// `states` starts with the current one, and has room for one more for each click `left`.
    fn descend(&mut self, states: &mut [Lanes], first: usize, left: usize, cost: i64) {
        let Round { layout, plan, bound, .. } = self.round;
        let (state, deeper) = states.split_at_mut(layout.words());
        if left == 0 {
            return self.score(state);
        }
        let least = plan.outer.last().map_or(0, |&dial| bound.costs[dial]);
        for (index, &dial) in plan.outer.iter().enumerate().skip(first).rev() {
            let budget = self.round.budget.min(bound.budget(self.round.threshold()));
            if cost + bound.costs[dial] + (left as i64 - 1) * least > budget
                || self.round.stopped.load(Relaxed)
            {
                return;
            }
            let next = &mut deeper[..state.len()];
            next.copy_from_slice(state);
            self.chips.0[layout.places[dial]] = self.live;
            self.route(next);
            self.outer.push(dial);
            self.descend(deeper, index, left - 1, cost + bound.costs[dial]);
            self.outer.pop();
        }
    }

    fn score(&mut self, state: &[Lanes]) {
        let Round { layout, plan, search, best, .. } = self.round;
        if let Some(turns) = search.at_least {
            self.found.count += layout.reaching(state, self.live, turns).count();
        }
        let contenders = layout.reaching(state, self.live, best.load(Relaxed));
        if contenders.count() == 0 {
            return;
        }
        for (lane, part) in self.parts.iter().enumerate().filter(|&(lane, _)| contenders.has(lane))
        {
            let turns = layout.turns(state, lane);
            best.fetch_max(turns, Relaxed);
            if turns > self.found.turns {
                self.found = Found { turns, count: self.found.count, ..Found::default() };
            }
            self.found.optima_count += u64::from(turns == self.found.turns);
            if turns == self.found.turns && self.found.optima.len() < MOST_OPTIMA {
                let mut counts = vec![0; search.start.size().dials()];
                plan.inner
                    .iter()
                    .zip(plan.counts(part))
                    .for_each(|(&dial, &count)| counts[dial] = count.into());
                self.outer.iter().for_each(|&dial| counts[dial] += 1);
                self.found.optima.push(counts);
            }
        }
    }
}
