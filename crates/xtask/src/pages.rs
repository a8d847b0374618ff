//! The HTML files of `dist/`.

use crate::dist::{built, site_chunks};
use crate::service_worker;
use crate::wasm::fingerprint;
use anyhow::{Result, ensure};
use std::fs;

pub fn write() -> Result<()> {
    let site = fs::read_to_string("index.html")?;
    for file in ["manifest.json", "post.css"] {
        fs::copy(format!("www/site/pages/{file}"), format!("dist/{file}"))?;
    }
    // Most sites that preview a link need its picture's whole address.
    let home = std::env::var("TEN_STEPS_SITE").ok().filter(|it| !it.is_empty());
    let home = home.map(|it| format!("{}/", it.trim_end_matches('/')));
    let preview = format!("{}preview.png", home.unwrap_or_default());
    fs::write(
        "dist/index.html",
        versioned(
            site.replace("preview.png", &preview)
                .lines()
                .map(str::trim_start)
                .collect::<Vec<_>>()
                .join("\n"),
        )?,
    )?;
    fs::write("dist/embed.html", versioned(fs::read_to_string("www/site/pages/embed.html")?)?)?;
    // The bundler has baked these.
    for page in ["post.html", "post.zh.html"] {
        let story = built(page)?.replace("preview.png", &preview);
        fs::write(format!("dist/{page}"), versioned(story)?)?;
    }
    service_worker::write(&["post.html", "post.zh.html"])?;
    Ok(fs::write("dist/ten-steps-offline.html", offline(site)?)?)
}

/// Gives each file a query from its contents, so that a cache never mixes two releases.
fn versioned(mut page: String) -> Result<String> {
    for file in ["ten-steps/load.js", "embed.js", "embed.css", "site.js", "site.css", "post.css"] {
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
    // Within a script, these two would confuse the HTML parser.
    let inline = |file: &str| {
        Ok::<_, anyhow::Error>(
            built(file)?.replace("<!--", "\\x3c!--").replace("<script", "\\x3cscript"),
        )
    };
    let mut scripts = format!(
        "<script type=\"text/plain\" id=\"embed-script\">{}</script>",
        inline("ten-steps.js")?
    );
    for file in site_chunks()?.iter().map(String::as_str).chain(["site.js"]) {
        scripts += &format!("<script>{}</script>", inline(file)?);
    }
    // The story is a page of its own, so it is not in this file.
    let style = format!("<style>{}#post{{display:none}}</style>", built("site.css")?);
    let needs_a_server = |line: &&str| line.contains(".png") || line.contains("manifest.json");
    let page: String = page.split_inclusive('\n').filter(|line| !needs_a_server(line)).collect();
    Ok(page.replace(styles, &style).replace(script, &scripts))
}
