//! A game's inverse and identities.

use super::rows;
use crate::{Game, Result, Size};
use serde::Serialize;

/// The fewest clicks that lead back to the start.
#[derive(Serialize, Debug)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Inverse {
    /// The clicks on each dial.
    pub counts: Vec<Vec<u64>>,
    /// Their sum.
    pub total: u64,
    /// The order of the element that they cancel.
    pub order: String,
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

/// Clicks that change nothing.
#[derive(Serialize, Debug)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Identity {
    /// The clicks on each dial.
    pub counts: Vec<Vec<u64>>,
    /// Their sum.
    pub total: u64,
    /// Whether no non-empty identity has fewer clicks.
    pub shortest: bool,
    /// Whether it is the identity's recurrent pile.
    pub recurrent: bool,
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

/// An identity that can be chosen by name.
#[derive(Serialize, Debug)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct NamedIdentity {
    /// `1`, `2`… for the shortest, or `recurrent`, `centre` or `corner`.
    pub name: String,
    /// The clicks on each dial.
    pub counts: Vec<Vec<u64>>,
    /// Their sum.
    pub total: u64,
    /// Whether it is one of the numbered ones, than which none has fewer clicks.
    pub shortest: bool,
}

impl NamedIdentity {
    /// Reports an identity of a board of this size.
    pub fn on(size: Size, identity: crate::game::NamedIdentity) -> Self {
        let crate::game::NamedIdentity { name, counts, shortest } = identity;
        Self { name, counts: rows(size, &counts), total: counts.iter().sum(), shortest }
    }
}
