//! From sources to `dist/`.

use crate::pages;
use crate::setup::{self, WASM_TARGET};
use crate::shell::{Run, command, node_tool, target_dir};
use anyhow::Result;
use std::fs;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::num::NonZeroU64;
use std::path::{Path, PathBuf};
use wasm_bindgen_cli_support::Bindgen;

const GENERATED: &str = "www/generated";

/// A stripped build no longer says which features it uses, so wasm-opt is told.
const WASM_OPT: &str = "wasm-opt --strip-debug --strip-producers --enable-bulk-memory --enable-multivalue \
    --enable-mutable-globals --enable-nontrapping-float-to-int --enable-reference-types --enable-sign-ext --enable-simd";

const ESBUILD: &str = "esbuild --bundle --minify --target=es2022 --charset=ascii --log-level=warning --loader:.gz=base64";

const BANNER: &str =
    "--banner:js=/*! Ten Steps, MIT OR Apache-2.0. Includes Preact, MIT, (c) Jason Miller. */";

/// Sets up and writes all of `dist/`.
pub fn site() -> Result<()> {
    setup::build_tools()?;
    wasm("game", "")?;
    wasm("core", "group")?;
    wasm("full", "full")?;
    if Path::new("dist").exists() {
        fs::remove_dir_all("dist")?;
    }
    scripts()?;
    declarations()?;
    pages::write()
}

/// Builds one wasm module with its glue, and packs it for inlining.
fn wasm(name: &str, features: &str) -> Result<()> {
    let mut build = command("cargo build --package ten-steps-wasm --profile web --target");
    // No size budget covers the full module, and its kernels need inlining and unrolling.
    let (level, tuned) =
        if name == "full" { ("-O3", &["engine", "wasm"][..]) } else { ("-Oz", &[][..]) };
    build
        .args([WASM_TARGET, "--features", features])
        .args(
            tuned
                .iter()
                .map(|part| format!("--config=profile.web.package.ten-steps-{part}.opt-level=3")),
        )
        .env("CARGO_ENCODED_RUSTFLAGS", hide_local_paths())
        .run()?;
    let built = target_dir().join(WASM_TARGET).join("web/ten_steps_wasm.wasm");
    let file = |suffix: &str| Path::new(GENERATED).join(format!("{name}{suffix}"));

    let stamp = fingerprint(&(fs::read(&built)?, WASM_OPT));
    if fs::read_to_string(file(".stamp")).is_ok_and(|last| last == stamp) {
        return Ok(());
    }
    let mut glue = Bindgen::new();
    glue.input_path(&built)
        .out_name(name)
        .web(true)?
        .typescript(true)
        .omit_default_module_path(true)
        .generate(GENERATED)?;
    node_tool(WASM_OPT).arg(level).arg(file("_bg.wasm")).arg("-o").arg(file(".wasm")).run()?;

    // Base64 of raw wasm compresses badly in transit; base64 of gzip costs almost nothing.
    let effort = zopfli::Options {
        iteration_count: NonZeroU64::MIN.saturating_add(2),
        ..zopfli::Options::default()
    };
    zopfli::compress(
        effort,
        zopfli::Format::Gzip,
        &fs::read(file(".wasm"))?[..],
        fs::File::create(file(".wasm.gz"))?,
    )?;
    Ok(fs::write(file(".stamp"), stamp)?)
}

/// Panic messages name source files, and a published build should not name this machine's folders.
fn hide_local_paths() -> String {
    let home = std::env::var_os("CARGO_HOME")
        .map(PathBuf::from)
        .or_else(|| Some(std::env::home_dir()?.join(".cargo")));
    let registries =
        fs::read_dir(home.unwrap_or_default().join("registry/src")).into_iter().flatten().flatten();
    let flags =
        registries.map(|registry| format!("--remap-path-prefix={}=", registry.path().display()));
    flags.collect::<Vec<_>>().join("\x1f")
}

fn scripts() -> Result<()> {
    let inlined = [
        "element=www/element/styles/index.css",
        "builder=www/share/builder.css",
        "exhibits=www/extras/exhibits.css",
        "core-worker=www/engine/core-worker.ts",
        "full-worker=www/extras/full-worker.ts",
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
        .args(["--outdir=dist", "--format=esm", "engine=www/engine/index.ts"])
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
            "ten-steps=www/element/index.ts",
            "embed=www/embed/main.ts",
        ])
        .run()?;
    // Our own page declares UTF-8. A host's may not, so the other scripts keep to ASCII.
    let site = ["--charset=utf8", BANNER, "site=www/site/main.ts", "site=www/site/site.css"];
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
    Ok(fs::write("dist/engine.d.ts", "export * from \"./types/engine/index.js\";\n")?)
}

pub fn fingerprint(contents: &impl Hash) -> String {
    let mut hasher = DefaultHasher::new();
    contents.hash(&mut hasher);
    format!("{:016x}", hasher.finish())
}
