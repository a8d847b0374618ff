//! Proven prime factors, within a work budget.

use super::common_divisor;
use crate::{Error, ErrorKind, Result};
use num_bigint::BigInt;
use num_integer::Integer;
use num_traits::{One, ToPrimitive};

/// Miller–Rabin with these bases is a proof below 3.3×10²⁴, so for up to 81 bits.
const BASES: [u32; 13] = [2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37, 41];
const PROVEN_BITS: u64 = 81;
const TRIAL_DIVISORS: u64 = 10_000;
/// Rho is slow on a long number, so that is first tried with every prime up to the multiplicity limit.
const LONG_TRIAL_DIVISORS: u64 = 1_000_000;
const LONG_BITS: u64 = 128;
/// In steps of Pollard's rho, weighted by the number's length: about a second.
const BUDGET: u64 = 3_000_000;

/// The largest divisor of `number` whose primes all divide `primes`.
pub fn part_made_of(number: &BigInt, primes: &BigInt) -> BigInt {
    let (mut rest, mut shared) = (number.clone(), common_divisor(number, [primes]));
    while !shared.is_one() {
        rest /= &shared;
        shared = common_divisor(&shared.pow(2), [&rest]);
    }
    number / rest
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

/// The primes below a limit that divide a number, by a sieve and trial division.
fn small_divisors(number: &BigInt) -> Vec<BigInt> {
    let limit = if number.bits() > LONG_BITS { LONG_TRIAL_DIVISORS } else { TRIAL_DIVISORS };
    let limit = number.to_u64().map_or(limit, |number| limit.min(number)) as usize;
    let (mut composite, mut primes) = (vec![false; limit + 1], Vec::new());
    for candidate in 2..=limit {
        if !composite[candidate] {
            primes.push(candidate as u64);
            let square = candidate.saturating_mul(candidate);
            (square..=limit).step_by(candidate).for_each(|multiple| composite[multiple] = true);
        }
    }
    // Three fit in a word, and share one long division.
    let dividing = primes.chunks(3).flat_map(|three| {
        let rest = (number % three.iter().product::<u64>()).to_u64().unwrap_or(1);
        three.iter().filter(move |&&prime| rest.is_multiple_of(prime))
    });
    dividing.map(|&prime| prime.into()).collect()
}

struct Factoring {
    budget: u64,
}

impl Factoring {
    fn primes(&mut self, numbers: Vec<BigInt>) -> Result<Vec<BigInt>> {
        // Each with whether trial division is behind it.
        let mut open: Vec<_> = numbers.into_iter().map(|number| (number, false)).collect();
        let mut primes: Vec<BigInt> = Vec::new();
        while let Some((mut number, tried)) = open.pop() {
            for prime in &primes {
                while number.is_multiple_of(prime) {
                    number /= prime;
                }
            }
            if number.is_one() {
                continue;
            }
            let small = if tried { Vec::new() } else { small_divisors(&number) };
            if !small.is_empty() {
                primes.extend(small);
                open.push((number, true));
            } else if self.is_prime(&number)? {
                primes.push(number);
            } else {
                let divisor = self.split(&number)?;
                open.extend([(number / &divisor, true), (divisor, true)]);
            }
        }
        primes.sort();
        Ok(primes)
    }

    /// Pays for one power modulo a number, whose cost is cubic in its length.
    fn pay_for_power(&mut self, number: &BigInt) -> Result<()> {
        let cost = number.bits() * (number.bits() / 64 + 4).pow(2) / 128;
        self.budget = self.budget.checked_sub(cost).ok_or_else(|| out_of_reach(number))?;
        Ok(())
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
        for base in &BASES {
            self.pay_for_power(number)?;
            if !passes(base) {
                return Ok(false);
            }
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
            let paid = |_: &u32| self.pay_for_power(number).is_ok();
            if !(2..200).take_while(paid).any(witness) {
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
