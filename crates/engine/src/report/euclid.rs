//! What Euclid's Game reports.

use super::Count;
use crate::euclid::{self, Blackboard, EuclidPlayer, Pair};
use crate::{BigInt, Result};
use num_traits::ToPrimitive;

plain_data! {
    /// The outcome of Euclid's Game.
    pub struct Verdict {
        /// The winner, however they play.
        pub winner: EuclidPlayer,
        /// The moves that it lasts.
        pub moves: Count,
        /// The greatest common divisor of the two numbers.
        pub gcd: Count,
    }

    /// A game of Euclid in progress. Numbers are decimal strings.
    pub struct EuclidState {
        /// The boards.
        pub boards: Vec<EuclidBoard>,
        /// The moves made.
        pub moves: Vec<EuclidMove>,
        /// The moves that the whole game lasts.
        pub length: usize,
        /// The winner, however they play.
        pub winner: EuclidPlayer,
    }

    /// One board.
    pub struct EuclidBoard {
        /// The two numbers that it starts with.
        pub given: Vec<String>,
        /// Their greatest common divisor.
        pub gcd: String,
        /// Every number that it ends with, ascending.
        pub numbers: Vec<String>,
        /// The moves that it lasts.
        pub length: usize,
    }

    /// One move.
    #[allow(missing_docs)]
    pub struct EuclidMove {
        pub player: EuclidPlayer,
        pub board: usize,
        pub larger: String,
        pub smaller: String,
        pub difference: String,
    }

    /// A's chance from a random start.
    pub struct Chance {
        /// The least number that is drawn.
        pub least: String,
        /// The greatest.
        pub most: String,
        /// The chance in its lowest terms.
        pub fraction: String,
        /// The same in millionths, rounded down.
        pub millionths: u32,
    }
}

impl Verdict {
    /// Reports the outcome of a start.
    pub fn of(pair: &Pair) -> Self {
        Self { winner: pair.winner(), moves: Count(pair.moves()), gcd: Count(pair.gcd().clone()) }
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
                player: EuclidPlayer::last_of(&count.into()),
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
            winner: EuclidPlayer::last_of(&game.length().into()),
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
