//! A game's options, as typed.

use crate::clicks::MAX_CLICKS;
use crate::error::InField;
use crate::{Board, Result, Setup, Size};

/// The largest whole number that JSON carries exactly.
const MAX_TARGET: u64 = (1 << 53) - 1;

/// An unchecked setup.
#[derive(Clone, Debug, Default)]
pub struct SetupText {
    /// Rows by columns. 5x5 unless a start implies another.
    pub size: Option<String>,
    /// The board to start from. All up by default.
    pub start: Option<String>,
    /// The click limit. None by default.
    pub steps: Option<String>,
    /// The degrees to reach. 10,000 by default where there is a limit.
    pub target: Option<String>,
    /// Whether the first row of a table of counts is a header, where it could be.
    pub header: Option<bool>,
}

impl SetupText {
    /// The start, if a size or a board was given.
    pub fn given_start(&self) -> Result<Option<Board>> {
        let size = self.size.as_deref().map(super::size).transpose().in_field("size")?;
        let start = self.start.as_deref().map(super::board).transpose().in_field("start")?;
        if let (Some(size), Some(start)) = (size, &start) {
            size.expect(start.size()).in_field("start")?;
        }
        Ok(start.or(size.map(Board::all_up)))
    }

    /// Checks every option.
    pub fn read(&self) -> Result<Setup> {
        let start = self.given_start()?.unwrap_or_else(|| Board::all_up(Size::CLASSIC));
        let steps = self.steps.as_deref().map(|steps| super::number_in(steps, 1..=MAX_CLICKS));
        let steps = steps.transpose().in_field("steps")?;
        let degrees = |text: &str| {
            super::number_in(text.trim().trim_end_matches(['°', 'º', '度']), 1..=MAX_TARGET)
        };
        let target = self.target.as_deref().map(degrees).transpose().in_field("target")?;
        Ok(Setup { start, steps, target: target.or(steps.map(|_| Setup::USUAL_TARGET)) })
    }
}
