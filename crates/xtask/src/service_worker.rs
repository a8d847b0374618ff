//! Tells the service worker which files make up this release.

use crate::dist::{built, site_chunks};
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
    let (site, embed) = (release_of("site.js")?, release_of("ten-steps.js")?);
    let plain = |file: &str| [file.to_owned(), String::new()];
    let first = [
        ["./".to_owned(), versioned("site.js")?],
        [versioned("site.js")?, site.clone()],
        plain(&versioned("site.css")?),
    ];
    let mut rest = vec![
        [versioned("ten-steps.js")?, embed.clone()],
        [format!("ten-steps-extras.js?v={embed}"), embed],
        plain(&versioned("post.css")?),
        plain("manifest.json"),
        plain("icon-192.png"),
    ];
    rest.extend(site_chunks()?.iter().map(|chunk| [format!("{chunk}?v={site}"), site.clone()]));
    let mut contents = vec![built("index.html")?];
    for &page in pages {
        rest.push([page.to_owned(), versioned("ten-steps.js")?]);
        contents.push(built(page)?);
    }
    let name = fingerprint(&(&contents, &rest));
    let release = format!("const RELEASE={{name:{name:?},first:{first:?},rest:{rest:?}}};");
    Ok(fs::write("dist/service-worker.js", release + &built("service-worker.js")?)?)
}
