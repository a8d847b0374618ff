//! The engine's proportions and colours, written out for the page's canvas and styles.

use crate::wasm::GENERATED;
use anyhow::Result;
use std::fs;
use std::path::Path;

// The file needs nothing else of the engine, which would take a minute to compile.
#[path = "../../engine/src/figure/look.rs"]
mod engine;

pub fn write() -> Result<()> {
    let lengths =
        engine::LENGTHS.iter().map(|(name, value)| format!("export const {name} = {value};\n"));
    fs::write(Path::new(GENERATED).join("look.ts"), String::from_iter(lengths))?;

    let rule = |selector: &str, theme: usize| {
        let properties = engine::COLOURS.iter().map(|(_, name, values)| {
            format!("--{0}: var(--ten-steps-{0}, #{1:06x});", name.to_lowercase(), values[theme])
        });
        format!("{selector} {{ {} }}\n", String::from_iter(properties))
    };
    let styles = rule("[data-theme]", 0) + &rule("[data-theme=\"dark\"]", 1);
    Ok(fs::write(Path::new(GENERATED).join("colours.css"), styles)?)
}
