//! One round of a search: every play within a budget, shared among threads.

use super::batches::{Batch, Batches};
use super::bound::Bound;
use super::fingerprint::Fingerprints;
use super::found::Found;
use super::kernel::Layout;
use super::plan::Plan;
use super::search::Search;
use super::sieve::Sieve;
use super::walk::Walk;
use crate::Board;
use std::sync::Mutex;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU64};

/// What every round shares.
pub(super) struct Problem<'a> {
    pub(super) search: &'a Search,
    pub(super) bound: Bound,
    pub(super) layout: Layout,
    pub(super) neighbours: Vec<[usize; 4]>,
    /// The board and score after each number of clicks on the cheapest dial.
    pub(super) bases: Vec<(Board, u64)>,
    pub(super) prints: Fingerprints,
}

/// What the threads of a round share.
pub(super) struct Round<'a> {
    pub(super) problem: &'a Problem<'a>,
    pub(super) plan: Plan,
    pub(super) sieve: Option<Sieve>,
    pub(super) budget: i64,
    pub(super) best: AtomicU64,
    batches: Mutex<Batches>,
    /// The plays that have been played or sifted.
    pub(super) done: AtomicU64,
    stopped: AtomicBool,
}

impl<'a> Round<'a> {
    pub(super) fn new(
        problem: &'a Problem,
        plan: Plan,
        sieve: Option<Sieve>,
        budget: i64,
        best: u64,
    ) -> Self {
        let batches = Batches::new(&plan, problem.search.steps, budget).into();
        Self {
            problem,
            plan,
            sieve,
            budget,
            best: best.into(),
            batches,
            done: 0.into(),
            stopped: false.into(),
        }
    }

    /// `go_on` hears about how many plays are done. Also returns whether it got to the end.
    pub(super) fn run(&self, go_on: &mut dyn FnMut(f64) -> bool) -> (Found, bool) {
        let mut poll = || {
            self.stopped.fetch_or(!go_on(self.done.load(Relaxed) as f64), Relaxed);
        };
        let threads = self.problem.search.threads;
        if cfg!(target_arch = "wasm32") || threads <= 1 {
            return (Walk::run(self, &mut poll), !self.is_stopped());
        }
        let found = std::thread::scope(|scope| {
            let helpers: Vec<_> =
                (1..threads).map(|_| scope.spawn(|| Walk::run(self, &mut || {}))).collect();
            let own = Walk::run(self, &mut poll);
            while !helpers.iter().all(|helper| helper.is_finished()) {
                poll();
                std::thread::yield_now();
            }
            helpers
                .into_iter()
                .map(|helper| helper.join().expect("a search thread does not panic"))
                .fold(own, Found::merge)
        });
        (found, !self.is_stopped())
    }

    /// A batch that no thread has had.
    pub(super) fn take_batch(&self) -> Option<Batch> {
        self.batches.lock().ok()?.next().filter(|_| !self.is_stopped())
    }

    pub(super) fn is_stopped(&self) -> bool {
        self.stopped.load(Relaxed)
    }

    /// The most that a play can cost and still be a best one, or be counted.
    pub(super) fn needed(&self) -> i64 {
        self.problem
            .bound
            .budget(self.best.load(Relaxed).min(self.problem.search.at_least.unwrap_or(u64::MAX)))
    }
}
