//! Three ways to an element's order.

use crate::linear::{Fraction, common_divisor};
use crate::sandpile::Pile;
use crate::{BigInt, Group, Result};
use num_traits::ToPrimitive;

impl Group {
    /// σΔ′⁻¹, whose denominators have the order as their least common multiple.
    pub fn fractions(&self, vector: &[BigInt]) -> Vec<Fraction> {
        self.solve(vector).iter().map(|numerator| Fraction::new(numerator, self.order())).collect()
    }

    /// The order of each coordinate in its cyclic factor.
    pub fn coordinate_orders(&self, coordinates: &[BigInt]) -> Vec<BigInt> {
        coordinates
            .iter()
            .zip(self.factors())
            .map(|(place, factor)| &factor.order / common_divisor(&factor.order, [place]))
            .collect()
    }

    /// The least common multiple of the [`Group::coordinate_orders`].
    pub fn order_from_places(&self, coordinates: &[BigInt]) -> BigInt {
        // In the largest factor's terms this is one gcd, which is mostly decided by its first entry.
        let exponent = self.exponent();
        let stretched = coordinates
            .iter()
            .zip(self.factors())
            .rev()
            .map(|(place, factor)| place * (&exponent / &factor.order));
        &exponent / common_divisor(&exponent, &stretched.collect::<Vec<_>>())
    }

    /// Adds the element to the identity until the identity comes back, and returns the additions
    /// and the firings. `None` if that takes more work than `budget`.
    pub fn order_by_simulation(
        &self,
        vector: &[BigInt],
        mut budget: u64,
    ) -> Result<Option<(u64, u128)>> {
        // The known order only spares a wait that is sure to be in vain.
        if (self.order_of(vector) * vector.len())
            .to_u64()
            .is_none_or(|least_work| least_work > budget)
        {
            return Ok(None);
        }
        let _budget = self.share_budget();
        let identity: Vec<i64> = self.identity()?.into_iter().map(|chips| chips as i64).collect();
        let added = self.fewest_clicks(vector)?;
        let mut pile = Pile::new(&self.graph, identity.clone());
        let mut additions = 0;
        while additions == 0 || pile.chips != identity {
            pile.chips.iter_mut().zip(&added).for_each(|(chips, &more)| *chips += more as i64);
            additions += 1;
            if pile.topple(&mut budget).is_err() {
                return Ok(None);
            }
        }
        Ok(Some((additions, pile.firings.iter().sum())))
    }
}
