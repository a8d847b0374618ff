//! Which checks the names given to `cargo xtask test` stand for.

use crate::files;
use anyhow::{Result, ensure};
use std::collections::BTreeSet;
use std::path::Path;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part {
    Format,
    Rust,
    Clippy,
    Lint,
    Types,
    Node,
    Browser,
    Package,
}

const PARTS: [(Part, &str, &str); 8] = [
    (Part::Format, "format", "rustfmt"),
    (Part::Rust, "rust", "the crates' tests"),
    (Part::Clippy, "clippy", "Rust's lints"),
    (Part::Lint, "lint", "biome's lints and formatting"),
    (Part::Types, "types", "the page's types"),
    (Part::Node, "node", "the built package, in Node"),
    (Part::Browser, "browser", "the built pages, in browsers"),
    (Part::Package, "package", "installing with npm and Cargo"),
];

#[derive(Debug)]
pub struct TestFile {
    part: Part,
    /// The file's name without its ending.
    pub name: String,
    /// From the top of the checkout, with forward slashes.
    pub path: String,
}

impl TestFile {
    fn at(path: &str) -> Option<Self> {
        let (part, name) = match path.split('/').collect::<Vec<_>>()[..] {
            ["tests", "node", .., file] => (Part::Node, file.strip_suffix(".test.js")?),
            ["tests", "browser", .., file] => (Part::Browser, file.strip_suffix(".spec.js")?),
            ["tests", "package", .., file] => (Part::Package, file.strip_suffix(".test.js")?),
            _ => return None,
        };
        Some(Self { part, name: name.to_owned(), path: path.to_owned() })
    }
}

/// Whole parts, and the test files that are to run.
#[derive(Debug)]
pub struct Selection {
    whole: Vec<Part>,
    files: Vec<TestFile>,
}

impl Selection {
    /// Everything that goes by one of these names, or everything if there are none.
    pub fn named(names: &[&str]) -> Result<Self> {
        let paths = files::under(Path::new("tests"));
        let found = paths.iter().filter_map(|path| TestFile::at(&files::with_slashes(path)));
        Self::among(names, found.collect())
    }

    fn among(names: &[&str], mut files: Vec<TestFile>) -> Result<Self> {
        for &name in names {
            let is_known = PARTS.iter().any(|&(_, part, _)| part == name)
                || files.iter().any(|file| file.name == name);
            ensure!(is_known, "no part or test file is called “{name}”\n{}", choices(&files));
        }
        let chosen = PARTS.iter().filter(|(_, name, _)| names.is_empty() || names.contains(name));
        let whole: Vec<Part> = chosen.map(|&(part, ..)| part).collect();
        files.retain(|file| whole.contains(&file.part) || names.contains(&file.name.as_str()));
        Ok(Self { whole, files })
    }

    pub fn has_all_of(&self, part: Part) -> bool {
        self.whole.contains(&part)
    }

    pub fn has(&self, part: Part) -> bool {
        self.has_all_of(part) || self.files(part).next().is_some()
    }

    pub fn files(&self, part: Part) -> impl Iterator<Item = &TestFile> {
        self.files.iter().filter(move |file| file.part == part)
    }
}

fn choices(files: &[TestFile]) -> String {
    let mut lines = vec!["The parts, each with its test files:".to_owned()];
    for (part, name, about) in PARTS {
        lines.push(format!("  {name:9}{about}"));
        let inside = files.iter().filter(|file| file.part == part);
        let names = Vec::from_iter(inside.map(|file| file.name.as_str()).collect::<BTreeSet<_>>());
        lines.extend(names.chunks(7).map(|row| format!("{:13}{}", "", row.join(" "))));
    }
    lines.join("\n")
}

#[cfg(test)]
mod tests {
    use super::*;

    const PATHS: [&str; 5] = [
        "tests/node/size.test.js",
        "tests/node/compatibility.test.js",
        "tests/browser/compatibility.spec.js",
        "tests/browser/lab.spec.js",
        "tests/support/page.js",
    ];

    fn select(names: &[&str]) -> Result<Selection> {
        Selection::among(names, PATHS.into_iter().filter_map(TestFile::at).collect())
    }

    fn paths(names: &[&str]) -> Vec<String> {
        select(names).unwrap().files.into_iter().map(|file| file.path).collect()
    }

    fn parts(names: &[&str]) -> Vec<Part> {
        let selection = select(names).unwrap();
        PARTS.iter().map(|&(part, ..)| part).filter(|&part| selection.has(part)).collect()
    }

    #[test]
    fn no_name_is_everything() {
        assert_eq!(select(&[]).unwrap().whole.len(), PARTS.len());
        assert_eq!(paths(&[]).len(), 4);
    }

    #[test]
    fn a_part_brings_its_own_files_and_no_other_part() {
        assert_eq!(parts(&["clippy", "node"]), [Part::Clippy, Part::Node]);
        assert_eq!(
            paths(&["node"]),
            ["tests/node/size.test.js", "tests/node/compatibility.test.js"]
        );
    }

    #[test]
    fn a_file_runs_alone() {
        assert_eq!(paths(&["lab"]), ["tests/browser/lab.spec.js"]);
        assert_eq!(parts(&["size"]), [Part::Node]);
        assert!(!select(&["size"]).unwrap().has_all_of(Part::Node));
    }

    #[test]
    fn a_name_that_fits_two_files_runs_both() {
        assert_eq!(parts(&["compatibility"]), [Part::Node, Part::Browser]);
    }

    #[test]
    fn nothing_runs_twice() {
        assert_eq!(paths(&["lab", "browser", "lab"]), paths(&["browser"]));
    }

    #[test]
    fn an_unknown_name_lists_the_choices() {
        for name in ["la", "page", ""] {
            let message = select(&["lab", name]).unwrap_err().to_string();
            for expected in [&format!("“{name}”"), "clippy", "compatibility lab"] {
                assert!(message.contains(expected), "{message}");
            }
        }
    }
}
