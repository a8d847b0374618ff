//! Listing the elements of small subgroups.

use super::census::require_listable;
use super::points::Point;
use crate::{BigInt, ErrorKind, Group, Result};
use num_integer::Integer;
use num_traits::ToPrimitive;

/// A list of elements holds at most this many numbers in all.
const LISTED_ENTRIES: usize = 1_000_000;
/// Each of these needs a toppling of its own, which on a large board takes a millisecond.
const LISTED_INVOLUTIONS: usize = 4095;

/// A point's numerators, where the denominator is small.
fn words(point: &Point) -> Vec<i64> {
    point.numerators.iter().map(|entry| entry.to_i64().unwrap_or(0)).collect()
}

/// Every sum of some points over one denominator, each taken fewer times than its order.
fn sums(side: usize, steps: &[(Vec<i64>, i64)], denominator: i64) -> Vec<Vec<i64>> {
    let mut sums = vec![vec![0; side]];
    for (step, order) in steps {
        let stride = sums.len();
        for earlier in 0..stride * (*order as usize - 1) {
            let terms = sums[earlier].iter().zip(step);
            sums.push(terms.map(|(sum, step)| (sum + step) % denominator).collect());
        }
    }
    sums
}

impl Group {
    /// The points of the elements whose order divides a small number, over that number.
    fn torsion_points(&self, k: i64) -> Vec<Vec<i64>> {
        let step = |(index, factor): (usize, &crate::linear::Cyclic)| {
            let order = (&factor.order % k).to_i64()?.gcd(&k);
            let point = words(&(order > 1).then(|| self.point_in_factor(index, order.into()))?);
            Some((point.iter().map(|entry| entry * (k / order)).collect(), order))
        };
        let steps: Vec<_> = self.factors().iter().enumerate().filter_map(step).collect();
        sums(self.graph.vertices(), &steps, k)
    }

    fn fewest_at(&self, point: &[i64], denominator: i64) -> Result<Vec<u64>> {
        let (mut lowest, mut work) = (vec![0; point.len()], 0);
        for (vertex, &entry) in point.iter().enumerate().filter(|(_, entry)| **entry != 0) {
            lowest[vertex] += entry * self.graph.degree(vertex) as i64;
            self.graph
                .inner_edges(vertex)
                .for_each(|(to, count)| lowest[to] -= entry * count as i64);
            work += self.graph.edges(vertex).len() as u64;
        }
        self.spend(|left| {
            *left = left.checked_sub(work).ok_or(ErrorKind::OverBudget)?;
            Ok(())
        })?;
        self.raise(lowest.into_iter().map(|entry| entry / denominator).collect())
    }

    /// The recurrent pile of every element, the identity first, if the group is small.
    pub fn recurrent_piles(&self) -> Result<Vec<Vec<u64>>> {
        Ok(self.recurrent_piles_with_orders()?.into_iter().map(|(pile, _)| pile).collect())
    }

    pub(crate) fn recurrent_piles_with_orders(&self) -> Result<Vec<(Vec<u64>, i64)>> {
        let side = self.graph.vertices();
        require_listable(self.order(), LISTED_ENTRIES / side.max(1))?;
        let (_budget, size) = (self.share_budget(), self.order().to_i64().unwrap_or(1));
        // σ's recurrent pile is the fullest one, less the fewest clicks of fullest − σ.
        let fullest = words(&self.point(&self.below_fullest(&vec![BigInt::ZERO; side])));
        let listed = |mut point: Vec<i64>| {
            let order = size / point.iter().fold(size, |shared, entry| shared.gcd(entry));
            for (entry, fullest) in point.iter_mut().zip(&fullest) {
                *entry = (fullest - *entry).rem_euclid(size);
            }
            Ok((self.room_in(self.fewest_at(&point, size)?), order))
        };
        self.torsion_points(size).into_iter().map(listed).collect()
    }

    /// The fewest-click form of each element of order 2, shortest first, if there are not too many.
    pub fn involutions(&self) -> Result<Vec<Vec<u64>>> {
        require_listable(&(self.torsion_order(&2.into()) - 1), LISTED_INVOLUTIONS)?;
        let _budget = self.share_budget();
        let mut forms = self.torsion_points(2)[1..]
            .iter()
            .map(|point| self.fewest_at(point, 2))
            .collect::<Result<Vec<_>>>()?;
        forms.sort_by_cached_key(|counts| counts.iter().sum::<u64>());
        Ok(forms)
    }
}
