//! The engine's tests, in one program so that they link once.

mod budgets;
mod classic;
mod daily_riddles;
mod euclid;
mod figures;
mod fuzz;
mod game;
mod graph_files;
mod graphs;
mod grids;
mod levels;
mod libraries;
mod made;
mod network;
mod pictures;
mod piles;
mod plain_toppling;
mod proofs;
mod puzzles;
mod records;
mod solver;
mod support;
mod tables;
mod text;
mod thought;
mod written;
