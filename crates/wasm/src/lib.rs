//! Thin wasm-bindgen handles over the engine. Arguments are checked here, answers are the
//! engine's reports, and every refusal is a JavaScript `Error`.
//!
//! ```js
//! const game = new Game({ size: "5x5", steps: 10 });
//! game.click(2, 2); // { turns: 3, path: [[2,2],[2,3],[2,4]] }
//! ```

// Each smaller module leaves some of what they share unused.
#![cfg_attr(not(feature = "full"), allow(dead_code, unused_imports))]

#[cfg(any(feature = "core", feature = "solver"))]
mod advice;
#[cfg(feature = "text")]
mod arguments;
#[cfg(feature = "solver")]
mod best;
#[cfg(feature = "piles")]
mod euclid;
#[cfg(feature = "text")]
mod explain;
#[cfg(feature = "full")]
mod figure;
#[cfg(feature = "algebra")]
mod figure_options;
#[cfg(feature = "game")]
mod game;
#[cfg(feature = "core")]
mod game_details;
#[cfg(feature = "graph")]
mod graph_options;
#[cfg(any(feature = "core", feature = "graph"))]
mod group;
#[cfg(any(feature = "full", feature = "pictures"))]
mod lettering;
#[cfg(feature = "solver")]
mod level;
#[cfg(feature = "solver")]
mod made;
#[cfg(feature = "graph")]
mod network;
#[cfg(feature = "text")]
mod number;
#[cfg(feature = "pictures")]
mod pictures;
#[cfg(feature = "piles")]
mod piles;
#[cfg(feature = "algebra")]
mod proofs;
#[cfg(feature = "full")]
mod questions;
mod reply;

use wasm_bindgen::prelude::*;

// Smaller to download than the default allocator. The modules that work long keep the default.
#[cfg(all(
    target_arch = "wasm32",
    not(any(feature = "solver", feature = "piles", feature = "graph"))
))]
#[global_allocator]
static ALLOCATOR: rlsf::SmallGlobalTlsf = rlsf::SmallGlobalTlsf::new();

#[wasm_bindgen(start, private)]
fn start() {
    console_error_panic_hook::set_once();
}
