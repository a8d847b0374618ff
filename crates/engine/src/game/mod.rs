//! A game: a start, a limit and a target, and the clicks made so far.

mod advice;
mod algebra;
mod classic;
mod daily;
mod deduction;
mod history;
mod ladder;
mod level;
mod made;
mod named_identities;
mod outlook;
mod playback;
mod riddle;
mod rules;

pub use advice::{Advice, advise, dramatic_order};
pub use classic::{ClassicTable, Hint, Rank};
pub use deduction::Clue;
pub use history::Move;
pub use ladder::CHAPTERS;
pub use level::{Level, Reasoning};
pub use made::{MADE_CLICKS, MADE_SIDE, Verdict};
pub use named_identities::NamedIdentity;
pub use outlook::{Outlook, TrailStep};
pub use playback::{Frame, Playback};
pub use rules::Rules;

use crate::board::DEGREES_PER_TURN;
use crate::clicks::MAX_CLICKS;
use crate::{Board, Clicks, ErrorKind, Group, Result, Setup, Size};
use history::History;
use std::cell::OnceCell;

plain_data! {
    /// How a game stands. A win counts as soon as the target is reached.
    #[derive(Copy)]
    #[allow(missing_docs)]
    pub enum GameStatus {
        Playing,
        Won,
        Lost,
    }
}

/// A game in progress. Every change is a [`Move`] that can be undone.
pub struct Game {
    setup: Setup,
    rules: Rules,
    history: History,
    board: Board,
    odometer: Vec<u64>,
    playback: Playback,
    group: OnceCell<Group>,
}

impl Game {
    /// A game with no clicks made.
    pub fn new(setup: Setup) -> Self {
        Self::with_rules(setup, Rules::default())
    }

    /// The same with only some dials to click, or with a board to reach.
    pub fn with_rules(setup: Setup, rules: Rules) -> Self {
        Self {
            rules,
            history: History::default(),
            board: setup.start.clone(),
            odometer: vec![0; setup.start.size().dials()],
            playback: Playback::new(setup.start.clone()),
            group: OnceCell::new(),
            setup,
        }
    }

    /// Rebuilds a game from [`Game::moves`] and the number of them that are in force.
    pub fn resume(setup: Setup, rules: Rules, moves: Vec<Move>, in_force: usize) -> Result<Self> {
        let mut game = Self::with_rules(setup, rules);
        let undone = moves.len().checked_sub(in_force);
        let undone =
            undone.ok_or_else(|| ErrorKind::OutOfRange.with(&[&in_force, &0, &moves.len()]))?;
        for change in moves {
            game.check(&change)?;
            game.history.push(change);
        }
        for _ in 0..undone {
            game.history.undo();
        }
        game.recount();
        Ok(game)
    }

    /// The start, limit and target.
    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    /// Any further rules.
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// Whether this is the classic game, which has a table of hints and ranks.
    pub fn is_classic(&self) -> bool {
        self.setup == Setup::classic() && self.rules == Rules::default()
    }

    /// Rows by columns.
    pub fn size(&self) -> Size {
        self.board.size()
    }

    /// The board after all the clicks.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// The clicks in force.
    pub fn clicks(&self) -> &Clicks {
        self.history.clicks()
    }

    /// How often each dial has been clicked.
    pub fn counts(&self) -> Vec<u64> {
        self.clicks().counts(self.size())
    }

    /// How often each dial has turned.
    pub fn odometer(&self) -> &[u64] {
        &self.odometer
    }

    /// The quarter turns so far.
    pub fn turns(&self) -> u64 {
        self.odometer.iter().sum()
    }

    /// The score.
    pub fn degrees(&self) -> u64 {
        self.turns() * DEGREES_PER_TURN
    }

    /// The clicks that may still be made, if there is a limit.
    pub fn steps_left(&self) -> Option<u64> {
        self.setup.steps.map(|steps| steps - self.clicks().len())
    }

    /// Whether the game is won, lost or still open. A goal takes a click, even if it is the start.
    pub fn status(&self) -> GameStatus {
        let is_at_goal = self.rules.goal.as_ref() == Some(&self.board) && !self.clicks().is_empty();
        if is_at_goal || self.setup.target.is_some_and(|target| self.degrees() >= target) {
            GameStatus::Won
        } else if self.steps_left() == Some(0) {
            GameStatus::Lost
        } else {
            GameStatus::Playing
        }
    }

