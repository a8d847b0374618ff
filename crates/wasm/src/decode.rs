//! The `decode` function.

use crate::reply::Fallible;
use js_sys::Uint8Array;
use ten_steps_engine::ErrorKind;
use ten_steps_engine::text::{self, MAX_TEXT};
use wasm_bindgen::prelude::*;

/// A file's bytes as text: UTF-8, or the UTF-16 that a byte order mark announces. At most 1 MB.
#[wasm_bindgen]
pub fn decode(
    #[wasm_bindgen(unchecked_param_type = "Uint8Array")] bytes: JsValue,
) -> Fallible<String> {
    let bytes: Uint8Array =
        bytes.dyn_into().map_err(|_| ten_steps_engine::Error::from(ErrorKind::Encoding))?;
    // One byte past the limit is enough to be refused, and wasm memory never shrinks.
    Ok(text::decode(&bytes.subarray(0, MAX_TEXT as u32 + 1).to_vec())?)
}
