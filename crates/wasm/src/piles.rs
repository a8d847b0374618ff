//! Large sandpiles: at once, in slices of time, and as a field to watch.

use crate::arguments::{Bytes, NumberOrText, Options, Pile, SandpileOptions, text, whole};
use crate::reply::{Fallible, Reply, reply};
use js_sys::{JsString, Number, Uint8Array, Uint8ClampedArray};
use serde::Serialize;
use ten_steps_engine::error::InField;
use ten_steps_engine::piles::{self, Limits, Palette, Recipe};
use ten_steps_engine::report::Nullable;
use ten_steps_engine::{ErrorKind, Result};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;
use web_sys::{ImageData, Performance};

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = r#"
/** An identity's `side`, up to 2,048, or a pile's `grains`, up to 30,000,000. */
export type SandpileOptions = { side: number | string } | { grains: number | string };"#;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(thread_local_v2, js_name = performance)]
    static PERFORMANCE: Performance;
}

/// A square of heights.
#[derive(Serialize, Tsify)]
pub struct Sandpile {
    side: usize,
    /// Heights, row by row.
    #[serde(with = "serde_wasm_bindgen::preserve")]
    cells: Uint8Array,
    grains: u64,
    /// Null for an identity.
    topplings: Nullable<u64>,
}

/// Does `step` until it says that it is done, which this returns, or the time is up.
fn for_a_while(milliseconds: &JsValue, mut step: impl FnMut() -> bool) -> Result<bool> {
    let now = || PERFORMANCE.with(Performance::now);
    let deadline = now() + whole(milliseconds, "milliseconds")? as f64;
    while !step() {
        if now() >= deadline {
            return Ok(false);
        }
    }
    Ok(true)
}

fn to_js(piles::Sandpile { side, cells, grains, topplings }: piles::Sandpile) -> Reply<Sandpile> {
    reply(&Sandpile { side, cells: cells[..].into(), grains, topplings })
}

fn bytes(cells: Option<JsValue>) -> Result<Vec<u8>> {
    let most = 4096 * 4096;
    let cells = cells
        .and_then(|cells| cells.dyn_into::<Uint8Array>().ok())
        .ok_or_else(|| ErrorKind::OneOf.with(&[&"cells: Uint8Array"]))?;
    if cells.length() > most {
        return Err(ErrorKind::OutOfRange.with(&[&cells.length(), &1, &most]).in_field("cells"));
    }
    let mut copy = Vec::new();
    copy.try_reserve_exact(cells.length() as usize)
        .map_err(|_| ErrorKind::OutOfMemory.with(&[&(cells.length() >> 20)]))?;
    copy.resize(cells.length() as usize, 0);
    cells.copy_to(&mut copy);
    Ok(copy)
}

fn from_js(pile: &JsValue) -> Result<piles::Sandpile> {
    let pile = Options::new(pile, &["side", "cells", "grains", "topplings"])?;
    let side = whole(&pile.value("side").unwrap_or_default(), "side")?;
    piles::Sandpile::from_cells(side.try_into().unwrap_or(0), bytes(pile.value("cells"))?)
        .in_field("cells")
}

fn finished(recipe: Result<Recipe>) -> Reply<Sandpile> {
    to_js(piles::Computation::new(recipe?)?.finish())
}

/// The identity of the square sandpile with this side, up to 2,048.
#[wasm_bindgen(js_name = identityPile)]
pub fn identity_pile(side: &NumberOrText) -> Reply<Sandpile> {
    finished(text(side).and_then(|side| Limits::PAGE.identity(&side)))
}

/// What up to 30,000,000 grains on one point settle into, cropped to its square.
#[wasm_bindgen(js_name = centrePile)]
pub fn centre_pile(grains: &NumberOrText) -> Reply<Sandpile> {
    finished(text(grains).and_then(|grains| Limits::PAGE.pile(&grains)))
}

