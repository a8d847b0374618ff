//! JavaScript values on their way in. Rust's number types would turn −1, 1.5 and NaN into other
//! numbers without a word, so every argument arrives as it was given, whatever type it declares.

use js_sys::{Array, ArrayBuffer, JSON, Map, Number, Object, Reflect, Set};
use ten_steps_engine::error::InField;
use ten_steps_engine::text::{SetupText, clicks};
use ten_steps_engine::{Clicks, ErrorKind, Result, Size};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = String, catch)]
    fn js_string(value: &JsValue) -> std::result::Result<String, JsValue>;
}

/// Types of arguments that take any value, each with what TypeScript is told.
macro_rules! declared {
    ($($name:ident = $declaration:tt;)*) => {
        #[wasm_bindgen]
        extern "C" {$(
            #[wasm_bindgen(typescript_type = $declaration)]
            pub type $name;
        )*}
    };
}

declared! {
    AdviceOptions = "AdviceOptions";
    Answer = "ClickList | number";
    BestOptions = "BestOptions";
    Bytes = "Uint8Array";
    Cells = "ClickList | readonly string[]";
    ClickList = "ClickList";
    ElementOptions = "ElementOptions";
    EuclidOptions = "EuclidOptions";
    FigureOptions = "FigureOptions";
    Integer = "number | bigint | string";
    NetworkMove = "NetworkMove";
    NumberOrText = "number | string";
    Pile = "Sandpile";
    Question = "GroupOptions & ElementOptions";
    SandpileOptions = "SandpileOptions";
    Whole = "Whole";
}

fn shown(value: &JsValue) -> String {
    let text = js_string(value).unwrap_or_else(|_| "this object".to_owned());
    if value.is_string() { format!("“{text}”") } else { text }
}

/// A whole number from 0 up.
pub fn whole(value: &JsValue, name: &'static str) -> Result<u64> {
    let exact = value.as_f64().filter(|&number| number == (number as u64) as f64);
    exact
        .map(|number| number as u64)
        .ok_or_else(|| ErrorKind::NotNumber.with(&[&shown(value)]).in_field(name))
}

/// The same value in a form that JSON would not silently change.
fn exact(value: JsValue) -> JsValue {
    if value.is_bigint() {
        shown(&value).into()
    } else if value.as_f64().is_some_and(|number| number.abs() > Number::MAX_SAFE_INTEGER) {
        // It has been rounded already, and the parser quotes this when it refuses it.
        format!("{} (past 2^53: use a BigInt)", shown(&value)).into()
    } else if value.is_instance_of::<Map>() {
        Object::from_entries(&value).map_or(value, Into::into)
    } else if value.is_instance_of::<Set>() || ArrayBuffer::is_view(&value) {
        Array::from(&value).into()
    } else {
        value
    }
}

/// Any value as text for the engine's parser: arrays and objects as JSON.
pub fn text(value: &JsValue) -> Result<String> {
    let written = if value.is_object() {
        let replacer =
            Closure::<dyn Fn(JsValue, JsValue) -> JsValue>::new(|_key, value| exact(value));
        JSON::stringify_with_replacer(value, replacer.as_ref())
            .ok()
            .and_then(|json| json.as_string())
    } else {
        js_string(&exact(value.clone())).ok()
    };
    written.ok_or_else(|| ErrorKind::NotText.with(&[&shown(value)]))
}

/// Any value as clicks on a board of this size.
pub fn clicks_on(size: Size, value: &JsValue) -> Result<Clicks> {
    text(value).and_then(|typed| clicks(&typed, size)).in_field("clicks")
}

/// A value as text, unless it is missing or null.
pub fn optional_text(value: impl Into<JsValue>) -> Result<Option<String>> {
    let value = value.into();
    (!value.is_null_or_undefined()).then(|| text(&value)).transpose()
}

/// An object of named options, none of them unknown.
pub struct Options<'a>(&'a JsValue);

impl<'a> Options<'a> {
    /// Checks the names. `undefined` is no options.
    pub fn new(value: &'a JsValue, known: &[&str]) -> Result<Self> {
        if !value.is_undefined() {
            if !value.is_object() || Array::is_array(value) {
                return Err(ErrorKind::NotOptions.with(&[&shown(value)]));
            }
            let mut names = Object::keys(value.unchecked_ref::<Object>())
                .into_iter()
                .filter_map(|name| name.as_string());
            if let Some(name) = names.find(|name| !known.contains(&name.as_str())) {
                return Err(ErrorKind::UnknownOption.with(&[&name, &known.join(", ")]));
            }
        }
        Ok(Self(value))
    }

    /// An option's value, unless it is missing or null.
    pub fn value(&self, name: &str) -> Option<JsValue> {
        let found =
            if self.0.is_undefined() { None } else { Reflect::get(self.0, &name.into()).ok() };
        found.filter(|value| !value.is_null_or_undefined())
    }

    /// An option as text.
    pub fn text(&self, name: &'static str) -> Result<Option<String>> {
        self.value(name).as_ref().map(text).transpose().in_field(name)
    }

    /// An option that is true or false.
    pub fn flag(&self, name: &'static str) -> Result<Option<bool>> {
        let read = |said: String| {
            said.parse().map_err(|_| ErrorKind::NotAChoice.with(&[&said, &"true, false"]))
        };
        self.text(name)?.map(read).transpose().in_field(name)
    }

    /// The options that set up a game.
    pub fn setup(&self) -> Result<SetupText> {
        Ok(SetupText {
            size: self.text("size")?,
            start: self.text("start")?,
            steps: self.text("steps")?,
            target: self.text("target")?,
            header: if cfg!(feature = "core") { self.flag("header")? } else { None },
        })
    }
}
