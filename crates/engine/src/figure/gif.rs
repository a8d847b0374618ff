//! A looping GIF, made a frame at a time so that its caller can show progress.

use super::look::{COLOURS, Role};
use super::palette::{CLEAR, Palette};
use super::raster::{Area, Lettering, Pixel, Raster, opaque, touched};
use super::shapes::{Diagram, Shape};
use super::sheet::{Laid, Style, Subject};
use crate::{ErrorKind, Result};

const USUAL_SIDE: u32 = 720;
const EDGE_STEPS: u8 = 4;
const TOLERANCE: u32 = 200;
/// Browsers slow down a frame that is any shorter.
const SHORTEST_DELAY: u16 = 2;
/// The shapes that come or go between two frames are seldom further than this from their old place in the list.
const LOOK_AHEAD: usize = 64;

/// A GIF in the making. Each frame holds only the pixels that change, and the rest are clear, which
/// compresses well.
pub struct Gif {
    style: Style,
    whole: Area,
    palette: Palette,
    /// The latest frame's shapes, and its pixels row by row.
    latest: Diagram,
    pixels: Vec<u8>,
    /// What a viewer shows before that frame.
    screen: Vec<u8>,
    /// That frame's area and delay. It is written once the next has said what must be wiped after it.
    unwritten: Option<(Area, u16)>,
    frames: Vec<gif::Frame<'static>>,
}

fn union(one: Area, other: Area) -> Area {
    [0, 1].map(|axis| one[axis].start.min(other[axis].start)..one[axis].end.max(other[axis].end))
}

fn places([columns, rows]: &Area) -> impl Iterator<Item = (usize, usize)> {
    rows.clone().flat_map(|row| columns.clone().map(move |column| (column, row)))
}

impl Gif {
    /// The first frame sets the size, and later ones are fitted into it.
    pub fn new(first: &Subject, style: Style) -> Result<Self> {
        let laid = first.laid();
        let (width, height) = style.pixels(laid.extent(), USUAL_SIDE)?;
        let exact: Vec<Pixel> = match laid {
            Laid::Shapes(_) => COLOURS.iter().map(|it| opaque(style.value(it.0.into()))).collect(),
            Laid::Heights(heights) => heights.colours()?,
        };
        let blank = vec![CLEAR; (width * height) as usize];
        Ok(Self {
            whole: [0..width as usize, 0..height as usize],
            palette: Palette::new(exact.into_iter(), TOLERANCE),
            latest: Diagram::blank(laid.extent()),
            pixels: blank.clone(),
            screen: blank,
            unwritten: None,
            frames: Vec::new(),
            style,
        })
    }

    /// Adds a frame that stays for some hundredths of a second.
    pub fn add(
        &mut self,
        frame: &Subject,
        delay: u16,
        lettering: &mut dyn Lettering,
    ) -> Result<()> {
        let (mut area, painted) = self.paint(frame.laid(), lettering)?;
        let matte = opaque(self.style.value(Role::Paper.into()));
        let indices =
            Vec::from_iter(painted.into_iter().map(|pixel| self.palette.index(on(matte, pixel))));
        let width = self.whole[0].len();
        let wiped = places(&area)
            .zip(&indices)
            .filter(|&((column, row), &index)| {
                index == CLEAR && self.pixels[row * width + column] != CLEAR
            })
            .map(|((column, row), _)| [column..column + 1, row..row + 1])
            .reduce(union);
        self.write(wiped.as_ref());
        for ((column, row), index) in places(&area).zip(indices) {
            self.pixels[row * width + column] = index;
        }
        area = wiped.into_iter().fold(area, union);
        self.unwritten = Some((area, delay));
        Ok(())
    }

    /// The file.
    pub fn finish(mut self) -> Result<Vec<u8>> {
        // The first frame must come back on a clear screen.
        self.write(self.style.transparent.then(|| self.whole.clone()).as_ref());
        let mut colours =
            Vec::from_iter(self.palette.entries.iter().flat_map(|it| [it[0], it[1], it[2]]));
        colours[..3].copy_from_slice(&opaque(self.style.value(Role::Paper.into()))[..3]);
        let [width, height] = self.whole.map(|side| side.len() as u16);
        let encode = || {
            let mut encoder = gif::Encoder::new(Vec::new(), width, height, &colours)?;
            encoder.set_repeat(gif::Repeat::Infinite)?;
            self.frames.iter().try_for_each(|frame| encoder.write_lzw_pre_encoded_frame(frame))?;
            encoder.into_inner()
        };
        Ok(encode().map_err(|_| ErrorKind::CannotEncode)?)
    }

