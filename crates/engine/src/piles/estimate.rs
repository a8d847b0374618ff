//! A guess at an odometer from that of a smaller picture. Nothing here affects the result.

use super::computation::Recipe;
use super::octant::{Octant, Shape};
use super::potential::Potential;
use std::f64::consts::FRAC_2_PI;

/// A pile's prediction errs much as the last one did.
const CARRIED: f64 = 0.83;
/// How far below the expected odometer to start, as a share of the width, and the share of the way in
/// from the edge over which that tapers. All are tuned on the benchmarks.
const PILE_MARGIN: (f64, f64) = (0.09, 0.15);
const IDENTITY_MARGIN: (f64, f64) = (0.25, 0.3);
const LEAST_MARGIN: f64 = 4.0;

/// What a finished picture tells of the next larger one.
pub(super) struct Forecast {
    recipe: Recipe,
    /// The odometer, without a pile's peak, which would not interpolate.
    smooth: Octant<f64>,
    /// How far the plain prediction of that fell short.
    error: Option<Octant<f64>>,
}

/// A guess, and the prediction that it was made from.
pub(super) struct Guess {
    pub(super) odometer: Octant<i32>,
    pub(super) prediction: Option<Octant<f64>>,
}

impl Forecast {
    pub(super) fn new(
        recipe: Recipe,
        odometer: &Octant<i32>,
        prediction: Option<Octant<f64>>,
    ) -> Self {
        let peak = peak(recipe);
        let smooth = Octant::from_fn(odometer.shape, |row, column| {
            f64::from(odometer.at(row, column)) - peak(row, column)
        });
        let error = prediction.filter(|_| recipe.grains().is_some()).map(|predicted| {
            Octant::from_fn(odometer.shape, |row, column| {
                smooth.at(row, column) - predicted.at(row, column)
            })
        });
        Self { recipe, smooth, error }
    }

    pub(super) fn guess(&self, recipe: Recipe, shape: Shape) -> Guess {
        let ratio = recipe.width() / self.recipe.width();
        let (area, peak, is_pile) = (ratio * ratio, peak(recipe), recipe.grains().is_some());
        // The peak is a logarithm, so stretching it adds a constant.
        let lift = recipe.grains().unwrap_or(0) as f64 / 4.0 * FRAC_2_PI * ratio.ln();
        let from = self.smooth.shape;
        let stops: Vec<_> =
            (0..shape.rows).map(|index| Stop::new(from, shape.distance(index) / ratio)).collect();
        let prediction = Octant::from_fn(shape, |row, column| {
            area * interpolate(&self.smooth, stops[row], stops[column]) + lift
        });

        let (width, (margin, taper)) =
            (recipe.width(), if is_pile { PILE_MARGIN } else { IDENTITY_MARGIN });
        let deepest = prediction.at(0, 0).min(-1.0);
        let odometer = Octant::from_fn(shape, |row, column| {
            let error = self
                .error
                .as_ref()
                .map_or(0.0, |error| interpolate(error, stops[row], stops[column]));
            let expected = prediction.at(row, column) + peak(row, column) + CARRIED * area * error;
            if is_pile && stops[row].before + 2 >= from.rows {
                return 0;
            }
            // Too low a guess costs less than too high a one. At the edge there is little doubt.
            let inside = if is_pile {
                (expected.max(0.0).sqrt() / (taper * width)).min(1.0)
            } else {
                (expected / deepest / taper).min(1.0)
            };
            (expected - LEAST_MARGIN - margin * width * inside) as i32
        });
        Guess { odometer, prediction: Some(prediction) }
    }
}

/// The part of a pile's odometer that carries its grains away from the centre.
fn peak(recipe: Recipe) -> impl Fn(usize, usize) -> f64 {
    let potential = Potential::new();
    move |row, column| {
        recipe.grains().map_or(0.0, |grains| -(grains as f64) / 4.0 * potential.at(row, column))
    }
}

/// A place between two rows or columns.
#[derive(Clone, Copy)]
struct Stop {
    before: usize,
    share: f64,
}

impl Stop {
    fn new(shape: Shape, distance: f64) -> Self {
        let place = (distance - shape.distance(0)).max(0.0);
        Self { before: place as usize, share: place.fract() }
    }
}

fn interpolate(values: &Octant<f64>, row: Stop, column: Stop) -> f64 {
    let between = |first: f64, second: f64, share: f64| first + (second - first) * share;
    let along = |row| {
        between(values.at(row, column.before), values.at(row, column.before + 1), column.share)
    };
    between(along(row.before), along(row.before + 1), row.share)
}
