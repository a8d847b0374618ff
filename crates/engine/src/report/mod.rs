//! Answers as plain data, so that the command's JSON and JavaScript's objects are the same.

mod best;
mod euclid;
mod game;
mod group;
mod level;
mod network;
mod playback;
mod proofs;

pub use crate::game::{Advice, Clue, Hint, NamedIdentity, Outlook, Rank, Reasoning, TrailStep};
pub use crate::grid::{Place, places, rows};
pub use crate::group::{FiringOutcome, GeneratorCount, Identity, Smith};
pub use crate::plain_data::{Count, Counts, Nullable};
pub use crate::reading::*;
pub use best::*;
pub use euclid::*;
pub use game::*;
pub use group::*;
pub use level::*;
pub use network::*;
pub use playback::*;
pub use proofs::*;
