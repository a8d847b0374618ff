//! The numbers of Euclid's Game: `5 3`, `5,3`, `(5, 3)`.

use super::number::listed;
use super::{integer, normalise};
use crate::error::InField;
use crate::euclid::{Game, MAX_NUMBERS, Pair};
use crate::{BigInt, ErrorKind, Result};
use num_traits::Signed;

const MAX_DIGITS: usize = 1000;

fn number(text: &str) -> Result<BigInt> {
    match integer(text) {
        Ok(number) if number.magnitude().to_string().len() <= MAX_DIGITS => Ok(number),
        Err(error) if error.kind() != ErrorKind::TooManyDigits => Err(error),
        _ => Err(ErrorKind::TooManyDigits.with(&[&text, &MAX_DIGITS])),
    }
}

/// Reads two numbers. Commas group digits where something else parts the two.
pub fn two_numbers(text: &str) -> Result<[BigInt; 2]> {
    let plain = normalise(text)?;
    let inner = plain.trim().trim_start_matches(['(', '[']).trim_end_matches([')', ']']);
    let words = |separators: &[char]| -> Vec<&str> {
        inner
            .split(separators)
            .map(|word| word.trim_matches([' ', ',']))
            .filter(|word| !word.is_empty())
            .collect()
    };
    let ways =
        [&['"', '\t', ';'][..], &['"', '\t', ';', ' ', '\n'], &['"', '\t', ';', ' ', '\n', ',']]
            .map(words);
    match ways.iter().find(|words| words.len() > 1).map(Vec::as_slice) {
        Some([first, second]) => Ok([number(first)?, number(second)?]),
        _ => Err(ErrorKind::BadPair.with(&[&plain.trim()])),
    }
}

/// Reads the two ends of a range, which may also be written `1-100` or `1..100`.
pub fn range(text: &str) -> Result<[BigInt; 2]> {
    let plain = normalise(text)?;
    let ends = ["..", "-", "~", "到"].iter().find_map(|mark| plain.split_once(mark));
    match ends.map(|(least, most)| [number(least), number(most)]) {
        Some([Ok(least), Ok(most)]) => Ok([least, most]),
        _ => two_numbers(text),
    }
}

/// Reads a board's start.
pub fn pair(text: &str) -> Result<Pair> {
    let [first, second] = two_numbers(text)?;
    Pair::new(first, second)
}

/// Reads a game: starts split by `;`, `/` or lines, the numbers that may be subtracted, and moves such as
/// `5-3 2:8-4`, where `2:` names the second board.
pub fn euclid_game(starts: &str, subtractable: Option<&str>, moves: &str) -> Result<Game> {
    let starts = normalise(starts)?.replace("),", ");").replace(") (", ");(").replace(")(", ");(");
    let starts: Vec<&str> =
        starts.split([';', '/', '\n']).filter(|start| !start.trim().is_empty()).collect();
    // A spreadsheet may part one start's two numbers with a semicolon.
    let pairs = starts.iter().map(|start| pair(start)).collect::<Result<Vec<_>>>();
    let pairs =
        pairs.or_else(|error| pair(&starts.join(";")).map(|pair| vec![pair]).or(Err(error)));
    let set = subtractable.map(set).transpose().in_field("subtract")?;
    let mut game = Game::new(&pairs.in_field("numbers")?, set.as_deref()).in_field("numbers")?;
    for made in normalise(moves)?.split([' ', ',', ';', '\n']).filter(|made| !made.is_empty()) {
        let (board, difference) = made.split_once(':').unwrap_or(("1", made));
        let board = board.parse::<usize>().ok().and_then(|board| board.checked_sub(1));
        let parts = board
            .zip(difference.split_once('-'))
            .ok_or_else(|| ErrorKind::Syntax.with(&[&"5-3", &made]));
        parts
            .and_then(|(board, (larger, smaller))| {
                game.write(board, &number(larger)?, &number(smaller)?)
            })
            .in_field("moves")?;
    }
    Ok(game)
}

fn set(text: &str) -> Result<Vec<BigInt>> {
    let plain = normalise(text)?;
    let words = listed(&plain);
    if words.len() > MAX_NUMBERS {
        return Err(ErrorKind::TooManyToList.with(&[&words.len(), &MAX_NUMBERS]));
    }
    let positive = |word: &str| {
        let number = Some(number(word)?).filter(BigInt::is_positive);
        number.ok_or_else(|| ErrorKind::NotPositive.with(&[&word]))
    };
    words.into_iter().map(positive).collect()
}
