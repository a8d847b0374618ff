//! The `Level` class.

use crate::arguments::text;
use crate::reply::{Fallible, Reply, reply};
use ten_steps_engine::error::InField;
use ten_steps_engine::game::{self, LADDER};
use ten_steps_engine::{self as engine, Clicks, Game, report};
use wasm_bindgen::prelude::*;

/// A level of the ladder, or a daily board.
#[wasm_bindgen]
pub struct Level(game::Level);

#[wasm_bindgen]
impl Level {
    /// The names of the ladder's levels, from the easiest.
    pub fn names() -> Vec<String> {
        LADDER.iter().map(|level| level.0.to_owned()).collect()
    }

    /// Opens a level by its name, or by its number from 1.
    #[wasm_bindgen(constructor)]
    pub fn new(
        #[wasm_bindgen(unchecked_param_type = "string | number")] name: JsValue,
    ) -> Fallible<Level> {
        Ok(Self(text(&name).and_then(|name| game::Level::named(&name)).in_field("level")?))
    }

    /// The board of a calendar date, such as `2026-12-25`.
    pub fn daily(
        #[wasm_bindgen(unchecked_param_type = "string")] date: JsValue,
    ) -> Fallible<Level> {
        Ok(Self(text(&date).and_then(|date| game::Level::daily(&date)).in_field("date")?))
    }

    /// Its start, limit and thresholds.
    pub fn info(&self) -> Reply<report::LevelInfo> {
        reply(&report::LevelInfo::of(&self.0))
    }

    /// The stars that some clicks earn, from 0 to 3.
    pub fn stars(
        &self,
        #[wasm_bindgen(unchecked_param_type = "ClickList")] clicks: JsValue,
    ) -> Fallible<usize> {
        Ok(self.0.stars(&self.read(&clicks)?))
    }

    /// Whether `clicks` have earned a star or used up the limit, and are better than `other`.
    /// An `other` that cannot be played here counts as none.
    pub fn beats(
        &self,
        #[wasm_bindgen(unchecked_param_type = "ClickList")] clicks: JsValue,
        #[wasm_bindgen(unchecked_param_type = "ClickList | undefined")] other: JsValue,
    ) -> Fallible<bool> {
        Ok(self
            .0
            .beats(&self.read(&clicks)?, self.read(&other).ok().as_ref())
            .in_field("clicks")?)
    }

    /// The nearest way to all-up in the fewest clicks.
    #[wasm_bindgen(js_name = hintHome)]
    pub fn hint_home(
        &self,
        #[wasm_bindgen(unchecked_param_type = "ClickList")] clicks: JsValue,
    ) -> Reply<report::Hint> {
        let mut game = Game::new(self.0.setup.clone());
        game.play(self.read(&clicks)?)?;
        reply(&report::Hint::on(game.size(), game::advise_home(&game)?))
    }
}

impl Level {
    fn read(&self, clicks: &JsValue) -> engine::Result<Clicks> {
        text(clicks)
            .and_then(|clicks| engine::text::clicks(&clicks, self.0.setup.start.size()))
            .in_field("clicks")
    }
}
