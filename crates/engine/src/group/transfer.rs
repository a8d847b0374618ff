//! Dividing by a grid's Laplacian through a matrix as small as its shorter side.
//!
//! In xΔ′ = σ, each line of x follows from the two before it. So the first line decides all of x,
//! and it must make the line past the far edge zero: one equation a dial of the shorter side.

use super::Lattice;
use crate::Size;
use crate::linear::{
    Cyclic, Matrix, adjugate, cyclic_factors, identity_matrix, negated, scaled, times_matrix,
};
use num_bigint::BigInt;

pub(super) struct Transfer {
    lines: Lines,
    determinant: BigInt,
    adjugate: Matrix,
}

/// The grid cut into lines along its shorter side.
struct Lines {
    size: Size,
    width: usize,
}

impl Lines {
    fn dial(&self, line: usize, place: usize) -> usize {
        let columns = self.size.columns();
        if self.width == columns { line * columns + place } else { place * columns + line }
    }

    /// Extends a first line to the x with xΔ′ = σ, and returns x and the line past the far edge.
    fn extend(&self, first: Vec<BigInt>, vector: &[BigInt]) -> (Vec<BigInt>, Vec<BigInt>) {
        let mut solution = vec![BigInt::ZERO; self.size.dials()];
        let mut current = first;
        for line in 0..self.size.dials() / self.width {
            let next = (0..self.width).map(|place| {
                let beside = [place.wrapping_sub(1), place + 1].map(|other| current.get(other));
                let behind = line.checked_sub(1).map(|line| &solution[self.dial(line, place)]);
                let known = beside.into_iter().chain([behind, vector.get(self.dial(line, place))]);
                known.flatten().fold(&current[place] << 2u8, |rest, term| rest - term)
            });
            let next = next.collect();
            for (place, value) in std::mem::replace(&mut current, next).into_iter().enumerate() {
                solution[self.dial(line, place)] = value;
            }
        }
        (solution, current)
    }

    /// What each dial of the first line adds past the far edge: symmetric and positive definite.
    fn relations(&self) -> Matrix {
        identity_matrix(self.width).into_iter().map(|first| self.extend(first, &[]).1).collect()
    }
}

impl Transfer {
    pub(super) fn new(size: Size) -> Self {
        let lines = Lines { size, width: size.rows().min(size.columns()) };
        let (determinant, adjugate) = adjugate(lines.relations());
        Self { lines, determinant, adjugate }
    }
}

impl Lattice for Transfer {
    fn determinant(&self) -> &BigInt {
        &self.determinant
    }

    fn solve(&self, vector: &[BigInt]) -> Vec<BigInt> {
        let (_, overshoot) = self.lines.extend(vec![BigInt::ZERO; self.lines.width], vector);
        let first = times_matrix(&negated(&overshoot), &self.adjugate);
        self.lines.extend(first, &scaled(vector, &self.determinant)).0
    }

    fn cyclic_factors(&self) -> Vec<Cyclic> {
        // Weights that ignore firings are harmonic, so those of the first line extend to all.
        let extend =
            |Cyclic { order, weights }| Cyclic::new(order, self.lines.extend(weights, &[]).0);
        cyclic_factors(self.lines.relations(), self.determinant.clone())
            .into_iter()
            .map(extend)
            .collect()
    }
}
