//! The types of all answers.

mod best;
mod exhibits;
mod game;
mod group;
mod proofs;
mod puzzle;
mod reading;

use super::{Count, Counts};
pub use best::*;
pub use exhibits::*;
pub use game::*;
pub use group::*;
pub use proofs::*;
pub use puzzle::*;
pub use reading::*;

/// A value or `null`. The bindings would declare a plain `Option` as `undefined`.
pub type Nullable<T> = Option<T>;

#[cfg(feature = "typescript")]
#[wasm_bindgen::prelude::wasm_bindgen(typescript_custom_section)]
const NULLABLE: &str = "export type Nullable<T> = T | null;";
