//! Clicks that leave every acyclic board as it was.

use crate::grid::rows;
use crate::{Direction, Group, Result, Size};

plain_data! {
    /// A non-empty table of counts that changes nothing.
    pub struct Identity {
        /// The clicks on each dial.
        pub counts: Vec<Vec<u64>>,
        /// Their sum.
        pub total: u64,
        /// Whether no non-empty identity has fewer clicks.
        pub shortest: bool,
        /// Whether it is the identity's recurrent pile.
        pub recurrent: bool,
    }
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
    let mut all: Vec<_> = (1..=rings).map(|height| pyramid_clicks(size, height)).collect();
    if !all.contains(&recurrent) && recurrent.iter().any(|&count| count > 0) {
        all.push(recurrent.clone());
    }
    let identity = |(index, counts): (usize, Vec<u64>)| Identity {
        counts: rows(size, &counts),
        total: counts.iter().sum(),
        shortest: index < rings,
        recurrent: counts == recurrent,
    };
    Ok(all.into_iter().enumerate().map(identity).collect())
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
