//! The `explain` function, which words an error when it is shown.

use crate::arguments::{text, whole};
use crate::reply::MESSAGES;
use js_sys::{Array, Reflect};
use wasm_bindgen::prelude::*;

/// An error's message with its line but without its field, in `en` or `zh`, and otherwise in
/// English. Undefined if the code is not one of the engine's.
#[wasm_bindgen]
pub fn explain(
    #[wasm_bindgen(
        unchecked_param_type = "{ code: string; details: readonly string[]; line?: number | undefined }"
    )]
    problem: JsValue,
    #[wasm_bindgen(unchecked_param_type = "string")] language: JsValue,
) -> Option<String> {
    let part = |name: &str| Reflect::get(&problem, &name.into()).unwrap_or_default();
    let details = part("details").dyn_into::<Array>().unwrap_or_default();
    let details: Vec<String> =
        details.iter().map(|detail| text(&detail).unwrap_or_default()).collect();
    let line = whole(&part("line"), "line").ok().and_then(|line| line.try_into().ok());
    MESSAGES.explain(
        &part("code").as_string()?,
        &details,
        line,
        &language.as_string().unwrap_or_default(),
    )
}
