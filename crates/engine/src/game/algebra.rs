//! A game's clicks as an element of the group.

use super::Game;
use crate::clicks::MAX_CLICKS;
use crate::group::{Identity, identities};
use crate::linear::widen;
use crate::{BigInt, Clicks, ErrorKind, Group, Result};
use num_traits::ToPrimitive;

impl Game {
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
}
