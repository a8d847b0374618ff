//! The best plays known on 5×5 from all-up, for any number of clicks.
//!
//! 104 centre clicks are an identity worth 1080 turns, and from 60 clicks on a best play of 104 more
//! has that many to spare (docs/mathematics.md has the proof). So 163 entries answer every game.
//!
//! `cargo xtask records` extends the table. Its first line is the format's version. Each further
//! line has the clicks, the turns, `proven` or `known`, and the plays, with `|` between them.

use super::{Found, Search};
use crate::{Board, Clicks, ErrorKind, Result, Size, text};
use std::sync::OnceLock;

/// The centre clicks that make an identity.
pub const PERIOD: u64 = 104;
/// The turns that they score.
pub const PERIOD_TURNS: u64 = 1080;
/// An entry for this many clicks or more carries to every later period.
pub const PERIODIC_FROM: u64 = 60;
/// The last entry.
pub const LAST_RECORD: u64 = PERIODIC_FROM + PERIOD - 1;
const CENTRE: usize = 12;
const VERSION_LINE: &str = "best-table 1";

/// One entry for each number of clicks from 1.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Records(Vec<Found>);

impl Records {
    /// The table in the build.
    pub fn shipped() -> Result<&'static Self> {
        static TABLE: OnceLock<Result<Records>> = OnceLock::new();
        TABLE
            .get_or_init(|| Self::from_text(include_str!("../../data/best.txt")))
            .as_ref()
            .map_err(Clone::clone)
    }

    /// The shipped entry for a game, if it is 5×5 from all-up.
    pub fn for_game(start: &Board, steps: u64) -> Result<Option<Found>> {
        Ok(if *start == Board::all_up(Size::CLASSIC) { Self::shipped()?.get(steps) } else { None })
    }

    /// One proven best play from the shipped table: of those that tie, the first on the most dials.
    pub fn widest_play(start: &Board, steps: u64) -> Result<Option<Clicks>> {
        let found = Self::for_game(start, steps)?.filter(|found| found.proven).unwrap_or_default();
        let unused = |counts: &&Vec<u64>| counts.iter().filter(|&&count| count == 0).count();
        found.optima.iter().min_by_key(unused).map(|counts| Clicks::from_counts(counts)).transpose()
    }

    /// Reads a table. Entries that it lacks click the centre alone.
    pub fn from_text(table: &str) -> Result<Self> {
        let mut lines = table.lines();
        if lines.next() != Some(VERSION_LINE) {
            return Err(ErrorKind::OneOf.with(&[&VERSION_LINE]));
        }
        let entry = |steps: u64| {
            let line =
                lines.next().map_or_else(|| format!("{steps} 0 known 2,2x{steps}"), String::from);
            let mut fields = line.splitn(4, ' ').skip(2);
            let (proven, plays) = (fields.next() == Some("proven"), fields.next().unwrap_or(""));
            let mut found = Found { proven, ..Found::default() };
            for play in plays.split('|') {
                // Scores are played afresh, so the table cannot claim one that is not there.
                let counts = text::clicks(play, Size::CLASSIC)?.counts(Size::CLASSIC);
                found.offer(Board::all_up(Size::CLASSIC).route(&counts).iter().sum(), || counts);
            }
            Ok(found)
        };
        (1..=LAST_RECORD).map(entry).collect::<Result<_>>().map(Self)
    }

    /// The table as it is shipped.
    pub fn to_text(&self) -> Result<String> {
        let mut table = format!("{VERSION_LINE}\n");
        for (steps, found) in (1..).zip(&self.0) {
            let play = |counts: &Vec<u64>| Ok(Clicks::from_counts(counts)?.to_text(Size::CLASSIC));
            let plays = found.optima.iter().map(play).collect::<Result<Vec<_>>>()?.join(" | ");
            table += &format!(
                "{steps} {} {} {plays}\n",
                found.turns,
                if found.proven { "proven" } else { "known" }
            );
        }
        Ok(table)
    }

    /// The best known for any number of clicks but none.
    pub fn get(&self, steps: u64) -> Option<Found> {
        let periods = steps.saturating_sub(PERIODIC_FROM) / PERIOD;
        let mut found = self.0.get((steps - periods * PERIOD).checked_sub(1)? as usize)?.clone();
        found.turns += periods * PERIOD_TURNS;
        found.optima.iter_mut().for_each(|counts| counts[CENTRE] += periods * PERIOD);
        Some(found)
    }

    /// A search for an entry that starts from its best play so far.
    pub fn search(&self, steps: u64) -> Result<Search> {
        let mut search = Search::new(Board::all_up(Size::CLASSIC), steps)?;
        search.known = self.get(steps).and_then(|found| found.optima.into_iter().next());
        Ok(search)
    }

    /// Keeps what a search found for an entry, and what follows for the entry a period before it.
    pub fn improve(&mut self, steps: u64, found: Found) {
        let Some(entry) = self.0.get_mut((steps as usize).wrapping_sub(1)) else { return };
        if (found.turns, found.proven, found.optima_count)
            > (entry.turns, entry.proven, entry.optima_count)
        {
            *entry = found;
        }
        // Any better play of the shorter game would give a better one of this.
        let mut shorter = Found { proven: entry.proven, ..Found::default() };
        for mut counts in entry.optima.iter().filter(|counts| counts[CENTRE] >= PERIOD).cloned() {
            counts[CENTRE] -= PERIOD;
            shorter.offer(entry.turns - PERIOD_TURNS, || counts);
        }
        if shorter.optima_count > 0 {
            self.improve(steps - PERIOD, shorter);
        }
    }
}
