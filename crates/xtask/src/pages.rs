//! The HTML files of `dist/`.

use crate::build::fingerprint;
use anyhow::{Result, ensure};
use std::fs;

pub fn write() -> Result<()> {
    let site = fs::read_to_string("index.html")?;
    fs::write("dist/index.html", versioned(site.clone())?)?;
    Ok(fs::write("dist/ten-steps-offline.html", offline(site)?)?)
}

fn built(file: &str) -> Result<String> {
    Ok(fs::read_to_string(format!("dist/{file}"))?)
}

/// Gives each file a query from its contents, so that a cache never mixes two releases.
fn versioned(mut page: String) -> Result<String> {
    for file in ["ten-steps.js", "site.js", "site.css"] {
        page = page
            .replace(&format!("{file}\""), &format!("{file}?v={}\"", fingerprint(&built(file)?)));
    }
    Ok(page)
}

/// The site with everything that it could load already inside.
fn offline(page: String) -> Result<String> {
    let (styles, script) =
        ("<link rel=\"stylesheet\" href=\"site.css\">", "<script src=\"site.js\"></script>");
    ensure!(
        page.contains(styles) && page.contains(script),
        "index.html no longer has the tags that the offline file replaces"
    );
    let inline = |file| {
        Ok::<_, anyhow::Error>(format!(
            "<script>{}</script>",
            built(file)?.replace("<!--", "\\x3c!--").replace("<script", "\\x3cscript")
        ))
    };
    let scripts = inline("ten-steps-extras.js")? + &inline("site.js")?;
    Ok(page
        .replace(styles, &format!("<style>{}</style>", built("site.css")?))
        .replace(script, &scripts))
}
