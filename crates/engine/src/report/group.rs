//! What the study of a group reports. Orders and invariant factors are decimal strings.

use super::{Count, Counts, FiringOutcome, Nullable};

plain_data! {
    /// What some clicks do to a board.
    pub struct Played {
        /// The quarter turns.
        pub turns: u64,
        /// The score.
        pub degrees: u64,
        /// The board after them.
        pub board: String,
        /// Each dial's turns.
        pub odometer: Vec<Vec<u64>>,
    }

    /// One fraction a dial, and their sum.
    pub struct Terms {
        /// Each dial's share.
        pub terms: Counts<String>,
        /// Their sum.
        pub sum: String,
    }

    /// turns = Σ σ(v)τ(v) + Φ(end) − Φ(start), in exact fractions such as `135/13`.
    pub struct Score {
        /// τ, where Δ′τ = 4: the turns that a click is worth in the long run.
        pub worth: Counts<String>,
        /// σ(v)τ(v).
        pub clicks: Terms,
        /// Φ(start).
        pub start: Terms,
        /// Φ(end).
        pub end: Terms,
        /// What they add up to.
        pub turns: String,
    }

    /// A group at a glance.
    pub struct GroupSummary {
        /// The number of elements, det Δ′.
        pub order: String,
        /// Those above 1, ascending.
        pub invariant_factors: Vec<String>,
        /// The identity's recurrent pile, or null if firing to it passes the work budget.
        pub identity: Nullable<Counts<Count>>,
        /// The order of the subgroup that the chosen cells generate.
        pub subgroup_order: Nullable<String>,
        /// Its index.
        pub subgroup_index: Nullable<String>,
    }

    /// A graph's matrices. The sink comes last, and the reduced Laplacian leaves it out.
    pub struct Matrices {
        /// The names of the rows and columns.
        pub vertices: Vec<String>,
        /// A: the edge counts.
        pub adjacency: Vec<Vec<i64>>,
        /// The diagonal of D.
        pub degrees: Vec<i64>,
        /// Δ = D − A.
        pub laplacian: Vec<Vec<i64>>,
        /// Δ′.
        pub reduced_laplacian: Vec<Vec<i64>>,
    }

    /// One element in all its forms.
    pub struct Forms {
        /// Its order.
        pub order: String,
        /// Whether that is 1.
        pub is_identity: bool,
        /// Whether it was given as its recurrent pile.
        pub is_recurrent: bool,
        /// Its recurrent pile.
        pub recurrent: Counts<Count>,
        /// Its fewest clicks.
        pub counts: Counts<Count>,
        /// Their sum.
        pub total: u64,
        /// The board that it makes from all-up. Null on a graph.
        pub board: Nullable<String>,
    }

    /// An element's place in the cyclic factors.
    pub struct Coordinates {
        /// The invariant factors.
        pub moduli: Vec<String>,
        /// σV modulo each.
        pub coordinates: Vec<String>,
    }

    /// An element as its fewest clicks.
    pub struct Shortest {
        /// The clicks.
        pub counts: Counts<Count>,
        /// Their sum.
        pub total: u64,
        /// Its order.
        pub order: String,
    }

    /// Three ways to an inverse.
    pub struct InverseWorking {
        /// yΔ′ − σ for the least y that leaves no entry negative.
        pub lifting: LiftingWorking,
        /// (3m − (3m)° − σ)°, where m is the fullest stable pile.
        pub piles: PileWorking,
        /// Each coordinate negated.
        pub coordinates: CoordinateWorking,
    }

    /// The inverse by lifting.
    pub struct LiftingWorking {
        /// ⌈σΔ′⁻¹⌉, where the search for y starts.
        pub bound: Counts<Count>,
        /// y.
        pub lift: Counts<Count>,
        /// The fewest clicks.
        pub inverse: Counts<Count>,
    }

    /// The inverse by the pile formula.
    pub struct PileWorking {
        /// σ as a recurrent pile.
        pub element: Counts<Count>,
        /// 3m − (3m)°.
        pub zero: Counts<Count>,
        /// That less σ.
        pub unstable: Counts<Count>,
        /// The inverse's recurrent pile.
        pub inverse: Counts<Count>,
    }

    /// The inverse by coordinates.
    pub struct CoordinateWorking {
        /// The invariant factors.
        pub moduli: Vec<String>,
        /// The element's coordinates.
        pub element: Vec<String>,
        /// The inverse's.
        pub negated: Vec<String>,
        /// Its fewest clicks.
        pub inverse: Counts<Count>,
    }

    /// Three ways to an order.
    pub struct OrderWorking {
        /// σΔ′⁻¹.
        pub fractions: Counts<String>,
        /// The least common multiple of its denominators.
        pub by_denominators: String,
        /// The invariant factors.
        pub moduli: Vec<String>,
        /// The element's coordinates.
        pub coordinates: Vec<String>,
        /// The order of each.
        pub coordinate_orders: Vec<String>,
        /// Their least common multiple.
        pub by_coordinates: String,
        /// Adding it to the identity until that comes back, or null where that takes too long.
        pub simulation: Nullable<Simulation>,
    }

    /// An order found by trying.
    pub struct Simulation {
        /// The additions.
        pub order: String,
        /// The firings on the way.
        pub firings: Count,
    }

    /// Where firing a pile got to.
    pub struct Fired {
        /// Why it stopped.
        pub outcome: FiringOutcome,
        /// The pile then.
        pub chips: Counts<Count>,
        /// The firings that led to it.
        pub firings: Counts<Count>,
        /// If it never stabilises, further firings that bring this same pile back.
        pub period: Nullable<Counts<Count>>,
    }

    /// A way from one board to another.
    pub struct Route {
        /// Whether the allowed dials can make it.
        pub reachable: bool,
        /// Whether the clicks are sure to be the fewest. On chosen dials they may be just one way.
        pub fewest: bool,
        /// The clicks: the fewest, when every dial is allowed.
        pub counts: Nullable<Counts<Count>>,
        /// Their sum.
        pub total: Nullable<Count>,
    }

    /// A subgroup.
    pub struct SubgroupSummary {
        /// Which one it is.
        pub name: String,
        /// The number of its elements.
        pub order: String,
        /// The number of its cosets.
        pub index: String,
        /// Elements that generate it, as fewest clicks.
        pub generators: Vec<Counts<Count>>,
    }

    /// An element's part in one Sylow subgroup.
    pub struct SylowPart {
        /// The prime.
        pub prime: String,
        /// The part.
        pub part: Shortest,
    }

    /// How many elements have an order.
    pub struct OrderCount {
        /// The order.
        pub order: String,
        /// The elements.
        pub count: Count,
    }

    /// One element of a small group.
    pub struct RecurrentPile {
        /// Its recurrent pile.
        pub pile: Counts<Count>,
        /// Its order.
        pub order: String,
    }

    /// A table of counts that can be clicked.
    pub struct TypedTable {
        /// Rows by columns, which may not be the board's.
        pub size: String,
        /// The clicks on each dial.
        pub counts: Vec<Vec<u64>>,
        /// Their sum.
        pub total: u64,
    }
}
