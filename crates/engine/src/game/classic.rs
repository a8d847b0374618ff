//! Hints and ranks for the classic game, from a table of all its plays.
//!
//! `cargo xtask table` writes the table. Its first line is the format's version, and its second
//! the number of plays that score 0, 1, 2… turns. Each further line is a winning play as letters,
//! `a` for dial 0, in alphabetical order and without the prefix that it shares with the one above.

use crate::board::DEGREES_PER_TURN;
use crate::grid::{Place, place};
use crate::plain_data::Nullable;
use crate::solver::{Search, quiet_first};
use crate::{Board, Clicks, ErrorKind, Result, Setup, Size};
use std::sync::OnceLock;

const VERSION_LINE: &str = "classic-table 1";
const STEPS: usize = 10;
const DIALS: usize = 25;

type Play = [u8; STEPS];

/// Every winning play of the classic game, and the histogram of all its scores.
#[derive(Debug, PartialEq, Eq)]
pub struct ClassicTable {
    /// The number of plays with each score in turns.
    pub histogram: Vec<u64>,
    /// The winning plays, each as ten dials in ascending order.
    pub wins: Vec<Play>,
}

plain_data! {
    /// The nearest way to a win.
    pub struct Hint {
        /// Whether the game can be won without taking anything back.
        pub winnable: bool,
        /// The number of winning plays that hold every click made.
        pub ways: u64,
        /// The fewest clicks, by index, to take back before a win is possible.
        pub take_back: Vec<u64>,
        /// A good dial to click once those are taken back.
        pub dial: Nullable<Place>,
        /// A winning play that starts with the clicks kept.
        pub solution: Vec<Place>,
    }

    /// A score's standing among all plays. Plays that differ only in order count once.
    #[derive(Copy)]
    pub struct Rank {
        /// One more than the number of plays that score higher.
        pub place: u64,
        /// The number of plays that score lower.
        pub beaten: u64,
        /// The number of plays.
        pub plays: u64,
        /// The best possible score.
        pub best_degrees: u64,
    }
}

impl Hint {
    /// `solution` starts with the `kept` clicks. `ways` count only if nothing is taken back.
    pub(super) fn new(
        size: Size,
        ways: u64,
        take_back: Vec<u64>,
        solution: &Clicks,
        kept: u64,
    ) -> Self {
        Self {
            winnable: take_back.is_empty(),
            ways: if take_back.is_empty() { ways } else { 0 },
            take_back,
            dial: solution.get(kept).map(|dial| place(size, dial)),
            solution: solution.dials().map(|dial| place(size, dial)).collect(),
        }
    }
}

