//! The part of the `Level` class that makes puzzles.

use crate::arguments::{ClickList, clicks_on, text};
use crate::level::Level;
use crate::reply::{Fallible, Reply, reply};
use js_sys::JsString;
use ten_steps_engine::error::InField;
use ten_steps_engine::{self as engine, game};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
impl Level {
    /// The puzzle that some clicks set from a start: a riddle, or else their score to beat. There is
    /// none if they change nothing. `cells` are the only dials that may be clicked.
    pub fn make(
        start: &JsString,
        clicks: &ClickList,
        riddle: bool,
        cells: Option<String>,
    ) -> Fallible<Option<Level>> {
        let start = text(start).and_then(|start| engine::text::board(&start)).in_field("start")?;
        let clicks = clicks_on(start.size(), clicks)?;
        let rules = game::Rules::read(start.size(), cells.as_deref(), None)?;
        Ok(game::Level::make(start, rules.cells, &clicks, riddle)?.map(Self))
    }

    /// The most rows or columns of a made puzzle.
    #[wasm_bindgen(js_name = longestSide)]
    pub fn longest_side() -> usize {
        game::MADE_SIDE
    }

    /// The most clicks of a made puzzle.
    #[wasm_bindgen(js_name = mostClicks)]
    pub fn most_clicks() -> usize {
        game::MADE_CLICKS as usize
    }

    /// A made riddle's answers and grade, or a made score to beat. Other levels have zeros.
    pub fn verdict(&self) -> Reply<game::Verdict> {
        reply(&self.0.verdict().unwrap_or(game::Verdict { answers: 0, grade: 0, to_beat: 0 }))
    }
}
