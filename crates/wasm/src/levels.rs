//! The `Level` class.

use crate::arguments::text;
use crate::reply::{Fallible, Reply, ReplyList, reply, reply_list};
use ten_steps_engine::error::InField;
use ten_steps_engine::game::{self, LAST_SEED, Puzzle};
use ten_steps_engine::text::number_in;
use ten_steps_engine::{self as engine, Clicks, report};
use wasm_bindgen::prelude::*;

/// A level, a daily board or a riddle.
#[wasm_bindgen]
pub struct Level(Puzzle);

#[wasm_bindgen]
impl Level {
    /// The names of the levels, in the order of their numbers.
    pub fn names() -> Vec<String> {
        Puzzle::names().map(str::to_owned).collect()
    }

    /// The levels in the order in which they teach.
    pub fn chapters() -> ReplyList<report::Chapter> {
        reply_list(&report::Chapter::all())
    }

    /// Opens a level by its name, or by its number from 1.
    #[wasm_bindgen(constructor)]
    pub fn new(
        #[wasm_bindgen(unchecked_param_type = "string | number")] name: JsValue,
    ) -> Fallible<Level> {
        Ok(Self(text(&name).and_then(|name| Puzzle::named(&name)).in_field("level")?))
    }

    /// The board of a calendar date, such as `2026-12-25`.
    pub fn daily(
        #[wasm_bindgen(unchecked_param_type = "string")] date: JsValue,
    ) -> Fallible<Level> {
        Ok(Self(text(&date).and_then(|date| game::Level::daily(&date)).in_field("date")?.into()))
    }

    /// The riddle of a grade from 1 to 3 and a whole seed. It has one answer, and never changes.
    pub fn riddle(
        #[wasm_bindgen(unchecked_param_type = "number | string")] grade: JsValue,
        #[wasm_bindgen(unchecked_param_type = "number | string")] seed: JsValue,
    ) -> Fallible<Level> {
        let number = |value, range| text(value).and_then(|text| number_in(&text, range));
        Ok(Self(Puzzle::riddle(
            number(&grade, 1..=3).in_field("grade")?,
            number(&seed, 0..=LAST_SEED).in_field("seed")?,
        )?))
    }

    /// Its start, limit and thresholds, and any further rules.
    pub fn info(&self) -> Reply<report::PuzzleInfo> {
        reply(&report::PuzzleInfo::of(&self.0))
    }

    /// The stars that some clicks earn, from 0 to 3.
    pub fn stars(
        &self,
        #[wasm_bindgen(unchecked_param_type = "ClickList")] clicks: JsValue,
    ) -> Fallible<usize> {
        Ok(self.0.stars(&self.read(&clicks)?))
    }

    /// The most stars that any release has given these clicks.
    #[wasm_bindgen(js_name = starsEver)]
    pub fn stars_ever(
        &self,
        #[wasm_bindgen(unchecked_param_type = "ClickList")] clicks: JsValue,
    ) -> Fallible<usize> {
        Ok(self.0.stars_ever(&self.read(&clicks)?))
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

    /// The nearest way to all-up, or to a riddle's goal, in the fewest clicks.
    #[wasm_bindgen(js_name = hintHome)]
    pub fn hint_home(
        &self,
        #[wasm_bindgen(unchecked_param_type = "ClickList")] clicks: JsValue,
    ) -> Reply<report::Hint> {
        reply(&self.reason(&clicks)?.hint)
    }

    /// The same way, with the deduction that finds its next click.
    pub fn reasoning(
        &self,
        #[wasm_bindgen(unchecked_param_type = "ClickList")] clicks: JsValue,
    ) -> Reply<report::Reasoning> {
        reply(&self.reason(&clicks)?)
    }
}

impl Level {
    fn reason(&self, clicks: &JsValue) -> engine::Result<report::Reasoning> {
        let reasoning = self.0.reasoning(&self.read(clicks)?)?;
        Ok(report::Reasoning::on(self.0.level.setup.start.size(), reasoning))
    }

    fn read(&self, clicks: &JsValue) -> engine::Result<Clicks> {
        text(clicks)
            .and_then(|clicks| engine::text::clicks(&clicks, self.0.level.setup.start.size()))
            .in_field("clicks")
    }
}
