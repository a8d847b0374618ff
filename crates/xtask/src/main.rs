//! The project's tasks: `cargo xtask serve`, `build`, `test`, `bench`, `table` and `records`.
//!
//! ```sh
//! cargo xtask build   # writes dist/
//! ```

mod build;
mod checks;
mod dist;
mod files;
mod look;
mod pages;
mod programs;
mod selection;
mod serve;
mod server;
mod service_worker;
mod setup;
mod shell;
mod tables;
mod wasm;
mod watch;

use anyhow::{Context, Result, bail};
use std::process::ExitCode;

const USAGE: &str = "usage: cargo xtask <task>
  serve [--port N]  set up, build, serve on loopback, and rebuild on change
  build             write dist/
  test [NAME...]    set up and run every check, or a part (browser) or a test file (lab)
  bench [NAME...]   measure speed and size
  table             generate the tables of the classic game and the daily board again
  records MINUTES   go on proving the best plays of 5x5";

fn main() -> ExitCode {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    match run(&arguments.iter().map(String::as_str).collect::<Vec<_>>()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("{error:#}");
            ExitCode::FAILURE
        }
    }
}

fn run(arguments: &[&str]) -> Result<()> {
    std::env::set_current_dir(shell::root())?;
    match arguments {
        ["build"] => build::site(),
        ["serve"] => serve::site(None),
        ["serve", "--port", port] => {
            let port = port.parse().with_context(|| format!("“{port}” is not a port number"))?;
            serve::site(Some(port))
        }
        ["test", names @ ..] => checks::test(names),
        ["bench", names @ ..] => checks::bench(names),
        ["table"] => tables::solved(),
        ["records", minutes] => tables::records(minutes),
        ["help" | "--help" | "-h"] => {
            println!("{USAGE}");
            Ok(())
        }
        _ => bail!(USAGE),
    }
}
