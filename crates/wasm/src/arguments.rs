//! JavaScript values on their way in. Typed parameters would turn −1, 1.5 and NaN into other
//! numbers without a word, so every argument arrives as it was given.

use js_sys::{Array, JSON, Object, Reflect};
use ten_steps_engine::error::InField;
use ten_steps_engine::study::ElementText;
use ten_steps_engine::text::SetupText;
use ten_steps_engine::{ErrorKind, Result, Study};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = String, catch)]
    fn js_string(value: &JsValue) -> std::result::Result<String, JsValue>;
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

/// JSON, with each BigInt as a decimal string.
fn json(value: &JsValue) -> Option<String> {
    let replace = |_key: JsValue, value: JsValue| {
        if value.is_bigint() { shown(&value).into() } else { value }
    };
    let replacer = Closure::<dyn Fn(JsValue, JsValue) -> JsValue>::new(replace);
    JSON::stringify_with_replacer(value, replacer.as_ref()).ok()?.as_string()
}

/// Any value as text for the engine's parser: arrays and objects as JSON.
pub fn text(value: &JsValue) -> Result<String> {
    let written = if value.is_object() { json(value) } else { js_string(value).ok() };
    written.ok_or_else(|| ErrorKind::NotText.with(&[&shown(value)]))
}

/// A value as text, unless it is missing or null.
pub fn optional_text(value: &JsValue) -> Result<Option<String>> {
    (!value.is_null_or_undefined()).then(|| text(value)).transpose()
}

/// The options that name a board or a graph.
pub const STUDY_OPTIONS: &[&str] =
    if cfg!(feature = "full") { &["size", "start", "graph", "sink"] } else { &["size", "start"] };

/// The options that name an element.
pub const ELEMENT_OPTIONS: [&str; 5] = ["clicks", "counts", "board", "chips", "coordinates"];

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

    /// The element that exactly one of the options names.
    pub fn element(&self) -> Result<ElementText> {
        let forms: [fn(String) -> ElementText; 5] = [
            ElementText::Clicks,
            ElementText::Counts,
            ElementText::Board,
            ElementText::Chips,
            ElementText::Coordinates,
        ];
        let mut given = Vec::new();
        for (name, form) in ELEMENT_OPTIONS.into_iter().zip(forms) {
            given.extend(self.text(name)?.map(form));
        }
        given
            .pop()
            .filter(|_| given.is_empty())
            .ok_or_else(|| ErrorKind::OneOf.with(&[&ELEMENT_OPTIONS.join(", ")]))
    }

    /// The board or graph that the options name. `elements` may imply a board's size.
    pub fn study(&self, elements: &[ElementText]) -> Result<Study> {
        #[cfg(feature = "full")]
        if let Some(graph) = self.text("graph")? {
            if self.value("size").or(self.value("start")).is_some() {
                return Err(ErrorKind::OneOf.with(&[&"graph, size"]));
            }
            return Study::of_graph(&graph, self.text("sink")?.as_deref());
        }
        Study::of_board(&self.setup()?, elements)
    }

    /// The options that set up a game.
    pub fn setup(&self) -> Result<SetupText> {
        Ok(SetupText {
            size: self.text("size")?,
            start: self.text("start")?,
            steps: self.text("steps")?,
            target: self.text("target")?,
        })
    }
}
