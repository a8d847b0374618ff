//! The rules and mathematics of Ten Steps (十步万度), in exact arithmetic.
//!
//! A click turns a dial a quarter turn, then the dial it points at turns, and so on until the
//! chain leaves the board. The boards that clicks can reach form the sandpile group of the grid.
//!
//! ```
//! use ten_steps_engine::{Board, Game, Setup, Size};
//!
//! let size = Size::new(5, 5)?;
//! let mut game = Game::new(Setup::free(Board::all_up(size)));
//! assert_eq!(game.click(size.dial(2, 2)?)?.len(), 3);
//!
//! let inverse = game.inverse()?;
//! assert_eq!(inverse.iter().sum::<u64>(), 19);
//! assert_eq!(game.order()?, 104.into());
//! # Ok::<(), ten_steps_engine::Error>(())
//! ```
#![warn(missing_docs)]

// First, so that the others see its macro.
#[macro_use]
mod plain_data;

pub mod board;
pub mod clicks;
pub mod error;
pub mod euclid;
pub mod exercise;
pub mod figure;
pub mod game;
pub mod graph;
pub mod grid;
pub mod group;
pub mod linear;
pub mod network;
pub mod piles;
pub mod random;
mod reading;
pub mod report;
pub mod rotor;
pub mod sandpile;
mod setup;
pub mod solver;
pub mod study;
pub mod text;

pub use board::Board;
pub use clicks::Clicks;
pub use error::{Error, ErrorKind, Result};
pub use game::{Game, GameStatus};
pub use graph::Graph;
pub use grid::{Direction, Size};
pub use group::Group;
pub use num_bigint::BigInt;
pub use setup::Setup;
pub use study::Study;
