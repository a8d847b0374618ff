//! Shapes as a PNG.

use super::palette::Palette;
use super::raster::{Lettering, Pixel, Raster, opaque};
use super::shapes::Diagram;
use super::sheet::Style;
use crate::{ErrorKind, Result};

const EDGE_STEPS: u8 = 8;
const TOLERANCE: u32 = 48;

pub(super) fn write(
    diagram: &Diagram,
    style: &Style,
    (width, height): (u32, u32),
    lettering: &mut dyn Lettering,
) -> Result<Vec<u8>> {
    let whole = [0..width as usize, 0..height as usize];
    let mut raster = Raster::new(&whole, style, f64::from(width) / diagram.extent.0, EDGE_STEPS);
    raster.paint(diagram, style, lettering)?;
    let colours = diagram.shapes.iter().map(|shape| style.value(shape.colour));
    let mut palette = Palette::new(style.paper().into_iter().chain(colours).map(opaque), TOLERANCE);
    let indices: Vec<u8> = raster.pixels.iter().map(|&pixel| palette.index(pixel)).collect();

    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, width, height);
    encoder.set_deflate_compression(png::DeflateCompression::Level(4));
    // A full palette has had to make do for the colours that came last.
    let data = if palette.entries.len() < 256 {
        let entries = palette.entries.into_iter().map(straight);
        encoder.set_color(png::ColorType::Indexed);
        encoder.set_filter(png::Filter::NoFilter);
        if style.transparent {
            encoder.set_trns(Vec::from_iter(entries.clone().map(|[.., opacity]| opacity)));
        }
        encoder.set_palette(Vec::from_iter(
            entries.flat_map(|[red, green, blue, _]| [red, green, blue]),
        ));
        indices
    } else {
        encoder.set_color(png::ColorType::Rgba);
        raster.pixels.into_iter().map(straight).collect::<Vec<_>>().into_flattened()
    };
    encoder
        .write_header()
        .and_then(|mut writer| writer.write_image_data(&data))
        .map_err(|_| ErrorKind::CannotEncode)?;
    Ok(file)
}

/// With the colours no longer multiplied by the opacity.
fn straight([red, green, blue, opacity]: Pixel) -> Pixel {
    let divided = |value: u8| (u32::from(value) * 255 / u32::from(opacity.max(1))).min(255) as u8;
    [divided(red), divided(green), divided(blue), opacity]
}
