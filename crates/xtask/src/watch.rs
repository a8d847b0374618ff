//! Noticing edits to the sources, by their modification times.

use crate::files;
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

const POLL_INTERVAL: Duration = Duration::from_millis(150);

/// What an edit puts out of date. Each includes those before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Stale {
    /// The scripts, styles and pages.
    Page,
    /// All of `dist/`.
    Site,
    /// This very program.
    Tasks,
}

const SOURCES: [(&str, Stale); 15] = [
    ("www", Stale::Page),
    ("index.html", Stale::Page),
    ("tsconfig.json", Stale::Page),
    ("crates/xtask/bundle", Stale::Page),
    ("Cargo.toml", Stale::Site),
    ("Cargo.lock", Stale::Site),
    ("package-lock.json", Stale::Site),
    ("tsconfig.types.json", Stale::Site),
    ("crates/engine/Cargo.toml", Stale::Site),
    ("crates/engine/data", Stale::Site),
    ("crates/engine/src", Stale::Site),
    ("crates/wasm/Cargo.toml", Stale::Site),
    ("crates/wasm/src", Stale::Site),
    ("crates/xtask/Cargo.toml", Stale::Tasks),
    ("crates/xtask/src", Stale::Tasks),
];

/// Each source's time and length. The length tells apart two saves within one tick of the clock.
type Stamps = BTreeMap<PathBuf, (SystemTime, u64)>;

/// Remembers the sources as they last were.
pub struct Watcher {
    root: PathBuf,
    seen: Stamps,
}

impl Watcher {
    pub fn new(root: PathBuf) -> Self {
        Self { seen: stamps(&root), root }
    }

    /// Waits for edits and then for a pause in them, since files are often saved together.
    pub fn wait(&mut self) -> Stale {
        let mut stale = None;
        loop {
            std::thread::sleep(POLL_INTERVAL);
            match (stale, self.poll()) {
                (Some(settled), None) => return settled,
                (_, latest) => stale = stale.max(latest),
            }
        }
    }

    /// What the files added, changed or removed since the last look put out of date.
    fn poll(&mut self) -> Option<Stale> {
        let before = std::mem::replace(&mut self.seen, stamps(&self.root));
        let paths = before.keys().chain(self.seen.keys());
        let edited = paths.filter(|&path| before.get(path) != self.seen.get(path));
        edited.filter_map(|path| made_stale_by(path.strip_prefix(&self.root).ok()?)).max()
    }
}

fn stamps(root: &Path) -> Stamps {
    let stamp = |path: PathBuf| {
        let metadata = path.metadata().ok()?;
        Some((path, (metadata.modified().ok()?, metadata.len())))
    };
    SOURCES
        .iter()
        .flat_map(|(source, _)| files::under(&root.join(source)))
        .filter_map(stamp)
        .collect()
}

fn made_stale_by(path: &Path) -> Option<Stale> {
    let name = path.file_name()?.to_string_lossy();
    let is_editors_own = name.starts_with(['.', '#']) || name.ends_with('~');
    if is_editors_own || path.starts_with(crate::wasm::GENERATED) {
        return None;
    }
    SOURCES.iter().find(|(source, _)| path.starts_with(source)).map(|&(_, stale)| stale)
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::fs;

    /// A watcher over a folder of its own.
    struct Checkout(Watcher);

    impl Checkout {
        fn new(name: &str) -> Self {
            let folder = format!("ten-steps-{name}-{}", std::process::id());
            Self(Watcher::new(std::env::temp_dir().join(folder)))
        }

        fn write(&self, file: &str, text: &str) -> PathBuf {
            let path = self.0.root.join(file);
            fs::create_dir_all(path.parent().unwrap()).unwrap();
            fs::write(&path, text).unwrap();
            path
        }
    }

    impl Drop for Checkout {
        fn drop(&mut self) {
            let _ = fs::remove_dir_all(&self.0.root);
        }
    }

    #[test]
    fn each_file_calls_for_no_more_than_it_affects() {
        let mut checkout = Checkout::new("kinds");
        for (file, stale) in [
            ("www/site/menu.ts", Some(Stale::Page)),
            ("index.html", Some(Stale::Page)),
            ("crates/xtask/bundle/scripts.js", Some(Stale::Page)),
            ("crates/engine/src/game/mod.rs", Some(Stale::Site)),
            ("Cargo.lock", Some(Stale::Site)),
            ("crates/xtask/src/build.rs", Some(Stale::Tasks)),
            ("www/generated/full.js", None),
            ("www/site/.menu.ts.swp", None),
            ("www/site/menu.ts~", None),
            ("crates/engine/tests/game.rs", None),
            ("dist/index.html", None),
        ] {
            checkout.write(file, "");
            assert_eq!(checkout.0.poll(), stale, "{file}");
        }
    }

    #[test]
    fn an_edit_an_older_copy_and_a_removal_each_count_once() {
        let mut checkout = Checkout::new("edits");
        let path = checkout.write("www/a.ts", "1");
        checkout.0.poll();
        let edits: [fn(&Path) -> std::io::Result<()>; 3] = [
            |path| fs::write(path, "12"),
            |path| {
                let earlier = SystemTime::now() - Duration::from_secs(3600);
                fs::File::options().write(true).open(path)?.set_modified(earlier)
            },
            |path| fs::remove_file(path),
        ];
        for edit in edits {
            edit(&path).unwrap();
            assert_eq!([checkout.0.poll(), checkout.0.poll()], [Some(Stale::Page), None]);
        }
    }

    #[test]
    fn edits_made_together_call_for_the_widest_build() {
        let mut checkout = Checkout::new("together");
        checkout.write("crates/wasm/src/lib.rs", "");
        checkout.write("www/a.ts", "");
        assert_eq!(checkout.0.wait(), Stale::Site);
    }
}
