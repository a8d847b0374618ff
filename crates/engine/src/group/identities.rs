//! Clicks that leave every acyclic board as it was.

use crate::{Direction, Group, Result, Size};

/// A non-empty table of counts that changes nothing.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Identity {
    /// The clicks on each dial.
    pub counts: Vec<u64>,
    /// Whether no non-empty identity has fewer clicks.
    pub shortest: bool,
    /// Whether it is the identity's recurrent pile.
    pub recurrent: bool,
}

/// All the shortest identities of a board, then the recurrent one unless it is among them or, as
/// on 1×1, empty.
///
/// A non-empty identity is xΔ′ with every x ≥ 1, and its length is the sum of x over the edges
/// that leave the board. So the shortest have x = 1 on the rim. That caps the next ring at 2, and
/// inside the rim x − 1 is either zero or again a shortest identity. Hence x is a stepped pyramid,
/// and there is one for each ring: ten at most.
pub fn identities(size: Size, group: &Group) -> Result<Vec<Identity>> {
    let recurrent = group.identity()?;
    let rings = size.rows().min(size.columns()).div_ceil(2);
    let pyramids = (1..=rings).map(|height| pyramid_clicks(size, height));
    let mut all: Vec<_> = pyramids
        .map(|counts| Identity { recurrent: counts == recurrent, counts, shortest: true })
        .collect();
    if !all.iter().any(|identity| identity.recurrent) && recurrent.iter().any(|&count| count > 0) {
        all.push(Identity { counts: recurrent, shortest: false, recurrent: true });
    }
    Ok(all)
}

fn pyramid_clicks(size: Size, height: usize) -> Vec<u64> {
    let level = |dial| {
        let (row, column) = size.place(dial);
        (row + 1).min(column + 1).min(size.rows() - row).min(size.columns() - column).min(height)
            as u64
    };
    let around = |dial| {
        Direction::ALL.iter().filter_map(|&way| size.neighbour(dial, way)).map(level).sum::<u64>()
    };
    (0..size.dials()).map(|dial| 4 * level(dial) - around(dial)).collect()
}
