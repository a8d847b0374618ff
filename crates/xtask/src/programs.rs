//! Finds or installs the browsers and other programs that the browser tests start.

use crate::shell::{Run, command, node_tool, on_path, step};
use anyhow::{Context, Result};
use std::path::PathBuf;
use std::{env, fs};

/// Variables that tell the tests where their programs are.
pub type Settings = Vec<(&'static str, PathBuf)>;

struct Program {
    /// Names it, to us and to the tests.
    variable: Option<&'static str>,
    names: &'static str,
    /// Another program that it cannot start without.
    helper: Option<&'static str>,
    debian_packages: &'static str,
}

const CHROMIUM: Program = Program {
    variable: Some("TEN_STEPS_BROWSER"),
    // The shell opens no window around each page, which halves the tests' time.
    names: "chromium-headless-shell chromium chromium-browser google-chrome google-chrome-stable chrome",
    helper: None,
    debian_packages: "chromium-headless-shell fonts-noto-cjk",
};
const FIREFOX: Program = Program {
    variable: Some("TEN_STEPS_FIREFOX"),
    names: "firefox-esr firefox",
    helper: None,
    debian_packages: "firefox-esr",
};
const WEBKIT: Program = Program {
    variable: Some("TEN_STEPS_WEBKIT"),
    names: "WebKitWebDriver",
    helper: Some("xvfb-run"),
    debian_packages: "webkit2gtk-driver xvfb xauth",
};
const HUGO: Program =
    Program { variable: None, names: "hugo", helper: None, debian_packages: "hugo" };
const POPPLER: Program =
    Program { names: "pdftotext", debian_packages: "poppler-utils poppler-data", ..HUGO };

/// The test files that need more than Chromium, and skip what they lack.
const OTHERS: [(&str, Program); 4] =
    [("journeys", FIREFOX), ("journeys", WEBKIT), ("hosts", HUGO), ("printing", POPPLER)];

impl Program {
    fn find(&self) -> Result<Option<PathBuf>> {
        let Some((variable, chosen)) = self.variable.and_then(|it| Some((it, env::var_os(it)?)))
        else {
            let can_start = self.helper.is_none_or(|helper| on_path(helper).is_some());
            return Ok(self.names.split(' ').find_map(on_path).filter(|_| can_start));
        };
        let file = Some(PathBuf::from(&chosen)).filter(|path| path.is_file());
        let found = file.or_else(|| on_path(chosen.to_str()?));
        found.map(Some).with_context(|| format!("{variable} is {chosen:?}, which is not a program"))
    }
}

/// Chromium, and whatever else these test files need.
pub fn for_tests(files: &[&str]) -> Result<Settings> {
    let others = || OTHERS.iter().filter(|(file, _)| files.contains(file));
    let needed = || others().map(|(_, program)| program).chain([&CHROMIUM]);
    let mut missing = Vec::new();
    for program in needed() {
        missing.extend(program.find()?.is_none().then_some(program.debian_packages));
    }
    if !missing.is_empty() {
        install_on_debian(&missing.join(" "))?;
    }
    if CHROMIUM.find()?.is_none() {
        step("Downloading Chromium", || node_tool("playwright install chromium").run())
            .context("install Chromium, or name one in TEN_STEPS_BROWSER")?;
    }
    for (file, program) in others() {
        if program.find()?.is_none() {
            eprintln!("warning: some of {file} is skipped: install {}", program.debian_packages);
        }
    }
    needed().filter_map(|it| it.find().map(|path| it.variable.zip(path)).transpose()).collect()
}

/// Does nothing unless this is Debian and we are root.
fn install_on_debian(packages: &str) -> Result<()> {
    let is_debian = fs::read_to_string("/etc/os-release")
        .is_ok_and(|release| release.lines().any(|line| line == "ID=debian"));
    if !is_debian || command("id -u").read()?.trim() != "0" {
        return Ok(());
    }
    step(&format!("Installing {packages}"), || {
        command("apt-get update -qq").run()?;
        let install = format!("apt-get install -y -qq --no-install-recommends {packages}");
        command(&install).env("DEBIAN_FRONTEND", "noninteractive").run()
    })
}
