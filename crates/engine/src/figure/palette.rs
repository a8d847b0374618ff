//! The colours of a PNG or a GIF, gathered as they are met.

use super::raster::Pixel;

/// The first entry, which is clear.
pub(super) const CLEAR: u8 = 0;
const REMEMBERED: usize = 1 << 12;

pub(super) struct Palette {
    pub(super) entries: Vec<Pixel>,
    /// A colour whose squared distance from an entry is no more than this takes that entry.
    tolerance: u32,
    /// The latest colour with each hash, and its entry.
    recent: Vec<(Pixel, u8)>,
}

impl Palette {
    /// The `exact` colours are those of whole shapes. Only their edges make do with a near one.
    pub(super) fn new(exact: impl Iterator<Item = Pixel>, tolerance: u32) -> Self {
        let mut entries = vec![[0; 4]];
        for colour in exact {
            if entries.len() < 256 && !entries.contains(&colour) {
                entries.push(colour);
            }
        }
        Self { entries, tolerance, recent: vec![([0; 4], CLEAR); REMEMBERED] }
    }

    pub(super) fn index(&mut self, pixel: Pixel) -> u8 {
        let slot = (u32::from_le_bytes(pixel).wrapping_mul(0x9e37_79b1) >> 20) as usize;
        if self.recent[slot].0 != pixel {
            self.recent[slot] = (pixel, self.nearest(pixel));
        }
        self.recent[slot].1
    }

    fn nearest(&mut self, pixel: Pixel) -> u8 {
        let gap = |entry: &Pixel| -> u32 {
            entry.iter().zip(pixel).map(|(&one, other)| u32::from(one.abs_diff(other)).pow(2)).sum()
        };
        let (gap, index) = self.entries.iter().map(gap).zip(0..=u8::MAX).min().unwrap_or_default();
        if gap <= self.tolerance || self.entries.len() == 256 {
            return index;
        }
        self.entries.push(pixel);
        (self.entries.len() - 1) as u8
    }
}
