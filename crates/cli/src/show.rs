//! Each report as people read it.

use crate::layout::{arrows, counted, grid, grouped, sections, table, tuple};
use ten_steps_engine::report::*;

/// A report in lines of text.
pub trait Show {
    fn show(&self) -> String;
}

fn listed<T>(items: &[T], noun: &str, show: impl Fn(&T) -> String) -> String {
    format!(
        "{}\n{}",
        counted(&items.len(), noun),
        items.iter().map(|item| format!("\n{}", show(item))).collect::<String>()
    )
}

impl Show for Played {
    fn show(&self) -> String {
        let blocks = sections([
            ("Board", arrows(&self.board)),
            ("Odometer: the turns of each dial", grid(&self.odometer)),
        ]);
        format!("{}, {}°\n{blocks}", counted(&self.turns, "turn"), grouped(&self.degrees))
    }
}

impl Show for Best {
    fn show(&self) -> String {
        let standing = match (self.proven, self.from_table) {
            (true, true) => "proven best, from the table",
            (true, false) => "proven best",
            (false, true) => "best known, unproven, from the table",
            (false, false) => "the best found in time, unproven",
        };
        let mut text =
            format!("{}, {}°: {standing}\n", counted(&self.turns, "turn"), grouped(&self.degrees));
        if let Some(count) = self.count {
            text += &format!(
                "{} the score asked about: {}\n",
                if self.proven { "Reaching" } else { "Found to reach" },
                counted(&count, "play")
            );
        }
        for (name, order) in [("dramatic", &self.dramatic), ("even", &self.even)] {
            if let Some(OrderedPlay { clicks, longest_chain }) = order {
                text += &format!(
                    "The first play's most {name} order has a chain of {longest_chain}: {clicks}\n"
                );
            }
        }
        let tables: String =
            self.optima.iter().map(|counts| format!("\n{}", grid(counts))).collect();
        format!("{text}\n{} with that score\n{tables}", counted(&self.optima_count, "play"))
    }
}

impl Show for Score {
    fn show(&self) -> String {
        let Self { worth, clicks, start, end, turns } = self;
        let blocks = sections([
            ("τ: the turns that a click is worth in the long run", table(worth)),
            ("σ·τ", table(&clicks.terms)),
            ("Φ(end), by dial", table(&end.terms)),
            ("Φ(start), by dial", table(&start.terms)),
        ]);
        format!(
            "turns = Σ σ·τ + Φ(end) − Φ(start) = {} + ({}) − ({}) = {turns}\n{blocks}",
            clicks.sum, end.sum, start.sum
        )
    }
}

impl Show for Shortest {
    fn show(&self) -> String {
        format!(
            "{}, order {}\n{}",
            counted(&self.total, "click"),
            grouped(&self.order),
            table(&self.counts)
        )
    }
}

impl Show for InverseWorking {
    fn show(&self) -> String {
        let Self { lifting, piles, coordinates } = self;
        let places = format!(
            "  {} becomes {}, modulo {}\n",
            tuple(&coordinates.element),
            tuple(&coordinates.negated),
            tuple(&coordinates.moduli)
        );
        sections([
            ("1. Lifting. Start y at ⌈σΔ′⁻¹⌉", table(&lifting.bound)),
            ("Raise y until yΔ′ − σ has no negative entry", table(&lifting.lift)),
            ("yΔ′ − σ", table(&lifting.inverse)),
            (
                "2. The pile formula, with m the fullest stable pile. σ as a recurrent pile",
                table(&piles.element),
            ),
            ("3m − (3m)°", table(&piles.zero)),
            ("Less σ", table(&piles.unstable)),
            ("Stabilised, it is the recurrent inverse", table(&piles.inverse)),
            ("3. Coordinates. Negate each", places),
            ("The fewest clicks with those coordinates", table(&coordinates.inverse)),
        ])
    }
}

