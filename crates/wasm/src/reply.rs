//! Answers and errors on their way out to JavaScript.

use serde::Serialize;
use serde_wasm_bindgen::Serializer;
use ten_steps_engine::error::Messages;
use ten_steps_engine::{Error, ErrorKind};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

/// A module carries the words for the errors that it can raise.
pub const MESSAGES: Messages =
    if cfg!(any(feature = "graph", feature = "piles", feature = "pictures")) {
        Messages::ALL
    } else {
        Messages::OF_BOARDS
    };

/// What a fallible binding returns.
pub type Fallible<T> = Result<T, Refusal>;

/// An answer that TypeScript knows as `T`.
pub type Reply<T> = Fallible<Ts<T>>;

/// An answer that TypeScript knows as `T[]`.
pub type ReplyList<T> = Fallible<Vec<Ts<T>>>;

/// Becomes an `Error` with `code`, `details`, `field` and `line`, and the Chinese message as `chinese`.
/// Text with several readings adds `readings`, and an error that `game` cannot explain adds `words`.
pub struct Refusal(Error);

impl From<Error> for Refusal {
    fn from(error: Error) -> Self {
        Self(error)
    }
}

impl From<Refusal> for JsValue {
    fn from(Refusal(error): Refusal) -> Self {
        let thrown = js_sys::Error::new(&MESSAGES.message(&error, "en"));
        let details: js_sys::Array = error.details().iter().map(JsValue::from).collect();
        for (key, value) in [
            ("code", MESSAGES.code(error.kind()).into()),
            ("chinese", MESSAGES.message(&error, "zh").into()),
            ("details", details.into()),
            ("field", error.field().into()),
            ("line", JsValue::from(error.line())),
        ] {
            set(&thrown, key, &value);
        }
        #[cfg(any(feature = "core", feature = "graph"))]
        if let Ok(readings) = error.readings().serialize(&Serializer::json_compatible())
            && !error.readings().is_empty()
        {
            set(&thrown, "readings", &readings);
        }
        #[cfg(any(feature = "graph", feature = "piles", feature = "pictures"))]
        if Messages::OF_BOARDS.code(error.kind()).is_none() {
            let words = js_sys::Object::new();
            for language in ["en", "zh"] {
                let text = MESSAGES.explain(error.code(), error.details(), error.line(), language);
                set(&words, language, &text.into());
            }
            set(&thrown, "words", &words);
        }
        thrown.into()
    }
}

/// Adds a property to a new object, which cannot fail.
pub fn set(object: &JsValue, key: &str, value: &JsValue) {
    let _ = js_sys::Reflect::set(object, &key.into(), value);
}

/// A report as a plain JavaScript value, under its own type.
pub fn reply<T: Tsify + Serialize>(report: &T) -> Reply<T> {
    let plain = report.serialize(&Serializer::json_compatible());
    plain.map(Ts::new_unchecked).map_err(|_| Refusal(ErrorKind::TooLargeForJson.into()))
}

/// Reports as an array.
pub fn reply_list<T: Tsify + Serialize>(reports: &[T]) -> ReplyList<T> {
    reports.iter().map(reply).collect()
}