fn recipe(options: &JsValue) -> Result<Recipe> {
    let options = Options::new(options, &["side", "grains"])?;
    match (options.text("side")?, options.text("grains")?) {
        (Some(side), None) => Limits::PAGE.identity(&side),
        (None, Some(grains)) => Limits::PAGE.pile(&grains),
        _ => Err(ErrorKind::OneOf.with(&[&"side, grains"])),
    }
}

/// Either sandpile, made in slices of time. Smaller sandpiles of the same kind come first.
#[wasm_bindgen]
pub struct Drawing(piles::Computation);

#[wasm_bindgen]
impl Drawing {
    /// Checks the options, and gives the side or the grains as a number.
    pub fn check(options: &SandpileOptions) -> Fallible<f64> {
        let (Recipe::Identity(size) | Recipe::Pile(size)) = recipe(options)?;
        Ok(size as f64)
    }

    /// Starts the work.
    #[wasm_bindgen(constructor)]
    pub fn new(options: &SandpileOptions) -> Fallible<Drawing> {
        Ok(Self(piles::Computation::new(recipe(options)?)?))
    }

    /// Works for about this long, and gives a sandpile as soon as one is finished.
    pub fn advance(&mut self, milliseconds: &Number) -> Fallible<Option<Ts<Sandpile>>> {
        for_a_while(milliseconds, || self.0.advance())?;
        self.0.sandpile().map(to_js).transpose()
    }

    /// A rough share done.
    pub fn progress(&self) -> f64 {
        self.0.progress()
    }

    /// Whether the last sandpile given was the one asked for.
    pub fn finished(&self) -> bool {
        self.0.is_finished()
    }
}

/// A square sandpile that topples a generation at a time.
#[wasm_bindgen]
pub struct Field(piles::Field);

#[wasm_bindgen]
impl Field {
    /// Starts from a stable pile.
    #[wasm_bindgen(constructor)]
    pub fn new(pile: &Pile) -> Fallible<Field> {
        Ok(Self(piles::Field::new(&from_js(pile)?)?))
    }

    /// Adds a stable pile of the same side.
    pub fn add(&mut self, pile: &Pile) -> Fallible<()> {
        Ok(self.0.add(&from_js(pile)?.cells)?)
    }

    /// Drops grains on a cell until it holds this many, up to 251.
    pub fn heap(&mut self, row: &Number, column: &Number, height: &Number) -> Fallible<()> {
        Ok(self.0.heap(whole(row, "row")?, whole(column, "column")?, whole(height, "height")?)?)
    }

    /// Topples for up to so many generations and about so long. Returns whether all is stable.
    pub fn topple(&mut self, generations: &Number, milliseconds: &Number) -> Fallible<bool> {
        let mut left = whole(generations, "generations")?;
        for_a_while(milliseconds, || {
            let now = left.min(4);
            left -= now;
            self.0.topple(now) || left == 0
        })?;
        Ok(self.0.topple(0))
    }

    /// The heights now, and the topplings so far.
    pub fn pile(&self) -> Reply<Sandpile> {
        to_js(self.0.sandpile())
    }
}

fn palette(name: &JsValue) -> Result<Palette> {
    Palette::named(&text(name)?)
}

/// Rows of heights as pixels, in the palette `identity`, `pile` or `safe`. For browsers only.
#[wasm_bindgen(js_name = paintCells)]
pub fn paint_cells(cells: &Bytes, width: &Number, name: &JsString) -> Fallible<ImageData> {
    let pixels = Uint8ClampedArray::from(&palette(name)?.paint(&bytes(Some(cells.into()))?)[..]);
    let width = whole(width, "width")?.try_into().unwrap_or(0);
    Ok(ImageData::new_with_js_u8_clamped_array(&pixels, width)
        .map_err(|_| ten_steps_engine::Error::from(ErrorKind::CannotEncode))?)
}

/// A stable pile as a PNG, one pixel a cell.
#[wasm_bindgen(js_name = sandpilePng)]
pub fn sandpile_png(pile: &Pile, name: &JsString) -> Fallible<Vec<u8>> {
    Ok(from_js(pile)?.png(&palette(name)?)?)
}
