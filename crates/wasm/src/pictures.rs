//! The page's pictures as files.

use crate::lettering::CanvasLettering;
use crate::reply::{Fallible, ReplyList, reply_list};
use serde::de::DeserializeOwned;
use ten_steps_engine::ErrorKind;
use ten_steps_engine::figure::{self, Moment, Strip, Style, Subject};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

fn read<T: Tsify + DeserializeOwned>(given: Ts<T>) -> Fallible<T> {
    let read = serde_wasm_bindgen::from_value(given.js_value());
    Ok(read.map_err(|_| ten_steps_engine::Error::from(ErrorKind::CannotEncode))?)
}

/// The width and height of the SVG or the PNG.
#[wasm_bindgen]
pub fn pixels(subject: Ts<Subject>, style: Ts<Style>) -> Fallible<Vec<u32>> {
    Ok(<[u32; 2]>::from(read(subject)?.pixels(&read(style)?)?).into())
}

/// A standalone SVG document.
#[wasm_bindgen]
pub fn svg(subject: Ts<Subject>, style: Ts<Style>) -> Fallible<String> {
    Ok(read(subject)?.svg(&read(style)?)?)
}

/// A `tikzpicture`.
#[wasm_bindgen]
pub fn tikz(subject: Ts<Subject>, style: Ts<Style>) -> Fallible<String> {
    Ok(read(subject)?.tikz(&read(style)?)?)
}

/// A PNG file.
#[wasm_bindgen]
pub fn png(subject: Ts<Subject>, style: Ts<Style>) -> Fallible<Vec<u8>> {
    Ok(read(subject)?.png(&read(style)?, &mut CanvasLettering::default())?)
}

/// Any text as LaTeX that prints it.
#[wasm_bindgen(js_name = texOf)]
pub fn tex_of(text: &str) -> String {
    figure::tex::escaped(text)
}

/// The frames of a run of steps, at up to `pace` frames a step.
#[wasm_bindgen]
pub fn moments(steps: f64, pace: u32, comes_back: bool) -> ReplyList<Moment> {
    reply_list(&figure::moments(steps as u64, pace.into(), comes_back))
}

/// The steps at which a strip takes its stills.
#[wasm_bindgen]
pub fn stops(steps: f64) -> Vec<f64> {
    Strip::stops(steps as u64).into_iter().map(|step| step as f64).collect()
}

/// A GIF in the making.
#[wasm_bindgen]
pub struct Gif(figure::Gif, CanvasLettering);

#[wasm_bindgen]
impl Gif {
    /// The first frame sets the size, and must be added like the others.
    #[wasm_bindgen(constructor)]
    pub fn new(first: Ts<Subject>, style: Ts<Style>) -> Fallible<Gif> {
        Ok(Self(figure::Gif::new(&read(first)?, read(style)?)?, CanvasLettering::default()))
    }

    /// Adds a frame that stays for some hundredths of a second.
    pub fn add(&mut self, frame: Ts<Subject>, delay: u16) -> Fallible<()> {
        Ok(self.0.add(&read(frame)?, delay, &mut self.1)?)
    }

    /// The file. This frees the GIF.
    pub fn finish(self) -> Fallible<Vec<u8>> {
        Ok(self.0.finish()?)
    }
}
