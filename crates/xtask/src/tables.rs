//! The tables that the engine ships.

use crate::shell::{Run, command};
use anyhow::Result;

const EXAMPLE: &str = "cargo run --release --package ten-steps-engine --example";

/// Saves the classic game's wins and scores.
pub fn classic() -> Result<()> {
    let table = command(EXAMPLE).arg("classic_table").read()?;
    Ok(std::fs::write("crates/engine/data/classic.txt", table)?)
}

/// Goes on proving best plays for some minutes, on every core.
pub fn records(minutes: &str) -> Result<()> {
    let threads = std::thread::available_parallelism().map_or(1, usize::from).to_string();
    command(EXAMPLE).args(["records", "crates/engine/data/best.txt", minutes, &threads]).run()
}
