//! The `Figure` and `Animation` classes.

use crate::arguments::{FigureOptions, Options, whole};
use crate::reply::Fallible;
use js_sys::Number;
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

fn read(options: &JsValue) -> Fallible<figure::Figure> {
    let options = Options::new(
        options,
        &[
            "size",
            "start",
            "clicks",
            "counts",
            "header",
            "show",
            "identity",
            "theme",
            "width",
            "title",
            "background",
            "strip",
        ],
    )?;
    Ok(figure::Figure::new(&FigureText {
        setup: options.setup()?,
        clicks: options.text("clicks")?,
        counts: options.text("counts")?,
        show: options.text("show")?,
        identity: options.text("identity")?,
        theme: options.text("theme")?,
        width: options.text("width")?,
        title: options.text("title")?,
        transparent: options.flag("background")? == Some(false),
        strip: options.flag("strip")? == Some(true),
    })?)
}

/// A board or one of its tables as a still picture.
#[wasm_bindgen]
pub struct Figure(figure::Figure);

#[wasm_bindgen]
impl Figure {
    /// Makes the clicks and picks what to show.
    #[wasm_bindgen(constructor)]
    pub fn new(
        #[wasm_bindgen(unchecked_optional_param_type = "FigureOptions")] options: JsValue,
    ) -> Fallible<Figure> {
        read(&options).map(Self)
    }

    /// A standalone SVG document.
    pub fn svg(&self) -> Fallible<String> {
        Ok(self.0.svg()?)
    }

    /// A `tikzpicture`.
    pub fn tikz(&self) -> Fallible<String> {
        Ok(self.0.tikz()?)
    }

    /// A PNG file.
    pub fn png(&self) -> Fallible<Vec<u8>> {
        Ok(self.0.png()?)
    }

    /// A matrix for amsmath's maths mode.
    pub fn latex(&self) -> String {
        self.0.latex()
    }
}

/// A play as an animated GIF.
#[wasm_bindgen]
pub struct Animation(figure::Animation);

#[wasm_bindgen]
impl Animation {
    /// Plays the clicks from the one with index `from`, or with `show` their inverse, an identity
    /// or a table after them.
    #[wasm_bindgen(constructor)]
    pub fn new(options: &FigureOptions, from: Option<Number>) -> Fallible<Animation> {
        let from = from.map_or(Ok(0), |from| whole(&from, "from"))?;
        Ok(Self(read(options)?.animation(from)?))
    }

    /// Draws one more frame, and returns the share that is done.
    pub fn advance(&mut self) -> Fallible<f64> {
        Ok(self.0.advance()?)
    }

    /// Draws what is left and returns the file. This frees the animation.
    pub fn finish(self) -> Fallible<Vec<u8>> {
        Ok(self.0.finish()?)
    }
}
