//! The `Game` class.

use crate::arguments::{self, ClickList, Options, clicks_on, whole};
use crate::reply::{Fallible, Reply, reply};
use js_sys::{Array, Number};
use serde::Serialize;
use ten_steps_engine::error::InField;
use ten_steps_engine::game::{Move, Rank, Rules};
use ten_steps_engine::{self as engine, Clicks, ErrorKind, report};
use tsify::Tsify;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const GAME_OPTIONS: &str = r#"
/** Clicks as text, such as `0,0 2,2x5`, or as pairs of a row and a column. */
export type ClickList = string | readonly (readonly number[])[];

export interface GameOptions {
    /** Rows by columns, from 1x1 to 20x20. 5x5 unless `start` implies another. */
    size?: string | number | null;
    /** Rows of `U R D L` joined by `/`. All up by default. */
    start?: string | null;
    /** The click limit. None by default. */
    steps?: number | string | null;
    /** The degrees that win. 10,000 by default where there is a limit. */
    target?: number | string | null;
    /** The only dials that may be clicked. All by default. */
    cells?: ClickList | null;
    /** A board that wins. With one, there is no target unless it is given. */
    goal?: string | null;
    /** The result of `history()`, to resume a game. */
    history?: GameHistory | null;
}"#;

/// One number a dial, as an array of rows.
#[derive(Serialize, Tsify)]
pub struct DialCounts(pub(crate) Vec<Vec<u64>>);

/// A game with undo and redo.
#[wasm_bindgen]
pub struct Game(pub(crate) engine::Game);

#[wasm_bindgen]
impl Game {
    /// Starts or resumes a game.
    #[wasm_bindgen(constructor)]
    pub fn new(
        #[wasm_bindgen(unchecked_optional_param_type = "GameOptions")] options: JsValue,
    ) -> Fallible<Game> {
        let options = Options::new(
            &options,
            &["size", "start", "steps", "target", "cells", "goal", "history"],
        )?;
        let mut setup = options.setup()?.read()?;
        let (cells, goal) = (options.text("cells")?, options.text("goal")?);
        let rules = Rules::read(setup.start.size(), cells.as_deref(), goal.as_deref())?;
        if goal.is_some() && options.value("target").is_none() {
            setup.target = None;
        }
        Ok(Self(match options.value("history") {
            Some(history) => resume(setup, rules, &history).in_field("history")?,
            None => engine::Game::with_rules(setup, rules),
        }))
    }

    /// Clicks a dial. The state changes at once, and the path is there to animate.
    pub fn click(&mut self, row: &Number, column: &Number) -> Reply<report::Chain> {
        let path = self.0.click(self.dial(row, column)?)?;
        reply(&report::Chain::of(self.0.size(), &path))
    }

    /// The board and score after a click on a dial, or after moving the click of index `lifted` there.
    pub fn outlook(
        &self,
        row: &Number,
        column: &Number,
        lifted: Option<Number>,
    ) -> Reply<report::Outlook> {
        let lifted = lifted.map(|lifted| whole(&lifted, "index")).transpose()?;
        reply(&self.0.outlook(self.dial(row, column)?, lifted)?)
    }

    /// Puts the click with this index on another dial, as one move.
    #[wasm_bindgen(js_name = move)]
    pub fn move_click(&mut self, index: &Number, row: &Number, column: &Number) -> Fallible<()> {
        Ok(self.0.move_click(whole(index, "index")?, self.dial(row, column)?)?)
    }

    /// Makes several clicks as one move.
    pub fn play(&mut self, clicks: &ClickList) -> Fallible<()> {
        Ok(self.0.play(clicks_on(self.0.size(), clicks)?)?)
    }

    /// Puts other clicks in the place of all those made, as one move.
    pub fn replace(&mut self, clicks: &ClickList) -> Fallible<()> {
        Ok(self.0.replace(clicks_on(self.0.size(), clicks)?)?)
    }

    /// Takes out the click with this index, as if it had never been made.
    #[wasm_bindgen(js_name = takeOut)]
    pub fn take_out(&mut self, index: &Number) -> Fallible<()> {
        Ok(self.0.take_out(whole(index, "index")?)?)
    }

    /// Takes back every click after the first `kept`, as one move.
    pub fn rewind(&mut self, kept: &Number) -> Fallible<()> {
        Ok(self.0.rewind(whole(kept, "kept")?)?)
    }

