//! All that the chip-firing exhibit says of a graph's group and of one pile.

use super::{Element, Study, decimals};
use crate::linear::{dot, unit_vector, widen};
use crate::network::chips_text;
use crate::report::{ClassWorking, ListedPile, Tour};
use crate::{BigInt, Result};

/// The largest group whose piles are listed, and whose sums are.
const MOST_LISTED: u32 = 200;
const MOST_TABLED: usize = 16;

impl Study {
    /// The group's structure, its piles if they are few, and where a pile ends without firing it.
    pub fn tour(&self, Element(chips): &Element) -> Result<Tour> {
        let (group, named) = (self.group()?, self.subject.graph());
        let moduli = group.invariant_factors();
        let weights: Vec<_> = (0..chips.len())
            .map(|vertex| group.coordinates(&unit_vector(chips.len(), vertex)))
            .collect();
        let class = |(factor, (modulus, rest)): (usize, (&BigInt, BigInt))| {
            let weights: Vec<_> = weights.iter().map(|place| place[factor].clone()).collect();
            ClassWorking {
                sum: dot(&weights, chips).to_string(),
                weights: decimals(&weights),
                modulus: modulus.to_string(),
                rest: rest.to_string(),
            }
        };

        let _budget = group.share_budget();
        let piles = if *group.order() <= MOST_LISTED.into() {
            group.recurrent_piles()?
        } else {
            Vec::new()
        };
        let number = |pile: Vec<u64>| piles.iter().position(|listed| *listed == pile);
        let sum = |left: &[u64], right: &[u64]| {
            let chips: Vec<u64> =
                left.iter().zip(right).map(|(left, right)| left + right).collect();
            Ok(number(group.recurrent(&widen(&chips))?).unwrap_or(0))
        };
        let tabled = if piles.len() <= MOST_TABLED { &piles[..] } else { &[] };
        let listed = |pile: &Vec<u64>| ListedPile {
            chips: pile.clone(),
            text: chips_text(&named, pile),
            order: group.order_of(&widen(pile)).to_string(),
        };

        let (recurrent, stable) = (group.recurrent(chips)?, group.stabilize(chips)?);
        Ok(Tour {
            order: group.order().to_string(),
            invariant_factors: decimals(&moduli),
            piles: piles.iter().map(listed).collect(),
            sums: tabled
                .iter()
                .map(|left| tabled.iter().map(|right| sum(left, right)).collect())
                .collect::<Result<_>>()?,
            is_recurrent: widen(&recurrent) == *chips,
            classes: moduli.iter().zip(group.coordinates(chips)).enumerate().map(class).collect(),
            ends_recurrent: stable.pile == recurrent,
            recurrent,
            stable: stable.pile,
            firings: decimals(&stable.firings),
        })
    }
}
