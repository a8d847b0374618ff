//! Answers as plain data, so that the command's JSON and JavaScript's objects are the same.
//!
//! With the `typescript` feature, each type is also declared to TypeScript under its own name.

mod best;
mod counts;
mod euclid;
mod game;
mod group;
mod level;
mod network;
mod playback;
mod proofs;

pub use crate::game::{NamedIdentity, Rank};
pub use crate::grid::rows;
pub use crate::group::Identity;
pub use crate::reading::*;
pub use best::*;
pub use counts::{Count, Counts};
pub use euclid::*;
pub use game::*;
pub use group::*;
pub use level::*;
pub use network::*;
pub use playback::*;
pub use proofs::*;

use crate::Size;

/// A value or `null`. The bindings would declare a plain `Option` as `undefined`.
pub type Nullable<T> = Option<T>;

#[cfg(feature = "typescript")]
#[wasm_bindgen::prelude::wasm_bindgen(typescript_custom_section)]
const NULLABLE: &str = "export type Nullable<T> = T | null;";

/// A dial's row and column, from 0 at the top left.
#[derive(serde::Serialize, Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Place(pub usize, pub usize);

/// Dials as rows and columns.
pub fn places(size: Size, dials: &[usize]) -> Vec<Place> {
    dials.iter().map(|&dial| place(size, dial)).collect()
}

pub(crate) fn place(size: Size, dial: usize) -> Place {
    let (row, column) = size.place(dial);
    Place(row, column)
}
