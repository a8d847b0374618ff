//! Arrow boards as group elements, and the terms of the score formula.

use crate::linear::{difference, widen};
use crate::{BigInt, Board, Direction, Group, Result, Size};

/// The turns from up that a direction stands for, in the order that they are made.
fn turns_to(direction: Direction) -> impl Iterator<Item = Direction> {
    Direction::ALL.into_iter().skip(1).take(direction as usize)
}

/// Counts, some perhaps negative, that make an acyclic board from all-up: each dial's turns, less
/// the chips that its neighbours' turns sent it.
pub fn board_vector(board: &Board) -> Result<Vec<BigInt>> {
    board.require_acyclic()?;
    let mut counts: Vec<i64> = board.dials().iter().map(|&direction| direction as i64).collect();
    for (dial, &direction) in board.dials().iter().enumerate() {
        turns_to(direction)
            .filter_map(|way| board.size().neighbour(dial, way))
            .for_each(|to| counts[to] -= 1);
    }
    Ok(widen(&counts))
}

/// Each dial's share of Φ in each direction, over the denominator that `worth` has.
pub(crate) fn potentials(size: Size, worth: &[BigInt], denominator: &BigInt) -> Vec<[BigInt; 4]> {
    let step = |dial: usize, way| {
        denominator + size.neighbour(dial, way).map_or(&BigInt::ZERO, |to| &worth[to])
            - &worth[dial]
    };
    (0..size.dials())
        .map(|dial| {
            Direction::ALL.map(|direction| turns_to(direction).map(|way| step(dial, way)).sum())
        })
        .collect()
}

/// These are for the group of the board's size.
impl Group {
    /// The board that a vector makes from all-up.
    pub fn board(&self, size: Size, vector: &[BigInt]) -> Result<Board> {
        let mut board = Board::all_up(size);
        board.route(&self.fewest_clicks(vector)?);
        Ok(board)
    }

    /// The fewest clicks from one acyclic board to another.
    pub fn clicks_between(&self, from: &Board, to: &Board) -> Result<Vec<u64>> {
        from.size().expect(to.size())?;
        self.fewest_clicks(&difference(&board_vector(to)?, &board_vector(from)?))
    }

    /// τ, as numerators over the group's order.
    pub(crate) fn worth(&self) -> Vec<BigInt> {
        self.solve(&vec![4.into(); self.graph.vertices()])
    }
}
