//! Boards and tables as shapes, in the proportions that the page uses.

use super::shapes::{CELL, Colour, Diagram, Point, Shape};
use crate::{Board, Direction, Size};

const MARGIN: i32 = 220;
const FACE: i32 = 420;
const FACES: [Colour; 4] = [Colour::Up, Colour::Right, Colour::Down, Colour::Left];

/// What is drawn on a board besides its dials.
#[derive(Default)]
pub(super) struct BoardMarks {
    pub(super) badges: Vec<u64>,
    pub(super) tree: bool,
    /// The latest turns.
    pub(super) trail: Vec<(usize, Direction)>,
    /// The dial in mid-turn, and how far it is through its quarter.
    pub(super) turning: Option<(usize, f64)>,
    /// A line under the board.
    pub(super) score: Option<String>,
}

fn centre(size: Size, dial: usize, margin: i32) -> Point {
    let (row, column) = size.place(dial);
    (margin + column as i32 * CELL + CELL / 2, margin + row as i32 * CELL + CELL / 2)
}

fn blank(size: Size, margin: i32) -> Diagram {
    Diagram {
        extent: (size.columns() as i32 * CELL + 2 * margin, size.rows() as i32 * CELL + 2 * margin),
        shapes: Vec::new(),
    }
}

/// Places points given as (to the right, ahead) around a centre that faces some quarter turns from up.
fn facing((x, y): Point, quarters: f64) -> impl Fn(i32, i32) -> Point {
    let (sin, cos) = (quarters * std::f64::consts::FRAC_PI_2).sin_cos();
    move |right, ahead| {
        let (right, ahead) = (f64::from(right), f64::from(ahead));
        (
            x + (right * cos + ahead * sin).round() as i32,
            y + (right * sin - ahead * cos).round() as i32,
        )
    }
}

pub(super) fn board(board: &Board, marks: &BoardMarks) -> Diagram {
    let size = board.size();
    let mut diagram = blank(size, MARGIN);
    let towards = |dial: usize, direction: Direction| {
        facing(centre(size, dial, MARGIN), f64::from(direction as u8))
    };
    let turned =
        |dial: usize| marks.turning.filter(|turning| turning.0 == dial).map(|turning| turning.1);

    for &(dial, direction) in &marks.trail {
        let at = towards(dial, direction);
        diagram.stroke(at(0, 400), at(0, 520), 90, Colour::Hot);
        if size.neighbour(dial, direction).is_none() {
            diagram.add(Shape::Triangle([at(-190, 550), at(0, 710), at(190, 550)]), Colour::Hot);
        }
    }
    for (dial, &direction) in board.dials().iter().enumerate() {
        let (rim, colour) =
            if turned(dial).is_some() { (30, Colour::Hot) } else { (8, Colour::Line) };
        diagram.disc(centre(size, dial, MARGIN), FACE + rim, colour);
        diagram.disc(centre(size, dial, MARGIN), FACE - rim, FACES[direction as usize]);
    }
    for (dial, &direction) in board.dials().iter().enumerate().filter(|_| marks.tree) {
        let at = towards(dial, direction);
        diagram.stroke(
            at(0, 0),
            at(0, if board.target(dial).is_some() { CELL } else { 550 }),
            150,
            Colour::Tree,
        );
    }
    for (dial, &direction) in board.dials().iter().enumerate() {
        let at = facing(
            centre(size, dial, MARGIN),
            f64::from(direction as u8) + turned(dial).unwrap_or(0.0),
        );
        let colour = if turned(dial).is_some() { Colour::Hot } else { Colour::Ink };
        diagram.stroke(at(0, -190), at(0, 130), 46, colour);
        diagram.add(Shape::Triangle([at(-125, 115), at(0, 335), at(125, 115)]), colour);
    }
    for (dial, count) in marks.badges.iter().enumerate().filter(|(_, count)| **count > 0) {
        badge(&mut diagram, centre(size, dial, MARGIN), count.to_string());
    }
    if let Some(text) = marks.score.clone() {
        let (width, height) = diagram.extent;
        let room = (width / 8).max(height / 10);
        diagram.extent.1 += room;
        let digit = (room / 2).min(width / text.chars().count() as i32);
        diagram.add(
            Shape::Number { centre: (width / 2, height + room * 2 / 5), height: digit, text },
            Colour::Ink,
        );
    }
    diagram
}

fn badge(diagram: &mut Diagram, (x, y): Point, text: String) {
    let stretch = ((text.len() as i32 - 1) * 115).min(600);
    let (left, right) = ((x + 300 - stretch, y - 300), (x + 300, y - 300));
    diagram.stroke(left, right, 185, Colour::Paper);
    diagram.stroke(left, right, 160, Colour::Accent);
    let height = 150.min((stretch + 240) * 5 / 4 / text.len() as i32);
    diagram.add(
        Shape::Number { centre: (right.0 - stretch / 2, right.1), height, text },
        Colour::Paper,
    );
}

pub(super) fn table(size: Size, counts: &[u64]) -> Diagram {
    let mut diagram = blank(size, 100);
    let largest = counts.iter().copied().max().unwrap_or(0).max(3);
    let height = 380.min(950 / largest.to_string().len() as i32);
    for (dial, &count) in counts.iter().enumerate() {
        let (ground, ink) = match count {
            0 => (Colour::Up, Colour::Muted),
            _ if count * 4 > largest * 3 => (Colour::Accent, Colour::Paper),
            _ => (Colour::Tint, Colour::Ink),
        };
        let centre = centre(size, dial, 100);
        diagram.add(Shape::RoundedSquare { centre, half: 460, radius: 150 }, ground);
        diagram.add(Shape::Number { centre, height, text: count.to_string() }, ink);
    }
    diagram
}
