//! Subgroups of a product of cyclic groups, as triangular lattices.

use super::{Matrix, add_multiple, common_divisor, scaled, unit_vector};
use num_bigint::BigInt;
use num_integer::Integer;
use num_traits::Zero;

/// The subgroup that some vectors generate, where entry i counts modulo `moduli[i]`.
///
/// Extra entries at the end can record how each vector was made, and then say how any member is.
#[derive(Clone, Debug)]
pub struct Span<'a> {
    moduli: &'a [BigInt],
    /// Row i starts with i zeros.
    rows: Matrix,
}

impl<'a> Span<'a> {
    /// The trivial subgroup.
    pub fn new(moduli: &'a [BigInt]) -> Self {
        let rows = moduli
            .iter()
            .enumerate()
            .map(|(index, modulus)| scaled(&unit_vector(moduli.len(), index), modulus));
        Self { moduli, rows: rows.collect() }
    }

    /// Adds a generator, and says whether the subgroup grew.
    pub fn insert(&mut self, mut vector: Vec<BigInt>) -> bool {
        let mut grew = false;
        while let Some(index) = self.clear(&mut vector, self.moduli.len()) {
            let row = &self.rows[index];
            let bezout = row[index].extended_gcd(&vector[index]);
            let mut finer = scaled(row, &bezout.x);
            add_multiple(&mut finer, &bezout.y, &vector);
            let cancelling = -(&vector[index] / &bezout.gcd);
            vector = scaled(&vector, &(&row[index] / &bezout.gcd));
            add_multiple(&mut vector, &cancelling, row);
            for entries in [&mut finer, &mut vector] {
                entries.iter_mut().zip(self.moduli).for_each(|(entry, modulus)| *entry %= modulus);
            }
            self.rows[index] = finer;
            grew = true;
        }
        grew
    }

    /// By what factor a further generator would enlarge the subgroup.
    pub(crate) fn growth(&self, mut vector: Vec<BigInt>) -> BigInt {
        let mut growth = BigInt::from(1);
        while let Some(index) = self.clear(&mut vector, self.moduli.len()) {
            let pivot = &self.rows[index][index];
            let times = pivot / common_divisor(pivot, [&vector[index]]);
            vector[index..].iter_mut().for_each(|entry| *entry *= &times);
            growth *= times;
        }
        growth
    }

    /// Subtracts members until the first `length` entries are zero. If it cannot, it returns the
    /// entry that is stuck.
    pub fn clear(&self, vector: &mut [BigInt], length: usize) -> Option<usize> {
        for (index, row) in self.rows[..length].iter().enumerate() {
            if vector[index].is_zero() {
                continue;
            }
            vector[index] = vector[index].mod_floor(&self.moduli[index]);
            let (times, left) = vector[index].div_rem(&row[index]);
            if !left.is_zero() {
                return Some(index);
            }
            add_multiple(vector, &-times, row);
        }
        None
    }

    /// Subtracts members until each entry in turn is as small as it can be without going negative.
    pub fn shrink(&self, vector: &mut [BigInt]) {
        for (index, row) in self.rows.iter().enumerate() {
            let times = vector[index].div_floor(&row[index]);
            add_multiple(vector, &-times, row);
        }
    }

    /// The index of the subgroup that the first `length` entries form.
    pub fn index(&self, length: usize) -> BigInt {
        self.rows[..length].iter().enumerate().map(|(index, row)| &row[index]).product()
    }

    /// Generators of the members whose first `length` entries are zero, without those entries.
    pub fn kernel(&self, length: usize) -> Matrix {
        let proper = self
            .rows
            .iter()
            .enumerate()
            .skip(length)
            .filter(|&(index, row)| row[index] != self.moduli[index]);
        proper.map(|(_, row)| row[length..].to_vec()).collect()
    }
}
