//! Proofs in progress, and exercises. Flat lists hold one entry a dial, row by row.

use super::{Count, Nullable, Place};

plain_data! {
    /// Clicks as chips, some of which have been moved.
    pub struct ChipsInFlight {
        /// The dials now.
        pub board: String,
        /// The chips on each dial.
        pub waiting: Vec<u64>,
        /// Each dial's turns so far.
        pub turned: Vec<u64>,
        /// Its turns in the end, in any order.
        pub odometer: Vec<u64>,
    }

    /// A table after some trades.
    pub struct Traded {
        /// Its entries, which may be negative.
        pub counts: Vec<Count>,
        /// Their sum.
        pub total: Count,
        /// The dials with four clicks to trade.
        pub full: Vec<usize>,
        /// The dials with a negative count.
        pub owing: Vec<usize>,
        /// The board that it makes from the start.
        pub board: String,
    }

    /// An operation on a row or a column, counted from 0.
    pub struct LineOperation {
        /// Whether it is on rows, and not on columns.
        pub on_rows: bool,
        /// The one that changes.
        pub line: usize,
        /// The one that is added or swapped in. With none, signs change.
        pub other: Nullable<usize>,
        /// How many times it is added. Null for a swap.
        pub times: Nullable<String>,
    }

    /// A matrix on its way to the Smith normal form.
    pub struct EliminationStep {
        /// Its rows.
        pub matrix: Vec<Vec<String>>,
        /// What led to it. Null for the first.
        pub operation: Nullable<LineOperation>,
    }

    /// One element of a small group.
    pub struct PlacedBoard {
        /// Its arrows.
        pub board: String,
        /// Its coset's number. The subgroup's own is 0.
        pub coset: usize,
        /// Where each of the subgroup's generators leads, as an index in the list.
        pub strides: Vec<usize>,
    }

    /// The subgroup of a run of clicks on one dial.
    pub struct CyclicSubgroup {
        /// The dial.
        pub dial: Place,
        /// The clicks in the run.
        pub times: u64,
        /// The number of its boards.
        pub order: u64,
    }

    /// A small group, split by a subgroup.
    pub struct WholeGroup {
        /// Every board, the start first.
        pub elements: Vec<PlacedBoard>,
        /// The number of boards in the subgroup.
        pub subgroup_order: usize,
        /// Its index.
        pub cosets: usize,
        /// Every subgroup that one dial gives, apart from that of the start alone.
        pub choices: Vec<CyclicSubgroup>,
    }

    /// A symmetry, or all of them, against one element.
    pub struct Mirror {
        /// Which one it is.
        pub name: String,
        /// Whether it takes the element's clicks to equivalent ones.
        pub is_fixed: bool,
        /// Each dial with its images.
        pub orbits: Vec<Vec<Place>>,
    }

    /// What an answer is written as.
    #[derive(Copy)]
    #[allow(missing_docs)]
    pub enum AnswerForm {
        Clicks,
        Dials,
        Board,
        Number,
    }

    /// What an exercise shows.
    pub struct ExerciseInfo {
        /// Its name.
        pub name: String,
        /// Whether it has variants. If not, every student gets the same question.
        pub varies: bool,
        /// Whether this is one of them, and not the plain form.
        pub is_variant: bool,
        /// What its answer is written as.
        pub form: AnswerForm,
        /// The board before any answer.
        pub start: String,
        /// The board to reach, if there is one.
        pub goal: Nullable<String>,
        /// The only dials that may be clicked.
        pub cells: Nullable<Vec<Place>>,
        /// Dials that the question counts one click on.
        pub ringed: Vec<Place>,
        /// Clicks that the question shows as numbers on the dials, to be matched or added to.
        pub given: Nullable<Vec<u64>>,
        /// What the question quotes: the order wanted or how often the answer is made, then any
        /// orders that it tells.
        pub figures: Vec<String>,
    }

    /// What checking an answer found, with the figures that go with it.
    #[derive(Copy)]
    pub enum Finding {
        /// It is right.
        Right,
        /// There is no answer.
        Blank,
        /// The clicks lead elsewhere: the fewest more that would mend it.
        NotThere,
        /// Made several times over they lead elsewhere: the same, and how many times.
        NotThereRepeated,
        /// They work: their number, and the most allowed.
        TooManyClicks,
        /// One is on a dial that may not be clicked: its name.
        LockedDial,
        /// Their order, and the one wanted.
        OtherOrder,
        /// The boards that the dials reach, and all that there are.
        PartOfGroup,
        /// Fewer dials would do: their number.
        TooManyDials,
        /// The board can be reached: in how many clicks.
        Reachable,
        /// The count is too low.
        MoreBoards,
        /// The count is too high.
        FewerBoards,
        /// The start is back after that many rounds, but also sooner.
        BackSooner,
        /// It is not back after that many.
        NotBack,
    }

    /// A judged answer.
    pub struct Judgement {
        /// Whether it is right, or else why not.
        pub finding: Finding,
        /// What the finding quotes.
        pub figures: Vec<String>,
    }
}
