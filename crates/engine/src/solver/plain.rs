//! Plain enumeration: depth first over multisets of dials, one click a node.

use crate::Board;

/// Calls `visit` with every play of `steps` clicks, as ascending dials, and its score in turns.
pub fn enumerate(start: &Board, steps: usize, mut visit: impl FnMut(&[usize], u64)) {
    let directions: Vec<u8> = start.dials().iter().map(|&direction| direction as u8).collect();
    let mut boards = directions.repeat(steps + 1);
    descend(
        &start.size().neighbour_table(),
        &mut boards,
        &mut Vec::with_capacity(steps),
        0,
        &mut visit,
    );
}

/// `boards` starts with the current board, and has room for one more for each click to come.
fn descend(
    neighbours: &[[usize; 4]],
    boards: &mut [u8],
    play: &mut Vec<usize>,
    turns: u64,
    visit: &mut impl FnMut(&[usize], u64),
) {
    let dials = neighbours.len();
    let (board, deeper) = boards.split_at_mut(dials);
    if deeper.is_empty() {
        return visit(play, turns);
    }
    for dial in play.last().copied().unwrap_or(0)..dials {
        deeper[..dials].copy_from_slice(board);
        let (mut chip, mut turns) = (dial, turns);
        while chip < dials {
            deeper[chip] = (deeper[chip] + 1) % 4;
            chip = neighbours[chip][usize::from(deeper[chip] % 4)];
            turns += 1;
        }
        play.push(dial);
        descend(neighbours, deeper, play, turns, visit);
        play.pop();
    }
}