impl ClassicTable {
    /// The table in the build.
    pub fn shipped() -> &'static Self {
        static TABLE: OnceLock<ClassicTable> = OnceLock::new();
        TABLE.get_or_init(|| Self::from_text(include_str!("../../data/classic.txt")))
    }

    /// Has the solver count all 131,128,140 plays and list the winning ones, which takes a second or two.
    pub fn generate() -> Self {
        let count = |at_least, most_listed| {
            let mut search = Search::new(Board::all_up(Size::CLASSIC), STEPS as u64)
                .expect("ten steps are allowed");
            (search.at_least, search.most_listed) = (Some(at_least), most_listed);
            search.run(&mut |_| true)
        };
        let play = |counts: &Vec<u64>| {
            let mut dials = (0u8..)
                .zip(counts)
                .flat_map(|(dial, &count)| std::iter::repeat_n(dial, count as usize));
            std::array::from_fn(|_| dials.next().unwrap_or(0))
        };
        let mut wins: Vec<Play> = count(Setup::USUAL_TARGET.div_ceil(DEGREES_PER_TURN), usize::MAX)
            .listed
            .iter()
            .map(play)
            .collect();
        wins.sort_unstable();
        Self { histogram: count(0, 0).histogram, wins }
    }

    /// The table as it is shipped.
    pub fn to_text(&self) -> String {
        let histogram: Vec<String> = self.histogram.iter().map(u64::to_string).collect();
        let mut text = format!("{VERSION_LINE}\n{}\n", histogram.join(" "));
        let mut above = [u8::MAX; STEPS];
        for play in &self.wins {
            let shared = play.iter().zip(above).take_while(|&(&dial, other)| dial == other).count();
            text.extend(play[shared..].iter().map(|dial| char::from(b'a' + dial)).chain(['\n']));
            above = *play;
        }
        text
    }

    fn from_text(text: &str) -> Self {
        let mut lines = text.split('\n').skip(1);
        let histogram = lines.next().unwrap_or("").split(' ').flat_map(str::parse).collect();
        let mut play = [0; STEPS];
        let wins = lines.filter(|line| !line.is_empty()).map(|line| {
            play.iter_mut()
                .rev()
                .zip(line.bytes().rev())
                .for_each(|(dial, letter)| *dial = letter - b'a');
            play
        });
        Self { histogram, wins: wins.collect() }
    }

    /// Where a score in turns stands.
    pub fn rank(&self, turns: u64) -> Rank {
        let plays = self.histogram.iter().sum();
        let below = |score: u64| self.histogram.iter().take(score as usize).sum::<u64>();
        Rank {
            place: plays - below(turns + 1) + 1,
            beaten: below(turns),
            plays,
            best_degrees: (self.histogram.len() as u64 - 1) * DEGREES_PER_TURN,
        }
    }

    pub(super) fn hint(&self, clicks: &Clicks) -> Result<Hint> {
        let made: Vec<usize> = clicks.dials().collect();
        let matches: Vec<Match> = self.wins.iter().map(|play| Match::new(play, &made)).collect();
        // Keep as many clicks as possible, and among those the earliest.
        let best =
            matches.iter().map(|found| (found.kept.count_ones(), found.kept.reverse_bits())).max();
        let kept = best.ok_or(ErrorKind::NoHints)?.1.reverse_bits();
        let nearest: Vec<&Match> = matches.iter().filter(|found| found.kept == kept).collect();

        // A good dial is the one that leaves the most wins open.
        let wins_with =
            |dial: usize| nearest.iter().filter(|found| found.missing[dial] > 0).count();
        let dial = (0..DIALS)
            .rev()
            .max_by_key(|&dial| wins_with(dial))
            .filter(|&dial| wins_with(dial) > 0);

        let is_kept = |index: usize| kept >> index & 1 == 1;
        let mut solution = Clicks::from_dials(
            (0..made.len()).filter(|&index| is_kept(index)).map(|index| made[index]),
        )?;
        let mut board = Board::all_up(Size::CLASSIC);
        board.route(&solution.counts(Size::CLASSIC));
        let candidates =
            nearest.iter().filter(|found| dial.is_none_or(|dial| found.missing[dial] > 0));
        let score = |missing: &[u64; DIALS]| board.clone().route(missing).iter().sum::<u64>();
        let mut missing = candidates
            .map(|found| found.missing.map(u64::from))
            .max_by_key(score)
            .unwrap_or_default();
        if let Some(dial) = dial {
            solution.push(dial, 1)?;
            board.click(dial);
            missing[dial] -= 1;
        }
        quiet_first(&board, &missing)?
            .runs()
            .try_for_each(|(dial, times)| solution.push(dial, times))?;

        let take_back: Vec<u64> =
            (0..made.len()).filter(|&index| !is_kept(index)).map(|index| index as u64).collect();
        Ok(Hint::new(
            Size::CLASSIC,
            nearest.len() as u64,
            take_back,
            &solution,
            kept.count_ones().into(),
        ))
    }
}

/// A winning play laid against the clicks made.
struct Match {
    /// One bit for each click made that the play also has.
    kept: u16,
    /// The play's other clicks.
    missing: [u8; DIALS],
}

impl Match {
    fn new(play: &Play, made: &[usize]) -> Self {
        let mut found = Self { kept: 0, missing: [0; DIALS] };
        play.iter().for_each(|&dial| found.missing[usize::from(dial)] += 1);
        for (index, &dial) in made.iter().enumerate() {
            if found.missing[dial] > 0 {
                found.missing[dial] -= 1;
                found.kept |= 1 << index;
            }
        }
        found
    }
}
