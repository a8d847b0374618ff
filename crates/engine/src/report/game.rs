//! A game's answers as reports.

use super::*;
use crate::board::DEGREES_PER_TURN;
use crate::{Game, Result, Setup, Status};

/// Past this many clicks a state lists runs, so that its size stays bounded.
const MAX_LISTED_CLICKS: u64 = 200_000;

impl From<Status> for GameStatus {
    fn from(status: Status) -> Self {
        match status {
            Status::Playing => Self::Playing,
            Status::Won => Self::Won,
            Status::Lost => Self::Lost,
        }
    }
}

impl Chain {
    /// Reports the path of a click.
    pub fn of(size: Size, path: &[usize]) -> Self {
        Self { turns: path.len(), path: places(size, path) }
    }
}

impl GameState {
    /// Reports a game.
    pub fn of(game: &Game) -> Self {
        let mut clicks = Vec::new();
        for (dial, times) in game.clicks().runs() {
            let (row, column) = game.size().place(dial);
            if times > 1 && game.clicks().len() > MAX_LISTED_CLICKS {
                clicks.push(ListedClick::Run(row, column, times));
            } else {
                clicks.extend((0..times).map(|_| ListedClick::One(row, column)));
            }
        }
        let Totals { board, turns, degrees, steps_left, status, .. } = Totals::of(game);
        Self { board, turns, degrees, clicks, steps_left, status }
    }
}

impl GameSetup {
    /// Reports a setup.
    pub fn of(setup: &Setup) -> Self {
        let size = setup.start.size();
        Self {
            size: size.to_string(),
            rows: size.rows(),
            columns: size.columns(),
            start: setup.start.to_string(),
            steps: setup.steps,
            target: setup.target,
            classic: *setup == Setup::classic(),
            cycles: setup.start.cycles().iter().map(|cycle| places(size, cycle)).collect(),
        }
    }
}

impl Totals {
    /// Reports a game's totals.
    pub fn of(game: &Game) -> Self {
        let (moves, cursor) = game.moves();
        Self {
            board: game.board().to_string(),
            turns: game.turns(),
            degrees: game.degrees(),
            clicks: game.clicks().len(),
            steps_left: game.steps_left(),
            status: game.status().into(),
            can_undo: cursor > 0,
            can_redo: cursor < moves.len(),
        }
    }
}

impl GameHistory {
    /// Reports a game's moves.
    pub fn of(game: &Game) -> Self {
        let (moves, cursor) = game.moves();
        Self { moves: moves.iter().map(|change| change.to_text(game.size())).collect(), cursor }
    }
}

impl Inverse {
    /// The inverse of a game's clicks.
    pub fn of(game: &Game) -> Result<Self> {
        let counts = game.inverse()?;
        Ok(Self {
            counts: rows(game.size(), &counts),
            total: counts.iter().sum(),
            order: game.order()?.to_string(),
        })
    }
}

impl Identity {
    /// The identities of a game's board, shortest first.
    pub fn all_of(game: &Game) -> Result<Vec<Self>> {
        let report = |found: crate::group::Identity| Self {
            counts: rows(game.size(), &found.counts),
            total: found.counts.iter().sum(),
            shortest: found.shortest,
            recurrent: found.recurrent,
        };
        Ok(game.identities()?.into_iter().map(report).collect())
    }
}

impl NamedIdentity {
    /// Reports an identity of a board of this size.
    pub fn on(size: Size, identity: crate::game::NamedIdentity) -> Self {
        let crate::game::NamedIdentity { name, counts, shortest } = identity;
        Self { name, counts: rows(size, &counts), total: counts.iter().sum(), shortest }
    }
}

impl Hint {
    /// The hint for a game.
    pub fn of(game: &Game) -> Result<Self> {
        Ok(Self::on(game.size(), game.hint()?))
    }

    /// Reports a hint on a board of this size.
    pub fn on(size: Size, hint: crate::game::Hint) -> Self {
        Self {
            winnable: hint.take_back.is_empty(),
            ways: hint.ways,
            take_back: hint.take_back,
            dial: hint.dial.map(|dial| place(size, dial)),
            solution: hint.solution.dials().map(|dial| place(size, dial)).collect(),
        }
    }
}

impl Rank {
    /// The rank of a game's score.
    pub fn of(game: &Game) -> Result<Self> {
        let rank = game.rank()?;
        Ok(Self {
            place: rank.place,
            beaten: rank.beaten,
            plays: rank.plays,
            best_degrees: rank.best * DEGREES_PER_TURN,
        })
    }
}

impl Frame {
    /// A game after some number of turns.
    pub fn of(game: &mut Game, turn: u64) -> Self {
        let (frame, size) = (game.frame(turn), game.size());
        let begun = frame.begun();
        let step = |&(dial, direction)| TrailStep {
            dial,
            direction: direction as u8,
            leaves: size.neighbour(dial, direction).is_none(),
        };
        Self {
            turn: frame.turn,
            degrees: frame.turn * DEGREES_PER_TURN,
            directions: frame.board.dials().iter().map(|&direction| direction as u8).collect(),
            board: frame.board.to_string(),
            finished: frame.finished,
            begun,
            made: game.clicks().counts_in(0..begun, size),
            pending: game.clicks().counts_in(begun..game.clicks().len(), size),
            chain_start: frame.chain.start,
            chain_end: frame.chain.end,
            next: frame.next,
            trail: frame.trail.iter().map(step).collect(),
            odometer: frame.odometer,
        }
    }
}
