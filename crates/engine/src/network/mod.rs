//! A graph to play on: chips fired by hand or all at once, rotors, and edits.
//!
//! A [`Network`] is one position. Each move gives a new one, so keeping the old is all that undo needs.
//!
//! ```
//! use ten_steps_engine::network::Network;
//!
//! let (bare, _) = Network::read("a <-> b; b <-> c; a -> d; c -> d", Default::default())?;
//! let start = bare.with_chips("2 2 2")?;
//! assert_eq!(start.fire_in_waves().end.chips(), [1, 0, 1]);
//! # Ok::<(), ten_steps_engine::Error>(())
//! ```

mod edits;
mod writer;

pub use writer::{Adjacency, chips_text, spelled};

use crate::error::InField;
use crate::graph::NamedGraph;
use crate::group::FiringOutcome;
use crate::linear::widen;
use crate::reading::GraphReading;
use crate::rotor::Rotors;
use crate::sandpile::{Pile, checked_chips};
use crate::text::{self, GraphOptions};
use crate::{BigInt, ErrorKind, Result};
use num_traits::{Signed, ToPrimitive, Zero};
use std::rc::Rc;

/// The most waves of firing, or turns of rotors, that one move shows.
pub const MAX_FRAMES: usize = 600;

/// A graph with its chips, firing counts and rotors. Vertices go by number, with the sink last.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Network {
    named: Rc<NamedGraph>,
    chips: Vec<i64>,
    firings: Vec<BigInt>,
    rotors: Vec<u64>,
}

/// A move, with the frames that show it.
#[derive(Clone, Debug)]
pub struct Motion {
    /// Each position on the way, with the edges that chips leave it by.
    pub frames: Vec<(Network, Vec<(usize, usize)>)>,
    /// The position after the last frame.
    pub end: Network,
    /// Undecided where there is more firing to do.
    pub outcome: FiringOutcome,
}

impl Motion {
    /// The same waves with a frame for each firing, unless there are more than `most`.
    pub fn one_by_one(self, most: usize) -> Self {
        let mut frames = Vec::new();
        for (before, _) in &self.frames {
            let mut now = before.clone();
            for vertex in before.ready() {
                if frames.len() == most {
                    return self;
                }
                let (next, edges) = now.wave(&[vertex]);
                frames.push((std::mem::replace(&mut now, next), edges));
            }
        }
        Self { frames, ..self }
    }
}

impl Network {
    /// A graph with no chips, and how it was read.
    pub fn read(graph: &str, options: GraphOptions) -> Result<(Self, GraphReading)> {
        let (named, reading) = text::read_graph(graph, options).in_field("graph")?;
        Ok((Self::empty(named), reading))
    }

    fn empty(named: NamedGraph) -> Self {
        let vertices = named.names.len();
        Self {
            named: named.into(),
            chips: vec![0; vertices],
            firings: vec![BigInt::ZERO; vertices],
            rotors: vec![0; vertices],
        }
    }

    /// The graph.
    pub fn graph(&self) -> &NamedGraph {
        &self.named
    }

    /// The chips on each vertex but the sink.
    pub fn chips(&self) -> &[i64] {
        &self.chips
    }

    /// How often each has fired.
    pub fn firings(&self) -> &[BigInt] {
        &self.firings
    }

    /// The graph as text.
    pub fn graph_text(&self) -> String {
        Adjacency::of(&self.named).to_text()
    }

    /// The firing counts as text, which is empty if nothing has fired.
    pub fn firings_text(&self) -> String {
        self.text_unless_zero(&self.firings)
    }

    /// The rotors' positions as text, which is empty if each is on its first out-edge.
    pub fn rotors_text(&self) -> String {
        self.text_unless_zero(&widen(&self.rotors))
    }

    fn text_unless_zero(&self, counts: &[BigInt]) -> String {
        if counts.iter().all(BigInt::is_zero) {
            String::new()
        } else {
            chips_text(&self.named, counts)
        }
    }

