//! The daily board.

use crate::random::Random;
use crate::{Board, Result, Size};

/// The daily board's rows, columns and clicks. A change here would change every date's board.
const GAMES: [(usize, usize, u64); 6] =
    [(3, 4, 6), (4, 4, 5), (4, 4, 7), (4, 5, 6), (5, 4, 6), (5, 5, 5)];
const SHUFFLE_CLICKS: usize = 200;

/// The turns of a date's best play, if it is in the table that `cargo xtask table` writes, with a
/// line for each month. One search is quick, but a restored back-up asks about thousands of dates.
pub(super) fn best(month: &str, day: u64) -> Option<u64> {
    let table = include_str!("../../data/daily.txt");
    let days = table.lines().find_map(|line| line.strip_prefix(month)?.strip_prefix(' '))?;
    days.split(' ').nth(day as usize - 1)?.parse().ok()
}

/// The start and the number of clicks on a date.
pub(super) fn game(year: u64, month: u64, day: u64) -> Result<(Board, u64)> {
    let mut random = Random::new(year * 10_000 + month * 100 + day);
    let (rows, columns, steps) = GAMES[random.below(GAMES.len() as u64) as usize];
    let mut start = Board::all_up(Size::new(rows, columns)?);
    for _ in 0..SHUFFLE_CLICKS {
        start.click(random.below((rows * columns) as u64) as usize);
    }
    Ok((start, steps))
}
