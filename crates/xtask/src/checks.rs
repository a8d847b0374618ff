//! The test and benchmark runs.

use crate::shell::{Run, command, node_tool};
use crate::{build, setup};
use anyhow::{Result, anyhow};
use std::path::PathBuf;

/// Every linter and every test.
pub fn test() -> Result<()> {
    setup::linters()?;
    command("cargo fmt --all --check").run()?;
    // Before any compiler runs, since this may add to the toolchain.
    setup::build_tools()?;
    both(check_rust, || {
        build::site()?;
        node_tool("biome ci --error-on-warnings").run()?;
        node_tool("tsc").run()?;
        command("node --test").args(files_in("tests/node", ".test.js")?).run()
    })?;
    both(check_browsers, || command("node --test tests/package/install.test.js").run())
}

/// Building wasm and waiting on browsers each leave a core idle, so two jobs go side by side.
fn both(first: fn() -> Result<()>, second: fn() -> Result<()>) -> Result<()> {
    let helper = std::thread::spawn(first);
    let own = second();
    helper.join().map_err(|_| anyhow!("a check panicked"))?.and(own)
}

fn check_rust() -> Result<()> {
    command("cargo test --workspace").run()?;
    command("cargo clippy --workspace --all-targets --all-features -- --deny warnings").run()
}

fn check_browsers() -> Result<()> {
    let firefox = setup::firefox()?.map(|path| ("TEN_STEPS_FIREFOX", path));
    node_tool("playwright test").envs(browser_setting()?).envs(firefox).run()
}

/// The named benchmarks, or all of them.
pub fn bench(names: &[&str]) -> Result<()> {
    build::site()?;
    command("cargo build --release --package ten-steps-cli").run()?;
    command("cargo build --release --package ten-steps-engine --example plain_search --example pile_times").run()?;
    command("node tests/bench/run.js").args(names).envs(browser_setting()?).run()
}

fn browser_setting() -> Result<Option<(&'static str, PathBuf)>> {
    Ok(setup::chromium()?.map(|path| ("TEN_STEPS_BROWSER", path)))
}

fn files_in(folder: &str, ending: &str) -> Result<Vec<PathBuf>> {
    let paths =
        std::fs::read_dir(folder)?.map(|entry| Ok(entry?.path())).collect::<Result<Vec<_>>>()?;
    Ok(paths.into_iter().filter(|path| path.to_string_lossy().ends_with(ending)).collect())
}
