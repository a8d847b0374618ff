//! Cyclic factors from solved columns, for a group too large to eliminate modulo its order.
//!
//! A column of M⁻¹, modulo 1, gives weights that ignore the rows of M. A few more random ones than
//! the group has factors generate all such weights. Splitting them starts with the largest factor,
//! so the modulus shrinks at once, where elimination on M keeps all of it to the end.

use super::smith::{mixing_factor, reduce};
use super::{Cyclic, Matrix, add_multiple, common_divisor, dot, scaled};
use num_bigint::BigInt;
use num_integer::Integer;
use num_traits::{One, Zero};

/// The cyclic factors of a group of this order, each dividing the next. `sample` gives random
/// weights modulo the order. Bad luck costs time, never correctness.
pub fn sampled_factors(order: &BigInt, mut sample: impl FnMut() -> Vec<BigInt>) -> Vec<Cyclic> {
    let mut factors: Vec<Cyclic> = Vec::new();
    loop {
        let missing = order / factors.iter().map(|factor| &factor.order).product::<BigInt>();
        if missing.is_one() {
            return factors;
        }
        // Were the missing factors all as large as the least one found, this many would do.
        let least_bits = factors.first().map_or(order.bits(), |factor| factor.order.bits() - 1);
        let wanted = (missing.bits() / least_bits) as usize + 3;
        let known = factors.iter().map(|factor| scaled(&factor.weights, &(order / &factor.order)));
        let fresh = (0..wanted.max(factors.len() / 2).min(missing.bits() as usize + 2)).map(|_| {
            let mut weights = sample();
            reduce(&mut weights, order);
            weights
        });
        factors = split(known.chain(fresh).collect(), order.clone());
    }
}

/// The span of some rows modulo a number, as a direct sum.
fn split(mut rows: Matrix, mut modulus: BigInt) -> Vec<Cyclic> {
    let mut factors = Vec::new();
    loop {
        let shared = common_divisor(&modulus, rows.iter().flatten());
        if !shared.is_one() {
            rows.iter_mut().flatten().for_each(|entry| *entry /= &shared);
            modulus /= shared;
        }
        let Some(mut pivot) = rows.pop().filter(|_| !modulus.is_one()) else {
            factors.reverse();
            return factors;
        };
        for row in rows.iter().rev() {
            if common_divisor(&modulus, &pivot).is_one() {
                break;
            }
            let factor = mixing_factor(&pivot, row, &modulus);
            add_multiple(&mut pivot, &factor, row);
        }
        let (probe, value) = unit_combination(&pivot, &modulus);
        let inverse = value.modinv(&modulus).unwrap_or_default();
        for row in &mut rows {
            let factor = (-dot(row, &probe) * &inverse).mod_floor(&modulus);
            if !factor.is_zero() {
                add_multiple(row, &factor, &pivot);
                reduce(row, &modulus);
            }
        }
        factors.push(Cyclic::new(modulus.clone(), pivot));
    }
}

/// Small coefficients that combine a row's entries into a unit, and that unit.
fn unit_combination(row: &[BigInt], modulus: &BigInt) -> (Vec<BigInt>, BigInt) {
    let (mut coefficients, mut value) = (Vec::new(), [BigInt::ZERO]);
    for entry in row.chunks(1) {
        if common_divisor(modulus, &value).is_one() {
            break;
        }
        let factor = mixing_factor(&value, entry, modulus);
        add_multiple(&mut value, &factor, entry);
        coefficients.push(factor);
    }
    (coefficients, value[0].mod_floor(modulus))
}
