//! Running other programs.

use anyhow::{Context, Result, ensure};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Instant;

/// The top of the checkout.
pub fn root() -> PathBuf {
    let manifest =
        std::env::var_os("CARGO_MANIFEST_DIR").unwrap_or_else(|| env!("CARGO_MANIFEST_DIR").into());
    Path::new(&manifest).ancestors().nth(2).map(Path::to_owned).unwrap_or_default()
}

/// Where Cargo builds.
pub fn target_dir() -> PathBuf {
    std::env::var_os("CARGO_TARGET_DIR").map_or_else(|| "target".into(), PathBuf::from)
}

/// A command from words split by spaces. Add paths with [`Command::arg`].
pub fn command(line: &str) -> Command {
    let mut words = line.split_whitespace();
    let program = words.next().unwrap_or_default();
    let mut command = match program {
        "npm" if cfg!(windows) => Command::new("npm.cmd"),
        _ => Command::new(program),
    };
    command.args(words);
    command
}

/// A command from a development package.
pub fn node_tool(line: &str) -> Command {
    let (tool, arguments) = line.split_once(' ').unwrap_or((line, ""));
    let file = if cfg!(windows) { format!("{tool}.cmd") } else { tool.to_owned() };
    let mut command = Command::new(Path::new("node_modules").join(".bin").join(file));
    command.args(arguments.split_whitespace());
    command
}

/// Says what is being done, and then how long it took.
pub fn step<T>(name: &str, work: impl FnOnce() -> Result<T>) -> Result<T> {
    eprintln!("{name}…");
    let start = Instant::now();
    let result = work().with_context(|| name.to_owned())?;
    eprintln!("{name} took {:.1} s", start.elapsed().as_secs_f32());
    Ok(result)
}

/// Running a command so that failure is an error that names it.
pub trait Run {
    /// Lets it print as it goes.
    fn run(&mut self) -> Result<()>;

    /// Returns what it prints.
    fn read(&mut self) -> Result<String>;
}

impl Run for Command {
    fn run(&mut self) -> Result<()> {
        let status =
            self.status().with_context(|| format!("could not start `{}`", describe(self)))?;
        ensure!(status.success(), "`{}` failed", describe(self));
        Ok(())
    }

    fn read(&mut self) -> Result<String> {
        let output = self.stderr(Stdio::inherit()).output();
        let output = output.with_context(|| format!("could not start `{}`", describe(self)))?;
        ensure!(output.status.success(), "`{}` failed", describe(self));
        Ok(String::from_utf8(output.stdout)?)
    }
}

fn describe(command: &Command) -> String {
    let words = [command.get_program()].into_iter().chain(command.get_args());
    words.map(|word| word.to_string_lossy()).collect::<Vec<_>>().join(" ")
}

/// Where a program is on PATH.
pub fn on_path(name: &str) -> Option<PathBuf> {
    let file = format!("{name}{}", std::env::consts::EXE_SUFFIX);
    let folders = std::env::var_os("PATH")?;
    std::env::split_paths(&folders).map(|folder| folder.join(&file)).find(|path| path.is_file())
}
