//! Questions that only boards answer.

use super::{Element, Study};
use crate::board::DEGREES_PER_TURN;
use crate::error::InField;
use crate::group::{Symmetry, board_vector, potentials};
use crate::linear::{Fraction, difference};
use crate::report::*;
use crate::sandpile::Pile;
use crate::text::{self, Table};
use crate::{BigInt, Board, Game, Result, Setup};

impl Study {
    /// An element as clicks that can be made: none negative, and within the limit.
    pub fn clickable(&self, element: &Element) -> Result<Vec<u64>> {
        Table { size: self.size()?, entries: element.0.clone() }.counts()
    }

    /// Reads a table of counts, at the board's size if it can be and otherwise at its own.
    pub fn read_table(&self, table: &str, setup: &text::SetupText) -> Result<TypedTable> {
        let read = |size| text::table(table, size, setup.header.or(self.header));
        let table = match (setup.given_start()?, read(Some(self.size()?))) {
            (Some(start), _) => read(Some(start.size()))?,
            (None, Ok(table)) => table,
            (None, Err(error)) => {
                read(None).map_err(|own| if own.readings().is_empty() { error } else { own })?
            }
        };
        let counts = table.counts()?;
        Ok(TypedTable {
            size: table.size.to_string(),
            total: counts.iter().sum(),
            counts: rows(table.size, &counts),
        })
    }

    /// Makes clicks from the start, without walking each one.
    pub fn play(&self, element: &Element) -> Result<Played> {
        let mut board = self.start()?.clone();
        let odometer = board.route(&self.clickable(element)?);
        let turns = odometer.iter().sum();
        Ok(Played {
            turns,
            degrees: turns * DEGREES_PER_TURN,
            board: board.to_string(),
            odometer: rows(board.size(), &odometer),
        })
    }

    /// The score of clicks from any start, cycles included, term by term.
    pub fn score(&self, element: &Element) -> Result<Score> {
        let (group, start, counts) = (self.group()?, self.start()?, self.clickable(element)?);
        let mut end = start.clone();
        end.route(&counts);
        // Everything is a numerator over the group's order until it is shown.
        let worth = group.worth();
        let shares = potentials(start.size(), &worth, group.order());
        let potential = |board: &Board| -> Vec<BigInt> {
            let dials = board.dials().iter().zip(&shares);
            dials.map(|(&direction, shares)| shares[direction as usize].clone()).collect()
        };
        let clicks: Vec<_> = worth.iter().zip(counts).map(|(worth, count)| worth * count).collect();
        let (before, after) = (potential(start), potential(&end));

        let shown = |numerator: &BigInt| Fraction::new(numerator, group.order()).to_string();
        let table = |terms: &[BigInt]| self.table(terms.iter().map(shown).collect());
        let sum = |terms: &[BigInt]| terms.iter().sum::<BigInt>();
        let terms = |terms: &[BigInt]| Terms { terms: table(terms), sum: shown(&sum(terms)) };
        Ok(Score {
            worth: table(&worth),
            clicks: terms(&clicks),
            start: terms(&before),
            end: terms(&after),
            turns: shown(&(sum(&clicks) + sum(&after) - sum(&before))),
        })
    }

    /// An element's recurrent pile with a chip on each of some cells, then that pile after each
    /// wave of topplings. The last is recurrent again.
    pub fn avalanche(&self, element: &Element, cells: &str) -> Result<Vec<Vec<Vec<i64>>>> {
        let (size, group) = (self.size()?, self.group()?);
        let mut pile = Pile::new(
            group.graph(),
            group.recurrent(&element.0)?.into_iter().map(|chips| chips as i64).collect(),
        );
        self.read_cells(cells)?.into_iter().for_each(|dial| pile.chips[dial] += 1);
        let mut waves = vec![rows(size, &pile.chips)];
        while pile.wave() {
            waves.push(rows(size, &pile.chips));
        }
        Ok(waves)
    }

    /// The shortest identities, then the recurrent one.
    pub fn identities(&self) -> Result<Vec<Identity>> {
        Game::new(Setup::free(self.start()?.clone())).identities()
    }

    /// The cycles of arrows in the start.
    pub fn cycles(&self) -> Result<Vec<Vec<Place>>> {
        Ok(GameSetup::of(&Game::new(Setup::free(self.start()?.clone()))).cycles)
    }

    /// Clicks from the start to a board: the fewest, or some on the chosen cells alone.
    pub fn reach(&self, board: &str, cells: Option<&str>) -> Result<Route> {
        let to = self.read_board(board).and_then(|board| board_vector(&board)).in_field("board")?;
        let vector = difference(&to, &board_vector(self.start()?).in_field("start")?);
        let cells = cells
            .map_or_else(|| Ok((0..vector.len()).collect()), |cells| self.read_cells(cells))?;
        let counts = self.group()?.reach(&cells, &vector)?;
        let least: u64 = self.group()?.fewest_clicks(&vector)?.iter().sum();
        let total: Option<BigInt> = counts.as_ref().map(|counts| counts.iter().sum());
        Ok(Route {
            fewest: total == Some(least.into()),
            reachable: counts.is_some(),
            total: total.map(Count),
            counts: counts.map(|counts| self.counts(&counts)),
        })
    }

    /// How many sets of some number of dials generate the group.
    pub fn generating_sets(&self, dials: &str) -> Result<GeneratorCount> {
        let size = self.size()?;
        let dials = text::number_in(dials, 0..=size.dials() as u64).in_field("dials")?;
        self.group()?.generating_sets(size, dials as usize)
    }

    /// The subgroup that all the board's symmetries fix, then the one that each fixes.
    pub fn symmetric(&self) -> Result<Vec<SubgroupSummary>> {
        let (size, group) = (self.size()?, self.group()?);
        let fixed = |(name, symmetries): (&str, Vec<Symmetry>)| {
            self.subgroup(name.into(), group.fixed_by(size, &symmetries))
        };
        self.named_symmetries()?.into_iter().map(fixed).collect()
    }

    pub(super) fn named_symmetries(&self) -> Result<Vec<(&'static str, Vec<Symmetry>)>> {
        let all = Symmetry::all(self.size()?);
        // The two mirrors and a diagonal generate the rest, and a quarter turn fixes the same either way.
        let mirrors: Vec<Symmetry> =
            [1, 2, 4].iter().filter_map(|&index| all.get(index).copied()).collect();
        let each = all[1..].iter().filter(|symmetry| symmetry.name != "three-quarter-turn");
        let named = [("all", mirrors)]
            .into_iter()
            .chain(each.map(|&symmetry| (symmetry.name, vec![symmetry])));
        Ok(named.collect())
    }
}
