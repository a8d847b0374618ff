//! The engine's reading of a typed number, for attributes that it does not otherwise see.

use crate::arguments::{NumberOrText, text, whole};
use crate::reply::Fallible;
use js_sys::Number;
use ten_steps_engine::text::number_in;
use wasm_bindgen::prelude::*;

/// Reads a whole number such as `10,000` or `3e7`, and checks that it is from `least` to `most`.
#[wasm_bindgen(js_name = readNumber)]
pub fn read_number(typed: &NumberOrText, least: &Number, most: &Number) -> Fallible<f64> {
    let most = whole(most, "most")?.min(js_sys::Number::MAX_SAFE_INTEGER as u64);
    Ok(number_in(&text(typed)?, whole(least, "least")?..=most)? as f64)
}
