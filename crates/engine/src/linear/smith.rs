//! The Smith normal form, in two steps that keep its numbers from exploding: the cyclic factors by
//! elimination modulo the group's order, then a unimodular basis built around them.

use super::{Matrix, add_multiple, common_divisor, dot, identity_matrix};
use num_bigint::BigInt;
use num_integer::Integer;
use num_traits::{One, Zero};

/// One cyclic factor of ℤⁿ modulo a lattice.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Cyclic {
    /// Its order, which is above 1.
    pub order: BigInt,
    /// A vector's dot product with these, modulo the order, is its place in the factor.
    pub weights: Vec<BigInt>,
}

impl Cyclic {
    /// Reduces the weights modulo the order.
    pub fn new(order: BigInt, mut weights: Vec<BigInt>) -> Self {
        reduce(&mut weights, &order);
        Self { order, weights }
    }
}

pub(super) fn reduce(vector: &mut [BigInt], modulus: &BigInt) {
    vector
        .iter_mut()
        .filter(|entry| !entry.is_zero())
        .for_each(|entry| *entry = entry.mod_floor(modulus));
}

/// The least c for which `target` + c·`source` shares as little with the modulus as the two
/// do together. Each prime rules out one residue of c at most, so c is small.
pub(super) fn mixing_factor(target: &[BigInt], source: &[BigInt], modulus: &BigInt) -> BigInt {
    let least = common_divisor(modulus, target.iter().chain(source));
    let (mut mixed, mut factor) = (target.to_vec(), BigInt::ZERO);
    while common_divisor(modulus, &mixed) != least {
        add_multiple(&mut mixed, &BigInt::one(), source);
        factor += 1;
    }
    factor
}

/// Adds a multiple of one row to another.
fn add_row(rows: &mut Matrix, target: usize, factor: &BigInt, source: usize) {
    let taken = std::mem::take(&mut rows[source]);
    add_multiple(&mut rows[target], factor, &taken);
    rows[source] = taken;
}

/// The cyclic factors of ℤⁿ modulo the rows of a square matrix and modulo `order`, each dividing
/// the next. `order` is the determinant, or the part of it made of certain primes.
pub fn cyclic_factors(matrix: Matrix, mut order: BigInt) -> Vec<Cyclic> {
    // What is still to eliminate, by columns, and the same columns of the transform.
    let mut columns = super::transposed(&matrix);
    let mut transform = identity_matrix(columns.len());
    let mut scale = BigInt::one();
    let mut factors = Vec::new();
    while let Some(last) = columns.len().checked_sub(1) {
        let shared = common_divisor(&order, columns.iter().flatten());
        if !shared.is_one() {
            columns.iter_mut().flatten().for_each(|entry| *entry /= &shared);
            order /= shared.pow(last as u32 + 1);
            scale *= shared;
        }
        make_corner_a_unit(&mut columns, &mut transform, &order);

        let mut pivots = columns.swap_remove(last);
        let weights = transform.swap_remove(last);
        let inverse = pivots.swap_remove(last).mod_floor(&order).modinv(&order).unwrap_or_default();
        let largest_factor = &scale * &order;
        for (column, transformed) in columns.iter_mut().zip(&mut transform) {
            let factor = (-column.swap_remove(last) * &inverse).mod_floor(&order);
            if !factor.is_zero() {
                add_multiple(column, &factor, &pivots);
                reduce(column, &order);
                add_multiple(transformed, &factor, &weights);
                reduce(transformed, &largest_factor);
            }
        }
        if !scale.is_one() {
            factors.push(Cyclic::new(scale.clone(), weights));
        }
    }
    factors
}

/// Mixes columns, then rows, into the last until its last entry is coprime to the modulus.
fn make_corner_a_unit(columns: &mut Matrix, transform: &mut Matrix, modulus: &BigInt) {
    let last = columns.len() - 1;
    for other in 0..last {
        if common_divisor(modulus, &columns[last]).is_one() {
            break;
        }
        let factor = mixing_factor(&columns[last], &columns[other], modulus);
        add_row(columns, last, &factor, other);
        add_row(transform, last, &factor, other);
    }
    for other in 0..last {
        if common_divisor(modulus, &columns[last][last..]).is_one() {
            break;
        }
        let factor = mixing_factor(&columns[last][last..], &columns[last][other..=other], modulus);
        for column in columns.iter_mut() {
            let added = &factor * &column[other];
            column[last] += added;
        }
    }
}

/// The V of a Smith form UMV = D, and its inverse.
pub struct Basis {
    /// The columns of V. The last ones give coordinates in the cyclic factors.
    pub columns: Matrix,
    /// The rows of V⁻¹. The last ones generate the cyclic factors.
    pub inverse_rows: Matrix,
}

impl Basis {
    /// Works each factor's weights, largest factor first, into a column by unimodular steps.
    pub fn new(side: usize, factors: &[Cyclic]) -> Self {
        let (mut columns, mut inverse_rows) = (identity_matrix(side), identity_matrix(side));
        for (place, Cyclic { order, weights }) in factors.iter().rev().enumerate() {
            // The weights in terms of the columns still free. Finished columns may be left out,
            // since this order divides theirs.
            let mut terms: Vec<BigInt> =
                inverse_rows[place..].iter().map(|row| dot(row, weights) % order).collect();
            for other in 1..terms.len() {
                if common_divisor(order, &terms[..1]).is_one() {
                    break;
                }
                let factor = mixing_factor(&terms[..1], &terms[other..=other], order);
                terms[0] = &terms[0] + &factor * &terms[other];
                add_row(&mut inverse_rows, place, &factor, place + other);
                add_row(&mut columns, place + other, &-factor, place);
            }
            let inverse = terms[0].mod_floor(order).modinv(order).unwrap_or_default();
            for (other, term) in terms.iter().enumerate().skip(1) {
                let factor = (term * &inverse).mod_floor(order);
                add_row(&mut columns, place, &factor, place + other);
                add_row(&mut inverse_rows, place + other, &-factor, place);
            }
        }
        columns.reverse();
        inverse_rows.reverse();
        Self { columns, inverse_rows }
    }
}
