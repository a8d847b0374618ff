//! The `best` function.

use crate::arguments::{Options, whole};
use crate::reply::{Reply, reply};
use crate::shapes;
use js_sys::{Date, Function};
use ten_steps_engine::ErrorKind;
use ten_steps_engine::study::BestText;
use wasm_bindgen::prelude::*;

const USUAL_LIMIT_MILLISECONDS: u64 = 60_000;

#[wasm_bindgen(typescript_custom_section)]
const OPTIONS: &str = r#"
export interface BestOptions {
    size?: string | number;
    start?: string;
    /** The clicks in all, up to 1,000. */
    steps: number | string;
    /** Clicks already made, which count towards `steps`. */
    clicks?: ClickList;
    /** Count the plays with at least this many turns. */
    atLeast?: number;
    /** In milliseconds, 60,000 by default. Past it the best so far comes back unproven. */
    timeLimit?: number;
    /** Hears a rough share done. Returning false, or throwing, stops the search. */
    onProgress?: (done: number) => boolean | void;
    /** False uses no stored answers. There are none, so every answer is searched for. */
    table?: boolean;
}"#;

/// The best plays of a game, by exact search. It blocks, so give long searches to a worker.
#[wasm_bindgen]
pub fn best(
    #[wasm_bindgen(unchecked_param_type = "BestOptions")] options: JsValue,
) -> Reply<shapes::Best> {
    let options = Options::new(
        &options,
        &["size", "start", "steps", "clicks", "atLeast", "timeLimit", "onProgress", "table"],
    )?;
    let steps = options.text("steps")?.ok_or_else(|| ErrorKind::OneOf.with(&[&"steps"]))?;
    let text =
        BestText { steps, clicks: options.text("clicks")?, at_least: options.text("atLeast")? };
    let limit = options
        .value("timeLimit")
        .map_or(Ok(USUAL_LIMIT_MILLISECONDS), |limit| whole(&limit, "timeLimit"))?;
    let listener =
        options.value("onProgress").and_then(|listener| listener.dyn_into::<Function>().ok());
    let deadline = Date::now() + limit as f64;
    let mut go_on = |done: f64| {
        let heard =
            listener.as_ref().map(|listener| listener.call1(&JsValue::UNDEFINED, &done.into()));
        heard.is_none_or(|heard| heard.is_ok_and(|answer| answer != JsValue::FALSE))
            && Date::now() < deadline
    };
    reply(&options.study(&[])?.best(&text, 1, &mut go_on)?)
}
