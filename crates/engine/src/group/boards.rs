//! Arrow boards as group elements, and the score formula.

use crate::linear::{Fraction, difference, dot, widen};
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

/// turns = Σ σ(v)τ(v) + Φ(end) − Φ(start), term by term. Lists hold one entry a dial.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ScoreFormula {
    /// τ, where Δ′τ = 4: the turns that a click is worth in the long run.
    pub worth: Vec<Fraction>,
    /// σ(v)τ(v), and their sum.
    pub clicks: (Vec<Fraction>, Fraction),
    /// Each dial's share of Φ(start), and their sum.
    pub start: (Vec<Fraction>, Fraction),
    /// Each dial's share of Φ(end), and their sum.
    pub end: (Vec<Fraction>, Fraction),
    /// What the terms add up to, which is whole.
    pub turns: Fraction,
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

    /// The score of some clicks from any start, cycles included.
    pub fn score_formula(&self, start: &Board, counts: &[u64]) -> ScoreFormula {
        let size = start.size();
        let mut end = start.clone();
        end.route(counts);
        // Everything is a numerator over the group's order until it is shown.
        let worth = self.worth();
        let shares = potentials(size, &worth, self.order());
        let potential = |board: &Board| -> Vec<BigInt> {
            board
                .dials()
                .iter()
                .zip(&shares)
                .map(|(&direction, shares)| shares[direction as usize].clone())
                .collect()
        };
        let fraction = |numerator: &BigInt| Fraction::new(numerator, self.order());
        let shown = |terms: &[BigInt]| {
            (terms.iter().map(fraction).collect(), fraction(&terms.iter().sum()))
        };
        let (before, after) = (potential(start), potential(&end));
        ScoreFormula {
            clicks: shown(
                &worth.iter().zip(counts).map(|(worth, count)| worth * count).collect::<Vec<_>>(),
            ),
            start: shown(&before),
            end: shown(&after),
            turns: fraction(
                &(dot(&worth, &widen(counts)) + difference(&after, &before).iter().sum::<BigInt>()),
            ),
            worth: worth.iter().map(fraction).collect(),
        }
    }
}