    /// Takes back the last move. False if there is none.
    pub fn undo(&mut self) -> bool {
        self.0.undo()
    }

    /// Makes the last undone move again. False if there is none.
    pub fn redo(&mut self) -> bool {
        self.0.redo()
    }

    /// The board, the score and the clicks.
    pub fn state(&self) -> Reply<report::GameState> {
        reply(&report::GameState::of(&self.0))
    }

    /// The state without the list of clicks.
    pub fn totals(&self) -> Reply<report::Totals> {
        reply(&report::Totals::of(&self.0))
    }

    /// The size, start, limit and target.
    pub fn setup(&self) -> Reply<report::GameSetup> {
        reply(&report::GameSetup::of(&self.0))
    }

    /// The dials that may be clicked, and the board that wins.
    pub fn rules(&self) -> Reply<report::GameRules> {
        reply(&report::GameRules::on(self.0.size(), self.0.rules()))
    }

    /// The clicks as text, such as `0,0 2,2x5`: all of them, or the first `kept`.
    #[wasm_bindgen(js_name = clicksText)]
    pub fn clicks_text(&self, kept: Option<Number>) -> Fallible<String> {
        let kept = kept.map_or(Ok(u64::MAX), |kept| whole(&kept, "kept"))?;
        let runs = self.0.clicks().runs_in(0..kept.min(self.0.clicks().len()));
        Ok(Clicks::from_runs(runs)?.to_text(self.0.size()))
    }

    /// How often each dial has been clicked.
    pub fn counts(&self) -> Reply<DialCounts> {
        reply(&DialCounts(report::rows(self.0.size(), &self.0.counts())))
    }

    /// The game as it stood after some number of turns.
    pub fn frame(&mut self, turn: &Number) -> Reply<report::Frame> {
        reply(&report::Frame::of(&mut self.0, whole(turn, "turn")?))
    }

    /// The turns that the first `clicks` clicks made.
    #[wasm_bindgen(js_name = turnsAfter)]
    pub fn turns_after(&self, clicks: &Number) -> Fallible<f64> {
        Ok(self.0.turns_after(whole(clicks, "clicks")?)? as f64)
    }

    /// Whether a greedy play reaches the target. If not, only a search can tell.
    #[wasm_bindgen(js_name = isSurelyWinnable)]
    pub fn is_surely_winnable(&self) -> bool {
        self.0.is_surely_winnable()
    }

    /// The nearest way to win the classic game.
    pub fn hint(&self) -> Reply<report::Hint> {
        reply(&self.0.hint()?)
    }

    /// What is left to take back and to click on the way to a play.
    #[wasm_bindgen(js_name = wayTo)]
    pub fn way_to(&self, play: &ClickList) -> Reply<report::Hint> {
        reply(&self.0.way_to(&clicks_on(self.0.size(), play)?.counts(self.0.size()))?)
    }

    /// The clicks made, in the order with the longest chain.
    #[wasm_bindgen(js_name = dramaticOrder)]
    pub fn dramatic_order(&self) -> Fallible<String> {
        Ok(engine::game::dramatic_order(&self.0)?.to_text(self.0.size()))
    }

    /// Where the score stands among all plays of the classic game.
    pub fn rank(&self) -> Reply<Rank> {
        reply(&self.0.rank()?)
    }
}

impl Game {
    pub(crate) fn dial(&self, row: &JsValue, column: &JsValue) -> engine::Result<usize> {
        self.0.size().dial(whole(row, "row")?, whole(column, "column")?)
    }
}

fn resume(setup: engine::Setup, rules: Rules, history: &JsValue) -> engine::Result<engine::Game> {
    let history = Options::new(history, &["moves", "cursor"])?;
    let moves = history.value("moves").and_then(|moves| moves.dyn_into::<Array>().ok());
    let moves = moves.ok_or_else(|| ErrorKind::EndsEarly.with(&[&"moves"]))?;
    let moves =
        moves.iter().map(|saved| Move::from_text(&arguments::text(&saved)?, setup.start.size()));
    let moves = moves.collect::<engine::Result<_>>()?;
    let cursor = whole(&history.value("cursor").unwrap_or(JsValue::UNDEFINED), "cursor")?;
    engine::Game::resume(setup, rules, moves, cursor.try_into().unwrap_or(usize::MAX))
}
