//! Firing on any graph, with or without a sink.

use crate::linear::widen;
use crate::sandpile::{Pile, WORK_BUDGET};
use crate::{BigInt, Graph, Group};
use num_traits::ToPrimitive;

/// Plain firing gets this much work before linear algebra is set up.
const PLAIN_BUDGET: u64 = 2_000_000;

/// How firing ended.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// No vertex can fire.
    Stable,
    /// These further firings bring the same pile back, so it fires for ever.
    Repeats(Vec<BigInt>),
    /// The work budget ran out.
    Undecided,
}

/// Where firing got to.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Stabilization {
    /// Why it stopped.
    pub outcome: Outcome,
    /// The pile then.
    pub chips: Vec<BigInt>,
    /// The firings that led to it.
    pub firings: Vec<BigInt>,
}

/// Fires a pile within [`crate::sandpile::MAX_CHIPS`] until it is stable, repeats or runs out of work.
///
/// Order does not matter, so the vertices outside the graph's traps go first: to them the traps
/// are a sink. Each trap then keeps its chips, and either settles or comes round again.
pub fn stabilize(graph: &Graph, chips: &[u64]) -> Stabilization {
    let mut result = Stabilization {
        outcome: Outcome::Stable,
        chips: widen(chips),
        firings: vec![BigInt::ZERO; chips.len()],
    };
    let traps = graph.traps();
    let draining: Vec<usize> =
        (0..chips.len()).filter(|vertex| !traps.iter().any(|trap| trap.contains(vertex))).collect();
    for (index, part) in [&draining].into_iter().chain(&traps).enumerate() {
        let within = graph.restricted(part);
        let pile = Pile::new(
            &within,
            part.iter().map(|&vertex| result.chips[vertex].to_i64().unwrap_or(0)).collect(),
        );
        let (outcome, firings) = if index == 0 {
            drain(&within, pile)
        } else {
            circulate(pile, WORK_BUDGET / traps.len() as u64)
        };
        let spread = |mut whole: Vec<BigInt>, values: Vec<BigInt>| {
            part.iter().zip(values).for_each(|(&vertex, value)| whole[vertex] = value);
            whole
        };
        result.firings = spread(result.firings, firings);
        result.chips = graph.fired(&widen(chips), &result.firings);
        match outcome {
            Outcome::Stable => {}
            Outcome::Undecided => result.outcome = outcome,
            Outcome::Repeats(period) => {
                result.outcome = Outcome::Repeats(spread(vec![BigInt::ZERO; chips.len()], period));
                break;
            }
        }
    }
    result
}

fn drain(graph: &Graph, mut pile: Pile) -> (Outcome, Vec<BigInt>) {
    let chips = widen(&pile.chips);
    if pile.topple(&mut { PLAIN_BUDGET }).is_ok() {
        return (Outcome::Stable, widen(&pile.firings));
    }
    match Group::of_graph(graph.clone()).map(|group| group.stabilize(&chips)) {
        Ok(Ok(reduction)) => (Outcome::Stable, reduction.firings),
        _ => (Outcome::Undecided, widen(&pile.firings)),
    }
}

/// Brent's cycle finding over sweeps.
fn circulate(mut pile: Pile, budget: u64) -> (Outcome, Vec<BigInt>) {
    let repeat = |earlier: &Pile, later: &Pile| {
        let period = later
            .firings
            .iter()
            .zip(&earlier.firings)
            .map(|(later, earlier)| (later - earlier).into());
        (Outcome::Repeats(period.collect()), widen(&earlier.firings))
    };
    let mut anchor = pile.clone();
    let (mut sweeps, mut work) = (0u64, 0);
    while work <= budget {
        if sweeps == 0 || sweeps.is_power_of_two() {
            anchor = pile.clone();
            // Where edges go both ways, one firing each is a period, long before sweeps find one.
            let mut round = pile.clone();
            if round.fire_each_once() && round.chips == pile.chips {
                return repeat(&pile, &round);
            }
        }
        match pile.sweep() {
            0 => return (Outcome::Stable, widen(&pile.firings)),
            _ if pile.chips == anchor.chips => return repeat(&anchor, &pile),
            done => (sweeps, work) = (sweeps + 1, work + done),
        }
    }
    (Outcome::Undecided, widen(&pile.firings))
}
