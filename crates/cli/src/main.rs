//! The `ten-steps` command.
//!
//! ```sh
//! ten-steps inverse --clicks 2,2
//! ```

mod answer;
mod arguments;
mod best;
mod euclid;
mod figure;
mod fonts;
mod inputs;
mod layout;
mod piles;
mod progress;
mod show;
mod threads;

use arguments::Cli;
use clap::Parser;
use clap::error::ErrorKind;
use std::io::Write;
use std::process::ExitCode;

/// Whatever stops a command, as the line to print.
type Failure = Box<dyn std::error::Error>;

const BAD_INPUT: u8 = 2;

fn main() -> ExitCode {
    match run() {
        Ok(()) => ExitCode::SUCCESS,
        Err(failure) => {
            eprintln!("ten-steps: {failure}");
            ExitCode::from(BAD_INPUT)
        }
    }
}

fn run() -> Result<(), Failure> {
    let cli = Cli::try_parse().map_err(usage_failure)?;
    let output = answer::answer(cli.command, cli.json)?;
    if output.is_empty() {
        return Ok(());
    }
    match writeln!(std::io::stdout(), "{}", output.trim_end()) {
        // `| head` has all that it wants.
        Err(error) if error.kind() != std::io::ErrorKind::BrokenPipe => Err(error.into()),
        _ => Ok(()),
    }
}

/// Help is printed whole, and any other complaint as one line.
fn usage_failure(error: clap::Error) -> Failure {
    if matches!(
        error.kind(),
        ErrorKind::DisplayHelp
            | ErrorKind::DisplayVersion
            | ErrorKind::DisplayHelpOnMissingArgumentOrSubcommand
    ) {
        error.exit();
    }
    let text = error.to_string();
    let cause = text
        .lines()
        .take_while(|line| !line.starts_with("Usage:") && !line.starts_with("For more"));
    let cause: Vec<&str> = cause.map(str::trim).filter(|line| !line.is_empty()).collect();
    format!("{} (see --help)", cause.join(" ").trim_start_matches("error: ").replace(" tip:", ";"))
        .into()
}
