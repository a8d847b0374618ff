//! A sequence of clicks, kept as runs so that a billion clicks on one dial take no room.

use crate::{ErrorKind, Result, Size};
use std::ops::Range;

/// The most clicks that a sequence or a table may hold.
pub const MAX_CLICKS: u64 = 1_000_000_000;

/// Clicks in the order that they are made.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Clicks {
    /// Each run's dial, and the number of clicks up to its end.
    runs: Vec<(usize, u64)>,
}

impl Clicks {
    /// One click on each of these dials.
    pub fn from_dials(dials: impl IntoIterator<Item = usize>) -> Result<Self> {
        Self::from_runs(dials.into_iter().map(|dial| (dial, 1)))
    }

    /// A table of counts, clicked in reading order.
    pub fn from_counts(counts: &[u64]) -> Result<Self> {
        Self::from_runs(counts.iter().copied().enumerate())
    }

    /// Clicks from pairs of a dial and a repeat count.
    pub fn from_runs(runs: impl IntoIterator<Item = (usize, u64)>) -> Result<Self> {
        let mut clicks = Self::default();
        runs.into_iter().try_for_each(|(dial, times)| clicks.push(dial, times))?;
        Ok(clicks)
    }

    /// Appends clicks on one dial.
    pub fn push(&mut self, dial: usize, times: u64) -> Result<()> {
        if times > MAX_CLICKS - self.len() {
            return Err(ErrorKind::TooManyClicks.into());
        }
        self.push_within_limit(dial, times);
        Ok(())
    }

    fn push_within_limit(&mut self, dial: usize, times: u64) {
        let end = self.len() + times;
        match self.runs.last_mut() {
            Some(last) if last.0 == dial => last.1 = end,
            _ if times > 0 => self.runs.push((dial, end)),
            _ => {}
        }
    }

    /// The number of clicks.
    pub fn len(&self) -> u64 {
        self.runs.last().map_or(0, |&(_, end)| end)
    }

    /// Whether there are no clicks.
    pub fn is_empty(&self) -> bool {
        self.runs.is_empty()
    }

    /// The dial of one click.
    pub fn get(&self, index: u64) -> Option<usize> {
        self.runs.get(self.run_of(index)).map(|&(dial, _)| dial)
    }

    fn run_of(&self, index: u64) -> usize {
        self.runs.partition_point(|&(_, end)| end <= index)
    }

    /// All the runs, as a dial and a repeat count.
    pub fn runs(&self) -> impl Iterator<Item = (usize, u64)> {
        self.runs_in(0..self.len())
    }

    /// The runs of a stretch of clicks.
    pub fn runs_in(&self, range: Range<u64>) -> impl Iterator<Item = (usize, u64)> {
        let mut position = range.start;
        self.runs[self.run_of(range.start)..].iter().map_while(move |&(dial, end)| {
            let times = end.min(range.end).checked_sub(position).filter(|&times| times > 0)?;
            position += times;
            Some((dial, times))
        })
    }

    /// Every click's dial, one by one.
    pub fn dials(&self) -> impl Iterator<Item = usize> {
        self.runs().flat_map(|(dial, times)| std::iter::repeat_n(dial, times as usize))
    }

    /// How often each dial is clicked.
    pub fn counts(&self, size: Size) -> Vec<u64> {
        self.counts_in(0..self.len(), size)
    }

    /// How often each dial is clicked within a stretch.
    pub fn counts_in(&self, range: Range<u64>, size: Size) -> Vec<u64> {
        let mut counts = vec![0; size.dials()];
        self.runs_in(range).for_each(|(dial, times)| counts[dial] += times);
        counts
    }

    /// Replaces a stretch and returns what stood there. The caller keeps the total in the limit.
    pub(crate) fn splice(&mut self, range: Range<u64>, added: &Clicks) -> Clicks {
        let mut removed = Clicks::default();
        self.runs_in(range.clone())
            .for_each(|(dial, times)| removed.push_within_limit(dial, times));
        let tail: Vec<_> = self.runs_in(range.end..self.len()).collect();
        self.runs.truncate(if range.start == 0 { 0 } else { self.run_of(range.start - 1) + 1 });
        if let Some(last) = self.runs.last_mut() {
            last.1 = range.start;
        }
        added.runs().chain(tail).for_each(|(dial, times)| self.push_within_limit(dial, times));
        removed
    }

    /// The clicks as people write them: `0,0 2,2x5`.
    pub fn to_text(&self, size: Size) -> String {
        let run = |(dial, times)| {
            if times == 1 { size.name(dial) } else { format!("{}x{times}", size.name(dial)) }
        };
        self.runs().map(run).collect::<Vec<_>>().join(" ")
    }
}
