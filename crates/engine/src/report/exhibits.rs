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

/// Every multiple that fits on a board. Adding in decimal is far cheaper than converting each.
fn printed_multiples(board: &Blackboard) -> Vec<String> {
    let step: Vec<u8> = board.gcd.to_string().bytes().rev().map(|digit| digit - b'0').collect();
    let (mut digits, mut printed) = (vec![b'0'; step.len()], vec!["0".to_owned()]);
    for _ in 1..board.written_at_end.len() {
        let mut carry = 0;
        for (place, digit) in digits.iter_mut().rev().enumerate() {
            let sum = *digit + step.get(place).unwrap_or(&0) + carry;
            carry = u8::from(sum > b'9');
            *digit = sum - 10 * carry;
        }
        if carry > 0 {
            digits.insert(0, b'1');
        }
        printed.push(String::from_utf8(digits.clone()).unwrap_or_default());
    }
    printed
}

impl EuclidState {
    /// Reports a game.
    pub fn of(game: &euclid::Game) -> Self {
        let printed: Vec<Vec<String>> = game.boards().iter().map(printed_multiples).collect();
        let board = |(board, printed): (&Blackboard, &Vec<String>)| EuclidBoard {
            given: board.given.map(|multiple| printed[multiple].clone()).to_vec(),
            gcd: board.gcd.to_string(),
            numbers: (printed.iter().zip(&board.written_at_end))
                .filter(|(_, written)| **written)
                .map(|(number, _)| number.clone())
                .collect(),
            length: board.length(),
        };
        let made = |(count, &euclid::Move { board, larger, smaller }): (usize, &euclid::Move)| {
            let [larger, smaller, difference] = [larger, smaller, larger - smaller]
                .map(|multiple| printed[board][multiple].clone());
            EuclidMove {
                player: Player::last_of(&count.into()).into(),
                board,
                larger,
                smaller,
                difference,
            }
        };
        Self {
            boards: game.boards().iter().zip(&printed).map(board).collect(),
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
