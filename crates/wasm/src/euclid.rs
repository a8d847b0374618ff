//! Euclid's Game.

use crate::arguments::{EuclidOptions, Integer, Options, text, whole};
use crate::reply::{Fallible, Reply, reply};
use js_sys::{JsString, Number};
use ten_steps_engine::error::InField;
use ten_steps_engine::text::{euclid_game, integer, pair, range as read_range};
use ten_steps_engine::{euclid as engine, report};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const OPTIONS: &str = r#"
export interface EuclidOptions {
    /** Each board's two numbers, as in `5 3; 8 4`. */
    numbers: string;
    /** The numbers that may be subtracted. Any by default. */
    subtract?: string;
    /** Moves already made, as in `5-3 2:8-4`. */
    moves?: string;
}"#;

/// The winner of Euclid's Game from two numbers of up to 1,000 digits.
#[wasm_bindgen]
pub fn euclid(first: &Integer, second: &Integer) -> Reply<report::Verdict> {
    reply(&report::Verdict::of(&pair(&format!("{}\t{}", text(first)?, text(second)?))?))
}

/// The first player's chance from two different numbers in a range such as `1 100`.
#[wasm_bindgen(js_name = euclidChance)]
pub fn euclid_chance(range: &JsString) -> Reply<report::Chance> {
    reply(
        &text(range)
            .and_then(|range| report::Chance::between(&read_range(&range)?))
            .in_field("range")?,
    )
}

/// A game on up to six boards of up to 400 numbers.
#[wasm_bindgen]
pub struct EuclidGame(engine::Game);

#[wasm_bindgen]
impl EuclidGame {
    /// Starts or resumes a game.
    #[wasm_bindgen(constructor)]
    pub fn new(options: &EuclidOptions) -> Fallible<EuclidGame> {
        let options = Options::new(options, &["numbers", "subtract", "moves"])?;
        let [numbers, moves] =
            [options.text("numbers")?, options.text("moves")?].map(Option::unwrap_or_default);
        Ok(Self(euclid_game(&numbers, options.text("subtract")?.as_deref(), &moves)?))
    }

    /// Writes the difference of two numbers on a board, counted from 0. Throws why not, if it is illegal.
    pub fn write(&mut self, board: &Number, first: &Integer, second: &Integer) -> Fallible<()> {
        let board = whole(board, "board")?.try_into().unwrap_or(usize::MAX);
        Ok(self.0.write(board, &integer(&text(first)?)?, &integer(&text(second)?)?)?)
    }

    /// Makes some legal move. False if there is none.
    #[wasm_bindgen(js_name = writeAny)]
    pub fn write_any(&mut self) -> bool {
        self.0.write_any()
    }

    /// Takes back every move after the first `kept`.
    pub fn rewind(&mut self, kept: &Number) -> Fallible<()> {
        self.0.rewind(whole(kept, "kept")?.try_into().unwrap_or(usize::MAX));
        Ok(())
    }

    /// The boards, the moves and the outcome.
    pub fn state(&self) -> Reply<report::EuclidState> {
        reply(&report::EuclidState::of(&self.0))
    }
}
