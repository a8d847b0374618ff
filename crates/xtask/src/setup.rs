//! Installs what a machine with only rustup and Node lacks.

use crate::shell::{Run, command, node_tool, on_path, step};
use anyhow::{Context, Result, ensure};
use std::fs;
use std::path::{Path, PathBuf};

pub const WASM_TARGET: &str = "wasm32-unknown-unknown";

/// The wasm target and the npm packages.
pub fn build_tools() -> Result<()> {
    let libraries = command("rustc --print target-libdir --target").arg(WASM_TARGET).read()?;
    if !Path::new(libraries.trim()).exists() {
        step("Installing Rust's wasm target", || {
            command("rustup target add").arg(WASM_TARGET).run()
        })?;
    }
    npm_packages()
}

/// The packages of the lock file, unless they are there already.
pub fn npm_packages() -> Result<()> {
    let version = command("node --version").read().context("Node 20 or later is needed")?;
    let major: u32 =
        version.trim_start_matches('v').split('.').next().unwrap_or_default().parse()?;
    ensure!(major >= 20, "Node 20 or later is needed, and this is {}", version.trim());

    let (wanted, stamp) = (fs::read("package-lock.json")?, "node_modules/.installed-lock.json");
    if fs::read(stamp).ok().as_ref() != Some(&wanted) {
        step("Installing the npm packages", || {
            command("npm ci --include=dev --ignore-scripts --no-audit --no-fund").run()
        })?;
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

/// A Chromium for the browser tests. `None` stands for Playwright's own download.
pub fn chromium() -> Result<Option<PathBuf>> {
    if let Some(chosen) = std::env::var_os("TEN_STEPS_BROWSER") {
        let found = Some(PathBuf::from(&chosen))
            .filter(|path| path.is_file())
            .or_else(|| on_path(&[chosen.to_str()?]));
        return found
            .map(Some)
            .with_context(|| format!("TEN_STEPS_BROWSER is {chosen:?}, which is not a program"));
    }
    let find = || {
        on_path(&[
            // The shell opens no window around each page, which halves the tests' time.
            "chromium-headless-shell",
            "chromium",
            "chromium-browser",
            "google-chrome",
            "google-chrome-stable",
            "chrome",
        ])
    };
    if find().is_none() && !debian_install("chromium-headless-shell fonts-noto-cjk")? {
        step("Downloading Chromium", || node_tool("playwright install chromium").run())
            .context("install Chromium, or name one in TEN_STEPS_BROWSER")?;
    }
    Ok(find())
}

/// A browser that only the journeys need.
pub struct OtherBrowser {
    /// Names its program, to us and to the tests.
    pub variable: &'static str,
    programs: &'static [&'static str],
    /// Another program that it cannot start without.
    helper: Option<&'static str>,
    debian_packages: &'static str,
}

pub const OTHER_BROWSERS: [OtherBrowser; 2] = [
    OtherBrowser {
        variable: "TEN_STEPS_FIREFOX",
        programs: &["firefox-esr", "firefox"],
        helper: None,
        debian_packages: "firefox-esr",
    },
    OtherBrowser {
        variable: "TEN_STEPS_WEBKIT",
        programs: &["WebKitWebDriver"],
        helper: Some("xvfb-run"),
        debian_packages: "webkit2gtk-driver xvfb xauth",
    },
];

impl OtherBrowser {
    /// Its journeys are skipped, with a warning, where there is none and none can be had.
    pub fn program(&self) -> Result<Option<PathBuf>> {
        let Self { variable, programs, helper, debian_packages } = self;
        let find = || {
            let found = std::env::var_os(variable).map(PathBuf::from).or_else(|| on_path(programs));
            found.filter(|_| helper.is_none_or(|helper| on_path(&[helper]).is_some()))
        };
        if find().is_none() && !debian_install(debian_packages)? {
            eprintln!(
                "warning: a browser's journeys are skipped: install {debian_packages}, or set {variable}"
            );
        }
        Ok(find())
    }
}

/// Its test is skipped, with a warning, where there is none and none can be had.
pub fn hugo() -> Result<()> {
    if on_path(&["hugo"]).is_none() && !debian_install("hugo")? {
        eprintln!("warning: the Hugo recipe is not tested: install hugo");
    }
    Ok(())
}

/// Poppler reads what the tests print. They are skipped, with a warning, where none can be had.
pub fn poppler() -> Result<()> {
    if on_path(&["pdftotext"]).is_none() && !debian_install("poppler-utils poppler-data")? {
        eprintln!("warning: printing is not tested: install poppler-utils");
    }
    Ok(())
}

/// Installs Debian packages if this is Debian and we are root, and says whether it did.
fn debian_install(packages: &str) -> Result<bool> {
    let is_debian = fs::read_to_string("/etc/os-release")
        .is_ok_and(|release| release.lines().any(|line| line == "ID=debian"));
    if !is_debian || command("id -u").read()?.trim() != "0" {
        return Ok(false);
    }
    step(&format!("Installing {packages}"), || {
        command("apt-get update -qq").run()?;
        let install = format!("apt-get install -y -qq --no-install-recommends {packages}");
        command(&install).env("DEBIAN_FRONTEND", "noninteractive").run()
    })?;
    Ok(true)
}
