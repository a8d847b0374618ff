//! Three ways to an inverse and three to an order, each with its working.

use crate::linear::{Fraction, common_divisor, difference, negated, scaled, widen};
use crate::sandpile::Pile;
use crate::{BigInt, Group, Result};
use num_integer::Integer;
use num_traits::ToPrimitive;

/// The inverse as yΔ′ − σ, for the least y that leaves no entry negative.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ByLifting {
    /// ⌈σΔ′⁻¹⌉, where the search for y starts.
    pub bound: Vec<BigInt>,
    /// y.
    pub lift: Vec<BigInt>,
    /// The fewest clicks.
    pub inverse: Vec<BigInt>,
}

/// The inverse as (3m − (3m)° − σ)°, where m is the fullest stable pile.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ByPiles {
    /// σ as a recurrent pile.
    pub element: Vec<u64>,
    /// 3m − (3m)°, which is in the identity's class.
    pub zero: Vec<BigInt>,
    /// That less σ.
    pub unstable: Vec<BigInt>,
    /// The recurrent pile of the inverse.
    pub inverse: Vec<u64>,
}

/// The inverse by changing the sign of each coordinate.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ByCoordinates {
    /// The element's coordinates.
    pub element: Vec<BigInt>,
    /// The inverse's.
    pub negated: Vec<BigInt>,
    /// The fewest clicks with those coordinates.
    pub inverse: Vec<u64>,
}

impl Group {
    /// The shortest inverse, by lifting −σ until it can be clicked.
    pub fn inverse_by_lifting(&self, vector: &[BigInt]) -> Result<ByLifting> {
        let negative = negated(vector);
        let overfull = self.below_fullest(&negative);
        let lift = self.reduce(&overfull)?.firings;
        Ok(ByLifting {
            bound: self.firing_bound(&overfull),
            inverse: self.graph.fired(&negative, &negated(&lift)),
            lift,
        })
    }

    /// The recurrent inverse, by two stabilisations.
    pub fn inverse_by_piles(&self, vector: &[BigInt]) -> Result<ByPiles> {
        let element = self.recurrent(vector)?;
        let triple = scaled(&self.below_fullest(&vec![BigInt::ZERO; vector.len()]), &3.into());
        let zero = difference(&triple, &widen(&self.stabilize(&triple)?.pile));
        let unstable = difference(&zero, &widen(&element));
        Ok(ByPiles { inverse: self.stabilize(&unstable)?.pile, element, zero, unstable })
    }

    /// The shortest inverse, through Smith coordinates.
    pub fn inverse_by_coordinates(&self, vector: &[BigInt]) -> Result<ByCoordinates> {
        let element = self.coordinates(vector);
        let negated: Vec<BigInt> = element
            .iter()
            .zip(self.factors())
            .map(|(place, factor)| (-place).mod_floor(&factor.order))
            .collect();
        Ok(ByCoordinates {
            inverse: self.fewest_clicks(&self.vector_at(&negated))?,
            element,
            negated,
        })
    }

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
