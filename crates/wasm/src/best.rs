//! The `best` and `bestScores` functions.

use crate::arguments::{BestOptions, NumberOrText, Options, text};
use crate::reply::{Reply, ReplyList, reply, reply_list};
use ten_steps_engine::error::InField;
use ten_steps_engine::report::{self, BestScore};
use ten_steps_engine::solver::MAX_STEPS;
use ten_steps_engine::study::BestText;
use ten_steps_engine::text::number_in;
use ten_steps_engine::{ErrorKind, Study};
use wasm_bindgen::prelude::*;

const NAMES: &[&str] =
    &["size", "start", "steps", "clicks", "cells", "atLeast", "timeLimit", "onProgress", "table"];

#[wasm_bindgen(typescript_custom_section)]
const OPTIONS: &str = r#"
export interface BestOptions {
    size?: string | number;
    start?: string;
    /** The clicks in all: up to 1,000 for a search, or 10⁹ from the table. */
    steps: number | string;
    /** Clicks already made, which count towards `steps`. */
    clicks?: ClickList;
    /** The only dials that may be clicked. */
    cells?: ClickList;
    /** Count the plays with at least this many turns. */
    atLeast?: number;
    /** In milliseconds, 60,000 by default. Past it the best so far comes back unproven. */
    timeLimit?: number;
    /** Hears a rough share done. Returning false, or throwing, stops the search. */
    onProgress?: (done: number) => boolean | void;
    /** False searches even on 5x5 from all-up, where a shipped table has the answer. */
    table?: boolean;
}"#;

/// The best plays of a game, by exact search. It blocks, so give long searches to a worker.
#[wasm_bindgen]
pub fn best(options: &BestOptions) -> Reply<report::Best> {
    let options = Options::new(options, NAMES)?;
    let steps = options.text("steps")?.ok_or_else(|| ErrorKind::OneOf.with(&[&"steps"]))?;
    let text = BestText {
        steps,
        clicks: options.text("clicks")?,
        cells: options.text("cells")?,
        at_least: options.text("atLeast")?,
        no_table: options.value("table").is_some_and(|table| table.is_falsy()),
    };
    let study = Study::of_board(&options.setup()?, &[])?;
    reply(&study.best_plays(&text, 1, &mut options.progress()?)?)
}

/// The best score on 5×5 from all-up, and the greedy one, for each number of clicks up to 1,000.
#[wasm_bindgen(js_name = bestScores)]
pub fn best_scores(steps: &NumberOrText) -> ReplyList<BestScore> {
    let steps = text(steps).and_then(|steps| number_in(&steps, 1..=MAX_STEPS)).in_field("steps")?;
    reply_list(&BestScore::up_to(steps)?)
}
