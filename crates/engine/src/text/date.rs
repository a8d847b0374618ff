//! Calendar dates: `2026-12-25`, `2026/12/25`, `2026年12月25日`.

use super::normalise;
use crate::{ErrorKind, Result};

/// Reads a year, month and day. The year comes first, since 3/4 means two different days.
pub fn date(text: &str) -> Result<(u64, u64, u64)> {
    let plain = normalise(text)?;
    let parts = plain.trim().trim_end_matches('日').split(['-', '/', '.', '年', '月']);
    let numbers: Option<Vec<u64>> = parts.map(|part| part.trim().parse().ok()).collect();
    if let Some([year @ 1000..=9999, month @ 1..=12, day]) = numbers.as_deref() {
        let is_leap = year % 4 == 0 && (year % 100 != 0 || year % 400 == 0);
        let days = [31, 28 + u64::from(is_leap), 31, 30, 31, 30, 31, 31, 30, 31, 30, 31];
        if (1..=days[*month as usize - 1]).contains(day) {
            return Ok((*year, *month, *day));
        }
    }
    Err(ErrorKind::BadDate.with(&[&plain.trim()]))
}
