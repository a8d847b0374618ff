//! Networks and games of Euclid as reports.

use super::*;
use crate::euclid::{self, Blackboard, Pair, Player};
use crate::group::Outcome;
use crate::network::{Network, Run};
use crate::{BigInt, Result};
use num_traits::ToPrimitive;

impl NetworkGraph {
    /// Reports a network's graph.
    pub fn of(network: &Network) -> Self {
        let named = network.graph();
        Self {
            names: named.names.iter().chain(&named.sink).cloned().collect(),
            has_sink: named.sink.is_some(),
            edges: (0..named.names.len())
                .flat_map(|from| network.edges(from).map(move |(to, count)| (from, to, count)))
                .collect(),
            text: network.graph_text(),
        }
    }
}

impl NetworkFrame {
    fn of(network: &Network, flights: Vec<(usize, usize)>) -> Self {
        let (rotors, ready) = network.standing().into_iter().unzip();
        Self {
            chips: network.chips().to_vec(),
            firings: network.firings().iter().map(BigInt::to_string).collect(),
            ready,
            rotors,
            flights,
        }
    }
}

impl NetworkRun {
    /// Reports a move.
    pub fn of(Run { frames, end, outcome }: Run) -> Self {
        Self {
            frames: frames
                .into_iter()
                .chain([(end, Vec::new())])
                .map(|(network, flights)| NetworkFrame::of(&network, flights))
                .collect(),
            outcome: match outcome {
                Outcome::Stable => FiringOutcome::Stable,
                Outcome::Repeats(_) => FiringOutcome::NeverStabilizes,
                Outcome::Undecided => FiringOutcome::Undecided,
            },
        }
    }
}

impl From<Player> for EuclidPlayer {
    fn from(player: Player) -> Self {
        if player == Player::A { Self::A } else { Self::B }
    }
}

impl Verdict {
    /// Reports the outcome of a start.
    pub fn of(pair: &Pair) -> Self {
        Self {
            winner: pair.winner().into(),
            moves: Count(pair.moves()),
            gcd: Count(pair.gcd().clone()),
        }
    }
}

impl EuclidState {
    /// Reports a game.
    pub fn of(game: &euclid::Game) -> Self {
        let number = |board: &Blackboard, multiple: usize| (&board.gcd * multiple).to_string();
        let board = |board: &Blackboard| EuclidBoard {
            given: board.given.map(|multiple| number(board, multiple)).to_vec(),
            gcd: board.gcd.to_string(),
            numbers: (0..)
                .zip(&board.written_at_end)
                .filter(|(_, written)| **written)
                .map(|(multiple, _)| number(board, multiple))
                .collect(),
            length: board.length(),
        };
        let made = |(count, &euclid::Move { board, larger, smaller }): (usize, &euclid::Move)| {
            let [larger, smaller, difference] = [larger, smaller, larger - smaller]
                .map(|multiple| number(&game.boards()[board], multiple));
            EuclidMove {
                player: Player::last_of(&count.into()).into(),
                board,
                larger,
                smaller,
                difference,
            }
        };
        Self {
            boards: game.boards().iter().map(board).collect(),
            moves: (1..).zip(game.moves()).map(made).collect(),
            length: game.length(),
            winner: Player::last_of(&game.length().into()).into(),
        }
    }
}

impl Chance {
    /// A's chance from two different numbers between these two.
    pub fn between([first, second]: &[BigInt; 2]) -> Result<Self> {
        let chance = euclid::chance(first, second)?;
        Ok(Self {
            least: first.min(second).to_string(),
            most: first.max(second).to_string(),
            millionths: (&chance.numerator * 1_000_000u32 / &chance.denominator)
                .to_u32()
                .unwrap_or(0),
            fraction: chance.to_string(),
        })
    }
}
