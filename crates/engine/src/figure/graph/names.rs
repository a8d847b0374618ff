//! Where each vertex's name is written.

use super::edges::label_room;
use super::plane::{Bounds, CENTRE, cheapest};
use crate::figure::{Anchor, Face, Form, Point};

const MOST_CHARACTERS: usize = 40;
/// A name that has no room is tried at these shares of the usual size.
const SHRINKING: [f64; 3] = [1.0, 0.8, 0.62];
/// The sides of a vertex, across and down. The firing count has the upper right corner.
const SIDES: [Point; 7] =
    [(-1.0, -1.0), (-1.0, 1.0), (1.0, 1.0), (0.0, 1.0), (0.0, -1.0), (-1.0, 0.0), (1.0, 0.0)];

/// Finds room for one name after another.
pub(super) struct Namer {
    pub(super) radius: f64,
    /// Vertices and text, which a name should not touch.
    pub(super) taken: Vec<Bounds>,
    /// Edges, which it had better not.
    pub(super) marks: Vec<Bounds>,
}

pub(super) fn shortened(name: &str) -> String {
    match name.char_indices().nth(MOST_CHARACTERS) {
        Some((end, _)) => format!("{}…", &name[..end]),
        None => name.into(),
    }
}

impl Namer {
    /// It prefers the corner that the screen uses, which is on the outside of the drawing or `inwards`.
    pub(super) fn write(&mut self, name: &str, at: Point, inwards: bool) -> Form {
        let (text, radius) = (shortened(name), self.radius);
        let usual = radius.min(2.8).max(0.56 * radius);
        let (is_below, is_after) = (at.1 > CENTRE.1 + 0.01, at.0 > CENTRE.0 + 0.01);
        let mut sides = SIDES;
        if is_below != inwards {
            sides[..if is_after != inwards { 3 } else { 2 }].rotate_right(1);
        }
        let option = |choice: usize| {
            let (side, size) =
                (sides[choice % sides.len()], usual * SHRINKING[choice / sides.len()]);
            let room = label_room(&text, size);
            let reach =
                if side.0 * side.1 == 0.0 { 1.06 * radius + 0.6 } else { 0.8 * radius + 0.3 };
            let middle =
                (at.0 + side.0 * (reach + room.0 / 2.0), at.1 + side.1 * (reach + room.1 / 2.0));
            (side.0, size, Bounds::around(middle, room))
        };
        let cost = |choice| {
            let (_, size, room) = option(choice);
            9.0 * room.overlap(&self.taken) + room.overlap(&self.marks) + 2.0 * (usual - size)
        };
        let (side, size, room) = option(cheapest(sides.len() * SHRINKING.len(), &cost));
        let (middle, (across, down)) = (room.middle(), room.size());
        self.taken.push(Bounds::around(middle, (across + size / 2.0, down * 1.2)));
        let anchor = match side as i8 {
            -1 => Anchor::End,
            0 => Anchor::Middle,
            _ => Anchor::Start,
        };
        let at = (middle.0 - side * across / 2.0, middle.1);
        Form::Text { at, size, text, face: Face::Bold, anchor }
    }
}
