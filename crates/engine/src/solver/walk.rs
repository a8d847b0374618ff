//! One thread's walk over the outer clicks of one batch after another.
//!
//! While a play has more of the budget to spare than the sieve is deep, its clicks are made, in
//! every lane at once. From there on only fingerprints are added.

use super::batches::Batch;
use super::fingerprint::Fingerprint;
use super::found::Found;
use super::lanes::{LANES, Lanes};
use super::round::{Problem, Round};
use super::sieve::Prints;
use super::sweeps::Chips;
use std::sync::atomic::Ordering::Relaxed;

/// How many dials' worth of clicks are made between two questions to the caller.
const POLL_WORK: usize = 25_000;
/// What sifting one batch counts as.
const SIFT_WORK: usize = 4;
/// A play that passes the sieve is made alone, and this many of its turns count as one dial.
const TURNS_PER_WORK: usize = 8;

pub(super) struct Walk<'a> {
    round: &'a Round<'a>,
    chips: Box<Chips>,
    batch: Batch,
    prints: Box<Prints>,
    live: Lanes,
    outer: Vec<usize>,
    found: Found,
    work: usize,
    /// Plays that the round has yet to hear of.
    done: u64,
    poll: &'a mut dyn FnMut(),
}

/// A place in the walk.
#[derive(Clone, Copy)]
struct Node {
    /// The rank past the dearest dial that may still be clicked. The walk goes from dear to cheap,
    /// so that its last click has the widest choice.
    end: usize,
    left: usize,
    /// The cost so far in the cheapest lane.
    cost: i64,
    /// That of the outer clicks so far.
    print: Fingerprint,
}

impl<'a> Walk<'a> {
    pub(super) fn run(round: &'a Round<'a>, poll: &'a mut dyn FnMut()) -> Found {
        let Problem { layout, search, .. } = round.problem;
        let mut states = vec![Lanes::NONE; layout.words() * (search.steps + 1)];
        let mut walk = Self {
            round,
            chips: Chips::new(search.start.size()),
            batch: Batch::default(),
            prints: Box::new([[0; LANES]; 2]),
            live: Lanes::NONE,
            outer: Vec::new(),
            found: Found::default(),
            work: 0,
            done: 0,
            poll,
        };
        while let Some(batch) = round.take_batch() {
            (walk.live, walk.batch) = (Lanes::first(batch.lanes()), batch);
            walk.walk_batch(&mut states);
            walk.count_work(SIFT_WORK);
        }
        walk.found
    }

    fn walk_batch(&mut self, states: &mut [Lanes]) {
        let Round { problem, plan, sieve, .. } = self.round;
        let left = problem.search.steps - self.batch.stage.clicks;
        let node = Node {
            end: plan.dials.len(),
            left,
            cost: self.batch.cost,
            print: Fingerprint::default(),
        };
        if self.spare(node) < 0 {
            return;
        }
        if sieve.is_some() {
            for (lane, part) in self.batch.parts().enumerate() {
                let print = part.iter().fold(Fingerprint::default(), |print, run| {
                    let dial = plan.dials[usize::from(run.rank)];
                    print.plus(problem.prints.clicks[dial].times(run.clicks.into()))
                });
                [self.prints[0][lane], self.prints[1][lane]] = print.0;
            }
        }
        let played = self.must_play(node);
        if played {
            self.play_inner_clicks(&mut states[..problem.layout.words()]);
        }
        if !self.round.is_stopped() {
            self.descend(played.then_some(states), node);
        }
    }

    fn play_inner_clicks(&mut self, state: &mut [Lanes]) {
        let Round { problem: Problem { layout, bases, .. }, plan, .. } = self.round;
        let mut starts = vec![Lanes::NONE; self.batch.stage.clicks + 1];
        // Each pass makes one more of every lane's own clicks.
        let (mut passes, dials) = (Vec::new(), self.batch.stage.inner_dials);
        for (lane, part) in self.batch.parts().enumerate() {
            starts[usize::from(part[0].clicks)].insert(lane);
            let needed = (self.batch.stage.clicks - usize::from(part[0].clicks)) * dials;
            if passes.len() < needed {
                passes.resize(needed, Lanes::NONE);
            }
            let mut pass = 0;
            for run in &part[1..] {
                for _ in 0..run.clicks {
                    passes[pass + usize::from(run.rank)].insert(lane);
                    pass += dials;
                }
            }
        }
        layout.load(state, bases.iter().zip(starts));
        for pass in passes.chunks(dials) {
            if self.round.is_stopped() {
                return;
            }
            plan.dials.iter().zip(pass).for_each(|(&dial, &lanes)| self.chips.click(dial, lanes));
            self.route(state);
        }
    }

    fn route(&mut self, state: &mut [Lanes]) {
        self.round.problem.layout.route(state, &mut self.chips);
        self.count_work(state.len() / 2);
    }

