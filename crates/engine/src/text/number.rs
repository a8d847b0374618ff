//! Whole numbers: `10000`, `10,000`, `10 000`, `3e7`, `2^20`, `3000万`.

use super::normalise;
use crate::{BigInt, ErrorKind, Result};
use std::ops::RangeInclusive;

/// Room for a coordinate in the largest group that a graph within the limits can have.
const MAX_DIGITS: usize = 2000;

type Reading<T> = std::result::Result<T, ErrorKind>;

/// Reads a whole number of either sign.
pub fn integer(text: &str) -> Result<BigInt> {
    let decimal = in_decimal(text)?;
    let unsigned = decimal.trim_start_matches('-');
    let (base, power) = unsigned.split_once('^').unwrap_or((unsigned, "1"));
    let base =
        base.bytes().fold(BigInt::ZERO, |value, digit| value * 10u32 + u32::from(digit - b'0'));
    let value = base.pow(power.parse().unwrap_or(1));
    Ok(if decimal.starts_with('-') { -value } else { value })
}

/// A whole number in plain digits, or as `base^power` if that is past 64 bits. A build that only
/// reads small numbers then holds no `BigInt`.
pub(super) fn in_decimal(text: &str) -> Result<String> {
    let plain = normalise(text)?;
    let shown = plain.trim();
    let digits = numeral(shown.strip_prefix(['-', '+']).unwrap_or(shown));
    Ok(match digits.map_err(|kind| kind.with(&[&shown, &MAX_DIGITS]))?.trim_start_matches('0') {
        "" => "0".to_owned(),
        digits if shown.starts_with('-') => format!("-{digits}"),
        digits => digits.to_owned(),
    })
}

/// Reads a whole number and checks its range.
pub fn number_in(text: &str, range: RangeInclusive<u64>) -> Result<u64> {
    // A link may hold a hundred thousand plain numbers.
    if let Some(plain) = text.parse().ok().filter(|value| range.contains(value)) {
        return Ok(plain);
    }
    let value = in_decimal(text)?;
    let fitting = value.parse().ok().filter(|value| range.contains(value));
    fitting.ok_or_else(|| ErrorKind::OutOfRange.with(&[&value, range.start(), range.end()]))
}

/// The numbers in a normalised list. Where something else parts them, commas may group digits:
/// `1,000 2,500` is two numbers, and `1,2 3` is three.
pub(super) fn listed(list: &str) -> Vec<&str> {
    let words: Vec<&str> = list
        .split([' ', ';', '\t', '\n', '"', '{', '}', '[', ']', '(', ')'])
        .map(|word| word.trim_matches(','))
        .filter(|word| !word.is_empty())
        .collect();
    // No number in a list is written 000, so `1,000` alone is a thousand.
    let is_grouped = |word: &str| (words.len() > 1 || word.contains(",0")) && integer(word).is_ok();
    if words.iter().all(|word| !word.contains(',') || is_grouped(word)) {
        return words;
    }
    words.iter().flat_map(|word| word.split(',')).filter(|word| !word.is_empty()).collect()
}

/// Chinese units and their powers of ten. Longer ones come first.
const UNITS: [(&str, u32); 6] =
    [("千万", 7), ("百万", 6), ("十万", 5), ("万", 4), ("亿", 8), ("千", 3)];

/// `3000万` or `三千万` as a count of its unit, and the unit's power.
fn in_units(text: &str) -> Option<(String, u32)> {
    let (count, power) =
        UNITS.iter().find_map(|&(unit, power)| Some((text.strip_suffix(unit)?, power)))?;
    let spelt = "一二三四五六七八九".chars().position(|digit| count.chars().eq([digit]));
    Some((spelt.map_or_else(|| count.trim().to_owned(), |index| (index + 1).to_string()), power))
}

fn numeral(text: &str) -> Reading<String> {
    if let Some((base, power)) = text.split_once('^') {
        let (base, power) = (digits(base.trim())?, exponent(power.trim())?);
        return match base.parse().ok().and_then(|base: u64| base.checked_pow(power)) {
            _ if power == 0 => Ok("1".to_owned()),
            _ if (base.len() - 1) * power as usize >= MAX_DIGITS => Err(ErrorKind::TooManyDigits),
            small => Ok(small.map_or_else(|| format!("{base}^{power}"), |small| small.to_string())),
        };
    }
    let units = in_units(text);
    let (mantissa, power) = match (&units, text.split_once(['e', 'E'])) {
        (Some((count, power)), _) => (count.as_str(), Some(*power)),
        (None, Some((mantissa, power))) => {
            (mantissa, Some(exponent(power.strip_prefix('+').unwrap_or(power))?))
        }
        (None, None) => (text, None),
    };
    let (whole, decimals) = mantissa.split_once('.').unwrap_or((mantissa, ""));
    let leading = digits(whole)?;
    if !decimals.bytes().all(|byte| byte.is_ascii_digit()) {
        return Err(ErrorKind::NotWhole);
    }
    // In much of the world 10.000 is ten thousand.
    if power.is_none() && decimals.len() == 3 && whole.len() <= 3 && whole != "0" {
        return Err(ErrorKind::AmbiguousNumber);
    }
    let decimals = decimals.trim_end_matches('0');
    let zeros = power.unwrap_or(0).checked_sub(decimals.len() as u32).ok_or(ErrorKind::NotWhole)?;
    Ok(leading + decimals + &"0".repeat(zeros as usize))
}

fn exponent(text: &str) -> Reading<u32> {
    let power = digits(text)?.parse().ok().filter(|&power| power <= MAX_DIGITS as u32);
    power.ok_or(ErrorKind::TooManyDigits)
}

/// Digits, which may be grouped in threes.
fn digits(text: &str) -> Reading<String> {
    let groups: Vec<&str> = text.split([',', ' ', '_', '\'']).collect();
    let grouped = groups.len() == 1
        || (groups[0].len() <= 3
            && !groups[0].starts_with('0')
            && groups[1..].iter().all(|group| group.len() == 3));
    if !grouped
        || groups
            .iter()
            .any(|group| group.is_empty() || !group.bytes().all(|byte| byte.is_ascii_digit()))
    {
        return Err(ErrorKind::NotWhole);
    }
    if groups.iter().map(|group| group.len()).sum::<usize>() > MAX_DIGITS {
        return Err(ErrorKind::TooManyDigits);
    }
    Ok(groups.into_iter().collect())
}
