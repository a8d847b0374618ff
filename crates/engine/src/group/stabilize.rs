//! Firing on any graph, with or without a sink.

use crate::linear::widen;
use crate::sandpile::{Pile, WORK_BUDGET};
use crate::{BigInt, Graph, Group};
use num_traits::ToPrimitive;

/// Plain firing gets this much work before linear algebra is set up.
const PLAIN_BUDGET: u64 = 2_000_000;

plain_data! {
    /// How firing ended.
    pub enum FiringOutcome {
        /// No vertex can fire.
        Stable,
        /// A pile came round again.
        #[serde(rename = "never-stabilizes")]
        NeverStabilizes,
        /// The work budget ran out.
        Undecided,
    }
}

/// Where firing got to.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Stabilization {
    /// Why it stopped.
    pub outcome: FiringOutcome,
    /// The pile then.
    pub chips: Vec<BigInt>,
    /// The firings that led to it.
    pub firings: Vec<BigInt>,
    /// If it never stabilises, further firings that bring this same pile back.
    pub period: Option<Vec<BigInt>>,
}

/// Fires a pile within [`crate::sandpile::MAX_CHIPS`] until it is stable, repeats or runs out of work.
///
/// Order does not matter, so the vertices outside the graph's traps go first: to them the traps
/// are a sink. Each trap then keeps its chips, and either settles or comes round again.
pub fn stabilize(graph: &Graph, chips: &[u64]) -> Stabilization {
    let mut result = Stabilization {
        outcome: FiringOutcome::Stable,
        chips: widen(chips),
        firings: vec![BigInt::ZERO; chips.len()],
        period: None,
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
        let (outcome, firings, period) = if index == 0 {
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
        if outcome != FiringOutcome::Stable {
            result.outcome = outcome;
        }
        if let Some(period) = period {
            result.period = Some(spread(vec![BigInt::ZERO; chips.len()], period));
            break;
        }
    }
    result
}

/// Why firing on part of a graph stopped, the firings until then, and any period.
type Ending = (FiringOutcome, Vec<BigInt>, Option<Vec<BigInt>>);

fn drain(graph: &Graph, mut pile: Pile) -> Ending {
    let chips = widen(&pile.chips);
    if pile.topple(&mut { PLAIN_BUDGET }).is_ok() {
        return (FiringOutcome::Stable, widen(&pile.firings), None);
    }
    match Group::of_graph(graph.clone()).map(|group| group.stabilize(&chips)) {
        Ok(Ok(reduction)) => (FiringOutcome::Stable, reduction.firings, None),
        _ => (FiringOutcome::Undecided, widen(&pile.firings), None),
    }
}

/// Brent's cycle finding over sweeps.
fn circulate(mut pile: Pile, budget: u64) -> Ending {
    let repeat = |earlier: &Pile, later: &Pile| {
        let period = later
            .firings
            .iter()
            .zip(&earlier.firings)
            .map(|(later, earlier)| (later - earlier).into());
        (FiringOutcome::NeverStabilizes, widen(&earlier.firings), Some(period.collect()))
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
            0 => return (FiringOutcome::Stable, widen(&pile.firings), None),
            _ if pile.chips == anchor.chips => return repeat(&anchor, &pile),
            done => (sweeps, work) = (sweeps + 1, work + done),
        }
    }
    (FiringOutcome::Undecided, widen(&pile.firings), None)
}
