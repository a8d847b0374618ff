//! A chain or a firing sequence as stills with arrows between them.

use super::look::Role;
use super::picture::{Picture, Sign};
use super::shapes::{Diagram, Face, width_of};

/// Longer words over an arrow would be too small to read.
const WIDEST_WORDS: f64 = 5.0;

picture_data! {
    /// Stills of one extent, each with the number of steps that were made before it.
    pub struct Strip(pub Vec<(f64, Picture)>);
}

impl Strip {
    pub(super) const MOST_STILLS: u64 = 24;

    /// The steps at which to take stills: each one, or in a long run some at even intervals.
    pub fn stops(steps: u64) -> Vec<u64> {
        let stride = steps.div_ceil(Self::MOST_STILLS - 1).max(1);
        (0..=steps.div_ceil(stride)).map(|index| (index * stride).min(steps)).collect()
    }

    pub(super) fn diagram(&self) -> Diagram {
        let stills: Vec<_> = self.0.iter().map(|(_, still)| still.diagram()).collect();
        let (across, down) = stills.first().map_or((1.0, 1.0), |first| first.extent);
        let most_in_a_row = if across > 1.3 * down { 3 } else { 6 };
        let rows = stills.len().div_ceil(most_in_a_row).max(1);
        let in_a_row = stills.len().div_ceil(rows).max(1);
        let gap = across.max(down) / 5.0;
        // A row that is not the last ends in the arrow that leads to the next.
        let width = in_a_row as f64 * (across + gap) - if rows == 1 { gap } else { 0.0 };
        // A flat still leaves room for the words over its arrow.
        let down = down.max(1.7 * gap);
        let pitch = down + gap / 2.0;
        let mut diagram = Diagram::blank((width, rows as f64 * pitch - gap / 2.0));
        for (index, still) in stills.into_iter().enumerate() {
            let left = (index % in_a_row) as f64 * (across + gap);
            let level = (index / in_a_row) as f64 * pitch + down / 2.0;
            diagram.place(still.fitted((across, down)), (left + across / 2.0, level), 1.0);
            let Some((next, _)) = self.0.get(index + 1) else { continue };
            let (middle, steps) = (left + across + gap / 2.0, (next - self.0[index].0) as u64);
            diagram.place(Sign::Arrow.diagram(), (middle, level), gap);
            let words = match &self.0[index].1 {
                _ if steps > 1 => steps.to_string(),
                Picture::Graph(graph) => graph.firing(),
                _ => continue,
            };
            if !words.is_empty() && (steps > 1 || width_of(&words) <= WIDEST_WORDS) {
                let size = gap * (0.9 / width_of(&words)).min(0.5);
                let colour = if steps > 1 { Role::Muted } else { Role::Hot };
                diagram.text((middle, level - gap / 2.0), size, &words, Face::Bold, colour);
            }
        }
        diagram
    }
}
