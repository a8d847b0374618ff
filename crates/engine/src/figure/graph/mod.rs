//! A graph with its chips or rotors, as shapes.

mod edges;
mod firing;
mod layout;
mod names;
mod plane;

pub use edges::{GraphArrow, GraphDrawing};
pub use firing::{GraphFigure, GraphFilm};
pub use layout::{has_busy_sink, lay_out};

use super::look::Role;
use super::shapes::{Diagram, Face, Form, Point, width_of};
use crate::error::grouped;
use edges::label_room;
use names::Namer;
use plane::{Bounds, heading, stepped};

/// The stage is five cells across, so that a large vertex is the size of a dial.
const SCALE: f64 = 0.05;
const MARGIN: f64 = 3.5;
const MOST_DIGITS_IN_A_BADGE: usize = 7;
/// As (ahead, to the left), for a vertex of radius 10.
const NEEDLE: [Point; 7] =
    [(8.0, 0.0), (1.0, 4.0), (1.0, 1.5), (-6.0, 1.5), (-6.0, -1.5), (1.0, -1.5), (1.0, -4.0)];

picture_data! {
    /// A graph. Vertices go by number, and one that has no entry in `chips` is the sink.
    #[derive(Default)]
    #[serde(default)]
    pub struct GraphPicture {
        /// Each vertex's name.
        pub names: Vec<String>,
        /// From 0 to 100 across and down.
        pub places: Vec<Point>,
        /// Source, target and multiplicity.
        pub edges: Vec<(usize, usize, u64)>,
        /// Whether the edges to the sink are short arrows.
        pub stubs: bool,
        /// The word on the sink.
        pub sink: String,
        /// The chips on each vertex.
        pub chips: Vec<i64>,
        /// How often each has fired.
        pub firings: Vec<String>,
        /// Whether each can fire.
        pub ready: Vec<bool>,
        /// Each vertex that has a rotor, and where that points. It is drawn in place of the chips.
        pub rotors: Vec<(usize, usize)>,
        /// The edges that chips leave by in the next step.
        pub flights: Vec<(usize, usize)>,
        /// How far they have come, from 0 to 1.
        pub flown: f64,
    }
}

impl GraphPicture {
    /// The names of the vertices that fire in the next step.
    pub(super) fn firing(&self) -> String {
        let mut vertices = Vec::from_iter(self.flights.iter().map(|flight| flight.0));
        vertices.dedup();
        let names = vertices.iter().filter_map(|&vertex| self.names.get(vertex));
        Vec::from_iter(names.map(String::as_str)).join(",")
    }

    /// Its extent does not depend on the chips, so a film's frames stay in place.
    pub(super) fn diagram(&self) -> Diagram {
        let drawing = GraphDrawing::new(&self.places, &self.edges, self.stubs);
        let mut stage = Diagram::default();
        self.draw_edges(&drawing, &mut stage);
        let radius = drawing.radius;
        let mut namer = Namer { radius, taken: Vec::new(), marks: drawing.marks() };
        let mut whole = Bounds::NONE;
        for (vertex, &at) in self.places.iter().enumerate() {
            self.draw_vertex(vertex, &drawing, &mut stage);
            let is_sink = vertex >= self.chips.len();
            namer.taken.push(Bounds::square(at, if is_sink { 2.0 } else { 1.6 } * radius));
            whole = whole.with(Bounds::square(at, 2.2 * radius));
            if !is_sink {
                let (badge, size) = badge_of(at, radius);
                namer.taken.push(Bounds::around(badge, (2.0 * size, 1.25 * size)));
            }
        }
        for (fired, &at) in self.firings.iter().zip(&self.places) {
            draw_badge(fired, at, radius, &mut stage);
        }
        for GraphArrow { label, label_at, .. } in &drawing.arrows {
            if !label.is_empty() {
                stage.text(*label_at, drawing.label_size, label, Face::Bold, Role::Ink);
                namer.taken.push(Bounds::around(*label_at, label_room(label, drawing.label_size)));
            }
        }
        for (vertex, (name, &at)) in self.names.iter().zip(&self.places).enumerate() {
            let inwards = self.stubs && vertex < self.chips.len();
            stage.add(namer.write(name, at, inwards), Role::Ink);
        }
        let whole = namer.taken.into_iter().chain(namer.marks).fold(whole, Bounds::with);
        let ((x, y), (across, down)) = (whole.middle(), whole.size());
        let extent = |length: f64| (length.max(0.0) + 2.0 * MARGIN) * SCALE;
        let mut sheet = Diagram::blank((extent(across), extent(down)));
        // The stage has no extent, so this is where its corner goes.
        let corner = (sheet.extent.0 / 2.0 - x * SCALE, sheet.extent.1 / 2.0 - y * SCALE);
        sheet.place(stage, corner, SCALE);
        sheet
    }