    fn paint(&mut self, laid: Laid, lettering: &mut dyn Lettering) -> Result<(Area, Vec<Pixel>)> {
        let width = self.whole[0].len();
        let diagram = match laid {
            Laid::Shapes(diagram) => diagram.fitted(self.latest.extent),
            Laid::Heights(heights) => {
                let scaled = heights.scaled(width)?;
                let colours = (0..width).flat_map(|row| scaled.row(row));
                let pixels = colours.map(|[red, green, blue]| [red, green, blue, 255]);
                return Ok((self.whole.clone(), pixels.collect()));
            }
        };
        let scale = width as f64 / diagram.extent.0;
        let changed = (only_in(&diagram, &self.latest).chain(only_in(&self.latest, &diagram)))
            .map(|shape| touched(&shape.form, scale, &self.whole))
            .filter(|area| area.iter().all(|side| !side.is_empty()))
            .reduce(union);
        let area = match self.unwritten {
            None => self.whole.clone(),
            Some(_) => changed.unwrap_or([0..1, 0..1]),
        };
        let mut raster = Raster::new(&area, &self.style, scale, EDGE_STEPS);
        raster.paint(&diagram, &self.style, lettering)?;
        self.latest = diagram;
        Ok((area.clone(), raster.pixels))
    }

    /// Writes the latest frame. A pixel can become clear again only if all of a frame's area is wiped
    /// after it, so an empty frame over just that area takes the end of the delay.
    fn write(&mut self, to_wipe: Option<&Area>) {
        let Some((area, delay)) = self.unwritten.take() else { return };
        let held_back = if to_wipe.is_some() { SHORTEST_DELAY } else { 0 };
        self.push(&area, delay.saturating_sub(held_back), false);
        if let Some(area) = to_wipe {
            self.push(area, held_back, true);
        }
    }

    fn push(&mut self, area: &Area, delay: u16, wipes: bool) {
        let width = self.whole[0].len();
        let changes = places(area).map(|(column, row)| {
            let index = self.pixels[row * width + column];
            let shown = &mut self.screen[row * width + column];
            if std::mem::replace(shown, if wipes { CLEAR } else { index }) == index {
                CLEAR
            } else {
                index
            }
        });
        let mut frame = gif::Frame {
            delay,
            dispose: if wipes {
                gif::DisposalMethod::Background
            } else {
                gif::DisposalMethod::Keep
            },
            transparent: (self.style.transparent || !self.frames.is_empty()).then_some(CLEAR),
            left: area[0].start as u16,
            top: area[1].start as u16,
            width: area[0].len() as u16,
            height: area[1].len() as u16,
            buffer: changes.collect::<Vec<_>>().into(),
            ..gif::Frame::default()
        };
        frame.make_lzw_pre_encoded();
        self.frames.push(frame);
    }
}

/// A GIF's pixel is clear or opaque, so an edge takes some of the paper that it is likely to lie on.
fn on(matte: Pixel, pixel @ [.., opacity]: Pixel) -> Pixel {
    let through =
        |channel: usize| (u32::from(matte[channel]) * u32::from(255 - opacity) / 255) as u8;
    match opacity {
        255 => pixel,
        0..96 => [0; 4],
        _ => std::array::from_fn(|channel| pixel[channel].saturating_add(through(channel))),
    }
}

/// At least the shapes that one diagram has and the other lacks.
fn only_in<'a>(one: &'a Diagram, other: &'a Diagram) -> impl Iterator<Item = &'a Shape> {
    let mut rest = &other.shapes[..];
    one.shapes.iter().filter(move |&shape| {
        let found = rest.iter().take(LOOK_AHEAD).position(|candidate| candidate == shape);
        rest = &rest[found.map_or(0, |index| index + 1)..];
        found.is_none()
    })
}
