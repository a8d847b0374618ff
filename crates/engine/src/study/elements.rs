//! Questions about elements.

use super::{Element, Study, decimals};
use crate::group::stabilize;
use crate::linear::{add_multiple, difference, is_prime, negated, scaled, widen};
use crate::report::*;
use crate::sandpile::checked_chips;
use crate::{BigInt, ErrorKind, Group, Result, text};
use num_traits::One;

impl Element {
    /// The sum of two elements of one study. For boards, this is their product.
    #[must_use]
    pub fn plus(mut self, other: &Element) -> Element {
        add_multiple(&mut self.0, &BigInt::one(), &other.0);
        self
    }
}

impl Study {
    /// An element's order.
    pub fn order(&self, element: &Element) -> Result<String> {
        Ok(self.group()?.order_of(&element.0).to_string())
    }

    /// An element as a recurrent pile, as fewest clicks and as a board.
    pub fn forms(&self, Element(vector): &Element) -> Result<Forms> {
        let group = self.group()?;
        let _budget = group.share_budget();
        let Shortest { counts, total, order } = self.shortest(vector)?;
        let board = self.size().ok().map(|size| group.board(size, vector)).transpose()?;
        let recurrent = group.recurrent(vector)?;
        Ok(Forms {
            is_identity: order == "1",
            order,
            is_recurrent: widen(&recurrent) == *vector,
            recurrent: self.counts(&recurrent),
            counts,
            total,
            board: board.map(|board| board.to_string()),
        })
    }

    /// An element's Smith coordinates.
    pub fn coordinates(&self, element: &Element) -> Result<Coordinates> {
        let group = self.group()?;
        Ok(Coordinates {
            moduli: decimals(&group.invariant_factors()),
            coordinates: decimals(&group.coordinates(&element.0)),
        })
    }

    fn shortest(&self, vector: &[BigInt]) -> Result<Shortest> {
        let group = self.group()?;
        Ok(self.as_shortest(&group.fewest_clicks(vector)?, &group.order_of(vector)))
    }

    pub(super) fn as_shortest(&self, counts: &[u64], order: &BigInt) -> Shortest {
        Shortest {
            counts: self.counts(counts),
            total: counts.iter().sum(),
            order: order.to_string(),
        }
    }

    /// Whether two elements are the same.
    pub fn equivalent(&self, left: &Element, right: &Element) -> Result<bool> {
        Ok(self.group()?.equivalent(&left.0, &right.0))
    }

    /// The fewest clicks that cancel an element. A start with a cycle has none.
    pub fn inverse(&self, element: &Element) -> Result<Shortest> {
        if let Ok(start) = self.start() {
            start.require_acyclic()?;
        }
        self.shortest(&negated(&element.0))
    }

    /// The inverse in three ways.
    pub fn inverse_working(&self, Element(vector): &Element) -> Result<InverseWorking> {
        let group = self.group()?;
        let _budget = group.share_budget();
        Ok(InverseWorking {
            lifting: self.inverse_by_lifting(group, vector)?,
            piles: self.inverse_by_piles(group, vector)?,
            coordinates: self.inverse_by_coordinates(group, vector)?,
        })
    }

    /// The shortest inverse, by lifting −σ until it can be clicked.
    fn inverse_by_lifting(&self, group: &Group, vector: &[BigInt]) -> Result<LiftingWorking> {
        let negative = negated(vector);
        let overfull = group.below_fullest(&negative);
        let lift = group.reduce(&overfull)?.firings;
        Ok(LiftingWorking {
            bound: self.counts(&group.firing_bound(&overfull)),
            lift: self.counts(&lift),
            inverse: self.counts(&group.graph().fired(&negative, &negated(&lift))),
        })
    }

    /// The recurrent inverse, by two stabilisations.
    fn inverse_by_piles(&self, group: &Group, vector: &[BigInt]) -> Result<PileWorking> {
        let element = group.recurrent(vector)?;
        let triple = scaled(&group.below_fullest(&vec![BigInt::ZERO; vector.len()]), &3.into());
        let zero = difference(&triple, &widen(&group.stabilize(&triple)?.pile));
        let unstable = difference(&zero, &widen(&element));
        Ok(PileWorking {
            element: self.counts(&element),
            zero: self.counts(&zero),
            unstable: self.counts(&unstable),
            inverse: self.counts(&group.stabilize(&unstable)?.pile),
        })
    }

    /// The shortest inverse, through Smith coordinates.
    fn inverse_by_coordinates(
        &self,
        group: &Group,
        vector: &[BigInt],
    ) -> Result<CoordinateWorking> {
        let opposite = group.coordinates(&negated(vector));
        Ok(CoordinateWorking {
            moduli: decimals(&group.invariant_factors()),
            element: decimals(&group.coordinates(vector)),
            negated: decimals(&opposite),
            inverse: self.counts(&group.fewest_clicks(&group.vector_at(&opposite))?),
        })
    }

    /// The order in three ways. Simulation may fire along `budget` edges.
    pub fn order_working(&self, element: &Element, budget: u64) -> Result<OrderWorking> {
        let (group, vector) = (self.group()?, &element.0);
        let coordinates = group.coordinates(vector);
        let simulated = group.order_by_simulation(vector, budget)?;
        Ok(OrderWorking {
            fractions: self.table(decimals(&group.fractions(vector))),
            by_denominators: self.order(element)?,
            moduli: decimals(&group.invariant_factors()),
            coordinate_orders: decimals(&group.coordinate_orders(&coordinates)),
            by_coordinates: group.order_from_places(&coordinates).to_string(),
            coordinates: decimals(&coordinates),
            simulation: simulated.map(|(order, firings)| Simulation {
                order: order.to_string(),
                firings: Count(firings.into()),
            }),
        })
    }

    /// An element's part for one prime, or for each prime of the group.
    pub fn sylow_split(&self, element: &Element, prime: Option<&str>) -> Result<Vec<SylowPart>> {
        let (primes, group) = (self.chosen_primes(prime)?, self.group()?);
        let (_budget, whole) = (group.share_budget(), group.point(&element.0));
        let part = |prime: BigInt| {
            let point = whole.sylow_part(&prime);
            let counts = group.fewest_from_lowest(&group.lowest_vector(&point))?;
            Ok(SylowPart {
                part: self.as_shortest(&counts, &point.order()),
                prime: prime.to_string(),
            })
        };
        primes.into_iter().map(part).collect()
    }

    pub(super) fn chosen_primes(&self, prime: Option<&str>) -> Result<Vec<BigInt>> {
        let Some(prime) = prime else { return self.group()?.primes() };
        let prime = text::integer(prime)?;
        if is_prime(&prime)? { Ok(vec![prime]) } else { Err(ErrorKind::NotPrime.with(&[&prime])) }
    }

    /// Fires a pile. This needs no group, and no sink.
    pub fn stabilize(&self, Element(chips): &Element) -> Result<Fired> {
        let named = self.subject.graph();
        let result = stabilize(&named.graph, &checked_chips(chips, &named.names)?);
        Ok(Fired {
            outcome: result.outcome,
            chips: self.counts(&result.chips),
            firings: self.counts(&result.firings),
            period: result.period.map(|period| self.counts(&period)),
        })
    }
}
