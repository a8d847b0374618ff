//! Plays and boards, for people.

use super::{Show, listed};
use crate::layout::{arrows, counted, grid, grouped, sections, table};
use ten_steps_engine::report::*;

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
                "{} the turns asked about: {}\n",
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
