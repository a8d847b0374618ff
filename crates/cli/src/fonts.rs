//! Text in the machine's fonts.

use ab_glyph::{Font, FontRef, OutlinedGlyph, ScaleFont, point};
use fontdb::{Database, FaceInfo, ID, Style};
use std::cell::OnceCell;
use std::collections::HashMap;
use ten_steps_engine::figure::{Face, Lettering, Letters, SANS, is_numerals};

/// Fonts are looked for when the first text needs one.
#[derive(Default)]
pub struct Fonts {
    installed: OnceCell<Database>,
    /// The first font that has each character, in bold or not.
    chosen: HashMap<(char, bool), Option<ID>>,
    drawn: HashMap<(String, u64, bool), Option<Letters>>,
}

impl Lettering for Fonts {
    fn letters(&mut self, text: &str, size: f64, face: Face) -> Option<&Letters> {
        if is_numerals(text) {
            return None;
        }
        let key = (text.to_owned(), size.to_bits(), face == Face::Bold);
        if !self.drawn.contains_key(&key) {
            let letters = self.draw(text, size as f32, key.2);
            self.drawn.insert(key.clone(), letters);
        }
        self.drawn[&key].as_ref()
    }
}

impl Fonts {
    fn draw(&mut self, text: &str, size: f32, is_bold: bool) -> Option<Letters> {
        let installed = self.installed.get_or_init(|| {
            let mut installed = Database::new();
            installed.load_system_fonts();
            installed
        });
        let whole = size.ceil() as usize;
        let (spare, ascent, height) = (whole / 4 + 1, whole + 1, whole * 3 / 2 + 2);
        let (mut pen, mut glyphs) = (point(spare as f32, ascent as f32), Vec::new());
        for character in text.chars().map(|it| if it.is_control() { ' ' } else { it }) {
            let chosen = self.chosen.entry((character, is_bold));
            let font = (*chosen.or_insert_with(|| choose(installed, character, is_bold)))?;
            let (outline, advance) = glyph(installed, font, character, size, pen)?;
            glyphs.extend(outline);
            pen.x += advance;
        }
        let width = pen.x.round() as usize + spare;
        let mut ink = vec![0_u8; width * height];
        for glyph in glyphs {
            let corner = glyph.px_bounds().min;
            glyph.draw(|across, down, cover| {
                let column = (across as usize).wrapping_add_signed(corner.x as isize);
                let row = (down as usize).wrapping_add_signed(corner.y as isize);
                if column < width && row < height {
                    let pixel = &mut ink[row * width + column];
                    *pixel = pixel.saturating_add((cover * 255.0) as u8);
                }
            });
        }
        Some(Letters { width, spare, ascent, ink })
    }
}

/// The page's fonts come first, then others without serifs, and then any.
fn choose(installed: &Database, character: char, is_bold: bool) -> Option<ID> {
    let rank = |face: &&FaceInfo| {
        let family = face.families.first().map_or("", |family| &family.0);
        let listed = SANS.split(", ").position(|name| name.trim_matches('\'') == family);
        (
            (listed.unwrap_or(usize::MAX), face.monospaced),
            !["Sans", "Hei"].iter().any(|kind| family.contains(kind)),
            (face.style != Style::Normal, face.stretch.to_number().abs_diff(5)),
            face.weight.0.abs_diff(if is_bold { 700 } else { 400 }),
            face.post_script_name.clone(),
        )
    };
    let mut faces = Vec::from_iter(installed.faces());
    faces.sort_by_cached_key(rank);
    // A font of coloured bitmaps lists characters that it has no outlines for.
    let draws = |&font: &ID| {
        let found = glyph(installed, font, character, 10.0, point(0.0, 0.0));
        found.is_some_and(|(outline, advance)| {
            outline.is_some() || character.is_whitespace() || advance == 0.0
        })
    };
    faces.iter().map(|face| face.id).find(draws)
}

/// A character's outline and its advance, if the font has it.
fn glyph(
    installed: &Database,
    font: ID,
    character: char,
    size: f32,
    pen: ab_glyph::Point,
) -> Option<(Option<OutlinedGlyph>, f32)> {
    installed.with_face_data(font, |data, index| {
        let font = FontRef::try_from_slice_and_index(data, index).ok()?;
        let id = Some(font.glyph_id(character)).filter(|id| id.0 != 0)?;
        let scale = size * font.height_unscaled() / font.units_per_em()?;
        let outline = font.outline_glyph(id.with_scale_and_position(scale, pen));
        Some((outline, font.as_scaled(scale).h_advance(id)))
    })?
}
