//! What a game may add to its setup: the dials that can be clicked, and a board to reach.

use crate::error::InField;
use crate::{Board, ErrorKind, Result, Size, text};

/// The rules beyond a [`Setup`](crate::Setup). The default adds none.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Rules {
    /// The only dials that may be clicked, in ascending order. Chains still turn the others.
    pub cells: Option<Vec<usize>>,
    /// The board that wins.
    pub goal: Option<Board>,
}

impl Rules {
    /// Reads dials written as clicks, and a board. Allowing every dial is no rule.
    pub fn read(size: Size, cells: Option<&str>, goal: Option<&str>) -> Result<Self> {
        let mut rules = Self::default();
        if let Some(cells) = cells {
            let counts = text::clicks(cells, size).in_field("cells")?.counts(size);
            let dials: Vec<usize> = (0..size.dials()).filter(|&dial| counts[dial] > 0).collect();
            if dials.is_empty() {
                return Err(ErrorKind::NoCells.into()).in_field("cells");
            }
            rules.cells = Some(dials).filter(|dials| dials.len() < size.dials());
        }
        if let Some(goal) = goal {
            let goal = text::board(goal).in_field("goal")?;
            size.expect(goal.size()).in_field("goal")?;
            rules.goal = Some(goal);
        }
        Ok(rules)
    }

    /// Whether a dial may be clicked.
    pub fn allows(&self, dial: usize) -> bool {
        self.cells.as_ref().is_none_or(|cells| cells.contains(&dial))
    }

    /// Whether a play, given as counts, has a click, and none on a locked dial.
    pub(super) fn admits(&self, play: &[u64]) -> bool {
        let mut clicked = (0..play.len()).filter(|&dial| play[dial] > 0);
        clicked.clone().next().is_some() && clicked.all(|dial| self.allows(dial))
    }

    /// Fails unless a dial is on the board and may be clicked.
    pub fn check(&self, size: Size, dial: usize) -> Result<()> {
        let (row, column) = size.place(dial);
        size.dial(row as u64, column as u64)?;
        if self.allows(dial) { Ok(()) } else { Err(ErrorKind::Locked.with(&[&size.name(dial)])) }
    }
}
