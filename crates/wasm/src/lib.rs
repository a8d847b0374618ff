//! Thin wasm-bindgen handles over the engine. Arguments are checked here, answers are the
//! engine's reports, and every refusal is a JavaScript `Error`.
//!
//! ```js
//! const game = new Game({ size: "5x5", steps: 10 });
//! game.click(2, 2); // { turns: 3, path: [[2,2],[2,3],[2,4]] }
//! ```

#[cfg(feature = "group")]
mod advice;
mod arguments;
#[cfg(feature = "full")]
mod best;
#[cfg(feature = "full")]
mod euclid;
#[cfg(feature = "full")]
mod figure;
mod game;
#[cfg(feature = "group")]
mod group;
#[cfg(feature = "full")]
mod levels;
#[cfg(feature = "full")]
mod network;
mod number;
#[cfg(feature = "full")]
mod piles;
#[cfg(feature = "full")]
mod questions;
mod reply;
#[cfg(feature = "group")]
mod subjects;

#[allow(dead_code, unused_imports, reason = "compiled here only for its TypeScript declarations")]
#[path = "../../engine/src/report/shapes/mod.rs"]
mod shapes;

use ten_steps_engine::report::{Count, Counts};
use tsify::Tsify as Shape;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const PLAIN_TYPES: &str = r#"
export type Nullable<T> = T | null;

/** A number, or a decimal string past 2⁵³. */
export type Count = number | string;

/** On a board, an array of rows. On a graph, an object keyed by vertex name, without the sink. */
export type Counts<T> = T[][] | Record<string, T>;"#;

#[wasm_bindgen(start, private)]
fn start() {
    console_error_panic_hook::set_once();
}
