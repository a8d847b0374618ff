//! Text in the fonts of whatever provides `OffscreenCanvas`.

use ten_steps_engine::figure::{Face, Lettering, Letters, SANS, SERIF};
use wasm_bindgen::prelude::*;
use web_sys::{OffscreenCanvas, OffscreenCanvasRenderingContext2d};

/// A film's frames repeat their texts, but for a few that count.
const REMEMBERED: usize = 256;

#[derive(Default)]
pub struct CanvasLettering(Vec<(String, String, Letters)>);

impl Lettering for CanvasLettering {
    fn letters(&mut self, text: &str, size: f64, face: Face) -> Option<&Letters> {
        let tenths = ((size * 10.0) as usize).max(1);
        let (style, family) = match face {
            Face::Bold => ("700", SANS),
            Face::Plain => ("400", SANS),
            Face::Italic => ("italic 400", SERIF),
        };
        let font = format!("{style} {}.{}px {family}", tenths / 10, tenths % 10);
        let known = self.0.iter().position(|known| known.0 == text && known.1 == font);
        if known.is_none() {
            let letters = draw(text, &font, tenths.div_ceil(10)).ok()?;
            self.0.truncate(REMEMBERED);
            self.0.insert(0, (text.into(), font, letters));
        }
        Some(&self.0[known.unwrap_or(0)].2)
    }
}

fn draw(text: &str, font: &str, size: usize) -> Result<Letters, JsValue> {
    let context = |width: usize, height: usize| {
        let canvas = OffscreenCanvas::new(width as u32, height as u32)?;
        let context = canvas.get_context("2d")?.ok_or(JsValue::NULL)?;
        let context = context.unchecked_into::<OffscreenCanvasRenderingContext2d>();
        context.set_font(font);
        Ok::<_, JsValue>(context)
    };
    let (spare, ascent, height) = (size / 4 + 1, size + 1, size * 3 / 2 + 2);
    let width = context(1, 1)?.measure_text(text)?.width().round() as usize + 2 * spare;
    let context = context(width, height)?;
    context.fill_text(text, spare as f64, ascent as f64)?;
    let pixels = context.get_image_data(0.0, 0.0, width as f64, height as f64)?.data();
    Ok(Letters { width, spare, ascent, ink: pixels.chunks(4).map(|pixel| pixel[3]).collect() })
}
