//! The path through the levels, and the levels that are not in the [`LADDER`](super::LADDER).
//!
//! Saved progress goes by name and links may go by number, so a level is only ever added at the end.

/// Each chapter's name and levels. Levels that are in none make up the side series.
pub const CHAPTERS: [(&str, [&str; 5]); 8] = [
    (
        "chain",
        ["first-click", "read-the-dials", "twice-through", "from-a-corner", "long-way-round"],
    ),
    ("trap", ["trap-1", "trap-2", "trap-3", "small-3", "trap-4"]),
    ("move", ["move-1", "move-2", "move-3", "move-4", "move-5"]),
    ("worth", ["centre", "corners", "spiral-1", "spiral-2", "classic-11"]),
    ("locks", ["top-row", "diagonal", "two-dials", "cross", "five-dials"]),
    ("riddles", ["which-1", "which-2", "which-3", "which-4", "which-5"]),
    ("home", ["home-1", "home-2", "home-3", "home-4", "home-5"]),
    ("summit", ["classic-4", "classic-5", "classic-7", "high-camp", "classic-10"]),
];

/// What a level adds to scoring all that some clicks can from a board.
#[derive(Clone, Copy)]
pub(super) enum Twist {
    None,
    /// These clicks are made already. They can be moved or taken out like any others.
    Given(&'static str),
    /// Only these dials may be clicked.
    Cells(&'static str),
    /// Marks show this board, on which the best play ends.
    Marks(&'static str),
}

#[derive(Clone, Copy)]
pub(super) enum Recipe {
    /// A size or a start, and the clicks.
    Score(&'static str, u64, Twist),
    /// A grade and a seed.
    Riddle(u64, u64),
}

/// Their numbers go on from the ladder's.
pub(super) const FURTHER_LEVELS: [(&str, Recipe); 27] = {
    use Recipe::{Riddle, Score};
    use Twist::{Cells, Given, Marks};
    [
        ("twice-through", Score("UDU/LRU/RDR", 1, Twist::None)),
        ("from-a-corner", Score("UDLU/UDLD/LLRR", 1, Twist::None)),
        ("long-way-round", Score("DRUR/DUDL/RRRR/DUUU", 1, Twist::None)),
        ("trap-1", Score("DRD/LDR/RRU", 3, Given("1,2"))),
        ("trap-2", Score("DRRR/RDRU/RRUD", 4, Given("1,1 1,2"))),
        ("trap-3", Score("ULDL/UULU/RUUU/LURR", 5, Given("2,2 3,1 3,3"))),
        ("trap-4", Score("LUUU/RURR/RRUU/UDUL", 5, Given("0,1 2,1"))),
        ("move-1", Score("LLU/DRU/RDD", 3, Given("1,2x2 1,0"))),
        ("move-2", Score("RUDL/DLLR/LLDU/UULD", 4, Given("1,0 1,2 2,0 0,3"))),
        ("move-3", Score("5x5", 6, Given("0,0 4,0 1,1x2 2,1 2,2"))),
        ("move-4", Score("ULUD/RDLL/LDUR/ULDR", 5, Given("1,3 1,1x3 2,1"))),
        ("move-5", Score("ULLL/LLLU/ULUU/DULD", 5, Given("0,1 1,0 2,1 3,0 2,3"))),
        ("centre", Score("DUL/LLR/LDU", 4, Twist::None)),
        ("corners", Score("ULU/LRD/DDD", 3, Twist::None)),
        ("spiral-1", Score("3x3", 6, Marks("DLL/DDU/DRU"))),
        ("spiral-2", Score("3x4", 7, Marks("DLLL/DDLU/DRRU"))),
        ("top-row", Score("3x3", 4, Cells("0,0 0,1 0,2"))),
        ("diagonal", Score("4x4", 6, Cells("0,0 1,1 2,2 3,3"))),
        ("two-dials", Score("5x5", 8, Cells("1,1 2,2"))),
        ("cross", Score("5x5", 6, Cells("1,2 2,1 2,2 2,3 3,2"))),
        ("five-dials", Score("5x5", 8, Cells("0,0 0,4 2,2 4,0 4,4"))),
        ("which-1", Riddle(1, 1001)),
        ("which-2", Riddle(1, 1002)),
        ("which-3", Riddle(1, 1003)),
        ("which-4", Riddle(2, 1001)),
        ("which-5", Riddle(2, 1003)),
        ("high-camp", Score("5x5", 9, Given("1,2x3 2,2x4 0,0 4,4"))),
    ]
};
