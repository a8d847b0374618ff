//! From sources to `dist/`.

use crate::shell::{Run, command, node_tool, step};
use crate::wasm::{self, GENERATED};
use crate::{look, pages, setup};
use anyhow::Result;
use std::fs;
use std::path::Path;

/// Sets up and writes all of `dist/`.
pub fn site() -> Result<()> {
    setup::build_tools()?;
    modules()?;
    remove_from_dist(|_| true)?;
    page()?;
    step("Writing the type declarations", declarations)
}

/// Writes the wasm modules and their glue, unless those kept are up to date.
pub fn modules() -> Result<()> {
    step("Building the wasm modules", wasm::modules)?;
    look::write()
}

/// Writes the scripts, styles and pages from the modules last built. The type declarations stay.
pub fn page() -> Result<()> {
    remove_from_dist(|name| name != "types" && !name.ends_with(".d.ts"))?;
    step("Bundling the scripts and pages", || scripts().and_then(|()| pages::write()))
}

fn remove_from_dist(is_stale: fn(&str) -> bool) -> Result<()> {
    fs::create_dir_all("dist")?;
    for entry in fs::read_dir("dist")? {
        let entry = entry?;
        if is_stale(&entry.file_name().to_string_lossy()) {
            let remove =
                if entry.file_type()?.is_dir() { fs::remove_dir_all } else { fs::remove_file };
            remove(entry.path())?;
        }
    }
    Ok(())
}

/// The bundler's steps are TypeScript, which Node 20 cannot run as it is.
fn scripts() -> Result<()> {
    let steps = format!("{GENERATED}/bundle.mjs");
    node_tool("esbuild crates/xtask/bundle/main.ts --bundle --log-level=warning")
        .args(["--platform=node", "--format=esm", "--packages=external"])
        .arg(format!("--outfile={steps}"))
        .run()?;
    command("node").arg(steps).run()
}

fn declarations() -> Result<()> {
    node_tool("tsc --project tsconfig.types.json").run()?;
    fs::create_dir_all("dist/types/generated")?;
    // The classes have `Symbol.dispose`, which a user's own settings may not declare.
    let classes = fs::read_to_string(Path::new(GENERATED).join("full.d.ts"))?;
    fs::write(
        "dist/types/generated/full.d.ts",
        format!("/// <reference lib=\"esnext.disposable\" />\n{classes}"),
    )?;
    fs::copy(Path::new(GENERATED).join("declarations.txt"), "dist/ten-steps.d.ts")?;
    Ok(fs::write("dist/engine.d.ts", "export * from \"./types/entries/engine.js\";\n")?)
}
