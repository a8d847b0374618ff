//! The best plays of a game, by exact search.
//!
//! ```
//! use ten_steps_engine::solver::Search;
//! use ten_steps_engine::{Board, Size};
//!
//! let found = Search::new(Board::all_up(Size::CLASSIC), 5)?.run(&mut |_| true);
//! assert_eq!((found.turns, found.optima.len(), found.proven), (38, 1, true));
//! # Ok::<(), ten_steps_engine::Error>(())
//! ```

mod bound;
mod kernel;
mod lanes;
mod orders;
mod plain;
mod plan;
mod search;

pub use orders::{Orders, orders};
pub use plain::enumerate;
pub use search::{Found, MAX_STEPS, Search};
