//! Thin wasm-bindgen handles over the engine. Arguments are checked here, answers are the
//! engine's reports, and every refusal is a JavaScript `Error`.
//!
//! ```js
//! const game = new Game({ size: "5x5", steps: 10 });
//! game.click(2, 2); // { turns: 3, path: [[2,2],[2,3],[2,4]] }
//! ```

mod arguments;
mod game;
mod reply;

#[allow(dead_code, reason = "compiled here only for its TypeScript declarations")]
#[path = "../../engine/src/report/shapes/mod.rs"]
mod shapes;

use tsify::Tsify as Shape;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const NULLABLE: &str = "export type Nullable<T> = T | null;";

#[wasm_bindgen(start, private)]
fn start() {
    console_error_panic_hook::set_once();
}
