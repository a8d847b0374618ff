//! Searching the plays of a game.

mod plain;

pub use plain::enumerate;
