//! The methods of `Game` that playing does not call, kept out of the front page's module.

use crate::game::{DialCounts, Game};
use crate::reply::{Reply, ReplyList, reply, reply_list};
use ten_steps_engine::{Direction, report};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
impl Game {
    /// What `click` would return. It changes nothing.
    pub fn preview(
        &self,
        #[wasm_bindgen(unchecked_param_type = "number")] row: JsValue,
        #[wasm_bindgen(unchecked_param_type = "number")] column: JsValue,
    ) -> Reply<report::Chain> {
        reply(&report::Chain::of(self.0.size(), &self.0.preview(self.dial(&row, &column)?)?))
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
    pub fn neighbours(
        &self,
        #[wasm_bindgen(unchecked_param_type = "number")] row: JsValue,
        #[wasm_bindgen(unchecked_param_type = "number")] column: JsValue,
    ) -> ReplyList<report::Place> {
        let (size, dial) = (self.0.size(), self.dial(&row, &column)?);
        reply_list(&report::places(
            size,
            &Direction::ALL.iter().filter_map(|&way| size.neighbour(dial, way)).collect::<Vec<_>>(),
        ))
    }
}
