//! Counting elements by their order.

use crate::linear::{common_divisor, part_made_of, prime_divisors};
use crate::{ErrorKind, Group, Result};
use num_bigint::BigInt;
use num_integer::Integer;
use num_traits::One;

const LISTED_ORDERS: usize = 100_000;

pub(crate) fn require_listable(count: &BigInt, limit: usize) -> Result<()> {
    if *count > limit.into() {
        Err(ErrorKind::TooManyToList.with(&[count, &limit]))
    } else {
        Ok(())
    }
}

impl Group {
    pub(super) fn torsion_order(&self, k: &BigInt) -> BigInt {
        self.factors().iter().map(|factor| common_divisor(&factor.order, [k])).product()
    }

    /// The number of elements whose order is exactly a power of a prime, above 1.
    fn count_of_power(&self, power: &BigInt, prime: &BigInt) -> BigInt {
        self.torsion_order(power) - self.torsion_order(&(power / prime))
    }

    /// The number of elements of one positive order.
    pub fn count_of_order(&self, order: &BigInt) -> Result<BigInt> {
        if !self.exponent().is_multiple_of(order) {
            return Ok(BigInt::ZERO);
        }
        let primes = prime_divisors([order.clone()])?;
        Ok(primes
            .iter()
            .map(|prime| self.count_of_power(&part_made_of(order, prime), prime))
            .product())
    }

    /// Every order that an element has, ascending, with the number of such elements.
    pub fn order_counts(&self) -> Result<Vec<(BigInt, BigInt)>> {
        let exponent = self.exponent();
        let one = (BigInt::one(), BigInt::one());
        let by_prime = |prime: &BigInt| {
            let powers = std::iter::successors(Some(prime.clone()), |power| Some(power * prime));
            let counted = powers.take_while(|power| exponent.is_multiple_of(power)).map(|power| {
                let count = self.count_of_power(&power, prime);
                (power, count)
            });
            counted.chain([one.clone()]).collect::<Vec<_>>()
        };
        let choices: Vec<_> = self.primes()?.iter().map(by_prime).collect();
        require_listable(
            &choices.iter().map(|powers| BigInt::from(powers.len())).product(),
            LISTED_ORDERS,
        )?;
        let mut all = vec![one.clone()];
        for powers in &choices {
            all = all
                .iter()
                .flat_map(|(order, count)| {
                    powers.iter().map(move |(power, ways)| (order * power, count * ways))
                })
                .collect();
        }
        all.sort();
        Ok(all)
    }
}
