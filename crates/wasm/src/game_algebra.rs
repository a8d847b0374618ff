//! The methods of `Game` that need its board's group, and so big integers.

use crate::game::Game;
use crate::reply::{Fallible, Reply, ReplyList, reply, reply_list};
use crate::study_options::optional_text;
use ten_steps_engine::error::InField;
use ten_steps_engine::report::{self, NamedIdentity};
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

    /// Those identities by name, then the centre and the corner dial each clicked as often as its
    /// order, where that is playable. Throws if the start has a cycle.
    #[wasm_bindgen(js_name = namedIdentities)]
    pub fn named_identities(&self) -> ReplyList<NamedIdentity> {
        let all = self.0.named_identities()?.into_iter();
        all.map(|identity| reply(&NamedIdentity::on(self.0.size(), identity))).collect()
    }

    /// The identity with a number from 1, the default, or `recurrent`, `centre` or `corner`.
    pub fn identity(
        &self,
        #[wasm_bindgen(unchecked_optional_param_type = "string | number")] name: JsValue,
    ) -> Reply<NamedIdentity> {
        let name = optional_text(&name).in_field("identity")?;
        reply(&NamedIdentity::on(self.0.size(), self.0.identity(name.as_deref())?))
    }
}
