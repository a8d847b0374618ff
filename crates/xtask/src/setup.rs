//! Installs what a machine with only rustup and Node lacks.

use crate::shell::{Run, command, step};
use anyhow::{Context, Result, ensure};
use std::fs;
use std::path::Path;

pub const WASM_TARGET: &str = "wasm32-unknown-unknown";

/// The wasm target and the npm packages.
pub fn build_tools() -> Result<()> {
    wasm_target()?;
    npm_packages()
}

pub fn wasm_target() -> Result<()> {
    let libraries = command("rustc --print target-libdir --target").arg(WASM_TARGET).read()?;
    if !Path::new(libraries.trim()).exists() {
        step("Installing Rust's wasm target", || {
            command("rustup target add").arg(WASM_TARGET).run()
        })?;
    }
    Ok(())
}

/// The packages of the lock file, unless they are there already.
pub fn npm_packages() -> Result<()> {
    let version = command("node --version").read().context("Node 20 or later is needed")?;
    let major: u32 =
        version.trim_start_matches('v').split('.').next().unwrap_or_default().parse()?;
    ensure!(major >= 20, "Node 20 or later is needed, and this is {}", version.trim());

    let (wanted, stamp) = (fs::read("package-lock.json")?, "node_modules/.installed-lock.json");
    if fs::read(stamp).ok().as_ref() != Some(&wanted) {
        // `ci` would begin by deleting what is there, such as all that an install from git has just fetched.
        let verb = if Path::new("node_modules").exists() { "install --no-save" } else { "ci" };
        let install = format!("npm {verb} --include=dev --ignore-scripts --no-audit --no-fund");
        step("Installing the npm packages", || command(&install).run())?;
        fs::write(stamp, wanted)?;
    }
    Ok(())
}

/// A component that a minimal toolchain lacks. It is there if the command `check` succeeds.
pub fn component(name: &str, check: &str) -> Result<()> {
    if command(check).read().is_err() {
        step(&format!("Installing {name}"), || command("rustup component add").arg(name).run())?;
    }
    Ok(())
}
