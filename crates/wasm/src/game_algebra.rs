//! The methods of `Game` that need its board's group, and so big integers.

use crate::game::Game;
use crate::reply::{Fallible, Reply, ReplyList, reply, reply_list};
use ten_steps_engine::report;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
impl Game {
    /// Makes the clicks so far again and again until the start comes back, as one move.
    #[wasm_bindgen(js_name = repeatUntilHome)]
    pub fn repeat_until_home(&mut self) -> Fallible<()> {
        Ok(self.0.repeat_until_home()?)
    }

    /// The fewest clicks that lead back to the start. Throws if the start has a cycle.
    pub fn inverse(&self) -> Reply<report::Inverse> {
        reply(&report::Inverse::of(&self.0)?)
    }

    /// All the shortest identities, ten at most, then the recurrent one. Throws if the start has
    /// a cycle.
    pub fn identities(&self) -> ReplyList<report::Identity> {
        reply_list(&report::Identity::all_of(&self.0)?)
    }
}
