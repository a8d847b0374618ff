//! What the chip-firing exhibit and Euclid's Game report.

use super::{Count, FiringOutcome, Nullable};
use serde::Serialize;

/// A graph's vertices by number, with the sink last.
#[derive(Serialize, Debug)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct NetworkGraph {
    /// Each vertex's name.
    pub names: Vec<String>,
    /// Whether the last is a sink.
    pub has_sink: bool,
    /// Source, target and multiplicity.
    pub edges: Vec<(usize, usize, u64)>,
    /// The graph as text.
    pub text: String,
}

/// A position. Lists hold one entry for each vertex but the sink.
#[derive(Serialize, Debug)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct NetworkFrame {
    /// The chips.
    pub chips: Vec<i64>,
    /// The firings so far.
    pub firings: Vec<String>,
    /// Whether each can fire.
    pub ready: Vec<bool>,
    /// The vertex that each rotor points at.
    pub rotors: Vec<Nullable<usize>>,
    /// The edges that chips leave this position by, within a move.
    pub flights: Vec<(usize, usize)>,
}

/// The frames that show the last move, with its end last.
#[derive(Serialize, Debug)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct NetworkRun {
    /// The frames.
    pub frames: Vec<NetworkFrame>,
    /// Undecided where there is more firing to do.
    pub outcome: FiringOutcome,
}

/// A graph's group, and one pile in it.
#[derive(Serialize, Debug)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Tour {
    /// The group's order.
    pub order: String,
    /// Its invariant factors above 1.
    pub invariant_factors: Vec<String>,
    /// Its recurrent piles, the identity first, if there are at most 200.
    pub piles: Vec<ListedPile>,
    /// Their addition table, by number, if there are at most 16.
    pub sums: Vec<Vec<usize>>,
    /// Whether the pile is recurrent.
    pub is_recurrent: bool,
    /// Its class in each cyclic factor.
    pub classes: Vec<ClassWorking>,
    /// The recurrent pile of that class.
    pub recurrent: Vec<u64>,
    /// What it stabilises to.
    pub stable: Vec<u64>,
    /// Whether those two are the same.
    pub ends_recurrent: bool,
    /// The firings that stabilise it.
    pub firings: Vec<String>,
}

/// A recurrent pile.
#[derive(Serialize, Debug)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct ListedPile {
    /// Its chips.
    pub chips: Vec<u64>,
    /// The same as text.
    pub text: String,
    /// Its order.
    pub order: String,
}

/// Σ chips × weights = sum ≡ rest (mod modulus).
#[derive(Serialize, Debug)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct ClassWorking {
    /// The class of one chip on each vertex.
    pub weights: Vec<String>,
    /// The weighted sum of the chips.
    pub sum: String,
    /// The factor's order.
    pub modulus: String,
    /// The pile's class.
    pub rest: String,
}

/// Who moves first is A.
#[derive(Serialize, Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[allow(missing_docs)]
pub enum EuclidPlayer {
    A,
    B,
}

/// The outcome of Euclid's Game.
#[derive(Serialize, Debug)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Verdict {
    /// The winner, however they play.
    pub winner: EuclidPlayer,
    /// The moves that it lasts.
    pub moves: Count,
    /// The greatest common divisor of the two numbers.
    pub gcd: Count,
}

/// A game of Euclid in progress. Numbers are decimal strings.
#[derive(Serialize, Debug)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct EuclidState {
    /// The boards.
    pub boards: Vec<EuclidBoard>,
    /// The moves made.
    pub moves: Vec<EuclidMove>,
    /// The moves that the whole game lasts.
    pub length: usize,
    /// The winner, however they play.
    pub winner: EuclidPlayer,
}

/// One board.
#[derive(Serialize, Debug)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct EuclidBoard {
    /// The two numbers that it starts with.
    pub given: Vec<String>,
    /// Their greatest common divisor.
    pub gcd: String,
    /// Every number that it ends with, ascending.
    pub numbers: Vec<String>,
    /// The moves that it lasts.
    pub length: usize,
}

/// One move.
#[derive(Serialize, Debug)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[allow(missing_docs)]
pub struct EuclidMove {
    pub player: EuclidPlayer,
    pub board: usize,
    pub larger: String,
    pub smaller: String,
    pub difference: String,
}

/// A's chance from a random start.
#[derive(Serialize, Debug)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Chance {
    /// The least number that is drawn.
    pub least: String,
    /// The greatest.
    pub most: String,
    /// The chance in its lowest terms.
    pub fraction: String,
    /// The same in millionths, rounded down.
    pub millionths: u32,
}
