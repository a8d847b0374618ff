//! The engine's tests, in one program so that they link once.

mod classic;
mod figures;
mod game;
mod graphs;
mod grids;
mod levels;
mod pictures;
mod piles;
mod records;
mod solver;
mod support;
mod tables;
mod text;
