//! Counting and listing elements.

use crate::linear::{Matrix, add_multiple, part_made_of, prime_divisors, widen};
use crate::{ErrorKind, Group, Result};
use num_bigint::BigInt;
use num_integer::Integer;
use num_traits::One;

/// A list of elements holds at most this many numbers in all.
const LISTED_ENTRIES: usize = 1_000_000;
/// Each of these needs a toppling of its own, which on a large board takes a millisecond.
const LISTED_INVOLUTIONS: usize = 4095;
const LISTED_ORDERS: usize = 100_000;

fn require_listable(count: &BigInt, limit: usize) -> Result<()> {
    if *count > limit.into() {
        Err(ErrorKind::TooManyToList.with(&[count, &limit]))
    } else {
        Ok(())
    }
}

impl Group {
    fn torsion_order(&self, k: &BigInt) -> BigInt {
        self.factors().iter().map(|factor| factor.order.gcd(k)).product()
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

    /// Every sum of generators, where each is taken fewer times than its order.
    fn sums(&self, generators: &[Vec<BigInt>]) -> Result<Matrix> {
        let mut sums = vec![vec![BigInt::ZERO; self.graph.vertices()]];
        for generator in generators {
            let (step, stride) = (widen(&self.fewest_clicks(generator)?), sums.len());
            let total = self.order_of(generator) * stride;
            while total > sums.len().into() {
                let mut sum = sums[sums.len() - stride].clone();
                add_multiple(&mut sum, &BigInt::one(), &step);
                sums.push(sum);
            }
        }
        Ok(sums)
    }

    /// The recurrent pile of every element, the identity first, if the group is small.
    pub fn recurrent_piles(&self) -> Result<Vec<Vec<u64>>> {
        require_listable(self.order(), LISTED_ENTRIES / self.graph.vertices().max(1))?;
        self.sums(self.generators())?.iter().map(|sum| self.recurrent(sum)).collect()
    }

    /// The fewest-click form of each element of order 2, shortest first, if there are not too many.
    pub fn involutions(&self) -> Result<Vec<Vec<u64>>> {
        let torsion = self.torsion(&2.into());
        require_listable(&(torsion.order - 1), LISTED_INVOLUTIONS)?;
        let mut forms = self.sums(&torsion.generators)?[1..]
            .iter()
            .map(|sum| self.fewest_clicks(sum))
            .collect::<Result<Vec<_>>>()?;
        forms.sort_by_cached_key(|counts| counts.iter().sum::<u64>());
        Ok(forms)
    }
}
