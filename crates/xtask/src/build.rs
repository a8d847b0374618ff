//! From sources to `dist/`.

use crate::shell::{Run, node_tool, step};
use crate::wasm::{self, GENERATED, fingerprint};
use crate::{pages, setup};
use anyhow::Result;
use std::fs;
use std::path::Path;

const ESBUILD: &str = "esbuild --bundle --minify --target=es2022 --charset=ascii --log-level=warning --loader:.gz=base64";

const BANNER: &str =
    "--banner:js=/*! Ten Steps, MIT OR Apache-2.0. Includes Preact, MIT, (c) Jason Miller. */";

/// Sets up and writes all of `dist/`.
pub fn site() -> Result<()> {
    setup::build_tools()?;
    modules()?;
    remove_from_dist(|_| true)?;
    page()?;
    step("Writing the type declarations", declarations)
}

/// Writes the wasm modules and their glue, unless those kept are up to date.
pub fn modules() -> Result<()> {
    step("Building the wasm modules", wasm::modules)
}

/// Writes the scripts, styles and pages from the modules last built. The type declarations stay.
pub fn page() -> Result<()> {
    remove_from_dist(|name| name != "types" && !name.ends_with(".d.ts"))?;
    step("Bundling the scripts and pages", || scripts().and_then(|()| pages::write()))
}

fn remove_from_dist(is_stale: fn(&str) -> bool) -> Result<()> {
    fs::create_dir_all("dist")?;
    for entry in fs::read_dir("dist")? {
        let entry = entry?;
        if is_stale(&entry.file_name().to_string_lossy()) {
            let remove =
                if entry.file_type()?.is_dir() { fs::remove_dir_all } else { fs::remove_file };
            remove(entry.path())?;
        }
    }
    Ok(())
}

fn scripts() -> Result<()> {
    let inlined = [
        "element=www/element/styles/index.css",
        "builder=www/share/builder.css",
        "exhibits=www/extras/exhibits.css",
        "core-worker=www/entries/core-worker.ts",
        "full-worker=www/entries/full-worker.ts",
    ];
    node_tool(ESBUILD)
        .args([
            "--outdir=www/generated",
            "--out-extension:.js=.txt",
            "--out-extension:.css=.css.txt",
        ])
        .args(inlined)
        .run()?;
    node_tool(ESBUILD)
        .args(["--outdir=dist", "--format=esm", "engine=www/entries/engine.ts"])
        .run()?;
    // The extras carry their own fingerprint, so they are bundled once to find it and again to hold it.
    let bundle_extras = |version: &str| {
        let define = format!("--define:EXTRAS_VERSION=\"{version}\"");
        let arguments = [
            "--outdir=dist",
            "--format=iife",
            &define,
            BANNER,
            "ten-steps-extras=www/extras/index.ts",
        ];
        node_tool(ESBUILD).args(arguments).run().map(|()| define.clone())
    };
    bundle_extras("")?;
    let extras = bundle_extras(&fingerprint(&fs::read("dist/ten-steps-extras.js")?))?;
    node_tool(ESBUILD)
        .args([
            "--outdir=dist",
            "--format=iife",
            &extras,
            BANNER,
            "ten-steps=www/entries/ten-steps.ts",
            "embed=www/entries/iframe.ts",
        ])
        .run()?;
    // Our own page declares UTF-8. A host's may not, so the other scripts keep to ASCII.
    let site = ["--charset=utf8", BANNER, "site=www/entries/site.ts", "site=www/site/site.css"];
    node_tool(ESBUILD).args(["--outdir=dist", "--format=iife", &extras]).args(site).run()
}

fn declarations() -> Result<()> {
    node_tool("tsc --project tsconfig.types.json").run()?;
    fs::create_dir_all("dist/types/generated")?;
    // The classes have `Symbol.dispose`, which a user's own settings may not declare.
    let classes = fs::read_to_string(Path::new(GENERATED).join("full.d.ts"))?;
    fs::write(
        "dist/types/generated/full.d.ts",
        format!("/// <reference lib=\"esnext.disposable\" />\n{classes}"),
    )?;
    fs::write("dist/ten-steps.d.ts", "export type * from \"./types/element/api.js\";\n")?;
    Ok(fs::write("dist/engine.d.ts", "export * from \"./types/entries/engine.js\";\n")?)
}
