//! A board of dials as shapes.

use super::look::*;
use super::shapes::{Diagram, Face, Point, Shape, facing};

const FACES: [Role; 4] = [Role::Up, Role::Right, Role::Down, Role::Left];
/// So many of the latest turns are linked. The screen links more, each fainter in every frame,
/// which would double a GIF.
const LINKED_TURNS: usize = 5;

picture_data! {
    /// The dial in mid-turn, and how far it is through its quarter.
    #[derive(Copy)]
    #[allow(missing_docs)]
    pub struct Turning {
        pub dial: usize,
        pub progress: f64,
    }

    /// A turn that sent the chain on this way.
    #[derive(Copy)]
    #[allow(missing_docs)]
    pub struct Link {
        pub dial: usize,
        pub direction: u8,
    }

    /// A board with all that is drawn on it. Directions are quarter turns from up.
    #[derive(Default)]
    #[serde(default)]
    pub struct BoardPicture {
        /// The dials in a row.
        pub columns: usize,
        /// One for each dial, row by row.
        pub directions: Vec<u8>,
        /// The dial that turns now.
        pub turning: Option<Turning>,
        /// The latest turns, oldest first.
        pub trail: Vec<Link>,
        /// A count for each dial.
        pub badges: Vec<f64>,
        /// Dials whose badges are in the hot colour.
        pub marked: Vec<usize>,
        /// Where each dial is meant to end.
        pub marks: Vec<u8>,
        /// Each dial's turns since it stood on its mark, shown as a ring that fills.
        pub rings: Vec<f64>,
        /// Whether to join each dial to the one that it points at.
        pub tree: bool,
        /// Dials whose arrows form cycles.
        pub cycle: Vec<usize>,
        /// Dials that cannot be clicked.
        pub dimmed: Vec<usize>,
        /// Dials that are chosen.
        pub ringed: Vec<usize>,
        /// Whether it is to be read when very small, and so has bold needles and no detail.
        pub miniature: bool,
        /// More shapes, under the needles.
        pub under: Vec<Shape>,
        /// And over everything.
        pub over: Vec<Shape>,
    }
}

impl BoardPicture {
    fn grid(&self) -> (usize, usize) {
        let columns = self.columns.max(1);
        (self.directions.len() / columns, columns)
    }

    fn centre(&self, dial: usize) -> Point {
        let (_, columns) = self.grid();
        (MARGIN + 0.5 + (dial % columns) as f64, MARGIN + 0.5 + (dial / columns) as f64)
    }

    fn towards(&self, dial: usize, direction: u8) -> impl Fn(f64, f64) -> Point {
        facing(self.centre(dial), direction.into())
    }

    fn leaves(&self, dial: usize, direction: u8) -> bool {
        let (rows, columns) = self.grid();
        let (row, column) = (dial / columns, dial % columns);
        [row == 0, column + 1 == columns, row + 1 == rows, column == 0][usize::from(direction % 4)]
    }

    fn turned(&self, dial: usize) -> Option<f64> {
        self.turning.filter(|turning| turning.dial == dial).map(|turning| turning.progress)
    }

    fn dials(&self) -> impl Iterator<Item = (usize, u8)> {
        self.directions.iter().copied().enumerate()
    }

    pub(super) fn diagram(&self) -> Diagram {
        let (rows, columns) = self.grid();
        let mut diagram =
            Diagram::blank((columns as f64 + 2.0 * MARGIN, rows as f64 + 2.0 * MARGIN));
        self.draw_trail(&mut diagram);
        self.dials().for_each(|(dial, direction)| self.draw_face(&mut diagram, dial, direction));
        self.draw_links(&mut diagram);
        self.draw_rings(&mut diagram);
        diagram.shapes.extend_from_slice(&self.under);
        self.dials().for_each(|(dial, direction)| self.draw_needle(&mut diagram, dial, direction));
        for &dial in &self.dimmed {
            diagram.disc(self.centre(dial), RADIUS + RIM, Role::Paper).faded = 0.45;
        }
        for &dial in &self.ringed {
            diagram.ring(self.centre(dial), RADIUS + 0.03, 0.075, Role::Accent);
        }
        for (dial, &count) in self.badges.iter().enumerate().filter(|(_, count)| **count > 0.0) {
            let colour = if self.marked.contains(&dial) { Role::Hot } else { Role::Accent };
            badge(&mut diagram, self.centre(dial), &(count as u64).to_string(), colour);
        }
        diagram.shapes.extend_from_slice(&self.over);
        diagram
    }

