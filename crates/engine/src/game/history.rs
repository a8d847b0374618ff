//! Moves with a cursor.

use crate::clicks::MAX_CLICKS;
use crate::{Clicks, ErrorKind, Result, Size, text};

/// One undoable change: `removed` clicks from index `at` give way to `added`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Move {
    /// The index of the first click affected.
    pub at: u64,
    /// How many clicks go.
    pub removed: u64,
    /// The clicks that come.
    pub added: Clicks,
}

impl Move {
    pub(super) fn adding(at: u64, added: Clicks) -> Self {
        Self { at, removed: 0, added }
    }

    /// The form that saved games use: `at:removed:clicks`.
    pub fn to_text(&self, size: Size) -> String {
        format!("{}:{}:{}", self.at, self.removed, self.added.to_text(size))
    }

    /// Reads [`Move::to_text`].
    pub fn from_text(saved: &str, size: Size) -> Result<Self> {
        let [at, removed, added] = saved.split(':').collect::<Vec<_>>()[..] else {
            return Err(ErrorKind::BadMove.with(&[&saved]));
        };
        let index = |field| text::number_in(field, 0..=MAX_CLICKS);
        Ok(Self { at: index(at)?, removed: index(removed)?, added: text::clicks(added, size)? })
    }
}

#[derive(Default)]
pub(super) struct History {
    clicks: Clicks,
    moves: Vec<Move>,
    /// What each move in force removed. Its length is the cursor.
    displaced: Vec<Clicks>,
}

impl History {
    pub(super) fn clicks(&self) -> &Clicks {
        &self.clicks
    }

    pub(super) fn moves(&self) -> (&[Move], usize) {
        (&self.moves, self.displaced.len())
    }

    pub(super) fn push(&mut self, change: Move) {
        self.moves.truncate(self.displaced.len());
        self.moves.push(change);
        self.redo();
    }

    pub(super) fn redo(&mut self) -> bool {
        let Some(change) = self.moves.get(self.displaced.len()) else { return false };
        self.displaced
            .push(self.clicks.splice(change.at..change.at + change.removed, &change.added));
        true
    }

    pub(super) fn undo(&mut self) -> bool {
        let Some(displaced) = self.displaced.pop() else { return false };
        let change = &self.moves[self.displaced.len()];
        self.clicks.splice(change.at..change.at + change.added.len(), &displaced);
        true
    }
}
