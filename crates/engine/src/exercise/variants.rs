//! How a text turns a plain question into a student's own.
//!
//! Handed-in work is judged afresh from that text, so no draw here may ever change. Each exercise
//! has at least twenty likely variants whose right answers do not overlap.

use super::question::{Question, Task, total};
use crate::linear::{scaled, widen};
use crate::random::Random;
use crate::{Direction, Result, Size};

pub(super) type Vary = fn(&mut Question, &mut Draw) -> Result<()>;

pub(super) struct Draw(Random);

impl Draw {
    /// The seed is the FNV-1a hash of the name, a zero and the text, in UTF-8.
    pub fn new(name: &str, variant: &str) -> Self {
        let mut hash: u64 = 0xcbf2_9ce4_8422_2325;
        for part in [name, "\0", variant] {
            for byte in part.bytes() {
                hash = (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3);
            }
        }
        Self(Random::new(hash))
    }

    fn below(&mut self, limit: usize) -> usize {
        self.0.below(limit as u64) as usize
    }

    fn one_of(&mut self, choices: &[u8]) -> usize {
        choices[self.below(choices.len())].into()
    }

    /// Clicks that fall on any dials, and make a table that fits.
    fn table(&mut self, size: Size, clicks: usize, fits: &dyn Fn(&[u64]) -> bool) -> Vec<u64> {
        loop {
            let mut counts = vec![0; size.dials()];
            for _ in 0..clicks {
                counts[self.below(size.dials())] += 1;
            }
            if fits(&counts) {
                return counts;
            }
        }
    }
}

/// What four times these clicks trade for: one on each neighbour.
fn traded(size: Size, counts: &[u64]) -> Vec<u64> {
    let mut around = vec![0; counts.len()];
    for (dial, count) in counts.iter().enumerate() {
        for direction in Direction::ALL {
            if let Some(neighbour) = size.neighbour(dial, direction) {
                around[neighbour] += count;
            }
        }
    }
    around
}

fn at_most(counts: &[u64], most: u64) -> bool {
    counts.iter().all(|&count| count <= most)
}

/// Two neighbours may be turned on a scrambled board, and can always be made to face each other.
pub(super) fn unreachable(question: &mut Question, draw: &mut Draw) -> Result<()> {
    question.resize(3, 3)?;
    question.clicks = draw.table(question.size, 14, &|_| true);
    let (line, along) = (draw.below(3), draw.below(2));
    let (first, step) =
        if draw.below(2) == 0 { (3 * line + along, 1) } else { (3 * along + line, 3) };
    question.open = Some(vec![first, first + step]);
    Ok(())
}

/// Four clicks on each of two inner dials that are not neighbours.
pub(super) fn trade(question: &mut Question, draw: &mut Draw) -> Result<()> {
    question.resize(6, 6)?;
    let size = question.size;
    let pair = draw.table(size, 2, &|pair| {
        let around = traded(size, pair);
        total(&around) == 8 && (0..36).all(|dial| pair[dial] == 0 || pair[dial] + around[dial] == 1)
    });
    question.open = Some((0..36).filter(|&dial| pair[dial] == 0).collect());
    question.clicks = pair.iter().map(|count| 4 * count).collect();
    Ok(())
}

/// Another size, whose shortest identity has 18 to 26 clicks.
pub(super) fn identity(question: &mut Question, draw: &mut Draw) -> Result<()> {
    loop {
        let (rows, columns) = (3 + draw.below(6), 3 + draw.below(6));
        if (9..=13).contains(&(rows + columns)) {
            return question.resize(rows, columns);
        }
    }
}

/// One click on each of three dials of the rim, which 17 cancel.
pub(super) fn cancel(question: &mut Question, draw: &mut Draw) -> Result<()> {
    let inner = [6, 7, 8, 11, 12, 13, 16, 17, 18];
    question.clicks = draw.table(question.size, 3, &|counts| {
        at_most(counts, 1) && inner.iter().all(|&dial| counts[dial] == 0)
    });
    Ok(())
}

/// Clicks of order 24 have been made already, and the shortest answer adds three to six.
pub(super) fn order_three(question: &mut Question, draw: &mut Draw) -> Result<()> {
    // On so small a board, clicks that fall at random favour a few tables.
    loop {
        question.clicks.fill_with(|| draw.below(4) as u64);
        let (group, given) = (&question.group, widen(&question.clicks));
        let more = |times: u64| group.fewest_clicks(&scaled(&given, &times.into()));
        let fewest = total(&more(7)?).min(total(&more(15)?));
        if group.order_of(&given) == 24u64.into() && (3..=6).contains(&fewest) {
            return Ok(());
        }
    }
}

/// Four clicks of order 224 have been made already.
pub(super) fn order_seven(question: &mut Question, draw: &mut Draw) -> Result<()> {
    question.clicks = draw.table(question.size, 4, &|counts| {
        at_most(counts, 3) && question.group.order_of(&widen(counts)) == 224u64.into()
    });
    Ok(())
}

/// From one to seven clicks on each dial of the bottom row, which 9 to 16 on the top row match.
pub(super) fn top_row(question: &mut Question, draw: &mut Draw) -> Result<()> {
    loop {
        let (left, right) = (1 + draw.below(7) as u64, 1 + draw.below(7) as u64);
        // A click below is four above it, less one beside that. Eight on both change nothing.
        let above = |more: u64| (4 * left + more - right) % 24 + (4 * right + more - left) % 24;
        if (9..=16).contains(&above(8).min(above(16)).min(above(24))) {
            question.clicks = vec![0, 0, left, right];
            return Ok(());
        }
    }
}

/// What four clicks on each of two dials trade for. The group's order is even, so no multiple of
/// the question halves it.
pub(super) fn half(question: &mut Question, draw: &mut Draw) -> Result<()> {
    let size = question.size;
    let pair = draw.table(size, 2, &|pair| {
        let around = traded(size, pair);
        at_most(&around, 1) && (6..=7).contains(&total(&around))
    });
    question.clicks = traded(size, &pair);
    Ok(())
}

/// Either end of the strip must do what a few clicks on each other dial do, in 75 to 169.
pub(super) fn one_dial(question: &mut Question, draw: &mut Draw) -> Result<()> {
    let end = 3 * draw.below(2);
    question.clicks.fill_with(|| 1 + draw.below(3) as u64);
    question.clicks[3 - end] = 1 + draw.below(2) as u64;
    question.clicks[end] = 0;
    question.open = Some(vec![end]);
    Ok(())
}

/// The centre has order 8 × 13, and its diagonal neighbours 16 × 3 × 11. The order wanted needs both.
pub(super) fn two_dials(question: &mut Question, draw: &mut Draw) -> Result<()> {
    question.open = Some(vec![12, draw.one_of(&[6, 8, 16, 18])]);
    let order = 13 * draw.one_of(&[3, 6, 11, 12, 16, 22, 24, 33, 44, 48]) as u64;
    question.task = Task::OfOrder { order, most: u64::MAX };
    Ok(())
}

/// One click on each of two dials, divided by a prime that the group's order lacks.
pub(super) fn divide(question: &mut Question, draw: &mut Draw) -> Result<()> {
    question.task = Task::Divide(draw.one_of(&[11, 13, 17, 19]) as u64);
    question.clicks = draw.table(question.size, 2, &|counts| at_most(counts, 1));
    Ok(())
}
