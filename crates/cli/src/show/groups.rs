//! Groups and their subgroups, for people.

use super::{Show, listed};
use crate::layout::{counted, grid, grouped, headed, sections, table, tuple};
use ten_steps_engine::report::*;

impl Show for GroupSummary {
    fn show(&self) -> String {
        let factors = if self.invariant_factors.is_empty() {
            "none".to_owned()
        } else {
            self.invariant_factors.join(", ")
        };
        let mut text = format!("Order {}\nInvariant factors: {factors}\n", grouped(&self.order));
        if let (Some(order), Some(index)) = (&self.subgroup_order, &self.subgroup_index) {
            text += &format!(
                "The chosen cells generate a subgroup of order {} and index {}\n",
                grouped(order),
                grouped(index)
            );
        }
        let identity = self
            .identity
            .as_ref()
            .map_or_else(|| "  Firing to it passes the work budget\n".to_owned(), table);
        text + &sections([("Identity, as a recurrent pile", identity)])
    }
}

impl Show for Matrices {
    fn show(&self) -> String {
        let blocks = sections([
            ("A: edge counts", grid(&self.adjacency)),
            ("The diagonal of D: out-degrees", grid(std::slice::from_ref(&self.degrees))),
            ("Δ = D − A", grid(&self.laplacian)),
            ("Δ′: without the sink", grid(&self.reduced_laplacian)),
        ]);
        format!("Vertices: {}\n{blocks}", self.vertices.join(" "))
    }
}

impl Show for Smith {
    fn show(&self) -> String {
        format!(
            "U·Δ′·V = diag{}\n{}",
            tuple(&self.diagonal),
            sections([("U", grid(&self.u)), ("V", grid(&self.v))])
        )
    }
}

impl Show for SubgroupSummary {
    fn show(&self) -> String {
        let generators: String =
            self.generators.iter().map(|counts| sections([("Generator", table(counts))])).collect();
        format!(
            "{}: order {}, index {}\n{generators}",
            self.name,
            grouped(&self.order),
            grouped(&self.index)
        )
    }
}

impl Show for GeneratorCount {
    fn show(&self) -> String {
        let best = self
            .least_index
            .as_ref()
            .filter(|&index| index != "1")
            .map(|index| format!("The best have index {}", grouped(index)));
        let (count, orbits) =
            (counted(&self.count, "generating set"), grouped(&self.up_to_symmetry));
        format!("{count}, {orbits} up to symmetry\n{}", best.unwrap_or_default())
    }
}

impl Show for Counts<String> {
    fn show(&self) -> String {
        format!("The order of one click or chip on each\n{}", table(self))
    }
}

impl Show for Vec<RecurrentPile> {
    fn show(&self) -> String {
        listed(self, "recurrent pile", |element| {
            format!("Order {}\n{}", grouped(&element.order), table(&element.pile))
        })
    }
}

impl Show for Vec<Shortest> {
    fn show(&self) -> String {
        listed(self, "element", Shortest::show)
    }
}

impl Show for Vec<OrderCount> {
    fn show(&self) -> String {
        let row = |OrderCount { order, count }: &OrderCount| [grouped(order), grouped(count)];
        headed(["Order", "Elements"], self.iter().map(row))
    }
}

impl Show for Vec<SubgroupSummary> {
    fn show(&self) -> String {
        let row = |it: &SubgroupSummary| [it.name.clone(), grouped(&it.order), grouped(&it.index)];
        headed(["Subgroup", "Order", "Index"], self.iter().map(row))
    }
}
