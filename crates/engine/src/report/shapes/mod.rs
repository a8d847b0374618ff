//! The types of all answers.

mod best;
mod exhibits;
mod game;
mod group;

use super::{Count, Counts};
pub use best::*;
pub use exhibits::*;
pub use game::*;
pub use group::*;

/// A value or `null`. The bindings would declare a plain `Option` as `undefined`.
pub type Nullable<T> = Option<T>;

#[cfg(feature = "typescript")]
#[wasm_bindgen::prelude::wasm_bindgen(typescript_custom_section)]
const NULLABLE: &str = "export type Nullable<T> = T | null;";
