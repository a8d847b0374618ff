//! Thin wasm-bindgen handles over the engine. Arguments are checked here, answers are the
//! engine's reports, and every refusal is a JavaScript `Error`.
//!
//! ```js
//! const game = new Game({ size: "5x5", steps: 10 });
//! game.click(2, 2); // { turns: 3, path: [[2,2],[2,3],[2,4]] }
//! ```

#[cfg(any(feature = "core", feature = "solver"))]
mod advice;
#[cfg(feature = "game")]
mod arguments;
#[cfg(feature = "solver")]
mod best;
#[cfg(feature = "full")]
mod euclid;
#[cfg(feature = "game")]
mod explain;
#[cfg(feature = "full")]
mod figure;
#[cfg(feature = "game")]
mod game;
#[cfg(feature = "core")]
mod game_details;
#[cfg(feature = "full")]
mod graph_options;
#[cfg(feature = "core")]
mod group;
#[cfg(any(feature = "full", feature = "pictures"))]
mod lettering;
#[cfg(feature = "solver")]
mod level;
#[cfg(feature = "full")]
mod network;
#[cfg(feature = "game")]
mod number;
#[cfg(feature = "pictures")]
mod pictures;
#[cfg(feature = "full")]
mod piles;
#[cfg(feature = "full")]
mod proofs;
#[cfg(feature = "full")]
mod questions;
mod reply;

use wasm_bindgen::prelude::*;

// Smaller to download than the default allocator. The modules that search keep the default.
#[cfg(all(target_arch = "wasm32", not(feature = "solver")))]
#[global_allocator]
static ALLOCATOR: rlsf::SmallGlobalTlsf = rlsf::SmallGlobalTlsf::new();

#[wasm_bindgen(start, private)]
fn start() {
    console_error_panic_hook::set_once();
}
