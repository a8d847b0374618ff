//! The test and benchmark runs.

use crate::programs::{self, Settings};
use crate::selection::{Part, Selection};
use crate::shell::{Run, command, node_tool, step};
use crate::{build, setup};
use anyhow::{Result, anyhow};
use std::thread::{self, ScopedJoinHandle};

/// The parts that need what the build writes.
const ON_THE_SITE: [Part; 4] = [Part::Types, Part::Node, Part::Browser, Part::Package];

/// The named parts and test files, or every linter and every test.
pub fn test(names: &[&str]) -> Result<()> {
    let chosen = &Selection::named(names)?;
    // Before any compiler runs, since this may add to the toolchain.
    install_toolchain(chosen)?;
    if chosen.has(Part::Format) {
        step("Checking Rust's formatting", || command("cargo fmt --all --check").run())?;
    }
    // Linking wasm and waiting on browsers each leave a core idle, which the other jobs fill.
    thread::scope(|scope| {
        let crates = scope.spawn(|| check_rust(chosen));
        if needs_site(chosen) || chosen.has(Part::Lint) {
            setup::npm_packages()?;
        }
        let browsers = scope.spawn(|| find_browsers(chosen));
        check_site(chosen)?;
        let others = scope.spawn(|| {
            let node = in_node("Testing in Node", Part::Node, chosen);
            // Installing from git compiles into the same folder as the crates' tests, so it follows them.
            finished(crates).and(node)?;
            in_node("Testing installation", Part::Package, chosen)
        });
        let pages = finished(browsers).and_then(|browsers| in_browsers(browsers, chosen));
        finished(others).and(pages)
    })
}

fn finished<T>(job: ScopedJoinHandle<Result<T>>) -> Result<T> {
    job.join().map_err(|_| anyhow!("a check panicked"))?
}

fn needs_site(chosen: &Selection) -> bool {
    ON_THE_SITE.into_iter().any(|part| chosen.has(part))
}

fn install_toolchain(chosen: &Selection) -> Result<()> {
    if chosen.has(Part::Format) {
        setup::component("rustfmt", "cargo fmt --version")?;
    }
    if chosen.has(Part::Clippy) {
        setup::component("clippy", "cargo clippy --version")?;
    }
    if needs_site(chosen) {
        setup::wasm_target()?;
    }
    Ok(())
}

fn check_rust(chosen: &Selection) -> Result<()> {
    if chosen.has(Part::Rust) {
        // Alone, xtask is built already. The bindings have no native tests, and would switch on
        // features that the engine's tests and the command's installation must then compile.
        step("Testing the crates", || {
            command("cargo test --package xtask").run()?;
            command("cargo test --workspace --exclude xtask --exclude ten-steps-wasm").run()
        })?;
    }
    if chosen.has(Part::Clippy) {
        let clippy = "cargo clippy --workspace --all-targets --all-features -- --deny warnings";
        step("Linting the crates", || command(clippy).run())?;
    }
    Ok(())
}

fn check_site(chosen: &Selection) -> Result<()> {
    if chosen.has(Part::Lint) {
        step("Linting the page and its tests", || node_tool("biome ci --error-on-warnings").run())?;
    }
    if needs_site(chosen) {
        build::site()?;
    }
    if chosen.has(Part::Types) {
        step("Checking the page's types", || {
            node_tool("tsc").run()?;
            node_tool("tsc --project crates/xtask/bundle").run()
        })?;
    }
    Ok(())
}

fn in_node(step_name: &str, part: Part, chosen: &Selection) -> Result<()> {
    if !chosen.has(part) {
        return Ok(());
    }
    step(step_name, || command("node --test").args(chosen.files(part).map(|file| &file.path)).run())
}

fn in_browsers(browsers: Settings, chosen: &Selection) -> Result<()> {
    if !chosen.has(Part::Browser) {
        return Ok(());
    }
    let mut tests = node_tool("playwright test");
    if !chosen.has_all_of(Part::Browser) {
        tests.args(chosen.files(Part::Browser).map(|file| &file.path));
    }
    step("Testing in browsers", || tests.envs(browsers).run())
}

fn find_browsers(chosen: &Selection) -> Result<Settings> {
    let files = Vec::from_iter(chosen.files(Part::Browser).map(|file| file.name.as_str()));
    if files.is_empty() { Ok(Settings::new()) } else { programs::for_tests(&files) }
}

/// The named benchmarks, or all of them.
pub fn bench(names: &[&str]) -> Result<()> {
    build::site()?;
    command("cargo build --release --package ten-steps-cli").run()?;
    command("cargo build --release --package ten-steps-engine --example plain_search --example pile_times").run()?;
    command("node tests/bench/run.js").args(names).envs(programs::for_tests(&[])?).run()
}
