//! Exact fractions, for showing.

use super::common_divisor;
use num_bigint::BigInt;
use num_traits::One;
use std::fmt;

/// A fraction in its lowest terms.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fraction {
    /// Carries the sign.
    pub numerator: BigInt,
    /// Always positive.
    pub denominator: BigInt,
}

impl Fraction {
    /// Reduces a fraction whose denominator is positive.
    pub fn new(numerator: &BigInt, denominator: &BigInt) -> Self {
        let common = common_divisor(denominator, [numerator]);
        Self { numerator: numerator / &common, denominator: denominator / &common }
    }
}

/// `135/13`, or a whole number alone.
impl fmt::Display for Fraction {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.denominator.is_one() {
            self.numerator.fmt(f)
        } else {
            write!(f, "{}/{}", self.numerator, self.denominator)
        }
    }
}
