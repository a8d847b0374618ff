//! Exact linear algebra over the integers.

mod adjugate;
mod dual;
mod elimination;
mod fraction;
mod lifting;
mod modular;
mod primes;
mod smith;
mod span;

pub use adjugate::adjugate;
pub(crate) use dual::sampled_factors;
pub use elimination::{Change, Operation, next_operation};
pub use fraction::Fraction;
pub use lifting::Lifting;
pub use modular::determinant;
pub use primes::{is_prime, part_made_of, prime_divisors};
pub use smith::{Basis, Cyclic, cyclic_factors};
pub use span::Span;

use num_bigint::BigInt;
use num_integer::Integer;
use num_traits::{One, Signed, Zero};

/// A matrix as its rows.
pub type Matrix = Vec<Vec<BigInt>>;

/// Widens machine integers.
pub fn widen<T: Copy + Into<BigInt>>(values: &[T]) -> Vec<BigInt> {
    values.iter().map(|&value| value.into()).collect()
}

/// The vector with every sign changed.
pub fn negated(vector: &[BigInt]) -> Vec<BigInt> {
    vector.iter().map(|entry| -entry).collect()
}

/// The identity matrix.
pub fn identity_matrix(side: usize) -> Matrix {
    (0..side).map(|index| unit_vector(side, index)).collect()
}

/// The vector with a single 1.
pub fn unit_vector(length: usize, index: usize) -> Vec<BigInt> {
    (0..length).map(|place| BigInt::from(u8::from(place == index))).collect()
}

/// Adds `factor` times `source` to `target`.
pub fn add_multiple(target: &mut [BigInt], factor: &BigInt, source: &[BigInt]) {
    if !factor.is_zero() {
        let pairs = target.iter_mut().zip(source).filter(|(_, entry)| !entry.is_zero());
        pairs.for_each(|(sum, entry)| *sum += factor * entry);
    }
}

/// The row vector times the matrix.
pub fn times_matrix(vector: &[BigInt], matrix: &[Vec<BigInt>]) -> Vec<BigInt> {
    let mut product = vec![BigInt::ZERO; matrix.first().map_or(0, Vec::len)];
    vector.iter().zip(matrix).for_each(|(factor, row)| add_multiple(&mut product, factor, row));
    product
}

/// The sum of the products of matching entries.
pub fn dot(left: &[BigInt], right: &[BigInt]) -> BigInt {
    let pairs = left.iter().zip(right).filter(|(left, right)| !left.is_zero() && !right.is_zero());
    pairs.map(|(left, right)| left * right).sum()
}

/// The vector times a number.
pub fn scaled(vector: &[BigInt], factor: &BigInt) -> Vec<BigInt> {
    vector.iter().map(|entry| entry * factor).collect()
}

/// One vector less another.
pub fn difference(left: &[BigInt], right: &[BigInt]) -> Vec<BigInt> {
    left.iter().zip(right).map(|(left, right)| left - right).collect()
}

/// Rows become columns.
pub fn transposed<T: Clone>(matrix: &[Vec<T>]) -> Vec<Vec<T>> {
    (0..matrix.first().map_or(0, Vec::len))
        .map(|column| matrix.iter().map(|row| row[column].clone()).collect())
        .collect()
}

/// The greatest common divisor of a positive number and some others.
pub fn common_divisor<'a>(first: &BigInt, others: impl IntoIterator<Item = &'a BigInt>) -> BigInt {
    let mut divisor = first.abs();
    for entry in others {
        if divisor.is_one() {
            break;
        }
        // Dividing each way first spares a binary gcd its long walk down from the larger number.
        let rest = entry % &divisor;
        if !rest.is_zero() {
            divisor = rest.gcd(&(&divisor % &rest));
        }
    }
    divisor
}
