//! The order of a play leaves its score alone, but not the lengths of its chains.

use crate::{Board, Clicks, Result};

/// A play whose partial plays hold more dials than this in all is not ordered.
const MOST_DIALS: u64 = 8_000_000;

/// Two orders of one play, each with its longest chain.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Orders {
    /// The order with the longest possible chain.
    pub dramatic: (Clicks, u64),
    /// The order whose longest chain is shortest.
    pub even: (Clicks, u64),
}

/// Finds both orders exactly, by going through every partial play. `None` if those are too many.
pub fn orders(start: &Board, counts: &[u64]) -> Option<Orders> {
    // A partial play is a number in mixed radix, with one digit for each dial that is clicked.
    let mut states: u64 = 1;
    let mut digits = Vec::new();
    for (dial, &count) in counts.iter().enumerate().filter(|(_, count)| **count > 0) {
        digits.push((dial, states as usize, count as usize + 1));
        states = states
            .checked_mul(count + 1)
            .filter(|&states| states <= MOST_DIALS / counts.len().max(25) as u64)?;
    }
    let last_clicks = |state: usize| {
        digits
            .iter()
            .filter(move |(_, step, radix)| !(state / step).is_multiple_of(*radix))
            .map(move |&(dial, step, _)| (dial, state - step))
    };

    let mut played = vec![(start.clone(), 0)];
    for state in 1..states as usize {
        let (dial, before) = last_clicks(state).next()?;
        let (mut board, turns) = played[before].clone();
        let chain = board.click(dial).len() as u64;
        played.push((board, turns + chain));
    }

    let order = |prefer: fn(u64, u64) -> bool| {
        let mut best = vec![(0, 0, 0)];
        for state in 1..played.len() {
            let ways = last_clicks(state).map(|(dial, before)| {
                (u64::max(best[before].0, played[state].1 - played[before].1), dial, before)
            });
            best.push(ways.reduce(|kept, way| if prefer(way.0, kept.0) { way } else { kept })?);
        }
        let states = std::iter::successors(Some(played.len() - 1), |&state| Some(best[state].2))
            .take_while(|&state| state > 0);
        let backwards: Vec<usize> = states.map(|state| best[state].1).collect();
        Some((Clicks::from_dials(backwards.into_iter().rev()).ok()?, best[played.len() - 1].0))
    };
    Some(Orders { dramatic: order(|new, kept| new > kept)?, even: order(|new, kept| new < kept)? })
}

/// Always the click with the shortest chain, which saves the long ones for the end.
pub(crate) fn quiet_first(start: &Board, counts: &[u64]) -> Result<Clicks> {
    let (mut board, mut left, mut clicks) = (start.clone(), counts.to_vec(), Clicks::default());
    let chain = |board: &Board, dial: usize| board.clone().click(dial).len();
    while let Some(dial) =
        (0..left.len()).filter(|&dial| left[dial] > 0).min_by_key(|&dial| chain(&board, dial))
    {
        board.click(dial);
        left[dial] -= 1;
        clicks.push(dial, 1)?;
    }
    Ok(clicks)
}

/// Always the click with the longest chain, the first of them in reading order. It plays badly.
pub fn greedy(start: &Board, steps: u64) -> Result<Clicks> {
    let (mut board, mut clicks) = (start.clone(), Clicks::default());
    for _ in 0..steps {
        let dial = (0..start.size().dials())
            .rev()
            .max_by_key(|&dial| board.clone().click(dial).len())
            .unwrap_or(0);
        board.click(dial);
        clicks.push(dial, 1)?;
    }
    Ok(clicks)
}
