//! Reading back what the bundler wrote.

use anyhow::Result;
use std::fs;

/// All of the folder but its loader.
pub fn chunks() -> Result<Vec<String>> {
    let mut files = fs::read_dir("dist/ten-steps")?
        .map(|entry| Ok(format!("ten-steps/{}", entry?.file_name().display())))
        .collect::<Result<Vec<_>>>()?;
    files.retain(|file| !file.ends_with("load.js"));
    files.sort();
    Ok(files)
}

pub fn built(file: &str) -> Result<String> {
    Ok(fs::read_to_string(format!("dist/{file}"))?)
}

/// The files of the folder that the site may fetch, with the one that the front page needs first.
pub fn site_chunks() -> Result<Vec<String>> {
    Ok(fs::read_to_string("www/generated/site-files.txt")?.lines().map(str::to_owned).collect())
}