    /// Each vertex's out-edges, as its target and multiplicity.
    pub fn edges(&self, vertex: usize) -> impl Iterator<Item = (usize, u64)> {
        self.named
            .graph
            .edges(vertex)
            .iter()
            .map(|edge| (edge.to.unwrap_or(self.chips.len()), edge.count))
    }

    /// Every edge, as its source, target and multiplicity.
    pub fn all_edges(&self) -> Vec<(usize, usize, u64)> {
        (0..self.chips.len())
            .flat_map(|from| self.edges(from).map(move |(to, count)| (from, to, count)))
            .collect()
    }

    /// The vertex that each rotor points at, and whether each vertex can fire.
    pub fn standing(&self) -> Vec<(Option<usize>, bool)> {
        let (rotors, pile) = (self.rotors(), self.pile());
        let target = |vertex| {
            (self.named.graph.degree(vertex) > 0)
                .then(|| rotors.target(vertex).unwrap_or(self.chips.len()))
        };
        (0..self.chips.len()).map(|vertex| (target(vertex), pile.can_fire(vertex))).collect()
    }

    fn ready(&self) -> Vec<usize> {
        let pile = self.pile();
        (0..self.chips.len()).filter(|&vertex| pile.can_fire(vertex)).collect()
    }

    fn pile(&self) -> Pile<'_> {
        Pile::new(&self.named.graph, self.chips.clone())
    }

    fn rotors(&self) -> Rotors<'_> {
        Rotors::new(&self.named.graph, |vertex| self.rotors[vertex])
    }

    /// The name of a vertex that is not the sink.
    fn inner(&self, vertex: usize) -> Result<&str> {
        match (self.named.names.get(vertex), &self.named.sink) {
            (Some(name), _) => Ok(name),
            (None, Some(sink)) if vertex == self.chips.len() => {
                Err(ErrorKind::ChipsOnSink.with(&[sink]))
            }
            _ => Err(ErrorKind::NoSuchVertex.with(&[&vertex])),
        }
    }

    fn holding(&self, chips: &[BigInt]) -> Result<Self> {
        Ok(Self {
            chips: checked_chips(chips, &self.named.names)?
                .into_iter()
                .map(|chips| chips as i64)
                .collect(),
            ..self.clone()
        })
    }

    /// Another pile, which has not fired yet.
    pub fn with_chips(&self, chips: &str) -> Result<Self> {
        let unfired = Self { firings: vec![BigInt::ZERO; self.chips.len()], ..self.clone() };
        text::chips(chips, &self.named).and_then(|chips| unfired.holding(&chips)).in_field("chips")
    }

    /// Sets the firing counts, and moves no chip.
    pub fn with_firings(&self, firings: &str) -> Result<Self> {
        text::chips(firings, &self.named)
            .and_then(|firings| self.having_fired(firings))
            .in_field("fired")
    }

    /// Takes only counts that can be written out and read back.
    fn having_fired(&self, firings: Vec<BigInt>) -> Result<Self> {
        for (count, name) in firings.iter().zip(&self.named.names) {
            if text::integer(&count.to_string())?.is_negative() {
                return Err(ErrorKind::NegativeCount.with(&[name]));
            }
        }
        Ok(Self { firings, ..self.clone() })
    }

    /// Sets each rotor to one of its out-edges, counted from 0, and moves no chip.
    pub fn with_rotors(&self, rotors: &str) -> Result<Self> {
        let position = |(vertex, typed): (usize, &BigInt)| {
            let last = self.named.graph.degree(vertex).saturating_sub(1);
            let fitting = typed.to_u64().filter(|&position| position <= last);
            fitting.ok_or_else(|| ErrorKind::OutOfRange.with(&[typed, &0, &last]))
        };
        let rotors = text::chips(rotors, &self.named)
            .and_then(|typed| typed.iter().enumerate().map(position).collect());
        Ok(Self { rotors: rotors.in_field("rotors")?, ..self.clone() })
    }

    /// Adds a pile to this one.
    pub fn plus(&self, chips: &str) -> Result<Self> {
        let added = self.with_chips(chips)?.chips;
        self.holding(
            &self
                .chips
                .iter()
                .zip(added)
                .map(|(chips, added)| (chips + added).into())
                .collect::<Vec<_>>(),
        )
    }

    /// Adds one chip.
    pub fn plus_one(&self, vertex: usize) -> Result<Self> {
        self.inner(vertex)?;
        let mut chips = widen(&self.chips);
        chips[vertex] += 1;
        self.holding(&chips)
    }

    /// Makes firings that were worked out elsewhere, unless they leave a vertex in debt or take
    /// back more than were made.
    pub fn after_firings(&self, firings: &str) -> Result<Self> {
        let firings = text::chips(firings, &self.named)?;
        let fired = self.holding(&self.named.graph.fired(&widen(&self.chips), &firings))?;
        fired.having_fired(
            self.firings.iter().zip(firings).map(|(count, more)| count + more).collect(),
        )
    }

    /// Fires some vertices that can, once each, and gives the edges that chips leave by.
    fn wave(&self, vertices: &[usize]) -> (Self, Vec<(usize, usize)>) {
        /// More chips in flight than this could not be told apart.
        const MOST_EDGES: usize = 150;
        let (mut pile, mut next) = (self.pile(), self.clone());
        for &vertex in vertices {
            pile.fire(vertex, 1);
            next.firings[vertex] += 1;
        }
        next.chips = pile.chips;
        (
            next,
            vertices
                .iter()
                .flat_map(|&from| self.edges(from).map(move |(to, _)| (from, to)))
                .take(MOST_EDGES)
                .collect(),
        )
    }

    /// Fires one vertex, or says why it cannot.
    pub fn fire(&self, vertex: usize) -> Result<Motion> {
        let name = self.inner(vertex)?;
        match self.named.graph.degree(vertex) {
            0 => Err(ErrorKind::NoOutEdge.with(&[&name])),
            degree if !self.pile().can_fire(vertex) => {
                Err(ErrorKind::CannotFire.with(&[&name, &degree, &self.chips[vertex]]))
            }
            _ => {
                let (end, edges) = self.wave(&[vertex]);
                Ok(Motion {
                    frames: vec![(self.clone(), edges)],
                    end,
                    outcome: FiringOutcome::Stable,
                })
            }
        }
    }

    /// Fires all that can, wave after wave, until the pile is stable, comes round again, or the frames run out.
    pub fn fire_in_waves(&self) -> Motion {
        let mut motion =
            Motion { frames: Vec::new(), end: self.clone(), outcome: FiringOutcome::Undecided };
        while motion.frames.len() < MAX_FRAMES {
            let ready = motion.end.ready();
            if ready.is_empty() {
                return Motion { outcome: FiringOutcome::Stable, ..motion };
            }
            if motion.frames.iter().any(|(earlier, _)| earlier.chips == motion.end.chips) {
                return Motion { outcome: FiringOutcome::NeverStabilizes, ..motion };
            }
            let (next, edges) = motion.end.wave(&ready);
            motion.frames.push((std::mem::replace(&mut motion.end, next), edges));
        }
        motion
    }

    /// Routes one chip by the rotors, as a click does on a board.
    pub fn route(&self, vertex: usize) -> Result<Motion> {
        /// Far more than is shown, and still instant.
        const MOST_TURNS: usize = 200_000;
        let (name, mut rotors) = (self.inner(vertex)?, self.rotors());
        let path = rotors.walk(vertex, MOST_TURNS).map_err(|_| {
            ErrorKind::NeverLeaves.with(&[&name, &crate::error::grouped(&MOST_TURNS)])
        })?;
        let mut shown = self.clone();
        let turn = |&vertex: &usize| {
            shown.rotors[vertex] += 1;
            (
                shown.clone(),
                vec![(vertex, shown.rotors().target(vertex).unwrap_or(self.chips.len()))],
            )
        };
        let frames: Vec<_> = path.iter().take(MAX_FRAMES).map(turn).collect();
        if frames.is_empty() {
            return Err(ErrorKind::NoOutEdge.with(&[&name]));
        }
        Ok(Motion {
            frames,
            end: Self { rotors: rotors.positions().to_vec(), ..self.clone() },
            outcome: FiringOutcome::Stable,
        })
    }
}
