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

mod batches;
mod bound;
mod endings;
mod filter;
mod fingerprint;
mod found;
mod kernel;
mod lanes;
mod orders;
mod plain;
mod plan;
mod records;
mod round;
mod search;
mod sieve;
mod sweeps;
mod walk;

pub use found::Found;
pub(crate) use orders::quiet_first;
pub use orders::{Orders, greedy, orders};
pub use plain::enumerate;
pub use records::{LAST_RECORD, PERIOD, PERIOD_TURNS, PERIODIC_FROM, Records};
pub use search::{MAX_STEPS, Search};
