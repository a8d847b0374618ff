//! The progress bar, which draws only on a terminal.

use crate::Failure;
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

const PARTS: u64 = 1000;

/// It clears itself when dropped.
pub struct Progress(ProgressBar);

impl Progress {
    pub fn new() -> Result<Self, Failure> {
        let style = ProgressStyle::with_template("{wide_bar} {percent}% {elapsed}")?;
        Ok(Self(ProgressBar::new(PARTS).with_style(style).with_finish(ProgressFinish::AndClear)))
    }

    /// An estimate may go back, but the bar does not.
    pub fn show(&self, done: f64) {
        self.0.set_position(self.0.position().max((done * PARTS as f64) as u64));
    }
}