    fn draw_trail(&self, diagram: &mut Diagram) {
        for &Link { dial, direction } in self.trail.iter().rev().take(LINKED_TURNS) {
            let (at, half) = (self.towards(dial, direction), TRAIL_WIDTH / 2.0);
            let leaves = self.leaves(dial, direction);
            let end = if leaves { EXIT_BASE + RIM } else { 1.0 };
            diagram.polygon(
                &[at(-half, 0.0), at(-half, end), at(half, end), at(half, 0.0)],
                Role::Hot,
            );
            if leaves {
                let arrow =
                    [at(-EXIT_HALF, EXIT_BASE), at(0.0, EXIT_TIP), at(EXIT_HALF, EXIT_BASE)];
                diagram.polygon(&arrow, Role::Hot);
            }
        }
    }

    fn draw_face(&self, diagram: &mut Diagram, dial: usize, direction: u8) {
        let centre = self.centre(dial);
        diagram.disc(centre, RADIUS, FACES[usize::from(direction % 4)]);
        match self.turned(dial) {
            Some(_) => diagram.ring(centre, RADIUS, TURNING_RIM, Role::Hot),
            None => diagram.ring(centre, RADIUS, RIM, Role::Line),
        }
        for tick in (0..4).filter(|_| !self.miniature) {
            let at = self.towards(dial, tick);
            diagram.line(&[at(0.0, TICK_FROM), at(0.0, TICK_TO)], TICK_WIDTH, Role::Muted);
        }
    }

    fn draw_links(&self, diagram: &mut Diagram) {
        for (dial, direction) in self.dials() {
            let in_cycle = self.cycle.contains(&dial);
            if in_cycle || (self.tree && self.turned(dial).is_none_or(|share| share == 0.0)) {
                let at = self.towards(dial, direction);
                let end = at(0.0, if self.leaves(dial, direction) { EXIT_BASE } else { 1.0 });
                let colour = if in_cycle { Role::Cycle } else { Role::Tree };
                diagram.line(&[at(0.0, 0.0), end], LINK_WIDTH, colour);
            }
        }
    }

    fn draw_rings(&self, diagram: &mut Diagram) {
        for (dial, &turns) in self.rings.iter().enumerate() {
            let first = f64::from(self.marks.get(dial).copied().unwrap_or(0));
            for quarter in (0..4).map(f64::from) {
                let along = |step: u8| first + quarter + 0.1 + 0.1 * f64::from(step);
                let arc = [0, 1, 2, 3, 4, 5, 6, 7, 8]
                    .map(|step| facing(self.centre(dial), along(step))(0.0, RING));
                let colour = if quarter + 1.0 <= turns { Role::Accent } else { Role::Track };
                diagram.line(&arc, RING_WIDTH, colour);
            }
        }
    }

    fn draw_needle(&self, diagram: &mut Diagram, dial: usize, direction: u8) {
        let turned = self.turned(dial);
        if let Some(&mark) = self.marks.get(dial).filter(|_| self.rings.is_empty()) {
            let at = self.towards(dial, mark);
            let is_on_it = mark == direction && turned.is_none_or(|share| share == 0.0);
            let corners = [at(-MARK_HALF, MARK_BASE), at(0.0, MARK_TIP), at(MARK_HALF, MARK_BASE)];
            diagram.polygon(&corners, if is_on_it { Role::Accent } else { Role::Hot });
        }
        let at = facing(self.centre(dial), f64::from(direction) + turned.unwrap_or(0.0));
        let colour = if turned.is_some() { Role::Hot } else { Role::Ink };
        let bold = if self.miniature { MINIATURE_NEEDLE } else { 1.0 };
        let (head, neck) = (NEEDLE_HEAD * bold, NEEDLE_NECK / bold);
        diagram.line(&[at(0.0, -NEEDLE_TAIL), at(0.0, neck)], 2.0 * NEEDLE_SHAFT * bold, colour);
        diagram.polygon(&[at(-head, neck), at(0.0, NEEDLE_TIP), at(head, neck)], colour);
        if !self.miniature {
            diagram.disc(self.centre(dial), HUB, FACES[usize::from(direction % 4)]);
        }
    }
}

fn badge(diagram: &mut Diagram, (x, y): Point, label: &str, colour: Role) {
    let digits = label.len() as f64;
    let stretch = ((digits - 1.0) * BADGE * 0.72).min(0.6);
    let right = (x + BADGE_CORNER - BADGE, y - BADGE_CORNER + BADGE);
    let ends = [(right.0 - stretch, right.1), right];
    diagram.line(&ends, 2.0 * BADGE + 0.05, Role::Paper);
    diagram.line(&ends, 2.0 * BADGE, colour);
    let size = (BADGE * 1.35).min((stretch + 1.6 * BADGE) / (digits * 0.62));
    diagram.text((right.0 - stretch / 2.0, right.1), size, label, Face::Bold, Role::Paper);
}