    /// Clicks a dial and returns the dials that turned, in order.
    pub fn click(&mut self, dial: usize) -> Result<Vec<usize>> {
        let change = Move::adding(self.clicks().len(), Clicks::from_dials([dial])?);
        self.check(&change)?;
        self.history.push(change);
        let path = self.board.click(dial);
        path.iter().for_each(|&turned| self.odometer[turned] += 1);
        Ok(path)
    }

    /// Makes several clicks as one move.
    pub fn play(&mut self, clicks: Clicks) -> Result<()> {
        self.apply(Move::adding(self.clicks().len(), clicks))
    }

    /// Takes out one earlier click, as if it had never been made.
    pub fn take_out(&mut self, index: u64) -> Result<()> {
        self.apply(Move { at: index, removed: 1, added: Clicks::default() })
    }

    /// Puts an earlier click on another dial, as one move. Leaving it where it is is no move.
    pub fn move_click(&mut self, index: u64, dial: usize) -> Result<()> {
        if self.clicks().get(index) == Some(dial) {
            return Ok(());
        }
        self.apply(Move { at: index, removed: 1, added: Clicks::from_dials([dial])? })
    }

    /// Takes back every click after the first `kept`. Keeping none restarts the game.
    pub fn rewind(&mut self, kept: u64) -> Result<()> {
        self.apply(Move {
            at: kept,
            removed: self.clicks().len().saturating_sub(kept),
            added: Clicks::default(),
        })
    }

    /// Puts other clicks in the place of all those made, as one move.
    pub fn replace(&mut self, clicks: Clicks) -> Result<()> {
        self.apply(Move { at: 0, removed: self.clicks().len(), added: clicks })
    }

    fn apply(&mut self, change: Move) -> Result<()> {
        self.check(&change)?;
        if change.removed > 0 || !change.added.is_empty() {
            self.history.push(change);
            self.recount();
        }
        Ok(())
    }

    fn check(&self, change: &Move) -> Result<()> {
        let made = self.clicks().len();
        if change.at.saturating_add(change.removed) > made {
            return Err(ErrorKind::NoSuchClick.with(&[&change.at, &made]));
        }
        for (dial, _) in change.added.runs() {
            self.rules.check(self.size(), dial)?;
        }
        let total = made - change.removed + change.added.len();
        match self.setup.steps {
            Some(steps) if total > steps => Err(ErrorKind::NoClicksLeft.with(&[&steps])),
            _ if total > MAX_CLICKS => Err(ErrorKind::TooManyClicks.into()),
            _ => Ok(()),
        }
    }

    fn recount(&mut self) {
        self.board = self.setup.start.clone();
        self.odometer = self.board.route(&self.counts());
        self.playback = Playback::new(self.setup.start.clone());
    }

    /// Takes back the last move, if there is one.
    pub fn undo(&mut self) -> bool {
        self.history.undo().then(|| self.recount()).is_some()
    }

    /// Makes the last undone move again, if there is one.
    pub fn redo(&mut self) -> bool {
        self.history.redo().then(|| self.recount()).is_some()
    }

    /// Every move, undone ones included, and how many are in force.
    pub fn moves(&self) -> (&[Move], usize) {
        self.history.moves()
    }

    /// The turns that the first `clicks` clicks made.
    pub fn turns_after(&self, clicks: u64) -> Result<u64> {
        self.check(&Move::adding(clicks, Clicks::default()))?;
        let counts = self.clicks().counts_in(0..clicks, self.size());
        Ok(self.setup.start.clone().route(&counts).iter().sum())
    }

    /// The game as it stood after some number of turns.
    pub fn frame(&mut self, turn: u64) -> Frame {
        let turns = self.turns();
        self.playback.frame(self.history.clicks(), turns, turn)
    }

    fn classic_table(&self) -> Result<&'static ClassicTable> {
        if self.is_classic() { Ok(ClassicTable::shipped()) } else { Err(ErrorKind::NoHints.into()) }
    }

    /// The nearest way to win the classic game.
    pub fn hint(&self) -> Result<Hint> {
        self.classic_table()?.hint(self.clicks())
    }

    /// Where the score stands among all plays of the classic game.
    pub fn rank(&self) -> Result<Rank> {
        Ok(self.classic_table()?.rank(self.turns()))
    }
}