    fn count_work(&mut self, work: usize) {
        self.work += work;
        if self.work >= POLL_WORK {
            self.work = 0;
            self.round.done.fetch_add(std::mem::take(&mut self.done), Relaxed);
            (self.poll)();
        }
    }

    /// What the cheapest play through a node leaves of the budget.
    fn spare(&self, node: Node) -> i64 {
        let round = self.round;
        round.budget.min(round.needed())
            - node.cost
            - node.left as i64 * self.batch.stage.least_outer
    }

    fn must_play(&self, node: Node) -> bool {
        self.round.sieve.as_ref().is_none_or(|sieve| self.spare(node) > sieve.depth())
    }

    /// `states` starts with the current one, and has room for one more for each click left.
    fn descend(&mut self, states: Option<&mut [Lanes]>, node: Node) {
        let Round { problem, plan, .. } = self.round;
        let mut states = states.map(|states| states.split_at_mut(problem.layout.words()));
        if node.left == 0 {
            self.done += self.batch.lanes() as u64;
            return match states {
                Some((state, _)) => self.score(state),
                None => self.sift(node),
            };
        }
        for rank in self.batch.stage.first_outer..node.end {
            let dial = plan.dials[rank];
            let next = Node {
                end: rank + 1,
                left: node.left - 1,
                cost: node.cost + problem.bound.costs[dial],
                print: node.print.plus(problem.prints.clicks[dial]),
            };
            if self.spare(next) < 0 || self.round.is_stopped() {
                return;
            }
            let deeper = states.as_mut().filter(|_| self.must_play(next)).map(|(state, deeper)| {
                let played = &mut deeper[..state.len()];
                played.copy_from_slice(state);
                self.chips.click(dial, self.live);
                self.route(played);
                &mut **deeper
            });
            self.outer.push(dial);
            self.descend(deeper, next);
            self.outer.pop();
        }
    }

    fn score(&mut self, state: &[Lanes]) {
        let Problem { layout, search, .. } = self.round.problem;
        let mut least_kept = self.round.best.load(Relaxed);
        if let Some(least) = search.at_least {
            let counted = layout.reaching(state, self.live, least);
            layout.each_score(state, counted, &mut |turns, plays| {
                self.found.tally((turns - least) as usize, plays)
            });
            if self.found.listed.len() < search.most_listed {
                least_kept = least_kept.min(least);
            }
        }
        let kept = layout.reaching(state, self.live, least_kept);
        if kept.count() > 0 {
            (0..LANES)
                .filter(|&lane| kept.has(lane))
                .for_each(|lane| self.keep(lane, layout.turns(state, lane)));
        }
    }

    fn sift(&mut self, node: Node) {
        let Some(sieve) = &self.round.sieve else { return };

        let mut passed = Vec::new();
        sieve.sift(
            &self.prints,
            self.batch.lanes(),
            node.print,
            self.round.needed() - node.cost,
            &mut |lane| passed.push(lane),
        );
        for lane in passed {
            if self.round.is_stopped() {
                return;
            }
            let turns = self.play_alone(lane);
            if let Some(above) =
                self.round.problem.search.at_least.and_then(|least| turns.checked_sub(least))
            {
                self.found.tally(above as usize, 1);
            }
            self.keep(lane, turns);
            self.count_work(turns as usize / TURNS_PER_WORK);
        }
        self.count_work(SIFT_WORK);
    }

    /// The score of one lane's play.
    fn play_alone(&self, lane: usize) -> u64 {
        let Round { problem, plan, .. } = self.round;
        let part = self.batch.part(lane);
        let (board, turns) = &problem.bases[usize::from(part[0].clicks)];
        let mut directions: Vec<u8> = board.dials().iter().map(|&way| way as u8).collect();
        let inner = part[1..].iter().flat_map(|run| {
            std::iter::repeat_n(&plan.dials[usize::from(run.rank)], run.clicks.into())
        });
        turns
            + inner
                .chain(&self.outer)
                .map(|&dial| super::plain::click(&problem.neighbours, &mut directions, dial))
                .sum::<u64>()
    }

    /// Writes a lane's play down if it is a best one or is to be listed.
    fn keep(&mut self, lane: usize, turns: u64) {
        let Round { problem: Problem { search, .. }, plan, best, .. } = self.round;
        let counts = || {
            let mut counts = vec![0; search.start.size().dials()];
            for run in self.batch.part(lane) {
                counts[plan.dials[usize::from(run.rank)]] = run.clicks.into();
            }
            self.outer.iter().for_each(|&dial| counts[dial] += 1);
            counts
        };
        if search.at_least.is_some_and(|least| turns >= least)
            && self.found.listed.len() < search.most_listed
        {
            self.found.listed.push(counts());
        }
        if turns >= best.load(Relaxed) {
            best.fetch_max(turns, Relaxed);
            self.found.offer(turns, counts);
        }
    }
}
