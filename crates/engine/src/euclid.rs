//! Euclid's Game. Two players take turns to write a new positive difference of two numbers on a
//! board, and whoever cannot, loses. A legal move stays legal until it is made, so every way of
//! playing writes the same numbers, and the start alone decides the winner.
//!
//! ```
//! use ten_steps_engine::euclid::{Pair, EuclidPlayer};
//!
//! let pair = Pair::new(5.into(), 3.into())?;
//! assert_eq!((pair.moves(), pair.winner()), (3.into(), EuclidPlayer::A));
//! # Ok::<(), ten_steps_engine::Error>(())
//! ```

use crate::linear::Fraction;
use crate::random::Random;
use crate::{BigInt, ErrorKind, Result};
use num_integer::Integer;
use num_traits::{Signed, ToPrimitive};

/// The most numbers on a board that is played.
pub const MAX_NUMBERS: usize = 400;
/// The most boards played at once.
pub const MAX_BOARDS: usize = 6;

/// A moves first.
#[derive(serde::Serialize, Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[allow(missing_docs)]
pub enum EuclidPlayer {
    A,
    B,
}

impl EuclidPlayer {
    /// Whoever makes the last of this many moves.
    pub fn last_of(moves: &BigInt) -> Self {
        if moves.is_odd() { Self::A } else { Self::B }
    }
}

/// The two numbers that a board starts with.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pair {
    gcd: BigInt,
    /// Each over the gcd.
    multiples: [BigInt; 2],
}

impl Pair {
    /// They must be positive and unequal.
    pub fn new(first: BigInt, second: BigInt) -> Result<Self> {
        if let Some(number) = [&first, &second].into_iter().find(|number| !number.is_positive()) {
            return Err(ErrorKind::NotPositive.with(&[number]));
        }
        if first == second {
            return Err(ErrorKind::EqualNumbers.with(&[&first]));
        }
        let gcd = first.gcd(&second);
        Ok(Self { multiples: [first / &gcd, second / &gcd], gcd })
    }

    /// The greatest common divisor.
    pub fn gcd(&self) -> &BigInt {
        &self.gcd
    }

    /// The game ends with every multiple of the gcd up to the larger number, two of which were given.
    pub fn moves(&self) -> BigInt {
        (&self.multiples[0]).max(&self.multiples[1]) - 2
    }

    /// The winner, however they play.
    pub fn winner(&self) -> EuclidPlayer {
        EuclidPlayer::last_of(&self.moves())
    }
}

/// A's chance from two different numbers drawn evenly from `least` to `most`. It tends to 2/3.
pub fn chance(least: &BigInt, most: &BigInt) -> Result<Fraction> {
    Pair::new(least.clone(), most.clone())?;
    let (least, most) = (least.min(most), least.max(most));
    // A wins when the larger number is an odd multiple of some power of two that divides the smaller.
    let (mut wins, mut first, mut last) = (BigInt::ZERO, least.clone(), most.clone());
    while last.is_positive() {
        let (odd_before, odd_through): (BigInt, BigInt) = (&first >> 1, (&last + 1) >> 1);
        wins += (&odd_through - &odd_before) * (odd_through + odd_before - &first);
        (first, last) = ((first + 1) >> 1, last >> 1);
    }
    let numbers: BigInt = most - least + 1;
    Ok(Fraction::new(&wins, &(&numbers * (&numbers - 1) / 2)))
}

/// One number less another on a board, each as a multiple of that board's gcd.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub struct Move {
    pub board: usize,
    pub larger: usize,
    pub smaller: usize,
}

/// One board of a game.
#[derive(Clone, Debug)]
pub struct Blackboard {
    /// Every number that can be written is a multiple of this.
    pub gcd: BigInt,
    /// The multiples given at the start.
    pub given: [usize; 2],
    /// By multiple: whether it is there at the end.
    pub written_at_end: Vec<bool>,
    written: Vec<bool>,
    subtractable: Vec<bool>,
    /// By multiple: how many moves would subtract from it, were it written.
    openings: Vec<i32>,
}

impl Blackboard {
    fn new(pair: &Pair, subtractable: Option<&[BigInt]>) -> Result<Self> {
        let too_full =
            || ErrorKind::BoardTooFull.with(&[&(pair.moves() + 2u8).to_string(), &MAX_NUMBERS]);
        let multiple = |index: usize| {
            pair.multiples[index]
                .to_usize()
                .filter(|&multiple| multiple <= MAX_NUMBERS)
                .ok_or_else(too_full)
        };
        let given = [multiple(0)?, multiple(1)?];
        let size = given[0].max(given[1]) + 1;
        let mut board = Self {
            gcd: pair.gcd.clone(),
            given,
            written_at_end: Vec::new(),
            written: vec![false; size],
            subtractable: vec![subtractable.is_none(); size],
            openings: vec![0; size],
        };
        for number in subtractable.unwrap_or_default() {
            if let Some(multiple) = board.place_of(number) {
                board.subtractable[multiple] = true;
            }
        }
        given.into_iter().for_each(|multiple| board.set(multiple, true));
        board.written_at_end = board.played_out();
        Ok(board)
    }

    /// Each number in turn meets those that came before it.
    fn played_out(&self) -> Vec<bool> {
        let (mut written, mut numbers, mut next) = (self.written.clone(), self.given.to_vec(), 1);
        while let Some(&number) = numbers.get(next) {
            for earlier in 0..next {
                let (smaller, difference) =
                    (number.min(numbers[earlier]), number.abs_diff(numbers[earlier]));
                if !written[difference] && self.subtractable[smaller] {
                    written[difference] = true;
                    numbers.push(difference);
                }
            }
            next += 1;
        }
        written
    }

