//! What a click or a move would give, found without making it.

use super::{Game, Move};
use crate::board::DEGREES_PER_TURN;
use crate::{Clicks, Result};

plain_data! {
    /// One turn of a trail. Dials are numbered row by row, and directions clockwise from 0 for up.
    pub struct TrailStep {
        /// The dial that turned.
        pub dial: usize,
        /// Where it then pointed.
        pub direction: u8,
        /// Whether the chip left the board there.
        pub leaves: bool,
    }

    /// A game after a click that has not been made.
    pub struct Outlook {
        /// Each dial's quarter turns from up, row by row.
        pub directions: Vec<u8>,
        /// The whole score.
        pub degrees: u64,
        /// What that is above the score now. A move may lose.
        pub gain: i64,
        /// The click's chain, if it is made last.
        pub trail: Vec<TrailStep>,
    }
}

/// A greedy play is followed for this many clicks. Each further one makes a turn at least.
const GREEDY_CLICKS: u64 = 64;

impl Game {
    /// Whether taking the longest chain each time reaches the target. If not, only a search can tell.
    pub fn is_surely_winnable(&self) -> bool {
        let (Some(steps), Some(target)) = (self.setup.steps, self.setup.target) else {
            return true;
        };
        let mut board = self.setup.start.clone();
        let mut turns = steps.saturating_sub(GREEDY_CLICKS);
        for _ in 0..steps.min(GREEDY_CLICKS) {
            if turns * DEGREES_PER_TURN >= target {
                break;
            }
            let dials = (0..self.size().dials()).filter(|&dial| self.rules().allows(dial));
            let longest = dials.max_by_key(|&dial| board.clone().click(dial).len());
            turns += longest.map_or(0, |dial| board.click(dial).len() as u64);
        }
        turns * DEGREES_PER_TURN >= target
    }

    /// What [`Game::click`] would return.
    pub fn preview(&self, dial: usize) -> Result<Vec<usize>> {
        Ok(self.outlook(dial, None)?.trail.iter().map(|step| step.dial).collect())
    }

    /// The game with one more click on a dial, or with the click of index `lifted` moved there.
    pub fn outlook(&self, dial: usize, lifted: Option<u64>) -> Result<Outlook> {
        let (at, removed) = lifted.map_or((self.clicks().len(), 0), |index| (index, 1));
        self.check(&Move { at, removed, added: Clicks::from_dials([dial])? })?;
        let (mut board, mut turns) = (self.board.clone(), self.turns());
        if let Some(from) = lifted.and_then(|index| self.clicks().get(index)) {
            let mut counts = self.counts();
            counts[from] -= 1;
            board = self.setup.start.clone();
            turns = board.route(&counts).iter().sum();
        }
        let (mut next, mut trail) = (Some(dial), Vec::new());
        while let Some(dial) = next {
            next = board.turn(dial);
            let direction = board.dials()[dial] as u8;
            trail.push(TrailStep { dial, direction, leaves: next.is_none() });
        }
        let degrees = (turns + trail.len() as u64) * DEGREES_PER_TURN;
        Ok(Outlook {
            directions: board.dials().iter().map(|&direction| direction as u8).collect(),
            degrees,
            gain: degrees as i64 - self.degrees() as i64,
            trail,
        })
    }
}
