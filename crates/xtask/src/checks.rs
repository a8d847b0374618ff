//! The test and benchmark runs.

use crate::shell::{Run, command, node_tool};
use crate::{build, setup};
use anyhow::{Result, anyhow};
use std::path::PathBuf;
use std::thread::JoinHandle;

/// Every linter and every test.
pub fn test() -> Result<()> {
    setup::linters()?;
    command("cargo fmt --all --check").run()?;
    // Before any compiler runs, since this may add to the toolchain.
    setup::build_tools()?;
    // Browsers may have to be downloaded, which can go on while the compilers work.
    let settings = std::thread::spawn(browser_settings);
    both(check_rust, check_site)?;
    let settings = finished(settings)?;
    both(
        || command("node --test tests/package/install.test.js").run(),
        || node_tool("playwright test").envs(settings).run(),
    )
}

/// Building wasm and waiting on browsers each leave a core idle, so two jobs go side by side.
fn both(first: fn() -> Result<()>, second: impl FnOnce() -> Result<()>) -> Result<()> {
    let helper = std::thread::spawn(first);
    let own = second();
    finished(helper).and(own)
}

fn finished<T>(job: JoinHandle<Result<T>>) -> Result<T> {
    job.join().map_err(|_| anyhow!("a check panicked"))?
}

fn check_rust() -> Result<()> {
    command("cargo test --workspace").run()?;
    command("cargo clippy --workspace --all-targets --all-features -- --deny warnings").run()
}

fn check_site() -> Result<()> {
    build::site()?;
    node_tool("biome ci --error-on-warnings").run()?;
    node_tool("tsc").run()?;
    command("node --test").args(files_in("tests/node", ".test.js")?).run()
}

fn browser_settings() -> Result<Vec<(&'static str, PathBuf)>> {
    let firefox = setup::firefox()?.map(|path| ("TEN_STEPS_FIREFOX", path));
    Ok(chromium_setting()?.into_iter().chain(firefox).collect())
}

/// The named benchmarks, or all of them.
pub fn bench(names: &[&str]) -> Result<()> {
    build::site()?;
    command("cargo build --release --package ten-steps-cli").run()?;
    command("cargo build --release --package ten-steps-engine --example plain_search --example pile_times").run()?;
    command("node tests/bench/run.js").args(names).envs(chromium_setting()?).run()
}

fn chromium_setting() -> Result<Option<(&'static str, PathBuf)>> {
    Ok(setup::chromium()?.map(|path| ("TEN_STEPS_BROWSER", path)))
}

fn files_in(folder: &str, ending: &str) -> Result<Vec<PathBuf>> {
    let paths =
        std::fs::read_dir(folder)?.map(|entry| Ok(entry?.path())).collect::<Result<Vec<_>>>()?;
    Ok(paths.into_iter().filter(|path| path.to_string_lossy().ends_with(ending)).collect())
}
