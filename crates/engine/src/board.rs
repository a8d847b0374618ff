//! A board of dials: rotor-routing tuned for the grid.

use crate::{Direction, ErrorKind, Result, Size, rotor};
use std::fmt;

/// The score of one quarter turn.
pub const DEGREES_PER_TURN: u64 = 90;

/// A rectangle of dials, each pointing somewhere.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Board {
    size: Size,
    dials: Vec<Direction>,
}

impl Board {
    /// The usual start.
    pub fn all_up(size: Size) -> Self {
        Self::from_fn(size, |_| Direction::Up)
    }

    /// A board from each dial's direction.
    pub fn from_fn(size: Size, direction: impl FnMut(usize) -> Direction) -> Self {
        Self { size, dials: (0..size.dials()).map(direction).collect() }
    }

    /// Rows by columns.
    pub fn size(&self) -> Size {
        self.size
    }

    /// The directions, row by row.
    pub fn dials(&self) -> &[Direction] {
        &self.dials
    }

    /// The dial that a dial points at, or `None` off the board.
    pub fn target(&self, dial: usize) -> Option<usize> {
        self.size.neighbour(dial, self.dials[dial])
    }

    /// Turns one dial and returns where the chip goes next.
    pub fn turn(&mut self, dial: usize) -> Option<usize> {
        self.dials[dial] = self.dials[dial].turned(1);
        self.target(dial)
    }

    /// Clicks a dial and returns the dials that turned, in order.
    pub fn click(&mut self, dial: usize) -> Vec<usize> {
        let mut path = vec![dial];
        while let Some(next) = self.turn(path[path.len() - 1]) {
            path.push(next);
        }
        path
    }

    /// Clicks every dial as often as `counts` says and returns the odometer: each dial's turns.
    ///
    /// Order does not matter, so a dial deals out all its waiting chips at once. The work grows
    /// with the logarithm of the counts.
    pub fn route(&mut self, counts: &[u64]) -> Vec<u64> {
        let neighbours = self.size.neighbour_table();
        let mut odometer = vec![0; self.dials.len()];
        let mut waiting = counts.to_vec();
        waiting.push(0);
        let mut moved = true;
        while std::mem::take(&mut moved) {
            for (dial, direction) in self.dials.iter_mut().enumerate() {
                let chips = std::mem::take(&mut waiting[dial]);
                if chips == 0 {
                    continue;
                }
                for ahead in 1..=4 {
                    waiting[neighbours[dial][direction.turned(ahead) as usize]] +=
                        (chips + 4 - ahead) / 4;
                }
                *direction = direction.turned(chips);
                odometer[dial] += chips;
                moved = true;
            }
        }
        odometer
    }

    /// The cycles that the arrows form. A board without any is a spanning tree.
    pub fn cycles(&self) -> Vec<Vec<usize>> {
        rotor::cycles(self.dials.len(), |dial| self.target(dial))
    }

    /// Fails, naming a cycle, unless the board is an element of the group.
    pub fn require_acyclic(&self) -> Result<()> {
        let Some(cycle) = self.cycles().into_iter().next() else { return Ok(()) };
        let names: Vec<String> = cycle.iter().map(|&dial| self.size.name(dial)).collect();
        Err(ErrorKind::Cycle.with(&[&names.join(" → ")]))
    }
}

/// Rows of `U R D L` joined by `/`.
impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (dial, direction) in self.dials.iter().enumerate() {
            if dial > 0 && dial % self.size.columns() == 0 {
                f.write_str("/")?;
            }
            fmt::Write::write_char(f, direction.letter())?;
        }
        Ok(())
    }
}
