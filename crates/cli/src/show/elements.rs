//! One element of a group, for people.

use super::{Show, listed};
use crate::layout::{arrows, counted, grouped, sections, table, tuple};
use ten_steps_engine::report::*;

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

impl Show for Vec<SylowPart> {
    fn show(&self) -> String {
        listed(self, "part", |SylowPart { prime, part }| format!("Prime {prime}: {}", part.show()))
    }
}
