//! Proven prime factors, within a work budget.

use crate::{Error, ErrorKind, Result};
use num_bigint::BigInt;
use num_integer::Integer;
use num_traits::{One, Zero};

/// Miller–Rabin with these bases is a proof below 3.3×10²⁴, so for up to 81 bits.
const BASES: [u32; 13] = [2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37, 41];
const PROVEN_BITS: u64 = 81;
const TRIAL_DIVISORS: u32 = 10_000;
/// In steps of Pollard's rho, weighted by the number's length: about a second.
const BUDGET: u64 = 3_000_000;

/// The largest divisor of `number` whose primes all divide `primes`.
pub fn part_made_of(number: &BigInt, primes: &BigInt) -> BigInt {
    number.gcd(&primes.modpow(&number.bits().into(), number))
}

/// The primes that divide any of these positive numbers, ascending.
pub fn prime_divisors(numbers: impl IntoIterator<Item = BigInt>) -> Result<Vec<BigInt>> {
    Factoring { budget: BUDGET }.primes(numbers.into_iter().collect())
}

/// Whether a number is prime.
pub fn is_prime(number: &BigInt) -> Result<bool> {
    Factoring { budget: BUDGET }.is_prime(number)
}

fn out_of_reach(number: &BigInt) -> Error {
    ErrorKind::HardToFactor.with(&[&number.to_string().len()])
}

struct Factoring {
    budget: u64,
}

impl Factoring {
    fn primes(&mut self, mut open: Vec<BigInt>) -> Result<Vec<BigInt>> {
        let mut primes: Vec<BigInt> = Vec::new();
        while let Some(mut number) = open.pop() {
            for prime in &primes {
                while number.is_multiple_of(prime) {
                    number /= prime;
                }
            }
            if number.is_one() {
                continue;
            }
            if let Some(divisor) =
                (2..TRIAL_DIVISORS).find(|&divisor| (&number % divisor).is_zero())
            {
                primes.push(divisor.into());
                open.push(number);
            } else if self.is_prime(&number)? {
                primes.push(number);
            } else {
                let divisor = self.split(&number)?;
                open.extend([number / &divisor, divisor]);
            }
        }
        primes.sort();
        Ok(primes)
    }

    fn is_prime(&mut self, number: &BigInt) -> Result<bool> {
        if number <= &BigInt::from(BASES[12]) {
            return Ok(BASES.iter().any(|&base| *number == base.into()));
        }
        let below = number - 1u32;
        let twos = below.trailing_zeros().unwrap_or(0);
        let passes = |&base: &u32| {
            let first = BigInt::from(base).modpow(&(&below >> twos), number);
            let squares =
                std::iter::successors(Some(first.clone()), |power| Some(power * power % number));
            first.is_one() || squares.take(twos as usize).any(|power| power == below)
        };
        if !BASES.iter().all(passes) {
            return Ok(false);
        }
        if number.bits() <= PROVEN_BITS {
            return Ok(true);
        }
        // Lucas: it is prime if, for each prime q of n − 1, some unit's order needs all of that q.
        for prime in self.primes(vec![below.clone()]).map_err(|_| out_of_reach(number))? {
            let witness = |base: u32| {
                let power = BigInt::from(base).modpow(&(&below / &prime), number);
                !power.is_one() && power.modpow(&prime, number).is_one()
            };
            if !(2..200).any(witness) {
                return Err(out_of_reach(number));
            }
        }
        Ok(true)
    }

    /// A proper divisor of a composite number, by Pollard's rho with Brent's cycle finding.
    fn split(&mut self, number: &BigInt) -> Result<BigInt> {
        // A grid's symmetry makes squares common, and rho is no quicker on them.
        let root = number.sqrt();
        if &root * &root == *number {
            return Ok(root);
        }
        let cost = 2 + (number.bits() / 64).pow(2) / 2 + number.bits() / 64;
        let (mut shift, mut batch) = (1u32, 512u64);
        loop {
            let (mut anchor, mut walker, mut product) =
                (BigInt::ZERO, BigInt::from(2), BigInt::one());
            for step in 1u64.. {
                self.budget = self.budget.checked_sub(cost).ok_or_else(|| out_of_reach(number))?;
                walker = (&walker * &walker + shift) % number;
                product = product * (&walker - &anchor) % number;
                if step.is_power_of_two() {
                    anchor.clone_from(&walker);
                }
                match (step % batch == 0).then(|| product.gcd(number)) {
                    Some(divisor) if divisor == *number => break,
                    Some(divisor) if !divisor.is_one() => return Ok(divisor),
                    _ => {}
                }
            }
            // Every prime turned up in the same batch.
            (shift, batch) = (shift + 1, (batch / 8).max(1));
        }
    }
}
