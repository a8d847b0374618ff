//! A sandpile in the making: a row of exact sandpiles, each guessed from the one before.

use super::estimate::{Forecast, Guess};
use super::exact::Exact;
use super::kernel::Kernel;
use super::octant::{Extent, Octant};
use super::sandpile::Sandpile;
use crate::error::InField;
use crate::{ErrorKind, Result, text};

/// Sandpiles no wider than this start from no guess at all.
const NARROWEST: f64 = 24.0;
/// The most memory that the work takes, for each cell of the sandpile.
const BYTES_PER_CELL: f64 = 3.5;
/// A few milliseconds of work.
const VISITS_PER_STEP: usize = 8000;

/// Which sandpile to compute.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Recipe {
    /// The identity of the square grid with this side.
    Identity(u64),
    /// This many grains dropped on one point of an endless grid.
    Pile(u64),
}

/// The largest sandpiles that a program takes on.
#[derive(Clone, Copy, Debug)]
pub struct Limits {
    side: u64,
    grains: u64,
}

impl Limits {
    /// What a phone's memory allows.
    pub const PAGE: Self = Self { side: 2048, grains: 30_000_000 };
    /// The most that the engine does.
    pub const COMMAND: Self = Self { side: 16_384, grains: 200_000_000 };

    /// Reads an identity's side.
    pub fn identity(self, side: &str) -> Result<Recipe> {
        let (rows, columns) = text::sides(side);
        let [rows, columns] =
            [rows, columns].map(|length| text::number_in(length, 1..=self.side).in_field("side"));
        if rows.clone()? != columns? {
            return Err(ErrorKind::NotSquare.with(&[&side]).in_field("side"));
        }
        rows.map(Recipe::Identity)
    }

    /// Reads a number of grains.
    pub fn pile(self, grains: &str) -> Result<Recipe> {
        text::number_in(grains, 0..=self.grains).map(Recipe::Pile).in_field("grains")
    }
}

impl Recipe {
    pub(super) fn grains(self) -> Option<u64> {
        if let Self::Pile(grains) = self { Some(grains) } else { None }
    }

    /// From sink to sink, or about that of a pile.
    pub(super) fn width(self) -> f64 {
        match self {
            Self::Identity(side) => (side + 1) as f64,
            Self::Pile(grains) => 0.73 * (grains as f64).sqrt(),
        }
    }

    /// Half the grains foretell a pile far better than half the width does.
    fn halved(self) -> Self {
        match self {
            Self::Identity(side) => Self::Identity(side / 2),
            Self::Pile(grains) => Self::Pile(grains / 2),
        }
    }

    fn extent(self) -> Extent {
        match self {
            Self::Identity(side) => Extent { rows: side.div_ceil(2) as usize, even: side % 2 == 0 },
            Self::Pile(_) => Extent { rows: (0.51 * self.width()) as usize + 6, even: false },
        }
    }
}

/// Work on one sandpile, in steps short enough to report progress and to stop between.
/// A step that is taken inside a Rayon pool uses the pool's threads.
pub struct Computation {
    /// The sandpile being worked on comes last, and the one asked for first.
    recipes: Vec<Recipe>,
    exact: Exact,
    baseline: Option<Octant<f64>>,
    kernel: Kernel,
    proved: bool,
    /// The steps that this sandpile and the one before it have taken.
    steps: (u64, u64),
}

impl Computation {
    /// Starts on a sandpile.
    pub fn new(recipe: Recipe) -> Result<Self> {
        Self::with_kernel(recipe, true)
    }

    /// Without `simd` it keeps to portable code, so that that can be tested anywhere.
    pub fn with_kernel(recipe: Recipe, simd: bool) -> Result<Self> {
        Self::check(recipe)?;
        let smaller = |recipe: &Recipe| (recipe.width() > NARROWEST).then(|| recipe.halved());
        let recipes: Vec<_> = std::iter::successors(Some(recipe), smaller).collect();
        let smallest = Self::from_guess(recipes[recipes.len() - 1], simd, |_, _| 0)?;
        Ok(Self { recipes, ..smallest })
    }