    /// Writes a new multiple or rubs one out, which changes two moves from each larger one at most.
    fn set(&mut self, multiple: usize, written: bool) {
        let (sign, subtractable) = (if written { 1 } else { -1 }, self.subtractable[multiple]);
        let others = self.written.iter().zip(&self.subtractable).enumerate();
        for (openings, (other, (&there, &allowed))) in
            self.openings[multiple..].iter_mut().zip(others).skip(1)
        {
            let change = i32::from(subtractable & !there) - i32::from(there & allowed);
            *openings += if other == multiple { 0 } else { sign * change };
        }
        self.written[multiple] = written;
    }

    /// The moves that it lasts.
    pub fn length(&self) -> usize {
        self.written_at_end.iter().filter(|&&written| written).count() - 2
    }

    /// Each written multiple, with the number of moves that subtract from it.
    fn open_counts(&self) -> impl Iterator<Item = (usize, usize)> {
        let counts = self.openings.iter().map(|&count| count as usize).enumerate();
        counts.filter(|&(larger, _)| self.written[larger])
    }

    fn moves_from(&self, board: usize, larger: usize) -> impl Iterator<Item = Move> {
        let is_open = move |&smaller: &usize| {
            self.written[smaller] && self.subtractable[smaller] && !self.written[larger - smaller]
        };
        (1..larger).filter(is_open).map(move |smaller| Move { board, larger, smaller })
    }

    /// One of the legal moves, each as likely as another.
    fn random_move(&self, board: usize, random: &mut Random) -> Option<Move> {
        let total: usize = self.open_counts().map(|(_, count)| count).sum();
        let mut skipped = (total > 0).then(|| random.below(total as u64))? as usize;
        for (larger, count) in self.open_counts() {
            if skipped < count {
                return self.moves_from(board, larger).nth(skipped);
            }
            skipped -= count;
        }
        None
    }

    /// Which multiple a number is, if the board has room for it.
    fn place_of(&self, number: &BigInt) -> Option<usize> {
        let (multiple, rest) = number.div_rem(&self.gcd);
        multiple
            .to_usize()
            .filter(|&multiple| rest == BigInt::ZERO && multiple < self.written.len())
    }

    fn multiple(&self, number: &BigInt) -> Result<usize> {
        let found = self.place_of(number).filter(|&multiple| self.written[multiple]);
        found.ok_or_else(|| ErrorKind::NotOnBoard.with(&[number]))
    }
}

/// A game on one or more boards. Each turn writes on one of them.
#[derive(Clone, Debug)]
pub struct Game {
    boards: Vec<Blackboard>,
    moves: Vec<Move>,
}

impl Game {
    /// With `subtractable`, the smaller number of each move must be one of those.
    pub fn new(pairs: &[Pair], subtractable: Option<&[BigInt]>) -> Result<Self> {
        if !(1..=MAX_BOARDS).contains(&pairs.len()) {
            return Err(ErrorKind::OutOfRange
                .with(&[&pairs.len(), &1, &MAX_BOARDS])
                .in_field("boards"));
        }
        Ok(Self {
            boards: pairs
                .iter()
                .map(|pair| Blackboard::new(pair, subtractable))
                .collect::<Result<_>>()?,
            moves: Vec::new(),
        })
    }

    /// The boards.
    pub fn boards(&self) -> &[Blackboard] {
        &self.boards
    }

    /// The moves made.
    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// The moves that the whole game lasts.
    pub fn length(&self) -> usize {
        self.boards.iter().map(Blackboard::length).sum()
    }

    /// Writes the difference of two numbers, or says why that is not allowed.
    pub fn write(&mut self, board: usize, first: &BigInt, second: &BigInt) -> Result<()> {
        let numbers = self.boards.get(board).ok_or_else(|| {
            ErrorKind::OutOfRange
                .with(&[&board.saturating_add(1), &1, &self.boards.len()])
                .in_field("board")
        })?;
        let (high, low) = (first.max(second), first.min(second));
        let (larger, smaller) = (numbers.multiple(high)?, numbers.multiple(low)?);
        if larger == smaller {
            Err(ErrorKind::EqualNumbers.with(&[first]))
        } else if !numbers.subtractable[smaller] {
            Err(ErrorKind::NotSubtractable.with(&[low]))
        } else if numbers.written[larger - smaller] {
            Err(ErrorKind::AlreadyWritten.with(&[high, low, &(high - low)]))
        } else {
            self.make(Move { board, larger, smaller });
            Ok(())
        }
    }

    /// Makes some legal move, if there is one. No move is better than another.
    pub fn write_any(&mut self) -> bool {
        let mut random = Random::new(self.moves.len() as u64);
        let first = random.below(self.boards.len() as u64) as usize;
        let mut boards = (0..self.boards.len()).map(|index| (first + index) % self.boards.len());
        let chosen = boards.find_map(|board| self.boards[board].random_move(board, &mut random));
        chosen.map(|made| self.make(made)).is_some()
    }

    fn make(&mut self, made: Move) {
        self.boards[made.board].set(made.larger - made.smaller, true);
        self.moves.push(made);
    }

    /// Takes back every move after the first `kept`.
    pub fn rewind(&mut self, kept: usize) {
        for made in self.moves.drain(kept.min(self.moves.len())..) {
            self.boards[made.board].set(made.larger - made.smaller, false);
        }
    }
}
