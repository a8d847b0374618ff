//! Exact results from arithmetic modulo small primes, which keeps big integers out of the cubic
//! part of the work. Every matrix here is a reduced Laplacian or its transpose, so it needs no
//! pivoting and its determinant is at most the product of its diagonal.

use num_bigint::BigInt;
use num_integer::Integer;
use num_traits::{ToPrimitive, Zero};

/// Below 2²⁶, so that 4,096 products add up in a `u64` before any is reduced.
fn primes() -> impl Iterator<Item = u64> {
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

/// `from` less a dot product, modulo a prime.
fn less_dot(from: u64, left: &[u32], right: &[u32], prime: u64) -> u64 {
    let dot = |(left, right): (&[u32], &[u32])| {
        left.iter().zip(right).map(|(&a, &b)| u64::from(a) * u64::from(b)).sum::<u64>() % prime
    };
    (from + prime - left.chunks(4096).zip(right.chunks(4096)).map(dot).sum::<u64>() % prime) % prime
}

/// A matrix as L·U modulo a prime, where L has ones on its diagonal.
struct Factors {
    prime: u64,
    determinant: u64,
    /// The rows of L, left of the diagonal.
    lower: Vec<Vec<u32>>,
    /// The columns of U, above the diagonal.
    upper: Vec<Vec<u32>>,
    pivot_inverses: Vec<u64>,
}

impl Factors {
    /// `None` for the rare prime that divides a leading minor.
    fn new(matrix: &[Vec<i64>], prime: u64) -> Option<Self> {
        let side = matrix.len();
        let entry = |row: usize, column: usize| matrix[row][column].rem_euclid(prime as i64) as u64;
        let (mut lower, mut upper) = (vec![Vec::new(); side], vec![Vec::new(); side]);
        let (mut determinant, mut pivot_inverses) = (1, Vec::new());
        for step in 0..side {
            let pivot = Some(less_dot(entry(step, step), &lower[step], &upper[step], prime))
                .filter(|&pivot| pivot != 0)?;
            determinant = determinant * pivot % prime;
            pivot_inverses.push(inverse(pivot, prime));
            for later in step + 1..side {
                let right = less_dot(entry(step, later), &lower[step], &upper[later], prime);
                let below = less_dot(entry(later, step), &lower[later], &upper[step], prime);
                upper[later].push(right as u32);
                lower[later].push((below * pivot_inverses[step] % prime) as u32);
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

/// Solves xM = v one base-p digit at a time (Dixon's method).
pub struct Lifting {
    matrix: Vec<Vec<i64>>,
    factors: Factors,
    /// The columns of L, from the bottom up to the diagonal.
    lower_columns: Vec<Vec<u32>>,
}

impl Lifting {
    /// Prepares a matrix whose determinant is not zero.
    pub fn new(matrix: Vec<Vec<i64>>) -> Self {
        let factors = primes()
            .find_map(|prime| Factors::new(&matrix, prime))
            .expect("the leading minors are positive");
        let column = |column: usize| {
            factors.lower[column + 1..].iter().rev().map(|row| row[column]).collect()
        };
        Self { lower_columns: (0..matrix.len()).map(column).collect(), matrix, factors }
    }

    /// The matrix.
    pub fn matrix(&self) -> &[Vec<i64>] {
        &self.matrix
    }

    /// The x with xM = v, for a v that makes it whole, such as any multiple of the determinant.
    pub fn solve(&self, mut rest: Vec<BigInt>) -> Vec<BigInt> {
        let prime = self.factors.prime;
        let mut places = Vec::new();
        while rest.iter().any(|entry| !entry.is_zero()) {
            let digits = self.next_digits(&rest);
            let mut made = vec![0; rest.len()];
            for (digit, row) in digits.iter().zip(&self.matrix) {
                made.iter_mut().zip(row).for_each(|(sum, entry)| *sum += digit * entry);
            }
            rest = rest.into_iter().zip(made).map(|(entry, made)| (entry - made) / prime).collect();
            places.push(digits);
        }
        let entry = |index: usize| {
            places.iter().rev().fold(BigInt::ZERO, |value, digits| value * prime + digits[index])
        };
        (0..rest.len()).map(entry).collect()
    }

    /// Digits between −p/2 and p/2, so that negative answers end too.
    fn next_digits(&self, rest: &[BigInt]) -> Vec<i64> {
        let Factors { prime, ref upper, ref pivot_inverses, .. } = self.factors;
        let mut halfway: Vec<u32> = Vec::new();
        for (index, entry) in rest.iter().enumerate() {
            halfway.push(
                (less_dot(residue(entry, prime), &halfway, &upper[index], prime)
                    * pivot_inverses[index]
                    % prime) as u32,
            );
        }
        let mut backwards: Vec<u32> = Vec::new();
        for (&entry, column) in halfway.iter().zip(&self.lower_columns).rev() {
            backwards.push(less_dot(entry.into(), &backwards, column, prime) as u32);
        }
        let balanced = |&digit: &u32| {
            i64::from(digit) - if u64::from(digit) > prime / 2 { prime as i64 } else { 0 }
        };
        backwards.iter().rev().map(balanced).collect()
    }
}
