//! A game: a start, a limit and a target, and the clicks made so far.

mod advice;
mod classic;
mod history;
mod levels;
mod named_identities;
mod playback;

pub use crate::setup::Setup;
pub use advice::{Advice, advise, advise_home, dramatic_order};
pub use classic::{ClassicTable, Hint, Rank};
pub use history::Move;
pub use levels::{Aim, LADDER, Level};
pub use named_identities::NamedIdentity;
pub use playback::{Frame, Playback};

use crate::board::DEGREES_PER_TURN;
use crate::clicks::MAX_CLICKS;
use crate::group::{Identity, identities};
use crate::linear::widen;
use crate::{BigInt, Board, Clicks, ErrorKind, Group, Result, Size};
use history::History;
use num_traits::ToPrimitive;
use std::cell::OnceCell;

/// How a game stands. A win counts as soon as the target is reached.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum Status {
    Playing,
    Won,
    Lost,
}

/// A game in progress. Every change is a [`Move`] that can be undone.
pub struct Game {
    setup: Setup,
    history: History,
    board: Board,
    odometer: Vec<u64>,
    playback: Playback,
    group: OnceCell<Group>,
}

impl Game {
    /// A game with no clicks made.
    pub fn new(setup: Setup) -> Self {
        Self {
            history: History::default(),
            board: setup.start.clone(),
            odometer: vec![0; setup.start.size().dials()],
            playback: Playback::new(setup.start.clone()),
            group: OnceCell::new(),
            setup,
        }
    }

    /// Rebuilds a game from [`Game::moves`] and the number of them that are in force.
    pub fn resume(setup: Setup, moves: Vec<Move>, in_force: usize) -> Result<Self> {
        let mut game = Self::new(setup);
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

    /// Whether the game is won, lost or still open.
    pub fn status(&self) -> Status {
        if self.setup.target.is_some_and(|target| self.degrees() >= target) {
            Status::Won
        } else if self.steps_left() == Some(0) {
            Status::Lost
        } else {
            Status::Playing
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
            let (row, column) = self.size().place(dial);
            self.size().dial(row as u64, column as u64)?;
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
        Ok(self
            .setup
            .start
            .clone()
            .route(&self.clicks().counts_in(0..clicks, self.size()))
            .iter()
            .sum())
    }

    /// The game as it stood after some number of turns.
    pub fn frame(&mut self, turn: u64) -> Frame {
        let turns = self.turns();
        self.playback.frame(self.history.clicks(), turns, turn)
    }

    /// The board's group, whatever the start.
    pub fn group(&self) -> &Group {
        self.group.get_or_init(|| Group::of_grid(self.size()))
    }

    /// The group, if it acts on this game's start.
    fn acting_group(&self) -> Result<&Group> {
        self.setup.start.require_acyclic()?;
        Ok(self.group())
    }

    /// The fewest clicks that lead back to the start.
    pub fn inverse(&self) -> Result<Vec<u64>> {
        self.acting_group()?.shortest_inverse(&widen(&self.counts()))
    }

    /// How often the clicks so far must be made to come back to the start.
    pub fn order(&self) -> Result<BigInt> {
        Ok(self.acting_group()?.order_of(&widen(&self.counts())))
    }

    /// Makes the clicks so far again and again until the start comes back, as one move.
    pub fn repeat_until_home(&mut self) -> Result<()> {
        let repeats = self
            .order()?
            .to_u64()
            .filter(|&order| order <= MAX_CLICKS)
            .ok_or(ErrorKind::TooManyClicks)?
            - 1;
        self.play(Clicks::from_counts(
            &self.counts().iter().map(|count| count * repeats).collect::<Vec<_>>(),
        )?)
    }

    /// The shortest identities, then the recurrent one.
    pub fn identities(&self) -> Result<Vec<Identity>> {
        identities(self.size(), self.acting_group()?)
    }

    fn classic_table(&self) -> Result<&'static ClassicTable> {
        if self.setup == Setup::classic() {
            Ok(ClassicTable::shipped())
        } else {
            Err(ErrorKind::NoHints.into())
        }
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
