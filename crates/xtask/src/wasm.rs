//! From the crates to wasm modules with their glue, in `www/generated`.

use crate::files;
use crate::setup::WASM_TARGET;
use crate::shell::{Run, command, node_tool, target_dir};
use anyhow::{Result, anyhow};
use lzma_rust2::{LzmaOptions, LzmaWriter};
use std::collections::HashMap;
use std::fs;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::io::Write;
use std::path::{Path, PathBuf};
use wasm_bindgen_cli_support::Bindgen;

pub const GENERATED: &str = "www/generated";

/// A stripped build no longer says which features it uses, so wasm-opt is told. The lowest
/// kilobyte is the far end of the stack, and giving it up lets constant offsets join their loads.
/// Inlining functions that have one caller makes the modules compress worse.
const WASM_OPT: &str = "wasm-opt --strip-debug --strip-producers --strip-target-features \
    --low-memory-unused --one-caller-inline-max-function-size=0 \
    --enable-bulk-memory --enable-multivalue \
    --enable-mutable-globals --enable-nontrapping-float-to-int --enable-reference-types --enable-sign-ext";

const WASM_OPT_VERSION: &str = "node_modules/binaryen/package.json";

/// Everything that a module's bytes depend on, apart from the compiler.
const SOURCES: [&str; 9] = [
    "Cargo.toml",
    "Cargo.lock",
    WASM_OPT_VERSION,
    "crates/engine/Cargo.toml",
    "crates/engine/data",
    "crates/engine/src",
    "crates/wasm/Cargo.toml",
    "crates/wasm/src",
    "crates/xtask/src/wasm.rs",
];

/// One build of the bindings, named after its feature.
struct Module {
    name: &'static str,
    /// The engine's `opt-level`: 3 for speed, `z` for size, or `s` between them.
    level: &'static str,
    /// Whether it holds a kernel that needs SIMD.
    simd: bool,
    /// wasm-opt's level.
    shrinking: &'static str,
}

/// The slowest to pack comes first, so that little is left to wait for after the last compiles.
/// No page fetches `full`, and `-O3` would take twice as long to make it under 1% smaller.
const MODULES: [Module; 8] = [
    Module { name: "full", level: "3", simd: true, shrinking: "-O1" },
    Module { name: "piles", level: "3", simd: true, shrinking: "-O3" },
    Module { name: "graph", level: "'s'", simd: false, shrinking: "-Oz" },
    Module { name: "algebra", level: "'z'", simd: false, shrinking: "-Oz" },
    Module { name: "core", level: "'z'", simd: false, shrinking: "-Oz" },
    Module { name: "pictures", level: "'z'", simd: false, shrinking: "-Oz" },
    Module { name: "solver", level: "'s'", simd: true, shrinking: "-Oz" },
    Module { name: "game", level: "'z'", simd: false, shrinking: "-Oz" },
];

/// Writes the modules. They take minutes, so they are kept in Cargo's target folder under
/// their sources' fingerprint, where any checkout that shares that folder finds them.
pub fn modules() -> Result<()> {
    let mut sources = vec![command("rustc --version").read()?.into_bytes()];
    for path in SOURCES.iter().flat_map(|source| files::under(Path::new(source))) {
        sources.extend([path.as_os_str().as_encoded_bytes().to_vec(), fs::read(&path)?]);
    }
    let (wanted, kept) = (fingerprint(&sources), target_dir().join("modules"));
    let stamp = kept.with_extension("stamp");
    if !kept.exists() || !fs::read_to_string(&stamp).is_ok_and(|last| last == wanted) {
        fs::create_dir_all(&kept)?;
        fs::write(&stamp, "")?;
        build_all(&kept)?;
        fs::write(&stamp, wanted)?;
    }
    fs::create_dir_all(GENERATED)?;
    for entry in fs::read_dir(kept)? {
        let entry = entry?;
        fs::copy(entry.path(), Path::new(GENERATED).join(entry.file_name()))?;
    }
    Ok(())
}

/// Linking leaves a core idle, so each module is packed while the next compiles.
fn build_all(folder: &Path) -> Result<()> {
    std::thread::scope(|scope| {
        let mut packing = Vec::new();
        for module in &MODULES {
            let wasm = compile(module)?;
            packing.push(scope.spawn(move || pack(module, wasm, folder)));
        }
        packing
            .into_iter()
            .try_for_each(|job| job.join().map_err(|_| anyhow!("packing panicked"))?)
    })
}

