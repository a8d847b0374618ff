//! A play as a looping GIF, made a frame at a time so that a page can show progress.

use super::drawing::{self, BoardMarks};
use super::raster::{Area, Raster};
use super::shapes::{Diagram, Theme};
use crate::board::DEGREES_PER_TURN;
use crate::{ErrorKind, Game, Result};

const FRAMES_PER_TURN: u64 = 3;
/// With the pauses, twelve seconds at most.
const MOST_FRAMES: u64 = 180;
/// In hundredths of a second.
const FRAME_DELAY: u16 = 5;
const FIRST_DELAY: u16 = 80;
const LAST_DELAY: u16 = 220;
const TRAIL: u64 = 5;
/// An index past the palette, for a pixel that the frame before has right. Runs of it compress well.
const UNCHANGED: u8 = u8::MAX;

/// A GIF in the making.
pub struct Animation {
    game: Game,
    first_turn: u64,
    /// The number of the last frame, and of the next to be drawn.
    last: u64,
    next: u64,
    shown: Diagram,
    /// What a viewer has on screen, row by row.
    screen: Vec<u8>,
    raster: Raster,
    encoder: gif::Encoder<Vec<u8>>,
}

impl Animation {
    pub(super) fn new(
        mut game: Game,
        first_turn: u64,
        theme: &'static Theme,
        longer: u32,
    ) -> Result<Self> {
        let last = ((game.turns() - first_turn) * FRAMES_PER_TURN).min(MOST_FRAMES);
        let shown = moment(&mut game, first_turn, 0, last);
        let raster = Raster::new(&shown, theme, longer);
        let encoder = gif::Encoder::new(
            Vec::new(),
            raster.width as u16,
            raster.height as u16,
            &raster.palette.concat(),
        );
        let mut encoder = encoder.map_err(|_| ErrorKind::CannotEncode)?;
        encoder.set_repeat(gif::Repeat::Infinite).map_err(|_| ErrorKind::CannotEncode)?;
        let screen = vec![UNCHANGED; raster.width * raster.height];
        Ok(Self { game, first_turn, last, next: 0, shown, screen, raster, encoder })
    }

    /// Draws one more frame, if there is one, and returns the share that is done.
    pub fn advance(&mut self) -> Result<f64> {
        if self.next <= self.last {
            let diagram = moment(&mut self.game, self.first_turn, self.next, self.last);
            let area =
                if self.next == 0 { self.raster.whole() } else { self.changed_area(&diagram) };
            let frame = gif::Frame {
                delay: if self.next == self.last {
                    LAST_DELAY
                } else if self.next == 0 {
                    FIRST_DELAY
                } else {
                    FRAME_DELAY
                },
                left: area[0].start as u16,
                top: area[1].start as u16,
                width: area[0].len() as u16,
                height: area[1].len() as u16,
                transparent: (self.next > 0).then_some(UNCHANGED),
                buffer: self.changed_pixels(&diagram, &area).into(),
                ..gif::Frame::default()
            };
            self.encoder.write_frame(&frame).map_err(|_| ErrorKind::CannotEncode)?;
            self.shown = diagram;
            self.next += 1;
        }
        Ok(self.next as f64 / (self.last + 1) as f64)
    }

    /// Draws what is left and returns the file.
    pub fn finish(mut self) -> Result<Vec<u8>> {
        while self.advance()? < 1.0 {}
        Ok(self.encoder.into_inner().map_err(|_| ErrorKind::CannotEncode)?)
    }

    fn changed_pixels(&mut self, diagram: &Diagram, area: &Area) -> Vec<u8> {
        let mut pixels = self.raster.paint(diagram, area);
        let width = self.raster.width;
        let places =
            area[1].clone().flat_map(|row| area[0].clone().map(move |at| row * width + at));
        for (pixel, place) in pixels.iter_mut().zip(places) {
            if std::mem::replace(&mut self.screen[place], *pixel) == *pixel {
                *pixel = UNCHANGED;
            }
        }
        pixels
    }

    /// A frame need only cover the shapes that came or went.
    fn changed_area(&self, diagram: &Diagram) -> Area {
        let only_in = |one: &'_ Diagram, other: &Diagram| -> Vec<Area> {
            one.shapes
                .iter()
                .filter(|shape| !other.shapes.contains(shape))
                .map(|(shape, _)| self.raster.bounds(shape))
                .collect()
        };
        let changed =
            only_in(diagram, &self.shown).into_iter().chain(only_in(&self.shown, diagram));
        let union = |a: Area, b: Area| {
            [0, 1].map(|axis| a[axis].start.min(b[axis].start)..a[axis].end.max(b[axis].end))
        };
        changed.reduce(union).unwrap_or([0..1, 0..1])
    }
}

/// Frame `index` of those from 0 to `last`.
fn moment(game: &mut Game, first_turn: u64, index: u64, last: u64) -> Diagram {
    let (progress, steps) = ((game.turns() - first_turn) * index, last.max(1));
    let frame = game.frame(first_turn + progress / steps);
    let running = index > 0 && index < last;
    let behind = if running { (frame.turn - first_turn).min(TRAIL) as usize } else { 0 };
    let marks = BoardMarks {
        badges: game.clicks().counts_in(frame.begun()..game.clicks().len(), game.size()),
        trail: frame.trail[frame.trail.len() - behind..].to_vec(),
        turning: frame
            .next
            .filter(|_| running)
            .map(|dial| (dial, (progress % steps) as f64 / steps as f64)),
        score: Some(crate::error::grouped(&(frame.turn * DEGREES_PER_TURN)) + "°"),
        tree: false,
    };
    drawing::board(&frame.board, &marks)
}