    /// Starts from a guess at the odometer, given by distance from the centre. A guess changes nothing
    /// but the time.
    pub fn from_guess(
        recipe: Recipe,
        simd: bool,
        guess: impl FnMut(usize, usize) -> i32,
    ) -> Result<Self> {
        Self::check(recipe)?;
        let kernel = Kernel::new(simd);
        let exact = Exact::new(Octant::from_fn(recipe.extent(), guess), recipe.grains(), kernel);
        Ok(Self {
            recipes: vec![recipe],
            exact,
            baseline: None,
            kernel,
            proved: false,
            steps: (0, 0),
        })
    }

    fn check(recipe: Recipe) -> Result<()> {
        let (size, range) = match recipe {
            Recipe::Identity(side) => (side, 1..=Limits::COMMAND.side),
            Recipe::Pile(grains) => (grains, 0..=Limits::COMMAND.grains),
        };
        if !range.contains(&size) {
            return Err(ErrorKind::OutOfRange.with(&[&size, range.start(), range.end()]));
        }
        // Asking for all the memory first turns a lack of it into an error, and not a crash halfway.
        let bytes = (BYTES_PER_CELL * recipe.width().powi(2)) as usize;
        let mut trial = Vec::<u8>::new();
        trial
            .try_reserve_exact(bytes)
            .map_err(|_| ErrorKind::OutOfMemory.with(&[&bytes.div_ceil(1 << 20)]))?;
        drop(std::hint::black_box(trial));
        Ok(())
    }

    /// Does a little work. Returns whether that finished a sandpile, which [`Self::sandpile`] then gives.
    pub fn advance(&mut self) -> bool {
        if self.is_finished() {
            return true;
        }
        if std::mem::take(&mut self.proved) {
            let finished = self.recipes.remove(self.recipes.len() - 1);
            let forecast = Forecast::new(finished, &self.exact.odometer, self.baseline.take());
            let Guess { odometer, baseline } =
                forecast.guess(self.recipe(), self.recipe().extent(), self.recipes.len() == 1);
            (self.baseline, self.steps) = (baseline, (0, self.steps.0));
            self.exact = Exact::new(odometer, self.recipe().grains(), self.kernel);
        }
        self.steps.0 += 1;
        self.proved = self.exact.advance(VISITS_PER_STEP) && self.has_room();
        self.proved
    }

    /// A pile that has toppled at the edge of its grid has lost grains, and gets a larger one.
    fn has_room(&mut self) -> bool {
        let (odometer, grains) = (&self.exact.odometer, self.recipe().grains());
        let fits = grains.is_none()
            || odometer.row(odometer.extent.rows - 1).iter().all(|&topplings| topplings == 0);
        if !fits {
            let extent = Extent { rows: odometer.extent.rows * 9 / 8 + 1, even: false };
            self.exact = Exact::new(
                Octant::from_fn(extent, |row, column| odometer.at(row, column)),
                grains,
                self.kernel,
            );
        }
        fits
    }

    fn recipe(&self) -> Recipe {
        self.recipes[self.recipes.len() - 1]
    }

    /// Whether the sandpile that was asked for is done.
    pub fn is_finished(&self) -> bool {
        self.proved && self.recipes.len() == 1
    }

    /// A rough share done, from how much longer each sandpile usually takes than the one before.
    pub fn progress(&self) -> f64 {
        let growth: f64 = if self.recipe().grains().is_some() { 4.0 } else { 8.0 };
        let spent = self.steps.0 as f64 / (growth * self.steps.1.max(1) as f64);
        let own = if self.proved { 1.0 } else { spent / (spent + 0.4) };
        (1.0 + (growth - 1.0) * own) / growth.powi(self.recipes.len() as i32)
    }

    /// The sandpile that the last step finished, if it did.
    pub fn sandpile(&self) -> Option<Sandpile> {
        self.proved.then(|| Sandpile::of(&self.exact.odometer, self.recipe().grains()))
    }

    /// Works to the end.
    pub fn finish(mut self) -> Sandpile {
        while !self.is_finished() {
            self.advance();
        }
        Sandpile::of(&self.exact.odometer, self.recipe().grains())
    }
}
