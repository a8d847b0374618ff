//! Exact results from arithmetic modulo small primes, which keeps big integers out of the cubic
//! part of the work. Every matrix here is a reduced Laplacian or its transpose, so it needs no
//! pivoting and its determinant is at most the product of its diagonal.

use num_bigint::BigInt;
use num_integer::Integer;
use num_traits::ToPrimitive;

/// Below 2²⁶, so that 4,096 products add up in a `u64` before any is reduced.
pub(super) fn primes() -> impl Iterator<Item = u64> {
    (1u64 << 25..1 << 26)
        .rev()
        .filter(|&number| (2..=number.isqrt()).all(|divisor| number % divisor != 0))
}

fn inverse(value: u64, prime: u64) -> u64 {
    (value as i64).extended_gcd(&(prime as i64)).x.rem_euclid(prime as i64) as u64
}

fn residue(value: &BigInt, prime: u64) -> u64 {
    (value % prime).to_i64().unwrap_or(0).rem_euclid(prime as i64) as u64
}

/// A residue less a dot product, modulo a prime.
pub(super) fn less_dot(from: u64, left: &[u32], right: &[u32], prime: u64) -> u64 {
    let reduced = |rest: u64, (left, right): (&[u32], &[u32])| {
        let dot: u64 = left.iter().zip(right).map(|(&a, &b)| u64::from(a) * u64::from(b)).sum();
        let taken = dot % prime;
        if rest >= taken { rest - taken } else { rest + prime - taken }
    };
    left.chunks(4096).zip(right.chunks(4096)).fold(from, reduced)
}

/// A matrix as L·U modulo a prime, where L has ones on its diagonal.
pub(super) struct Factors {
    pub(super) prime: u64,
    determinant: u64,
    /// The rows of L, left of the diagonal.
    pub(super) lower: Vec<Vec<u32>>,
    /// The columns of U, above the diagonal.
    pub(super) upper: Vec<Vec<u32>>,
    pub(super) pivot_inverses: Vec<u64>,
}

impl Factors {
    /// `None` for the rare prime that divides a leading minor.
    pub(super) fn new(matrix: &[Vec<i64>], prime: u64) -> Option<Self> {
        let side = matrix.len();
        let entry = |row: usize, column: usize| matrix[row][column].rem_euclid(prime as i64) as u64;
        let (mut lower, mut upper) = (vec![Vec::new(); side], vec![Vec::new(); side]);
        let (mut determinant, mut pivot_inverses) = (1, Vec::new());
        // The zeros that start a row of L or a column of U are most of a sparse graph's work.
        let (mut row_zeros, mut column_zeros) = (vec![0; side], vec![0; side]);
        for step in 0..side {
            let pivot = Some(less_dot(entry(step, step), &lower[step], &upper[step], prime))
                .filter(|&pivot| pivot != 0)?;
            determinant = determinant * pivot % prime;
            pivot_inverses.push(inverse(pivot, prime));
            for later in step + 1..side {
                let eliminated = |row: usize, column: usize| {
                    let skipped = usize::max(row_zeros[row], column_zeros[column]).min(step);
                    let given = if matrix[row][column] == 0 { 0 } else { entry(row, column) };
                    less_dot(given, &lower[row][skipped..], &upper[column][skipped..], prime)
                };
                let (right, below) = (eliminated(step, later), eliminated(later, step));
                column_zeros[later] += usize::from(right == 0 && column_zeros[later] == step);
                row_zeros[later] += usize::from(below == 0 && row_zeros[later] == step);
                upper[later].push(right as u32);
                lower[later].push(if below == 0 {
                    0
                } else {
                    (below * pivot_inverses[step] % prime) as u32
                });
            }
        }
        Some(Self { prime, determinant, lower, upper, pivot_inverses })
    }
}

/// The determinant, by the Chinese remainder theorem.
pub fn determinant(matrix: &[Vec<i64>]) -> BigInt {
    let bound: BigInt =
        matrix.iter().enumerate().map(|(index, row)| BigInt::from(row[index])).product();
    let (mut value, mut modulus) = (BigInt::ZERO, BigInt::from(1));
    for Factors { prime, determinant, .. } in
        primes().filter_map(|prime| Factors::new(matrix, prime))
    {
        let missing = (determinant + prime - residue(&value, prime))
            * inverse(residue(&modulus, prime), prime)
            % prime;
        value += &modulus * missing;
        modulus *= prime;
        if modulus > bound {
            break;
        }
    }
    value
}
