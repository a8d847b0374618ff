//! The test and benchmark runs.

use crate::selection::{Part, Selection};
use crate::shell::{Run, command, node_tool, step};
use crate::{build, setup};
use anyhow::{Result, anyhow};
use std::path::PathBuf;
use std::thread::{self, ScopedJoinHandle};

/// Variables that tell the tests where their browsers are.
type Browsers = Vec<(&'static str, PathBuf)>;

/// The parts that run what is in `dist/`.
const ON_THE_SITE: [Part; 3] = [Part::Node, Part::Browser, Part::Package];

/// The named parts and test files, or every linter and every test.
pub fn test(names: &[&str]) -> Result<()> {
    let chosen = &Selection::named(names)?;
    // Before any compiler runs, since this may add to the toolchain.
    install_tools(chosen)?;
    if chosen.has(Part::Format) {
        step("Checking Rust's formatting", || command("cargo fmt --all --check").run())?;
    }
    let browsers = thread::scope(|scope| {
        // Browsers may have to be downloaded, which can go on while the compilers work.
        let browsers = scope.spawn(|| find_browsers(chosen));
        both(|| check_rust(chosen), || check_site(chosen))?;
        finished(browsers)
    })?;
    both(
        || in_node("Testing installation", Part::Package, chosen),
        || in_browsers(browsers, chosen),
    )
}

/// Building wasm and waiting on browsers each leave a core idle, so two jobs go side by side.
fn both(
    first: impl FnOnce() -> Result<()> + Send,
    second: impl FnOnce() -> Result<()>,
) -> Result<()> {
    thread::scope(|scope| {
        let helper = scope.spawn(first);
        let own = second();
        finished(helper).and(own)
    })
}

fn finished<T>(job: ScopedJoinHandle<Result<T>>) -> Result<T> {
    job.join().map_err(|_| anyhow!("a check panicked"))?
}

fn needs_site(chosen: &Selection) -> bool {
    ON_THE_SITE.into_iter().any(|part| chosen.has(part))
}

fn install_tools(chosen: &Selection) -> Result<()> {
    if chosen.has(Part::Format) {
        setup::component("rustfmt", "cargo fmt --version")?;
    }
    if chosen.has(Part::Clippy) {
        setup::component("clippy", "cargo clippy --version")?;
    }
    if needs_site(chosen) || chosen.has(Part::Types) {
        setup::build_tools()?;
    } else if chosen.has(Part::Lint) {
        setup::npm_packages()?;
    }
    Ok(())
}

fn check_rust(chosen: &Selection) -> Result<()> {
    if chosen.has(Part::Rust) {
        step("Testing the crates", || command("cargo test --workspace").run())?;
    }
    if chosen.has(Part::Clippy) {
        let clippy = "cargo clippy --workspace --all-targets --all-features -- --deny warnings";
        step("Linting the crates", || command(clippy).run())?;
    }
    Ok(())
}

fn check_site(chosen: &Selection) -> Result<()> {
    if needs_site(chosen) {
        build::site()?;
    } else if chosen.has(Part::Types) {
        build::modules()?;
    }
    if chosen.has(Part::Lint) {
        step("Linting the page and its tests", || node_tool("biome ci --error-on-warnings").run())?;
    }
    if chosen.has(Part::Types) {
        step("Checking the page's types", || {
            node_tool("tsc").run()?;
            node_tool("tsc --project crates/xtask/bundle").run()
        })?;
    }
    in_node("Testing in Node", Part::Node, chosen)
}

fn in_node(step_name: &str, part: Part, chosen: &Selection) -> Result<()> {
    if !chosen.has(part) {
        return Ok(());
    }
    step(step_name, || command("node --test").args(chosen.files(part).map(|file| &file.path)).run())
}

fn in_browsers(browsers: Browsers, chosen: &Selection) -> Result<()> {
    if !chosen.has(Part::Browser) {
        return Ok(());
    }
    let mut tests = node_tool("playwright test");
    if !chosen.has_all_of(Part::Browser) {
        tests.args(chosen.files(Part::Browser).map(|file| &file.path));
    }
    step("Testing in browsers", || tests.envs(browsers).run())
}

fn find_browsers(chosen: &Selection) -> Result<Browsers> {
    let mut browsers = Browsers::new();
    if chosen.files(Part::Browser).any(|file| file.name == "journeys") {
        for browser in setup::OTHER_BROWSERS {
            browsers.extend(browser.program()?.map(|path| (browser.variable, path)));
        }
    }
    if chosen.files(Part::Browser).any(|file| file.name == "hosts") {
        setup::hugo()?;
    }
    if chosen.files(Part::Browser).any(|file| file.name == "printing") {
        setup::poppler()?;
    }
    if chosen.has(Part::Browser) {
        browsers.extend(chromium_setting()?);
    }
    Ok(browsers)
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
