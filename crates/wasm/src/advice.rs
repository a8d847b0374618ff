//! The `advise` function, and the clock and listener that long work answers to.

use crate::arguments::{AdviceOptions, Options, whole};
use crate::reply::{Reply, reply};
use js_sys::{Date, Function};
use ten_steps_engine::error::InField;
use ten_steps_engine::game::Rules;
use ten_steps_engine::solver::{Records, Search};
use ten_steps_engine::{Game, Result, game, report, text};
use wasm_bindgen::prelude::*;

const USUAL_LIMIT_MILLISECONDS: u64 = 60_000;

#[wasm_bindgen(typescript_custom_section)]
const OPTIONS: &str = r#"
export interface AdviceOptions extends Omit<GameOptions, "history" | "goal"> {
    /** The clicks made so far. */
    clicks?: ClickList;
    /** Aims at the best score, whatever the target. */
    best?: boolean;
    /** In milliseconds, 60,000 by default. Past it the nearest way so far comes back unproven. */
    timeLimit?: number;
    /** Hears a rough share done. Returning false, or throwing, stops the search. */
    onProgress?: (done: number) => boolean | void;
}"#;

/// A hint for any game of up to 1,000 clicks, by search. It blocks, so give long searches to a worker.
#[wasm_bindgen]
pub fn advise(options: &AdviceOptions) -> Reply<report::Advice> {
    let options = Options::new(
        options,
        &["size", "start", "steps", "target", "cells", "clicks", "best", "timeLimit", "onProgress"],
    )?;
    let mut setup = options.setup()?.read()?;
    let steps = setup.steps.ok_or_else(|| ten_steps_engine::ErrorKind::OneOf.with(&[&"steps"]))?;
    if options.value("best").is_some_and(|best| best.is_truthy()) {
        setup.target = None;
    }
    let rules = Rules::read(setup.start.size(), options.text("cells")?.as_deref(), None)?;
    let known = Records::for_game(&setup.start, steps)?.filter(|_| rules.cells.is_none());
    let mut go_on = options.progress()?;
    let mut is_first = true;
    let mut solve = |search: &Search| {
        // The embed script has no room for the fast search.
        let mut found = if cfg!(feature = "solver") {
            search.run(&mut go_on)
        } else {
            search.run_plainly(&mut go_on)
        };
        // Short searches never ask, and there may be many of them.
        found.proven &= std::mem::replace(&mut is_first, false) || go_on(0.0);
        found
    };
    let mut game = Game::with_rules(setup, rules);
    game.play(
        text::clicks(&options.text("clicks")?.unwrap_or_default(), game.size())
            .in_field("clicks")?,
    )?;
    reply(&game::advise(&game, known, &mut solve)?)
}

impl Options<'_> {
    /// Tells `onProgress` the share done, and says whether it and `timeLimit` let the work go on.
    pub fn progress(&self) -> Result<impl FnMut(f64) -> bool> {
        let limit = self
            .value("timeLimit")
            .map_or(Ok(USUAL_LIMIT_MILLISECONDS), |limit| whole(&limit, "timeLimit"))?;
        let listener =
            self.value("onProgress").and_then(|listener| listener.dyn_into::<Function>().ok());
        let deadline = Date::now() + limit as f64;
        Ok(move |done: f64| {
            let heard =
                listener.as_ref().map(|listener| listener.call1(&JsValue::UNDEFINED, &done.into()));
            heard.is_none_or(|heard| heard.is_ok_and(|answer| answer != JsValue::FALSE))
                && Date::now() < deadline
        })
    }
}
