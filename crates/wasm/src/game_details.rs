//! The methods of `Game` that playing does not call, kept out of the front page's module.

use crate::arguments::{NumberOrText, optional_text, whole};
use crate::game::{DialCounts, Game};
use crate::reply::{Fallible, Reply, ReplyList, reply, reply_list};
use js_sys::Number;
use ten_steps_engine::Direction;
use ten_steps_engine::error::InField;
use ten_steps_engine::report::{self, NamedIdentity};
use ten_steps_engine::solver::Records;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
impl Game {
    /// What `click` would return. It changes nothing.
    pub fn preview(&self, row: &Number, column: &Number) -> Reply<report::Chain> {
        reply(&report::Chain::of(self.0.size(), &self.0.preview(self.dial(row, column)?)?))
    }

    /// Every move, to give to the constructor later.
    pub fn history(&self) -> Reply<report::GameHistory> {
        reply(&report::GameHistory::of(&self.0))
    }

    /// How often each dial has turned.
    pub fn odometer(&self) -> Reply<DialCounts> {
        reply(&DialCounts(report::rows(self.0.size(), self.0.odometer())))
    }

    /// The dials next to a dial. One click on each does what four on it do.
    pub fn neighbours(&self, row: &Number, column: &Number) -> ReplyList<report::Place> {
        let (size, dial) = (self.0.size(), self.dial(row, column)?);
        let dials = Direction::ALL.iter().filter_map(|&way| size.neighbour(dial, way));
        reply_list(&report::places(size, &dials.collect::<Vec<_>>()))
    }

    /// Takes back every click. This too can be undone.
    pub fn restart(&mut self) -> Fallible<()> {
        Ok(self.0.rewind(0)?)
    }

    /// A best play of that many clicks from the start, if the shipped table has one.
    #[wasm_bindgen(js_name = knownBest)]
    pub fn known_best(&self, steps: &Number) -> Fallible<Option<String>> {
        let play = Records::widest_play(&self.0.setup().start, whole(steps, "steps")?)?;
        Ok(play.map(|play| play.to_text(self.0.size())))
    }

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
        reply_list(&self.0.identities()?)
    }

    /// Those identities by name, then the centre and the corner dial each clicked as often as its
    /// order, where that is playable. Throws if the start has a cycle.
    #[wasm_bindgen(js_name = namedIdentities)]
    pub fn named_identities(&self) -> ReplyList<NamedIdentity> {
        reply_list(&self.0.named_identities()?)
    }

    /// The identity with a number from 1, the default, or `recurrent`, `centre` or `corner`.
    pub fn identity(&self, name: Option<NumberOrText>) -> Reply<NamedIdentity> {
        let name = optional_text(name).in_field("identity")?;
        reply(&self.0.identity(name.as_deref())?)
    }
}
