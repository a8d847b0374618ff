//! When each frame of an animation is taken, and how long it stays.

/// With the pauses, a film lasts twelve seconds at most.
pub(super) const MOST_FRAMES: u64 = 156;
/// In hundredths of a second.
const FRAME_DELAY: u16 = 5;
const FIRST_DELAY: u16 = 100;
const LAST_DELAY: u16 = 200;
/// How far the goal has slid over the live board in each frame after the last turn, and its delay.
const LAYING: [(f64, u16); 6] = [(0.0, 20), (0.15, 7), (0.4, 7), (0.7, 7), (0.9, 7), (1.0, 75)];

/// One frame of a film.
#[derive(Clone, Copy, Debug, PartialEq, serde::Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Moment {
    /// The steps made, with a fraction during one.
    pub position: f64,
    /// See [`Comeback::laid`](super::Comeback::laid).
    pub laid: f64,
    /// In hundredths of a second.
    pub delay: u16,
}

/// The frames of a run of steps, at up to `pace` frames a step. It rests on its first and last.
pub fn moments(steps: u64, pace: u64, comes_back: bool) -> Vec<Moment> {
    let frames = steps.saturating_mul(pace).min(MOST_FRAMES);
    // Whole frames to a step keep a short run even.
    let frames = if (1..frames / 2).contains(&steps) { frames - frames % steps } else { frames };
    let running = (0..frames).map(|frame| Moment {
        position: steps as f64 * frame as f64 / frames as f64,
        laid: 0.0,
        delay: if frame == 0 { FIRST_DELAY } else { FRAME_DELAY },
    });
    let ending = LAYING.into_iter().filter(|_| comes_back && steps > 0).chain([(0.0, LAST_DELAY)]);
    running
        .chain(ending.map(|(laid, delay)| Moment { position: steps as f64, laid, delay }))
        .collect()
}
