//! Serving the site, and building it again when its sources change.

use crate::server::{self, Site};
use crate::watch::{Stale, Watcher};
use crate::{build, shell};
use anyhow::{Result, bail};
use std::path::Path;
use std::sync::{Arc, Mutex};

/// Serves the last build that succeeded, until interrupted.
pub fn site(port: Option<u16>) -> Result<()> {
    // Made first, so that an edit during the first build is noticed.
    let mut watcher = Watcher::new(shell::root());
    let served = Arc::new(Mutex::new(built_by(build::site)?));
    let address = server::start(port, Arc::clone(&served))?;
    println!("Ten Steps is at {address} (edits rebuild it, and Ctrl+C stops it)");

    let mut stale = Stale::Page;
    loop {
        // What a failed build left undone is still owed, whatever is edited next.
        stale = stale.max(watcher.wait());
        eprintln!();
        match rebuild(stale, &served) {
            Ok(()) => {
                stale = Stale::Page;
                println!("Rebuilt. Reload {address}");
            }
            Err(error) => eprintln!("{error:#}\nThe last good build is still at {address}"),
        }
    }
}

fn rebuild(stale: Stale, served: &Mutex<Site>) -> Result<()> {
    let lock = || served.lock().expect("the server does not panic");
    match stale {
        // Requests wait for this short build, so that a reload just after saving shows the edit.
        Stale::Page => {
            let mut held = lock();
            *held = built_by(build::page)?;
        }
        Stale::Site => {
            let site = built_by(build::site)?;
            *lock() = site;
        }
        Stale::Tasks => {
            bail!("The tasks' own code has changed, so start `cargo xtask serve` again.")
        }
    }
    Ok(())
}

fn built_by(build: fn() -> Result<()>) -> Result<Site> {
    build()?;
    Site::read(Path::new("dist"))
}
