//! Questions about the whole group.

use super::{Study, decimals};
use crate::group::Subgroup;
use crate::report::*;
use crate::{BigInt, ErrorKind, Result, text};
use num_traits::Signed;

fn positive(text: &str) -> Result<BigInt> {
    let number = text::integer(text)?;
    if number.is_positive() { Ok(number) } else { Err(ErrorKind::NotPositive.with(&[&number])) }
}

impl Study {
    /// The order, the invariant factors and the identity, with the subgroup of any chosen cells.
    pub fn summary(&self, cells: Option<&str>) -> Result<GroupSummary> {
        let cells = cells.map(|cells| self.read_cells(cells)).transpose()?;
        let group = self.group()?;
        let index = cells.map(|cells| group.index_of(&cells).0);
        Ok(GroupSummary {
            order: group.order().to_string(),
            invariant_factors: decimals(&group.invariant_factors()),
            identity: group.identity().ok().map(|pile| self.counts(&pile)),
            subgroup_order: index.as_ref().map(|index| (group.order() / index).to_string()),
            subgroup_index: index.map(|index| index.to_string()),
        })
    }

    /// A, D, Δ and Δ′. These need no group.
    pub fn matrices(&self) -> Matrices {
        let named = self.subject.graph().into_owned();
        let reduced_laplacian = named.graph.reduced_laplacian();
        let mut degrees: Vec<i64> =
            (0..named.names.len()).map(|vertex| named.graph.degree(vertex) as i64).collect();
        let (mut vertices, mut laplacian) = (named.names, reduced_laplacian.clone());
        if let Some(sink) = named.sink {
            laplacian.iter_mut().for_each(|row| row.push(-row.iter().sum::<i64>()));
            vertices.push(sink);
            degrees.push(0);
            laplacian.push(vec![0; vertices.len()]);
        }
        let mut adjacency: Vec<Vec<i64>> =
            laplacian.iter().map(|row| row.iter().map(|entry| -entry).collect()).collect();
        degrees.iter().enumerate().for_each(|(vertex, degree)| adjacency[vertex][vertex] += degree);
        Matrices { vertices, adjacency, degrees, laplacian, reduced_laplacian }
    }

    /// The Smith normal form with its transforms.
    pub fn smith(&self) -> Result<Smith> {
        Ok(self.group()?.smith_form())
    }

    /// Every element of a small group, the identity first.
    pub fn recurrent_piles(&self) -> Result<Vec<RecurrentPile>> {
        let listed = |(pile, order): (Vec<u64>, i64)| RecurrentPile {
            pile: self.counts(&pile),
            order: order.to_string(),
        };
        Ok(self.group()?.recurrent_piles_with_orders()?.into_iter().map(listed).collect())
    }

    /// The order of one click on each dial, or one chip on each vertex.
    pub fn vertex_orders(&self) -> Result<Counts<String>> {
        let group = self.group()?;
        Ok(self.table(
            (0..group.graph().vertices())
                .map(|vertex| group.order_of_vertex(vertex).to_string())
                .collect(),
        ))
    }

    /// The number of elements of one order, or of each.
    pub fn order_counts(&self, only: Option<&str>) -> Result<Vec<OrderCount>> {
        let counts = match only.map(positive).transpose()? {
            Some(order) => vec![(order.clone(), self.group()?.count_of_order(&order)?)],
            None => self.group()?.order_counts()?,
        };
        Ok(counts
            .into_iter()
            .map(|(order, count)| OrderCount { order: order.to_string(), count: Count(count) })
            .collect())
    }

    /// The elements of order 2, shortest first.
    pub fn involutions(&self) -> Result<Vec<Shortest>> {
        let listed = |counts: &Vec<u64>| self.as_shortest(counts, &2.into());
        Ok(self.group()?.involutions()?.iter().map(listed).collect())
    }

    /// The elements whose order divides k.
    pub fn torsion(&self, k: &str) -> Result<SubgroupSummary> {
        let k = positive(k)?;
        self.subgroup(format!("{k}-torsion"), self.group()?.torsion(&k))
    }

    /// The elements that are k times another.
    pub fn multiples(&self, k: &str) -> Result<SubgroupSummary> {
        let k = positive(k)?;
        self.subgroup(format!("multiples of {k}"), self.group()?.multiples(&k))
    }

    /// The Sylow subgroup of one prime, or of each. They are named by their primes.
    pub fn sylow(&self, prime: Option<&str>) -> Result<Vec<SubgroupSummary>> {
        let (primes, group) = (self.chosen_primes(prime)?, self.group()?);
        let _budget = group.share_budget();
        primes.iter().map(|prime| self.subgroup(prime.to_string(), group.sylow(prime))).collect()
    }

    pub(super) fn subgroup(&self, name: String, subgroup: Subgroup) -> Result<SubgroupSummary> {
        let group = self.group()?;
        let _budget = group.share_budget();
        let generators = subgroup
            .generators
            .iter()
            .map(|vector| Ok(self.counts(&group.fewest_from_lowest(vector)?)));
        Ok(SubgroupSummary {
            name,
            order: subgroup.order.to_string(),
            index: (group.order() / &subgroup.order).to_string(),
            generators: generators.collect::<Result<_>>()?,
        })
    }
}
