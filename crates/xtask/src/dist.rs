//! Reading back what the bundler wrote.

use anyhow::Result;
use std::fs;

pub fn built(file: &str) -> Result<String> {
    Ok(fs::read_to_string(format!("dist/{file}"))?)
}

pub fn site_chunks() -> Result<Vec<String>> {
    let mut files = fs::read_dir("dist/site")?
        .map(|entry| Ok(format!("site/{}", entry?.file_name().display())))
        .collect::<Result<Vec<_>>>()?;
    files.sort();
    Ok(files)
}
