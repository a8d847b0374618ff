//! Large sandpiles on the square grid: the identity of a square, and grains dropped on one point.
//!
//! Each is the least integer odometer that leaves every cell at 3 or less. Following Friedrich and
//! Levine (arXiv:1006.1003), the odometer is guessed from a smaller sandpile (`estimate`),
//! toppled (`kernel`, `tiles`), and then proved least (`exact`) or lowered (`lowering`). A poor
//! guess costs only time.
//!
//! ```
//! use ten_steps_engine::piles::{Computation, Recipe};
//!
//! let sandpile = Computation::new(Recipe::Pile(1 << 16))?.finish();
//! assert_eq!((sandpile.side, sandpile.topplings), (189, Some(77_107_818)));
//! # Ok::<(), ten_steps_engine::Error>(())
//! ```

mod bits;
mod computation;
mod estimate;
mod exact;
mod field;
mod kernel;
mod levelling;
mod lowering;
mod octant;
mod potential;
mod sandpile;
mod scaled;
mod stretch;
mod threads;
mod tile;
mod tiles;

pub use computation::{Computation, Limits, Recipe};
pub use field::Field;
pub use sandpile::{Palette, Sandpile};
pub use scaled::Scaled;
