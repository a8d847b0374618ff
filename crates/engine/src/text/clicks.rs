//! Lists of clicks: `0,0 2,2x5`, `(0,0), (2,2)×5`, `[[0,0],[2,2]]`.

use super::{Scanner, normalise, number_in};
use crate::{Clicks, ErrorKind, Result, Size};

/// Reads clicks on a board of the given size. Empty text is no clicks.
pub fn clicks(text: &str, size: Size) -> Result<Clicks> {
    let plain = normalise(text)?;
    let mut scanner = Scanner::new(&plain);
    let mut inside = scanner;
    let listed = inside.eat("[").is_some() && { inside }.eat("[(]\"").is_some();
    if listed {
        scanner = inside;
    }
    let mut clicks = Clicks::default();
    loop {
        scanner.take_while(|c| c.is_whitespace() || matches!(c, ',' | ';' | '"'));
        if listed && scanner.eat("]").is_some() {
            return scanner.end().map(|()| clicks);
        }
        if scanner.at_end() {
            return if listed { Err(scanner.expected("“]”")) } else { Ok(clicks) };
        }
        let place = scanner;
        let Some((row, column, times)) = click(&mut scanner) else {
            return Err(place.locate(ErrorKind::BadClick.with(&[&place.upcoming()])));
        };
        let mut push = || {
            let (Ok(row), Ok(column)) = (row.parse(), column.parse()) else {
                return Err(ErrorKind::OffBoard.with(&[&format_args!("{row},{column}"), &size]));
            };
            if times.starts_with('-') {
                return Err(ErrorKind::NegativeCount.with(&[&format_args!("{row},{column}")]));
            }
            let times = number_in(times, 0..=u64::MAX).map_err(|error| match error.kind() {
                ErrorKind::OutOfRange => ErrorKind::TooManyClicks.into(),
                _ => error,
            });
            clicks.push(size.dial(row, column)?, times?)
        };
        push().map_err(|error| place.locate(error))?;
    }
}

/// One click's row, column and repeat count.
fn click<'a>(scanner: &mut Scanner<'a>) -> Option<(&'a str, &'a str, &'a str)> {
    let bracket = scanner.eat("([");
    let row = digits(scanner)?;
    scanner.eat(",")?;
    let column = digits(scanner)?;
    if let Some(bracket) = bracket {
        scanner.eat(if bracket == '(' { ")" } else { "]" })?;
    }
    let times = if scanner.eat("xX×*").is_some() { repeat_count(scanner)? } else { "1" };
    let ends = scanner
        .rest
        .chars()
        .next()
        .is_none_or(|c| c.is_whitespace() || matches!(c, ',' | ';' | '"' | ']' | '(' | '['));
    ends.then_some((row, column, times))
}

fn digits<'a>(scanner: &mut Scanner<'a>) -> Option<&'a str> {
    scanner.take_while(|c| c == ' ' || c == '\t');
    Some(scanner.take_while(|c| c.is_ascii_digit())).filter(|digits| !digits.is_empty())
}

/// No row has three digits, so a group of three after a count belongs to the count.
fn repeat_count<'a>(scanner: &mut Scanner<'a>) -> Option<&'a str> {
    scanner.take_while(|c| c == ' ');
    let start = scanner.rest;
    scanner.eat("-");
    digits(scanner)?;
    scanner.take_while(|c| c.is_ascii_digit() || matches!(c, 'e' | 'E' | '^' | '.' | '_'));
    while let Some(group) = scanner.rest.strip_prefix([',', ' ']) {
        if group.bytes().take_while(u8::is_ascii_digit).count() != 3 {
            break;
        }
        scanner.rest = group.get(3..)?;
    }
    start.strip_suffix(scanner.rest)
}
