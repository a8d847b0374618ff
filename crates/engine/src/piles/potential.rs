//! The potential kernel of the square lattice: zero at the origin, and harmonic everywhere else.
//! It only extents a guess, so floating point will do.

use std::f64::consts::{FRAC_2_PI, PI};

/// Nearer than this the series is too coarse, and further out the recurrence loses its digits.
const NEAR: usize = 11;
/// (2γ + ln 8) / π, where γ is Euler's constant.
const CONSTANT: f64 = 1.029_373_705_654_570_9;

pub(super) struct Potential([[f64; NEAR]; NEAR]);

impl Potential {
    /// The diagonal has a closed form, and harmonicity gives each row from the two before.
    pub(super) fn new() -> Self {
        let mut near = [[0.0; NEAR]; NEAR];
        for row in 1..NEAR {
            near[row][row] = near[row - 1][row - 1] + 4.0 / PI / (2 * row - 1) as f64;
            for column in 0..row {
                let (last, left) = (near[row - 1], column.abs_diff(1));
                near[row][column] = match row - column {
                    1 if row == 1 => 1.0,
                    1 => 2.0 * last[column] - last[left],
                    _ => 4.0 * last[column] - near[row - 2][column] - last[left] - last[column + 1],
                };
            }
        }
        Self(near)
    }

    /// At a cell whose column is at most its row.
    pub(super) fn at(&self, row: usize, column: usize) -> f64 {
        if row < NEAR {
            return self.0[row][column];
        }
        let (x, y) = ((row * row) as f64, (column * column) as f64);
        let inverse = 1.0 / (x + y);
        let cos4 = 1.0 - 8.0 * x * y * inverse * inverse;
        let cos8 = 2.0 * cos4 * cos4 - 1.0;
        let cos12 = cos4 * (2.0 * cos8 - 1.0);
        let series = cos4 / 6.0
            + inverse
                * ((18.0 * cos4 + 25.0 * cos8) / 120.0
                    + inverse * (459.0 * cos8 + 490.0 * cos12) / 756.0);
        FRAC_2_PI * 0.5 * (x + y).ln() + CONSTANT - series * inverse / PI
    }
}
