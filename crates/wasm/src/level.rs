//! The `Level` class.

use crate::arguments::{ClickList, NumberOrText, clicks_on, text};
use crate::reply::{Fallible, Reply, ReplyList, reply, reply_list};
use js_sys::JsString;
use ten_steps_engine::error::InField;
use ten_steps_engine::{game, report};
use wasm_bindgen::prelude::*;

/// A level, a daily board or a riddle.
#[wasm_bindgen]
pub struct Level(pub(crate) game::Level);

#[wasm_bindgen]
impl Level {
    /// The names of the levels, in the order of their numbers.
    pub fn names() -> Vec<String> {
        game::Level::names().map(str::to_owned).collect()
    }

    /// The levels in the order in which they teach.
    pub fn chapters() -> ReplyList<report::Chapter> {
        reply_list(&report::Chapter::all())
    }

    /// Opens a level by its name, or by its number from 1.
    #[wasm_bindgen(constructor)]
    pub fn new(name: &NumberOrText) -> Fallible<Level> {
        Ok(Self(text(name).and_then(|name| game::Level::named(&name)).in_field("level")?))
    }

    /// The board of a calendar date, such as `2026-12-25`.
    pub fn daily(date: &JsString) -> Fallible<Level> {
        Ok(Self(text(date).and_then(|date| game::Level::daily(&date)).in_field("date")?))
    }

    /// The riddle of a calendar date, easy on Monday and hardest at the weekend.
    #[wasm_bindgen(js_name = dailyRiddle)]
    pub fn daily_riddle(date: &JsString) -> Fallible<Level> {
        Ok(Self(text(date).and_then(|date| game::Level::daily_riddle(&date)).in_field("date")?))
    }

    /// The riddle of a grade from 1 to 3 and a whole seed. It has one answer, and never changes.
    pub fn riddle(grade: &NumberOrText, seed: &NumberOrText) -> Fallible<Level> {
        let (grade, seed) = (text(grade).in_field("grade")?, text(seed).in_field("seed")?);
        Ok(Self(game::Level::riddle(&grade, &seed)?))
    }

    /// Its start, limit and thresholds, and any further rules.
    pub fn info(&self) -> Reply<report::LevelInfo> {
        reply(&report::LevelInfo::of(&self.0))
    }

    /// The stars that some clicks earn, from 0 to 3.
    pub fn stars(&self, clicks: &ClickList) -> Fallible<usize> {
        Ok(self.0.stars(&clicks_on(self.0.size(), clicks)?))
    }

    /// The most stars that any release has given these clicks.
    #[wasm_bindgen(js_name = starsEver)]
    pub fn stars_ever(&self, clicks: &ClickList) -> Fallible<usize> {
        Ok(self.0.stars_ever(&clicks_on(self.0.size(), clicks)?))
    }

    /// Whether `clicks` have earned a star or used up the limit, and are better than `other`.
    /// An `other` that cannot be played here counts as none.
    pub fn beats(
        &self,
        clicks: &ClickList,
        #[wasm_bindgen(unchecked_param_type = "ClickList | undefined")] other: JsValue,
    ) -> Fallible<bool> {
        let other = clicks_on(self.0.size(), &other).ok();
        Ok(self.0.beats(&clicks_on(self.0.size(), clicks)?, other.as_ref()).in_field("clicks")?)
    }

    /// Whether these clicks end a game: they are all that it allows, or without a limit are home.
    #[wasm_bindgen(js_name = isFinished)]
    pub fn is_finished(&self, clicks: &ClickList) -> Fallible<bool> {
        Ok(self.0.is_finished(&clicks_on(self.0.size(), clicks)?).in_field("clicks")?)
    }

    /// The nearest way home, or to a riddle's goal, with the deduction that finds its next click.
    pub fn reasoning(&self, clicks: &ClickList) -> Reply<report::Reasoning> {
        reply(&self.0.reasoning(&clicks_on(self.0.size(), clicks)?)?)
    }

    /// Whether going from `before` to `after` goes back on a move.
    pub fn wastes(&self, before: &ClickList, after: &ClickList) -> Fallible<bool> {
        Ok(self.0.wastes(&clicks_on(self.0.size(), before)?, &clicks_on(self.0.size(), after)?))
    }
}
