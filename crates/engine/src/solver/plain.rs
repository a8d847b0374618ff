//! Plain enumeration: depth first over multisets of dials, one click a node.

use super::{Found, Search};
use crate::Board;

/// How many plays go by between two questions to the caller.
const POLL_PLAYS: u32 = 1 << 13;

/// Calls `visit` with every play of `steps` clicks, as ascending dials, and its score in turns.
pub fn enumerate(start: &Board, steps: usize, mut visit: impl FnMut(&[usize], u64)) {
    let open: Vec<usize> = (0..start.size().dials()).collect();
    enumerate_while(start, &open, steps, |dials, turns| {
        visit(dials, turns);
        true
    });
}

impl Search {
    /// What [`Search::run`] finds, far more slowly and in far less code, for a build that must be small.
    pub fn run_plainly(&self, go_on: &mut dyn FnMut(f64) -> bool) -> Found {
        let (mut found, mut plays, dials) = (Found::default(), 0u32, self.start.size().dials());
        let proven = enumerate_while(&self.start, &self.open_dials(), self.steps, |play, turns| {
            let counts = || {
                let mut counts = vec![0; dials];
                play.iter().for_each(|&dial| counts[dial] += 1);
                counts
            };
            found.offer(turns, counts);
            if let Some(above) = self.at_least.and_then(|least| turns.checked_sub(least)) {
                found.tally(above as usize, 1);
                if found.listed.len() < self.most_listed {
                    found.listed.push(counts());
                }
            }
            plays = (plays + 1) % POLL_PLAYS;
            plays > 0 || go_on(play.first().map_or(0.0, |&dial| dial as f64 / dials as f64))
        });
        Found { proven, ..found }
    }
}

/// Says whether `visit` let it get to the end.
fn enumerate_while(
    start: &Board,
    open: &[usize],
    steps: usize,
    mut visit: impl FnMut(&[usize], u64) -> bool,
) -> bool {
    let directions: Vec<u8> = start.dials().iter().map(|&direction| direction as u8).collect();
    let mut boards = directions.repeat(steps + 1);
    descend(
        &start.size().neighbour_table(),
        open,
        &mut boards,
        &mut Vec::with_capacity(steps),
        0,
        &mut visit,
    )
}

/// `boards` starts with the current board, and has room for one more for each click to come.
fn descend(
    neighbours: &[[usize; 4]],
    open: &[usize],
    boards: &mut [u8],
    play: &mut Vec<usize>,
    turns: u64,
    visit: &mut impl FnMut(&[usize], u64) -> bool,
) -> bool {
    let dials = neighbours.len();
    let (board, deeper) = boards.split_at_mut(dials);
    if deeper.is_empty() {
        return visit(play, turns);
    }
    for (index, &dial) in open.iter().enumerate() {
        deeper[..dials].copy_from_slice(board);
        let turns = turns + click(neighbours, &mut deeper[..dials], dial);
        play.push(dial);
        if !descend(neighbours, &open[index..], deeper, play, turns, visit) {
            return false;
        }
        play.pop();
    }
    true
}

/// Makes one click on a board of directions from 0 to 3, and returns its turns.
#[inline(always)]
pub(super) fn click(neighbours: &[[usize; 4]], board: &mut [u8], dial: usize) -> u64 {
    let (mut chip, mut turns) = (dial, 0);
    while chip < board.len() {
        board[chip] = (board[chip] + 1) % 4;
        chip = neighbours[chip][usize::from(board[chip] % 4)];
        turns += 1;
    }
    turns
}