    fn draw_edges(&self, drawing: &GraphDrawing, stage: &mut Diagram) {
        for ends in drawing.lines.chunks(2) {
            stage.line(&[self.places[ends[0]], self.places[ends[1]]], 0.08, Role::Muted);
        }
        for GraphArrow { path, head, .. } in &drawing.arrows {
            stage.line(path, 0.5, Role::Muted);
            stage.polygon(head, Role::Muted);
        }
        for &edge in &self.rotors {
            stage.line(&drawing.path(&self.places, edge), 2.0, Role::Tree).faded = 0.25;
        }
        for &edge in self.flights.iter().filter(|_| self.flown > 0.0) {
            let (at, _) = drawing.passing(&self.places, edge, self.flown);
            stage.disc(at, (drawing.radius * 0.3).max(1.0), Role::Hot);
        }
    }

    fn draw_vertex(&self, vertex: usize, drawing: &GraphDrawing, stage: &mut Diagram) {
        let (at, radius) = (self.places[vertex], drawing.radius);
        let rim = (radius * 0.05).min(0.25);
        let Some(chips) = self.chips.get(vertex) else {
            for (half, colour) in [(radius, Role::Muted), (radius - rim, Role::Track)] {
                let size = (2.0 * half, 2.0 * half);
                stage.add(Form::Tile { at, size, radius: 0.36 * half }, colour);
            }
            if !self.sink.is_empty() {
                stage.text(at, 0.54 * radius, &self.sink, Face::Plain, Role::Ink);
            }
            return;
        };
        let is_ready = self.ready.get(vertex) == Some(&true);
        let (outer, outline, face) = match is_ready {
            true => (radius + 2.0 * rim, Role::Hot, Role::Right),
            false => (radius, Role::Muted, Role::Card),
        };
        stage.disc(at, outer, outline);
        stage.disc(at, radius - rim, face);
        if let Some(&edge) = self.rotors.iter().find(|rotor| rotor.0 == vertex) {
            let way = heading(at, drawing.passing(&self.places, edge, 0.2).0);
            let unit = radius / 10.0;
            let needle = NEEDLE.map(|(ahead, left)| stepped(at, way, ahead * unit, left * unit));
            stage.polygon(&needle, Role::Ink);
        } else if self.rotors.is_empty() {
            let count = grouped(chips);
            let size = radius * (1.5 / width_of(&count)).min(0.92);
            stage.text(at, size, &count, Face::Bold, Role::Ink);
        }
    }
}

/// The middle of a vertex's firing count, and its font size.
fn badge_of((x, y): Point, radius: f64) -> (Point, f64) {
    let size = (0.9 * radius).min(2.4).max(0.48 * radius);
    ((x + 0.4 * radius + 0.7 * size, y - 1.16 * radius + 0.62 * size), size)
}

fn draw_badge(fired: &str, vertex: Point, radius: f64, stage: &mut Diagram) {
    if fired == "0" {
        return;
    }
    let count = if fired.len() > MOST_DIGITS_IN_A_BADGE { "…" } else { fired };
    let (at, size) = badge_of(vertex, radius);
    let room = (((width_of(count) + 0.7) * size).min(3.2 * size), 1.25 * size);
    stage.add(Form::Tile { at, size: room, radius: room.1 / 2.0 }, Role::Accent);
    stage.text(at, size * (2.5 / width_of(count)).min(1.0), count, Face::Bold, Role::Paper);
}
