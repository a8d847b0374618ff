//! Tells the service worker which files make up this release.

use crate::dist::{built, chunks, site_chunks};
use crate::wasm::fingerprint;
use anyhow::{Context, Result};
use std::fs;

/// The fingerprint by which a script asks for its other files.
fn release_of(script: &str) -> Result<String> {
    let text = built(script)?;
    let rest = text.split_once(", release ").context("the script names no release")?.1;
    Ok(rest.split(',').next().unwrap_or_default().to_owned())
}

/// Each file is its address, and some text that only this release's has.
pub fn write(pages: &[&str]) -> Result<()> {
    let versioned = |file: &str| built(file).map(|text| format!("{file}?v={}", fingerprint(&text)));
    let release = release_of("site.js")?;
    let plain = |file: &str| [file.to_owned(), String::new()];
    let chunk = |file: &String| [format!("{file}?v={release}"), release.clone()];
    let loader = versioned("ten-steps/load.js")?;
    let first = [
        ["./".to_owned(), versioned("site.js")?],
        [versioned("site.js")?, release.clone()],
        plain(&versioned("site.css")?),
        chunk(site_chunks()?.first().context("the site has no files")?),
    ];
    let mut rest = vec![
        [loader.clone(), release.clone()],
        plain(&versioned("post.css")?),
        plain("manifest.json"),
        plain("icon-192.png"),
    ];
    rest.extend(chunks()?.iter().map(chunk).filter(|file| !first.contains(file)));
    let mut contents = vec![built("index.html")?];
    for &page in pages {
        rest.push([page.to_owned(), loader.clone()]);
        contents.push(built(page)?);
    }
    let name = fingerprint(&(&contents, &rest));
    let lists = format!("const RELEASE={{name:{name:?},first:{first:?},rest:{rest:?}}};");
    Ok(fs::write("dist/service-worker.js", lists + &built("service-worker.js")?)?)
}
