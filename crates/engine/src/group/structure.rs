//! The group as a product of cyclic groups.

use crate::Group;
use crate::linear::{Basis, Cyclic, Matrix, dot, scaled, times_matrix, transposed};
use crate::plain_data::{Count, decimals};
use num_bigint::BigInt;
use num_integer::Integer;

plain_data! {
    /// U·Δ′·V = D, with U and V unimodular.
    pub struct Smith {
        /// The diagonal of D.
        pub diagonal: Vec<String>,
        /// U.
        pub u: Vec<Vec<Count>>,
        /// V. An element's coordinates are σV modulo the diagonal.
        pub v: Vec<Vec<Count>>,
    }
}

impl Group {
    pub(super) fn factors(&self) -> &[Cyclic] {
        self.factors.get_or_init(|| self.lattice.cyclic_factors())
    }

    fn basis(&self) -> &Basis {
        self.basis.get_or_init(|| Basis::new(self.graph.vertices(), self.factors()))
    }

    fn trivial_factors(&self) -> usize {
        self.graph.vertices() - self.factors().len()
    }

    /// The invariant factors above 1, ascending.
    pub fn invariant_factors(&self) -> Vec<BigInt> {
        self.factors().iter().map(|factor| factor.order.clone()).collect()
    }

    /// The greatest order of an element.
    pub fn exponent(&self) -> BigInt {
        self.factors().last().map_or(1.into(), |factor| factor.order.clone())
    }

    /// The Smith normal form of Δ′ with its transforms.
    pub fn smith_form(&self) -> Smith {
        let diagonal = [vec![1.into(); self.trivial_factors()], self.invariant_factors()].concat();
        // U = D·V⁻¹·Δ′⁻¹, which is whole because the rows of D·V⁻¹ span the same lattice as Δ′.
        let left_row =
            |(row, factor): (&Vec<BigInt>, _)| self.lattice.solve_whole(&scaled(row, factor));
        let left = self.basis().inverse_rows.iter().zip(&diagonal).map(left_row).collect();
        let counts = |matrix: Matrix| {
            matrix.into_iter().map(|row| row.into_iter().map(Count).collect()).collect()
        };
        Smith {
            diagonal: decimals(&diagonal),
            u: counts(left),
            v: counts(transposed(&self.basis().columns)),
        }
    }

    /// σV modulo the diagonal: one number for each invariant factor.
    pub fn coordinates(&self, vector: &[BigInt]) -> Vec<BigInt> {
        let columns = self.basis().columns[self.trivial_factors()..].iter().zip(self.factors());
        columns.map(|(column, factor)| dot(vector, column).mod_floor(&factor.order)).collect()
    }

    /// For each invariant factor, a vector with coordinate 1 there and 0 elsewhere.
    pub fn generators(&self) -> &[Vec<BigInt>] {
        &self.basis().inverse_rows[self.trivial_factors()..]
    }

    /// A vector with these coordinates.
    pub fn vector_at(&self, coordinates: &[BigInt]) -> Vec<BigInt> {
        let mut vector = times_matrix(coordinates, self.generators());
        vector.resize(self.graph.vertices(), BigInt::ZERO);
        vector
    }
}
