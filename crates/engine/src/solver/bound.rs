//! Which plays can still reach a score.
//!
//! A play scores Σ σ·τ + Φ(end) − Φ(start). So against clicking the best dial every time and ending
//! on the best board, each click has a cost, and a score allows a budget for all the costs.

use super::Search;
use crate::group::potentials;
use crate::{BigInt, Group};
use num_integer::Integer;
use num_traits::ToPrimitive;

/// Costs are in these parts of a turn, rounded so that no play is wrongly ruled out.
pub(super) const PARTS: i64 = 1 << 12;

/// The cost of a dial that may not be clicked, which no budget reaches.
pub(super) const BARRED: i64 = 1 << 48;

pub(super) struct Bound {
    /// Each dial's cost.
    pub(super) costs: Vec<i64>,
    /// Each dial's four ways to end: where it then leads, and its share of Φ.
    pub(super) arcs: Vec<[(usize, i64); 4]>,
    /// The most that a play of no cost could score.
    ceiling: i64,
}

impl Bound {
    pub(super) fn new(search: &Search, group: &Group) -> Self {
        let (start, steps, open) = (&search.start, search.steps, search.open_dials());
        let size = start.size();
        let down =
            |numerator: &BigInt| (numerator * PARTS).div_floor(group.order()).to_i64().unwrap_or(0);
        let up = |numerator: &BigInt| -down(&-numerator);
        let worth = group.worth();
        let best = open.iter().map(|&dial| &worth[dial]).max().cloned().unwrap_or_default();
        let shares = potentials(size, &worth, group.order());

        // A dial that has turned is in no cycle. One in a cycle of the start may stay as it is,
        // which counts here as a way to the sink.
        let mut arcs: Vec<[(usize, i64); 4]> = (size.neighbour_table().iter().zip(&shares))
            .map(|(around, shares)| std::array::from_fn(|way| (around[way], up(&shares[way]))))
            .collect();
        for dial in start.cycles().concat() {
            arcs[dial][start.dials()[dial] as usize].0 = size.dials();
        }
        let every_arc = (arcs.iter().enumerate())
            .flat_map(|(dial, ways)| ways.map(|(to, share)| (dial, to, share)))
            .collect();

        let at_start = |dial: usize| &shares[dial][start.dials()[dial] as usize];
        let fixed = up(&(&best * steps - (0..size.dials()).map(at_start).sum::<BigInt>()));
        let mut costs = vec![BARRED; size.dials()];
        open.iter().for_each(|&dial| costs[dial] = down(&(&best - &worth[dial])));
        Self { costs, ceiling: fixed + heaviest_tree(size.dials(), every_arc), arcs }
    }

    /// A dial that costs nothing.
    pub(super) fn cheapest(&self) -> usize {
        self.costs.iter().position(|&cost| cost == 0).unwrap_or(0)
    }

    /// The most that a play with this many turns can cost. Negative if there is none.
    pub(super) fn budget(&self, turns: u64) -> i64 {
        self.ceiling - turns.min(1 << 40) as i64 * PARTS
    }
}

/// The weight of the heaviest spanning tree towards the vertex `sink`, by Edmonds' contraction.
fn heaviest_tree(sink: usize, mut arcs: Vec<(usize, usize, i64)>) -> i64 {
    let mut total = 0;
    loop {
        let mut best: Vec<Option<(i64, usize)>> = vec![None; sink];
        for &(from, to, weight) in &arcs {
            best[from] = best[from].max(Some((weight, to)));
        }
        total += best.iter().flatten().map(|&(weight, _)| weight).sum::<i64>();
        let cycles = crate::rotor::cycles(sink, |vertex| {
            best[vertex].map(|(_, to)| to).filter(|&to| to != sink)
        });
        if cycles.is_empty() {
            return total;
        }
        let mut merged: Vec<usize> = (0..=sink).collect();
        cycles.iter().for_each(|cycle| cycle.iter().for_each(|&vertex| merged[vertex] = cycle[0]));
        let contract = |(from, to, weight): (usize, usize, i64)| {
            (merged[from], merged[to], weight - best[from].map_or(0, |(most, _)| most))
        };
        arcs = arcs.into_iter().map(contract).filter(|(from, to, _)| from != to).collect();
    }
}
