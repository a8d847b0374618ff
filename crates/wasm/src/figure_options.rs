//! The options of a figure of a board, and its matrix, which needs no drawing.

use crate::arguments::{FigureOptions, Options};
use crate::reply::Fallible;
use ten_steps_engine::figure::{self, FigureText};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const OPTIONS: &str = r#"
export interface FigureOptions {
    size?: string | number;
    header?: boolean;
    start?: string;
    clicks?: ClickList;
    counts?: string | Counts<Whole>;
    /** `board` (the default), `tree`, `counts`, `odometer`, `pile`, `inverse`, `identity`, or `table`: `counts` itself, not clicked. */
    show?: string;
    /** Which identity: its number from 1, `recurrent`, `centre` or `corner`. */
    identity?: string | number;
    /** `light` (the default) or `dark`. */
    theme?: string;
    /** The longer side in pixels. */
    width?: number;
    /** A description for screen readers, which an SVG keeps. */
    title?: string;
    /** `false` leaves out the paper. */
    background?: boolean;
    /** Whether a still shows the whole play, as stills with arrows between them. */
    strip?: boolean;
}"#;

pub const STYLE: [&str; 5] = ["theme", "width", "title", "background", "strip"];

pub fn style(options: &Options) -> Fallible<FigureText> {
    Ok(FigureText {
        theme: options.text("theme")?,
        width: options.text("width")?,
        title: options.text("title")?,
        transparent: options.flag("background")? == Some(false),
        strip: options.flag("strip")? == Some(true),
        ..FigureText::default()
    })
}

pub fn read(options: &JsValue) -> Fallible<figure::Figure> {
    let own = ["size", "start", "clicks", "counts", "header", "show", "identity"];
    let options = Options::new(options, &[&own[..], &STYLE].concat())?;
    Ok(figure::Figure::new(&FigureText {
        setup: options.setup()?,
        clicks: options.text("clicks")?,
        counts: options.text("counts")?,
        show: options.text("show")?,
        identity: options.text("identity")?,
        ..style(&options)?
    })?)
}

/// A figure's `latex()`.
#[wasm_bindgen(js_name = matrixOf)]
pub fn matrix_of(options: &FigureOptions) -> Fallible<String> {
    Ok(read(options)?.latex())
}
