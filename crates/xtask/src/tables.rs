//! The tables that the engine ships.

use crate::shell::{Run, command};
use anyhow::Result;

const EXAMPLE: &str = "cargo run --release --package ten-steps-engine --example";

/// Saves the classic game's wins and scores, and the best score of each daily board.
pub fn solved() -> Result<()> {
    for name in ["classic", "daily"] {
        let table = command(EXAMPLE).arg(format!("{name}_table")).read()?;
        std::fs::write(format!("crates/engine/data/{name}.txt"), table)?;
    }
    Ok(())
}

/// Goes on proving best plays for some minutes, on every core.
pub fn records(minutes: &str) -> Result<()> {
    let threads = std::thread::available_parallelism().map_or(1, usize::from).to_string();
    command(EXAMPLE).args(["records", "crates/engine/data/best.txt", minutes, &threads]).run()
}
