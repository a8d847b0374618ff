//! The subcommands and their help.

use crate::best::BestOptions;
use crate::euclid::EuclidOptions;
use crate::figure::FigureOptions;
use crate::inputs::{BoardOptions, BoardOrGraph, Play, Question};
use crate::piles::PileOptions;
use clap::{Parser, Subcommand};

macro_rules! examples {
    ($($line:literal),+) => { concat!("Examples:", $("\n  ten-steps ", $line),+) };
}

/// Exact answers about the Ten Steps puzzle and the sandpile group of any board or graph.
#[derive(Parser)]
#[command(name = "ten-steps", version, after_help = examples!(
    "play --clicks \"0,0 4,1 2,2x5 2,3x3\"",
    "inverse --clicks 2,2",
    "group --size 6x6 --json",
    "stabilize --graph graph.txt --chips \"a=100 b=50 c=25\""
))]
pub struct Cli {
    /// Print JSON
    #[arg(long, global = true)]
    pub json: bool,
    #[command(subcommand)]
    pub command: Command,
}

#[derive(Subcommand)]
pub enum Command {
    /// Make up to 10^9 clicks: the score, the board and the odometer
    #[command(after_help = examples!("play --clicks \"0,0 4,1 2,2x5 2,3x3\"", "play --start RL/UU --clicks 0,0x1e9", "play --counts counts.csv"))]
    Play(Play),
    /// The best plays of some number of clicks, by exact search
    #[command(after_help = examples!("best --steps 6", "best --size 3x3 --steps 8 --at-least 35", "best --steps 10 --clicks \"0,0 2,2x5\""))]
    Best(BestOptions),
    /// The score formula, term by term, in exact fractions
    #[command(after_help = examples!("score --clicks \"0,0 2,2x5\""))]
    Score(Play),
    /// The fewest clicks that cancel an element
    #[command(after_help = examples!("inverse --clicks 2,2 --working", "inverse --graph graph.txt --chips b=1"))]
    Inverse {
        #[command(flatten)]
        question: Question,
        /// Show three ways: lifting, the pile formula and coordinates
        #[arg(long)]
        working: bool,
    },
    /// An element's order, or with no element the order of each dial or vertex
    #[command(after_help = examples!("order --clicks 2,2 --working", "order --size 4x4"))]
    Order {
        #[command(flatten)]
        question: Question,
        /// Show three ways: denominators, coordinates and simulation
        #[arg(long)]
        working: bool,
    },
    /// The group's order, invariant factors and identity, and the subgroup of chosen dials
    #[command(after_help = examples!("group --size 5x5 --cells \"0,0 0,4\"", "group --graph graph.txt"))]
    Group {
        #[command(flatten)]
        board_or_graph: BoardOrGraph,
        /// The dials or vertices that generate a subgroup
        #[arg(long, allow_hyphen_values = true)]
        cells: Option<String>,
    },
    /// Fire a pile on any graph: it ends stable, never stabilises, or is undecided
    #[command(after_help = examples!("stabilize --graph graph.txt --chips \"a=100 b=50 c=25\"", "stabilize --clicks 2,2x100"))]
    Stabilize(Question),
    /// A board, table or graph as SVG, PNG or LaTeX, or a play or a firing as an animated GIF
    #[command(after_help = concat!(
        examples!("figure --clicks 2,2 --show inverse --format tex", "figure --clicks \"0,0 2,2x5\" --show tree", "figure --graph graph.txt --chips \"2 2 2\" --strip --format tikz"),
        "\nAdd --out board.png, or --out play.gif, to write a file."
    ))]
    Figure(FigureOptions),
    /// The identity of the N by N sandpile, as a picture
    #[command(after_help = concat!(examples!("identity 128"), "\nAdd --out identity.png, or --out identity.txt, to write it."))]
    Identity {
        /// Up to 16384
        #[arg(value_name = "N", allow_negative_numbers = true)]
        side: String,
        #[command(flatten)]
        options: PileOptions,
    },
    /// The pile that grains dropped on one point settle into, as a picture
    #[command(after_help = concat!(examples!("pile 2^16"), "\nAdd --out pile.png, or --out pile.txt, to write it."))]
    Pile {
        /// Up to 200,000,000
        #[arg(allow_negative_numbers = true)]
        grains: String,
        #[command(flatten)]
        options: PileOptions,
    },
    /// The winner of Euclid's Game: A, who moves first, or B
    ///
    /// Two different positive integers stand on a board. A and B take turns to write the positive
    /// difference of two numbers on it, which must not be there yet. Whoever cannot move loses.
    /// So A wins exactly when max(M, N) / gcd(M, N) is odd.
    #[command(after_help = examples!("euclid 5 3"))]
    Euclid(EuclidOptions),
    /// A board's shortest identities and its recurrent one
    #[command(after_help = examples!("identities --size 7x7"))]
    Identities(BoardOptions),
    /// An element, or the sum of several, as fewest clicks, recurrent pile and board
    #[command(after_help = examples!("element --board DLLLL/DDLLU/DDDUU/DDRUU/DRRRU", "element --board UR/UU --board UU/RD", "element --coordinates 0,0,0,0,1"))]
    Element(Question),
    /// An element's coordinates in the cyclic factors
    #[command(after_help = examples!("coordinates --clicks 2,2"))]
    Coordinates(Question),
    /// Whether two elements are the same
    #[command(after_help = examples!("equivalent --clicks 2,2x4 --clicks \"1,2 2,1 2,3 3,2\""))]
    Equivalent(Question),
    /// Clicks from the start to a board: the fewest, or on chosen dials alone
    #[command(after_help = examples!("reach UU/RD --start UR/UU", "reach UUUUU/UUUUU/UURRR/UUUUU/UUUUU --cells \"0,0 0,1 0,2 0,3 0,4\""))]
    Reach {
        /// The board to reach
        board: String,
        #[command(flatten)]
        from: BoardOptions,
        /// The dials that may be clicked
        #[arg(long, allow_hyphen_values = true)]
        cells: Option<String>,
    },
    /// The cycles that a board's arrows form
    #[command(after_help = examples!("cycles RD/UL"))]
    Cycles {
        /// Rows of U R D L joined by /
        board: String,
    },
    /// The adjacency matrix, the degrees, the Laplacian and the reduced Laplacian
    #[command(after_help = examples!("matrices --graph graph.txt"))]
    Matrices(BoardOrGraph),
    /// The Smith normal form of the reduced Laplacian, with its transforms
    #[command(after_help = examples!("smith --size 2x2"))]
    Smith(BoardOrGraph),
    /// Every recurrent pile of a small group
    #[command(after_help = examples!("recurrents --graph graph.txt"))]
    Recurrents(BoardOrGraph),
    /// The number of elements of each order
    #[command(after_help = examples!("census", "census --order 102960"))]
    Census {
        #[command(flatten)]
        board_or_graph: BoardOrGraph,
        /// Count this order alone
        #[arg(long, allow_hyphen_values = true)]
        order: Option<String>,
    },
    /// The elements of order 2 as fewest clicks
    #[command(after_help = examples!("involutions --size 3x3"))]
    Involutions(BoardOrGraph),
    /// The subgroup of elements whose order divides K
    #[command(after_help = examples!("torsion 2"))]
    Torsion {
        #[arg(allow_negative_numbers = true)]
        k: String,
        #[command(flatten)]
        board_or_graph: BoardOrGraph,
    },
    /// The subgroup of elements that are K times another
    #[command(after_help = examples!("multiples 2"))]
    Multiples {
        #[arg(allow_negative_numbers = true)]
        k: String,
        #[command(flatten)]
        board_or_graph: BoardOrGraph,
    },
    /// The Sylow subgroups, or an element's parts in them
    #[command(after_help = examples!("sylow", "sylow --clicks 2,2", "sylow --size 19x20 --prime 3"))]
    Sylow {
        #[command(flatten)]
        question: Question,
        /// This prime alone, which needs no factorisation
        #[arg(long, allow_hyphen_values = true)]
        prime: Option<String>,
    },
    /// The subgroups that a board's symmetries fix
    #[command(after_help = examples!("symmetric --size 4x6"))]
    Symmetric(BoardOptions),
    /// How many sets of some number of dials generate the group
    #[command(after_help = examples!("generators 3 --size 3x3"))]
    Generators {
        /// The number of dials in a set
        #[arg(allow_negative_numbers = true)]
        dials: String,
        #[command(flatten)]
        board: BoardOptions,
    },
}
