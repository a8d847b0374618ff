//! A guess at an odometer from that of a smaller sandpile. Nothing here affects the result.

use super::computation::Recipe;
use super::octant::{Extent, Octant};
use super::potential::Potential;
use super::stretch::Stretch;
use super::threads;
use std::f64::consts::FRAC_2_PI;

/// Stretching a pile errs much as it did before. This is the last error's weight in the average of
/// those errors, and how that average grows to the next pile. These and the margins are tuned on sweeps.
const LAST_WEIGHT: f64 = 0.7;
const BIAS_GROWTH: f64 = 1.9;
/// How far below the expected odometer to start an identity, as a share of the width, and the share
/// of the way in from the edge over which that tapers.
const IDENTITY_MARGIN: (f64, f64) = (0.25, 0.3);
const LEAST_MARGIN: f64 = 4.0;

/// What a finished sandpile tells of the next larger one.
pub(super) struct Forecast {
    recipe: Recipe,
    /// The odometer, without a pile's peak, which would not interpolate.
    smooth: Octant<f64>,
    /// How far stretching has fallen short for piles, on average.
    bias: Octant<f64>,
}

pub(super) struct Guess {
    pub(super) odometer: Octant<i32>,
    /// The true odometer less this, times [`LAST_WEIGHT`], is the next bias.
    pub(super) baseline: Option<Octant<f64>>,
}

impl Forecast {
    pub(super) fn new(
        recipe: Recipe,
        odometer: &Octant<i32>,
        baseline: Option<Octant<f64>>,
    ) -> Self {
        let (peak, mut smooth) = (peak(recipe), Octant::zeros(odometer.extent));
        threads::each(smooth.rows_mut().enumerate(), |(row, cells)| {
            for (column, (cell, &topplings)) in cells.iter_mut().zip(odometer.row(row)).enumerate()
            {
                *cell = f64::from(topplings) - peak(row, column);
            }
        });
        let mut bias = baseline.unwrap_or_else(|| Octant::zeros(Extent { rows: 0, even: false }));
        threads::each(bias.rows_mut().enumerate(), |(row, cells)| {
            for (cell, smooth) in cells.iter_mut().zip(smooth.row(row)) {
                *cell = LAST_WEIGHT * (smooth - *cell);
            }
        });
        Self { recipe, smooth, bias }
    }

    /// The last sandpile needs no baseline.
    pub(super) fn guess(&self, recipe: Recipe, extent: Extent, is_last: bool) -> Guess {
        let ratio = recipe.width() / self.recipe.width();
        let (area, peak, is_pile) = (ratio * ratio, peak(recipe), recipe.grains().is_some());
        // The peak is a logarithm, so stretching it adds a constant.
        let lift = recipe.grains().unwrap_or(0) as f64 / 4.0 * FRAC_2_PI * ratio.ln();
        let stretch = Stretch::new(self.smooth.extent, extent, ratio);
        let margin = if is_pile { 0.0 } else { IDENTITY_MARGIN.0 * recipe.width() };
        let tapered = IDENTITY_MARGIN.1 * (area * self.smooth.at(0, 0)).min(-1.0);

        let mut odometer = Octant::zeros(extent);
        let mut baseline = (is_pile && !is_last).then(|| Octant::zeros(extent));
        let baselines = baseline.iter_mut().flat_map(Octant::rows_mut);
        let baselines = baselines.chain(std::iter::repeat_with(Default::default));
        threads::each(
            odometer.rows_mut().zip(baselines).enumerate(),
            |(row, (cells, baseline))| {
                let is_outside = is_pile && stretch.coarse_row(row) + 2 >= self.smooth.extent.rows;
                let coarse = stretch.row(&self.smooth, row).zip(stretch.row(&self.bias, row));
                for (column, (cell, (smooth, bias))) in cells.iter_mut().zip(coarse).enumerate() {
                    let (stretched, bias) = (area * smooth + lift, BIAS_GROWTH * bias);
                    if let Some(baseline) = baseline.get_mut(column) {
                        *baseline = stretched - (1.0 - LAST_WEIGHT) / LAST_WEIGHT * bias;
                    }
                    // At the edge there is little doubt.
                    let expected = stretched + peak(row, column) + bias;
                    let below = LEAST_MARGIN + margin * (expected / tapered).min(1.0);
                    *cell = if is_outside { 0 } else { (expected - below) as i32 };
                }
            },
        );
        Guess { odometer, baseline }
    }
}

/// The part of a pile's odometer that carries its grains away from the centre.
fn peak(recipe: Recipe) -> impl Fn(usize, usize) -> f64 {
    let potential = Potential::new();
    move |row, column| {
        recipe.grains().map_or(0.0, |grains| -(grains as f64) / 4.0 * potential.at(row, column))
    }
}
