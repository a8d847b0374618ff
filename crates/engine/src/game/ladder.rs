//! The table of levels, and the path through them.

use Recipe::{Cells, Given, Home, Identity, Riddle, Score, Trade, Undo};

/// How a level is made. A board is a size, for all-up, or a start.
#[derive(Clone, Copy)]
pub(super) enum Recipe {
    /// The most turns from a board in some clicks.
    Score(&'static str, u64),
    /// The same with clicks made already. They can be moved or taken out like any others.
    Given(&'static str, u64, &'static str),
    /// The same with only some dials to click.
    Cells(&'static str, u64, &'static str),
    /// From a board to all-up in the fewest clicks.
    Home(&'static str),
    /// A grade and a seed.
    Riddle(u64, u64),
    /// To get what some clicks would do, with some dials locked. The limit is the fewest that do it.
    Trade(&'static str, u64, &'static str, &'static str),
    /// To come back to a board in the fewest clicks, some of which are made already.
    Identity(&'static str, u64, &'static str),
    /// To come back to a board in the fewest clicks, after some that cannot be taken out.
    Undo(&'static str, u64, &'static str),
}

/// Saved progress goes by name and links may go by number, so a level is only ever added at the end.
pub(super) const LADDER: [(&str, Recipe); 74] = [
    ("first-click", Score("2x2", 1)),
    ("two-clicks", Score("2x2", 2)),
    ("read-the-dials", Score("RDL/URU/ULU", 1)),
    ("small-3", Score("3x3", 3)),
    ("home-1", Home("LU/LU")),
    ("classic-1", Score("5x5", 1)),
    ("classic-2", Score("5x5", 2)),
    ("classic-3", Score("5x5", 3)),
    ("corridor", Score("2x5", 3)),
    ("home-2", Home("RD/LL")),
    ("small-5", Score("3x3", 5)),
    ("classic-4", Score("5x5", 4)),
    ("whirlpool", Score("RRD/UUD/ULL", 3)),
    ("classic-5", Score("5x5", 5)),
    ("home-3", Home("LLL/ULL")),
    ("tower", Score("5x3", 5)),
    ("classic-6", Score("5x5", 6)),
    ("pinwheel", Score("RRDD/RRDD/UULL/UULL", 4)),
    ("classic-7", Score("5x5", 7)),
    ("home-4", Home("DLU/LDU/ULU")),
    ("square-7", Score("4x4", 7)),
    ("classic-8", Score("5x5", 8)),
    ("stripes", Score("RRRRR/LLLLL/RRRRR/LLLLL", 6)),
    ("classic-9", Score("5x5", 9)),
    ("home-5", Home("RDD/DLD/LUL")),
    ("wide-world", Score("6x6", 4)),
    ("classic-10", Score("5x5", 10)),
    ("home-6", Home("LLLL/ULLL/UULL/UULU")),
    ("classic-11", Score("5x5", 11)),
    ("classic-12", Score("5x5", 12)),
    ("twice-through", Score("UDU/LRU/RDR", 1)),
    ("from-a-corner", Score("UDLU/UDLD/LLRR", 1)),
    ("long-way-round", Score("DRUR/DUDL/RRRR/DUUU", 1)),
    ("trap-1", Given("DRD/LDR/RRU", 3, "1,2")),
    ("trap-2", Given("DRRR/RDRU/RRUD", 4, "1,1 1,2")),
    ("trap-3", Given("ULDL/UULU/RUUU/LURR", 5, "2,2 3,1 3,3")),
    ("trap-4", Given("LUUU/RURR/RRUU/UDUL", 5, "0,1 2,1")),
    ("move-1", Given("LLU/DRU/RDD", 3, "1,2x2 1,0")),
    ("move-2", Given("RUDL/DLLR/LLDU/UULD", 4, "1,0 1,2 2,0 0,3")),
    ("move-3", Given("5x5", 6, "0,0 4,0 1,1x2 2,1 2,2")),
    ("move-4", Given("ULUD/RDLL/LDUR/ULDR", 5, "1,3 1,1x3 2,1")),
    ("move-5", Given("ULLL/LLLU/ULUU/DULD", 5, "0,1 1,0 2,1 3,0 2,3")),
    ("centre", Score("DUL/LLR/LDU", 4)),
    ("corners", Score("ULU/LRD/DDD", 3)),
    ("spiral-1", Score("3x3", 6)),
    ("spiral-2", Score("3x4", 7)),
    ("top-row", Cells("3x3", 4, "0,0 0,1 0,2")),
    ("diagonal", Cells("4x4", 6, "0,0 1,1 2,2 3,3")),
    ("two-dials", Cells("5x5", 8, "1,1 2,2")),
    ("cross", Cells("5x5", 6, "1,2 2,1 2,2 2,3 3,2")),
    ("five-dials", Cells("5x5", 8, "0,0 0,4 2,2 4,0 4,4")),
    ("which-1", Riddle(1, 1001)),
    ("which-2", Riddle(1, 1002)),
    ("which-3", Riddle(1, 1003)),
    ("which-4", Riddle(2, 1001)),
    ("which-5", Riddle(2, 1003)),
    ("high-camp", Given("5x5", 9, "1,2x3 2,2x4 0,0 4,4")),
    ("door-1", Score("LDD/LDL", 2)),
    ("door-2", Score("RDR/LLR/LUR", 2)),
    ("door-3", Score("LDR/LDU/UUD", 3)),
    ("door-4", Score("UDD/RRL/RDL", 3)),
    ("door-5", Score("UULU/RDLL/UUDL", 3)),
    ("four-corners", Cells("3x3", 6, "0,0 0,2 2,0 2,2")),
    ("middle-four", Cells("4x4", 5, "1,1 1,2 2,1 2,2")),
    ("trade-1", Trade("3x3", 4, "1,1x4", "1,1")),
    ("trade-2", Trade("3x3", 5, "0,0x4 1,2x4", "0,0 1,2")),
    ("trade-3", Trade("3x3", 4, "0,0 0,2 1,1", "0,0 0,2 1,1")),
    ("trade-4", Trade("3x3", 5, "0,1 1,0 2,2", "0,1")),
    ("trade-5", Trade("3x3", 6, "0,0 1,1 1,2", "0,0")),
    ("nothing-1", Identity("2x3", 10, "0,0x2 0,1 0,2x2 1,0x2")),
    ("nothing-2", Identity("RULD/ULDR/LURD", 14, "")),
    ("nothing-3", Undo("3x3", 11, "1,0")),
    ("nothing-4", Undo("3x3", 11, "1,1")),
    ("nothing-5", Undo("3x3", 6, "0,0 0,2 1,1x2 2,0 2,2")),
];

/// The board on which a best play ends, for the levels that show it as marks.
pub(super) const MARKS: [(&str, &str); 14] = [
    ("centre", "LDU/DLL/RRD"),
    ("corners", "DRR/DUL/RRU"),
    ("spiral-1", "DLL/DDU/DRU"),
    ("spiral-2", "DLLL/DDLU/DRRU"),
    ("classic-11", "UDLDR/RDDLL/DRDLU/LLLUL/DURUD"),
    ("top-row", "DLL/RDD/URD"),
    ("four-corners", "DDL/DLL/DLU"),
    ("diagonal", "RDRR/DLLR/DUUR/RDDR"),
    ("middle-four", "URRR/RULR/RRUR/URDR"),
    ("cross", "UUUUU/UDLRR/DLURR/DUURR/RDDRR"),
    ("classic-4", "DLRRR/DURRR/RDRRR/URRRR/UUUUU"),
    ("classic-5", "DLLRR/DRURR/RDDRR/URDRR/UURRR"),
    ("classic-7", "DLLLR/DDLUR/DRRUR/RDDDR/URDDR"),
    ("classic-10", "DLLLL/DDLLU/DDDUU/DDRUU/DRRRU"),
];

/// The levels that show what a click would do: those about moving one, and the classic game.
pub(super) const PREVIEWS: [&str; 7] =
    ["move-1", "move-2", "move-3", "move-4", "move-5", "high-camp", "classic-10"];

/// Each chapter's name and levels. Levels that are in none stand beside the path.
pub const CHAPTERS: [(&str, [&str; 5]); 10] = [
    (
        "chain",
        ["first-click", "read-the-dials", "twice-through", "from-a-corner", "long-way-round"],
    ),
    ("trap", ["door-1", "door-2", "door-3", "door-4", "door-5"]),
    ("move", ["move-1", "move-2", "move-3", "move-4", "move-5"]),
    ("riddles", ["which-1", "which-2", "which-3", "which-4", "which-5"]),
    ("home", ["home-1", "home-2", "home-3", "home-4", "home-5"]),
    ("worth", ["centre", "corners", "spiral-1", "spiral-2", "classic-11"]),
    ("locks", ["top-row", "four-corners", "diagonal", "middle-four", "cross"]),
    ("trades", ["trade-1", "trade-2", "trade-3", "trade-4", "trade-5"]),
    ("nothing", ["nothing-1", "nothing-2", "nothing-3", "nothing-4", "nothing-5"]),
    ("summit", ["classic-4", "classic-5", "classic-7", "high-camp", "classic-10"]),
];
