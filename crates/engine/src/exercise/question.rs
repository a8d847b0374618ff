//! What an exercise asks, apart from its words.

use crate::{Group, Result, Size, text};
use std::cell::RefCell;
use std::rc::Rc;

/// What is to be found. "The clicks" are those of the [`Question`].
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Task {
    /// Clicks that change nothing, as few as there can be.
    ShortestIdentity,
    /// The fewest clicks that cancel the clicks.
    Cancel,
    /// Clicks that do what the clicks do.
    Imitate,
    /// Clicks that do so when made this many times over.
    Divide(u64),
    /// At most so many clicks that, with the clicks, have this order.
    OfOrder { order: u64, most: u64 },
    /// As few dials as reach every board.
    Generate,
    /// A board that no clicks reach, set from the one that the clicks make.
    Unreachable,
    /// The number of boards.
    CountBoards,
    /// The order of the clicks.
    FindOrder,
}

pub(super) struct Question {
    pub size: Size,
    pub group: Rc<Group>,
    pub task: Task,
    /// The clicks that the task speaks of, dial by dial.
    pub clicks: Vec<u64>,
    /// The only dials that an answer may touch.
    pub open: Option<Vec<usize>>,
}

impl Question {
    pub fn new(size: Size, task: Task) -> Self {
        Self { size, group: group_of(size), task, clicks: vec![0; size.dials()], open: None }
    }

    /// Starts afresh on another board.
    pub fn resize(&mut self, rows: usize, columns: usize) -> Result<()> {
        *self = Self::new(Size::new(rows, columns)?, self.task);
        Ok(())
    }

    pub fn counts(&self, clicks: &str) -> Result<Vec<u64>> {
        Ok(text::clicks(clicks, self.size)?.counts(self.size))
    }
}

pub(super) fn total(counts: &[u64]) -> u64 {
    counts.iter().sum()
}

/// The dials with any clicks.
pub(super) fn clicked(counts: &[u64]) -> Vec<usize> {
    (0..counts.len()).filter(|&dial| counts[dial] > 0).collect()
}

/// Marking a class opens thousands of exercises on a few small boards, so their groups are kept.
fn group_of(size: Size) -> Rc<Group> {
    thread_local!(static GROUPS: RefCell<Vec<(Size, Rc<Group>)>> = const { RefCell::new(Vec::new()) });
    GROUPS.with_borrow_mut(|groups| {
        let place = groups.iter().position(|kept| kept.0 == size).unwrap_or_else(|| {
            groups.push((size, Rc::new(Group::of_grid(size))));
            groups.len() - 1
        });
        Rc::clone(&groups[place].1)
    })
}