impl Show for OrderWorking {
    fn show(&self) -> String {
        let multiple = |order: &String| format!("  Least common multiple: {}\n", grouped(order));
        let places = format!(
            "  {} modulo {} have orders {}\n",
            tuple(&self.coordinates),
            tuple(&self.moduli),
            tuple(&self.coordinate_orders)
        );
        let simulation = match &self.simulation {
            Some(Simulation { order, firings }) => format!(
                "  It is back after {} and {}\n",
                counted(order, "addition"),
                counted(firings, "firing")
            ),
            None => "  That would take too long\n".to_owned(),
        };
        sections([
            (
                "1. The denominators of σΔ′⁻¹",
                table(&self.fractions) + &multiple(&self.by_denominators),
            ),
            ("2. Coordinates", places + &multiple(&self.by_coordinates)),
            ("3. Simulation: add σ to the identity until it comes back", simulation),
        ])
    }
}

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

impl Show for Fired {
    fn show(&self) -> String {
        let verdict = match self.outcome {
            FiringOutcome::Stable => "Stable",
            FiringOutcome::NeverStabilizes => "Never stabilises: the pile below comes round again",
            FiringOutcome::Undecided => {
                "Undecided: the work budget ran out, and the pile below is not stable"
            }
        };
        let period = self
            .period
            .as_ref()
            .map(|period| sections([("Further firings that bring it back", table(period))]));
        format!(
            "{verdict}\n{}{}",
            sections([("Chips", table(&self.chips)), ("Firings", table(&self.firings))]),
            period.unwrap_or_default()
        )
    }
}

impl Show for Forms {
    fn show(&self) -> String {
        let identity = if self.is_identity { ": the identity" } else { "" };
        let pile = if self.is_recurrent {
            "Recurrent pile, which is what was given"
        } else {
            "Recurrent pile, which differs from what was given"
        };
        let blocks = sections([
            (&format!("Fewest clicks: {}", grouped(&self.total)), table(&self.counts)),
            (pile, table(&self.recurrent)),
        ]);
        let board = self
            .board
            .as_ref()
            .map(|board| sections([(&format!("Board from all-up: {board}"), arrows(board))]));
        format!("Order {}{identity}\n{blocks}{}", grouped(&self.order), board.unwrap_or_default())
    }
}

impl Show for Coordinates {
    fn show(&self) -> String {
        format!("{} modulo {}", tuple(&self.coordinates), tuple(&self.moduli))
    }
}

impl Show for Route {
    fn show(&self) -> String {
        match (&self.counts, &self.total) {
            (Some(counts), Some(total)) => {
                format!(
                    "Reachable in {}, {}\n{}",
                    counted(total, "click"),
                    if self.fewest { "the fewest" } else { "which may not be the fewest" },
                    table(counts)
                )
            }
            _ => "Not reachable with those dials".to_owned(),
        }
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

impl Show for Vec<Identity> {
    fn show(&self) -> String {
        let one = |identity: &Identity| {
            let kinds = [
                identity.shortest.then_some(", shortest"),
                identity.recurrent.then_some(", recurrent"),
            ];
            format!(
                "{}{}\n{}\n",
                counted(&identity.total, "click"),
                kinds.into_iter().flatten().collect::<String>(),
                grid(&identity.counts)
            )
        };
        self.iter().map(one).collect()
    }
}

impl Show for Vec<Vec<Place>> {
    fn show(&self) -> String {
        let path = |cycle: &Vec<Place>| {
            cycle
                .iter()
                .map(|Place(row, column)| format!("{row},{column}"))
                .collect::<Vec<_>>()
                .join(" → ")
        };
        if self.is_empty() {
            "No cycles: the board is a group element".to_owned()
        } else {
            listed(self, "cycle", path)
        }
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

impl Show for Vec<SylowPart> {
    fn show(&self) -> String {
        listed(self, "part", |SylowPart { prime, part }| format!("Prime {prime}: {}", part.show()))
    }
}

impl Show for Vec<OrderCount> {
    fn show(&self) -> String {
        let rows =
            self.iter().map(|OrderCount { order, count }| vec![grouped(order), grouped(count)]);
        grid(
            &[vec!["Order".to_owned(), "Elements".to_owned()]]
                .into_iter()
                .chain(rows)
                .collect::<Vec<_>>(),
        )
    }
}

impl Show for Vec<SubgroupSummary> {
    fn show(&self) -> String {
        let rows = self.iter().map(|subgroup| {
            vec![subgroup.name.clone(), grouped(&subgroup.order), grouped(&subgroup.index)]
        });
        grid(
            &[["Subgroup", "Order", "Index"].map(String::from).to_vec()]
                .into_iter()
                .chain(rows)
                .collect::<Vec<_>>(),
        )
    }
}
