//! Listing files.

use std::fs;
use std::path::{Path, PathBuf};

/// The file at `path`, or all those below it, in order. What is missing or vanishes is left out.
pub fn under(path: &Path) -> Vec<PathBuf> {
    if path.is_file() {
        return vec![path.to_owned()];
    }
    let entries = fs::read_dir(path).into_iter().flatten().flatten();
    let mut files: Vec<PathBuf> = entries.flat_map(|entry| under(&entry.path())).collect();
    files.sort();
    files
}

/// A relative path as an address has it, on any system.
pub fn with_slashes(path: &Path) -> String {
    path.iter().map(|part| part.to_string_lossy()).collect::<Vec<_>>().join("/")
}
