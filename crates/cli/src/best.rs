//! The `best` subcommand.

use crate::Failure;
use crate::inputs::{BoardOptions, literal};
use crate::progress::Progress;
use crate::threads::Threads;
use clap::Args;
use std::time::Instant;
use ten_steps_engine::report::Best;
use ten_steps_engine::study::BestText;

#[derive(Args)]
pub struct BestOptions {
    /// The number of clicks: up to 1000 for a search, or 10^9 from the table
    #[arg(long, value_name = "N", allow_hyphen_values = true)]
    steps: String,
    #[command(flatten)]
    board: BoardOptions,
    /// Clicks already made, which count towards --steps
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    clicks: Option<String>,
    /// The only dials that may be clicked, such as "1,1 2,2"
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    cells: Option<String>,
    /// Count the plays with at least this many turns
    #[arg(long, value_name = "TURNS", allow_hyphen_values = true)]
    at_least: Option<String>,
    #[command(flatten)]
    threads: Threads,
    /// Stop after this long with the best so far, marked unproven
    #[arg(long, value_name = "SECONDS", default_value = "60", value_parser = seconds)]
    time_limit: f64,
    /// Search even on 5x5 from all-up, where a shipped table has the answer
    #[arg(long)]
    no_table: bool,
}

fn seconds(text: &str) -> Result<f64, &'static str> {
    text.parse()
        .ok()
        .filter(|&seconds: &f64| seconds > 0.0)
        .ok_or("it is not a positive number of seconds")
}

impl BestOptions {
    pub fn search(self) -> Result<Best, Failure> {
        let threads = self.threads.count();
        let options = BestText {
            steps: self.steps,
            clicks: self.clicks.map(literal).transpose()?,
            cells: self.cells.map(literal).transpose()?,
            at_least: self.at_least,
            no_table: self.no_table,
        };
        let bar = Progress::new()?;
        let began = Instant::now();
        let best = self.board.study(&[])?.best_plays(&options, threads, &mut |done| {
            bar.show(done);
            began.elapsed().as_secs_f64() < self.time_limit
        });
        Ok(best?)
    }
}
