//! The question of best play.

use super::Study;
use crate::board::DEGREES_PER_TURN;
use crate::clicks::MAX_CLICKS;
use crate::error::InField;
use crate::game::Rules;
use crate::report::{Best, OrderedPlay, rows};
use crate::solver::{Records, Search, orders};
use crate::{Clicks, ErrorKind, Result, text};

/// Once a search is out of time, a play with more partial plays than this is not ordered.
const PARTS_ORDERED_LATE: u64 = 10_000;

/// A search's options, as typed.
#[derive(Clone, Debug, Default)]
pub struct BestText {
    /// The clicks in all, those already made included.
    pub steps: String,
    /// The clicks of a game in progress.
    pub clicks: Option<String>,
    /// The only dials that may be clicked, written as clicks.
    pub cells: Option<String>,
    /// A score in turns. The plays that reach it are counted.
    pub at_least: Option<String>,
    /// Searches even where the shipped table has the answer.
    pub no_table: bool,
}

impl Study {
    /// The best plays from the start. See [`Search::run`] for `go_on`.
    pub fn best_plays(
        &self,
        options: &BestText,
        threads: usize,
        go_on: &mut dyn FnMut(f64) -> bool,
    ) -> Result<Best> {
        let (start, size) = (self.start()?, self.size()?);
        let rules = Rules::read(size, options.cells.as_deref(), None)?;
        let steps = text::number_in(&options.steps, 0..=MAX_CLICKS).in_field("steps")?;
        let made =
            text::clicks(options.clicks.as_deref().unwrap_or(""), size).in_field("clicks")?;
        made.runs().try_for_each(|(dial, _)| rules.check(size, dial)).in_field("clicks")?;
        let left = steps
            .checked_sub(made.len())
            .ok_or_else(|| ErrorKind::NoClicksLeft.with(&[&steps]))
            .in_field("clicks")?;
        let at_least = options
            .at_least
            .as_deref()
            .map(|turns| text::number_in(turns, 0..=u32::MAX.into()))
            .transpose()
            .in_field("at-least")?;

        let (made, mut board) = (made.counts(size), start.clone());
        let scored: u64 = board.route(&made).iter().sum();
        let is_listed = !options.no_table && left == steps && rules.cells.is_none();
        let stored = if is_listed { Records::for_game(start, steps)? } else { None };
        let from_table = stored.is_some() && at_least.is_none();
        let mut found = match stored {
            Some(found) if from_table => found,
            _ => {
                let mut search = Search::new(board, left)?;
                (search.threads, search.at_least) =
                    (threads, at_least.map(|turns| turns.saturating_sub(scored)));
                search.cells = rules.cells;
                search.known = stored.and_then(|found| found.optima.into_iter().next());
                search.run(go_on)
            }
        };
        for counts in &mut found.optima {
            counts.iter_mut().zip(&made).for_each(|(count, made)| *count += made);
        }

        let ordered = |(clicks, longest_chain): &(Clicks, u64)| OrderedPlay {
            clicks: clicks.to_text(size),
            longest_chain: *longest_chain,
        };
        let in_time = |counts: &&Vec<u64>| {
            let parts = counts.iter().fold(1u64, |parts, count| parts.saturating_mul(count + 1));
            found.proven || parts <= PARTS_ORDERED_LATE
        };
        let both = found.optima.first().filter(in_time).and_then(|counts| orders(start, counts));
        Ok(Best {
            turns: scored + found.turns,
            degrees: (scored + found.turns) * DEGREES_PER_TURN,
            proven: found.proven,
            from_table,
            optima: found.optima.iter().map(|counts| rows(size, counts)).collect(),
            optima_count: found.optima_count,
            count: at_least.map(|_| found.count),
            dramatic: both.as_ref().map(|orders| ordered(&orders.dramatic)),
            even: both.as_ref().map(|orders| ordered(&orders.even)),
        })
    }
}
