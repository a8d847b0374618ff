//! Solving xM = v one base-p digit at a time (Dixon's method), in machine words.

use super::modular::{Factors, less_dot, primes};
use num_bigint::BigInt;
use num_traits::{Signed, ToPrimitive, Zero};

/// The products of this many bits' worth of digits add up within an `i64`.
const SHORT_BITS: u64 = 10_000;

/// A row without the zeros at either end, which are most of a sparse graph's.
struct Trimmed<T> {
    first: usize,
    entries: Vec<T>,
}

impl<T: Copy + Default + PartialEq> Trimmed<T> {
    fn all(rows: &[Vec<T>]) -> Vec<Self> {
        let trim = |row: &Vec<T>| {
            let first = row.iter().position(|&entry| entry != T::default()).unwrap_or(0);
            let end = row.iter().rposition(|&entry| entry != T::default()).map_or(0, |at| at + 1);
            Self { first, entries: row[first..end].to_vec() }
        };
        rows.iter().map(trim).collect()
    }
}

/// A reduced Laplacian or its transpose, ready to divide by.
pub struct Lifting {
    matrix: Vec<Vec<i64>>,
    prime: u64,
    columns: Vec<Trimmed<i64>>,
    /// The columns of U, from the top down to the diagonal.
    upper: Vec<Trimmed<u32>>,
    /// The columns of L, from the bottom up to the diagonal.
    lower: Vec<Trimmed<u32>>,
    pivot_inverses: Vec<u64>,
}

impl Lifting {
    /// Prepares a matrix whose determinant is not zero.
    pub fn new(matrix: Vec<Vec<i64>>) -> Self {
        let Factors { prime, lower, upper, pivot_inverses, .. } = primes()
            .find_map(|prime| Factors::new(&matrix, prime))
            .expect("the leading minors are positive");
        let column =
            |column: usize| lower[column + 1..].iter().rev().map(|row| row[column]).collect();
        Self {
            prime,
            columns: Trimmed::all(&super::transposed(&matrix)),
            upper: Trimmed::all(&upper),
            lower: Trimmed::all(&(0..matrix.len()).map(column).collect::<Vec<_>>()),
            pivot_inverses,
            matrix,
        }
    }

    /// The matrix.
    pub fn matrix(&self) -> &[Vec<i64>] {
        &self.matrix
    }

    /// The x with xM = v, for a v that makes it whole, such as any multiple of the determinant.
    pub fn solve(&self, vector: Vec<BigInt>) -> Vec<BigInt> {
        self.solve_multiple(&vector, &1.into(), u64::MAX).unwrap_or_default()
    }

    /// The x with xM = v times a factor. `None` unless it is whole and about `most_bits` longer than that at most.
    pub(crate) fn solve_multiple(
        &self,
        vector: &[BigInt],
        factor: &BigInt,
        most_bits: u64,
    ) -> Option<Vec<BigInt>> {
        let prime = self.prime as i64;
        let factor_digits = self.digits_of(factor.clone());
        let multiple = |entry: &BigInt| {
            if entry.bits() > SHORT_BITS {
                return self.digits_of(entry * factor);
            }
            // Digits may overflow into the carries, so short entries need no long division.
            let digits = self.digits_of(entry.clone());
            let mut product = vec![0; digits.len() + factor_digits.len()];
            for (place, digit) in digits.iter().enumerate() {
                product[place..]
                    .iter_mut()
                    .zip(&factor_digits)
                    .for_each(|(sum, other)| *sum += digit * other);
            }
            product
        };
        let given: Vec<Vec<i64>> = vector.iter().map(multiple).collect();
        let longest = given.iter().map(Vec::len).max().unwrap_or(0);
        let (mut carries, mut places) = (vec![0; given.len()], Vec::new());
        while places.len() < longest || carries.iter().any(|&carry| carry != 0) {
            if places.len().saturating_sub(longest) as u64 > most_bits / 25 {
                return None;
            }
            for (carry, digits) in carries.iter_mut().zip(&given) {
                *carry += digits.get(places.len()).unwrap_or(&0);
            }
            let digits = self.next_digits(&carries);
            for (carry, column) in carries.iter_mut().zip(&self.columns) {
                let terms = column.entries.iter().zip(&digits[column.first..]);
                *carry = (*carry - terms.map(|(entry, digit)| entry * digit).sum::<i64>()) / prime;
            }
            places.push(digits);
        }
        let entry = |index: usize| {
            places.chunks(2).rev().fold(BigInt::ZERO, |value, pair| {
                let both = pair.iter().rev().fold(0, |sum, digits| sum * prime + digits[index]);
                value * self.prime.pow(2) + both
            })
        };
        Some((0..given.len()).map(entry).collect())
    }

    /// Lowest first, each with the number's sign.
    fn digits_of(&self, number: BigInt) -> Vec<i64> {
        let sign = if number.is_negative() { -1 } else { 1 };
        let (mut rest, mut digits) = (number.into_parts().1, Vec::new());
        let square = self.prime.pow(2);
        while !rest.is_zero() {
            // The remainder follows from the lowest words, which saves a second long division.
            let lowest =
                |number: &num_bigint::BigUint| number.iter_u64_digits().next().unwrap_or(0);
            let before = lowest(&rest);
            rest /= square;
            let pair = before.wrapping_sub(lowest(&rest).wrapping_mul(square));
            digits.extend(
                [pair % self.prime, pair / self.prime]
                    .map(|digit| sign * digit.to_i64().unwrap_or(0)),
            );
        }
        digits
    }

    /// Digits between −p/2 and p/2, so that negative answers end too.
    fn next_digits(&self, rest: &[i64]) -> Vec<i64> {
        let prime = self.prime;
        let less = |from: u64, known: &[u32], column: &Trimmed<u32>| {
            less_dot(from, &known[column.first..], &column.entries, prime)
        };
        let mut halfway: Vec<u32> = Vec::with_capacity(rest.len());
        for ((entry, column), inverse) in rest.iter().zip(&self.upper).zip(&self.pivot_inverses) {
            let residue = entry.rem_euclid(prime as i64) as u64;
            halfway.push((less(residue, &halfway, column) * inverse % prime) as u32);
        }
        let mut backwards: Vec<u32> = Vec::with_capacity(rest.len());
        for (&entry, column) in halfway.iter().zip(&self.lower).rev() {
            backwards.push(less(entry.into(), &backwards, column) as u32);
        }
        let balanced = |&digit: &u32| {
            i64::from(digit) - if u64::from(digit) > prime / 2 { prime as i64 } else { 0 }
        };
        backwards.iter().rev().map(balanced).collect()
    }
}