/// Code is generated at link time, so SIMD is asked for there alone, and all modules share one build
/// of the dependencies. Linking at level 3 would add an eighth to the size and nothing to the speed.
fn compile(module: &Module) -> Result<Vec<u8>> {
    let mut build = command("cargo rustc --package ten-steps-wasm --profile web --target");
    build.args([WASM_TARGET, "--features", module.name]);
    if module.level != "'z'" {
        let level = "--config=profile.web.package.ten-steps-engine.opt-level";
        build.arg(format!("{level}={}", module.level));
    }
    if module.level == "3" {
        build.arg("--config=profile.web.package.ten-steps-wasm.opt-level='s'");
    }
    if module.simd {
        build.args(["--", "-Ctarget-feature=+simd128"]);
    }
    build.env("CARGO_ENCODED_RUSTFLAGS", hide_local_paths().join("\x1f")).run()?;
    Ok(fs::read(target_dir().join(WASM_TARGET).join("web/ten_steps_wasm.wasm"))?)
}

/// Writes a module's glue, and shrinks it for inlining.
fn pack(
    &Module { name, simd, shrinking, .. }: &Module,
    wasm: Vec<u8>,
    folder: &Path,
) -> Result<()> {
    let file = |suffix: &str| folder.join(format!("{name}{suffix}"));
    let stamp = fingerprint(&(&wasm, fs::read(WASM_OPT_VERSION)?, include_str!("wasm.rs")));
    if fs::read_to_string(file(".stamp")).is_ok_and(|last| last == stamp) {
        return Ok(());
    }
    let mut glue = Bindgen::new();
    glue.input_bytes(name, wasm)
        .out_name(name)
        .web(true)?
        .typescript(true)
        .omit_default_module_path(true)
        .generate(folder)?;
    let mut shrink = node_tool(WASM_OPT);
    shrink.args([shrinking, "--minify-imports-and-exports-and-modules"]);
    // Allowed SIMD, wasm-opt would use it for short copies even in a module that has none.
    shrink.args(simd.then_some("--enable-simd"));
    let names = shrink.arg(file("_bg.wasm")).arg("-o").arg(file(".wasm")).read()?;
    fs::write(file(".js"), renamed(fs::read_to_string(file(".js"))?, &names))?;

    // These are the settings that www/wasm/unpack.ts reads.
    let (shrunk, options) = (fs::read(file(".wasm"))?, LzmaOptions::with_preset(6));
    let options = LzmaOptions { lc: 3, lp: 0, pb: 0, nice_len: 273, ..options };
    let packed = fs::File::create(file(".wasm.lzma"))?;
    let mut writer = LzmaWriter::new_use_header(packed, &options, Some(shrunk.len() as u64))?;
    writer.write_all(&shrunk)?;
    writer.finish()?;
    Ok(fs::write(file(".stamp"), stamp)?)
}

/// The glue with the short names that wasm-opt lists, one to a line. The long ones hold hashes,
/// which do not compress.
fn renamed(mut glue: String, names: &str) -> String {
    let mut exports = HashMap::new();
    for line in names.lines() {
        match line.split('"').skip(1).step_by(2).collect::<Vec<_>>()[..] {
            [module, long, short] => {
                glue = glue.replace(module, "a").replace(&format!("{long}:"), &format!("{short}:"));
            }
            [long, short] => drop(exports.insert(long, short)),
            _ => {}
        }
    }
    let ends_word = |it: char| !it.is_alphanumeric() && it != '_';
    let mut before = "";
    glue.split_inclusive(ends_word)
        .map(|word| {
            let name = word.trim_end_matches(ends_word);
            let short = exports.get(name).filter(|_| before == "wasm.");
            before = word;
            short.map_or_else(|| word.to_owned(), |short| word.replacen(name, short, 1))
        })
        .collect()
}

/// Panic messages name source files, and a published build should not name this machine's folders.
fn hide_local_paths() -> Vec<String> {
    let home = std::env::var_os("CARGO_HOME")
        .map(PathBuf::from)
        .or_else(|| Some(std::env::home_dir()?.join(".cargo")));
    let registries =
        fs::read_dir(home.unwrap_or_default().join("registry/src")).into_iter().flatten().flatten();
    registries
        .map(|registry| format!("--remap-path-prefix={}=", registry.path().display()))
        .collect()
}

pub fn fingerprint(contents: &impl Hash) -> String {
    let mut hasher = DefaultHasher::new();
    contents.hash(&mut hasher);
    format!("{:016x}", hasher.finish())
}
