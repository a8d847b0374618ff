//! An identity or an inverse being played, beside the board that it must come back to.

use super::board::BoardPicture;
use super::look::Role;
use super::picture::{Label, Sign, column};
use super::shapes::{Diagram, Face};
use super::table::TablePicture;

/// The size of the goal and the table, as a share of the live board's.
const ASIDE: f64 = 0.5;
/// How much of the live board shows through the goal once that lies on it.
const SEEN_THROUGH: f64 = 0.4;

picture_data! {
    /// The live board's `marks` are the goal.
    pub struct Comeback {
        /// The board as it stands.
        pub live: BoardPicture,
        /// The clicks that are played.
        pub table: TablePicture,
        /// Whether they all have been.
        pub is_over: bool,
        /// How far the goal has slid over the live board, from 0 to 1.
        #[serde(default)]
        pub laid: f64,
        /// What stands under the goal, the table and the live board.
        #[serde(default)]
        pub labels: [String; 3],
    }
}

impl Comeback {
    pub(super) fn diagram(&self) -> Diagram {
        let Self { live, table, is_over, laid, labels } = self;
        let directions = live.marks.clone();
        let goal =
            BoardPicture { columns: live.columns, directions, ..Default::default() }.diagram();
        let (across, down) = goal.extent;
        let unit = across.max(down) / 5.44;
        let labelled = |part: Diagram, text: &str, share: f64| {
            let label = Label::new(text, 0.3 * unit, Face::Plain, Role::Muted);
            let label = (!text.is_empty()).then(|| label.diagram(Some(across * share)));
            column([part.fitted((across * share, down * share))].into_iter().chain(label).collect())
        };
        let kept = labelled(goal.clone(), &labels[0], ASIDE);
        let aside = column(vec![kept, labelled(table.diagram(), &labels[1], ASIDE)]);
        let main = labelled(live.diagram(), &labels[2], 1.0);
        let sign = match is_over {
            false => Sign::Arrow,
            true if live.directions == live.marks => Sign::Equal,
            true => Sign::Unequal,
        };

        let (gap, height) = (0.7 * unit, aside.extent.1.max(main.extent.1));
        let goal_at = (across * ASIDE / 2.0, (height - aside.extent.1 + down * ASIDE) / 2.0);
        let live_at = (across * ASIDE + gap + across / 2.0, (height - main.extent.1 + down) / 2.0);
        let mut diagram = Diagram::blank((live_at.0 + across / 2.0, height + 0.1 * unit));
        diagram.place(aside, (goal_at.0, height / 2.0), 1.0);
        diagram.place(main, (live_at.0, height / 2.0), 1.0);
        diagram.place(sign.diagram(), (across * ASIDE + gap / 2.0, goal_at.1), gap);
        if *laid > 0.0 {
            let mut copy = goal;
            for shape in &mut copy.shapes {
                // Its needles are gold, so that each is seen to land on a black one.
                match shape.colour == Role::Ink.into() {
                    true => shape.colour = Role::Gold.into(),
                    false => shape.faded = SEEN_THROUGH + (1.0 - SEEN_THROUGH) * laid,
                }
            }
            let between = |from: f64, to: f64| from + (to - from) * laid;
            let at = (between(goal_at.0, live_at.0), between(goal_at.1, live_at.1));
            diagram.place(copy, at, between(ASIDE, 1.0));
        }
        diagram
    }
}
