//! Fraction-free Gauss–Jordan elimination (Bareiss).

use super::Matrix;
use num_bigint::BigInt;

/// The determinant and adjugate of a matrix whose leading minors are all non-zero, as those of a
/// reduced Laplacian and of a positive definite matrix are.
pub fn adjugate(mut matrix: Matrix) -> (BigInt, Matrix) {
    let mut previous = BigInt::from(1);
    for step in 0..matrix.len() {
        let mut pivot_row = std::mem::take(&mut matrix[step]);
        // The cleared column's place is reused for the same column of the adjugate.
        let pivot = std::mem::replace(&mut pivot_row[step], previous.clone());
        for row in matrix.iter_mut().filter(|row| !row.is_empty()) {
            let factor = std::mem::take(&mut row[step]);
            for (entry, above) in row.iter_mut().zip(&pivot_row) {
                *entry = (&*entry * &pivot - &factor * above) / &previous;
            }
        }
        matrix[step] = pivot_row;
        previous = pivot;
    }
    (previous, matrix)
}
