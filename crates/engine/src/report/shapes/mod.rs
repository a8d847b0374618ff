//! The types of all answers.

mod game;

use super::Shape;
pub use game::*;

/// A value or `null`. The bindings would declare a plain `Option` as `undefined`.
pub type Nullable<T> = Option<T>;
