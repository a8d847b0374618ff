//! What the chip-firing exhibit reports.

use super::{FiringOutcome, Nullable};
use crate::BigInt;
use crate::network::{Motion, Network};

plain_data! {
    /// A graph's vertices by number, with the sink last.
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
    pub struct NetworkMotion {
        /// The frames.
        pub frames: Vec<NetworkFrame>,
        /// Undecided where there is more firing to do.
        pub outcome: FiringOutcome,
    }

    /// A graph's group, and one pile in it.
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
    pub struct ListedPile {
        /// Its chips.
        pub chips: Vec<u64>,
        /// The same as text.
        pub text: String,
        /// Its order.
        pub order: String,
    }

    /// Σ chips × weights = sum ≡ rest (mod modulus).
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
}

impl NetworkGraph {
    /// Reports a network's graph.
    pub fn of(network: &Network) -> Self {
        let named = network.graph();
        Self {
            names: named.names.iter().chain(&named.sink).cloned().collect(),
            has_sink: named.sink.is_some(),
            edges: network.all_edges(),
            text: network.graph_text(),
        }
    }
}

impl NetworkFrame {
    pub(crate) fn of(network: &Network, flights: Vec<(usize, usize)>) -> Self {
        let (rotors, ready) = network.standing().into_iter().unzip();
        Self {
            chips: network.chips().to_vec(),
            firings: network.firings().iter().map(BigInt::to_string).collect(),
            ready,
            rotors,
            flights,
        }
    }
}

impl NetworkMotion {
    /// Reports a move.
    pub fn of(Motion { frames, end, outcome }: Motion) -> Self {
        Self {
            frames: frames
                .into_iter()
                .chain([(end, Vec::new())])
                .map(|(network, flights)| NetworkFrame::of(&network, flights))
                .collect(),
            outcome,
        }
    }
}
