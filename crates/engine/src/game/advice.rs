//! Hints for any game, from the live search.

use crate::board::DEGREES_PER_TURN;
use crate::game::Hint;
use crate::solver::{Found, MAX_STEPS, Search, orders, quiet_first};
use crate::{Board, Clicks, ErrorKind, Game, Group, Result};

/// A hint, and how far to trust it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Advice {
    /// The nearest way to the goal: the target, or the best score if no play reaches that.
    pub hint: Hint,
    /// The score of the hint's solution.
    pub turns: u64,
    /// Whether that solution reaches the target.
    pub reaches_target: bool,
    /// False if a search was stopped, so that there may be more ways, or nearer ones.
    pub proven: bool,
}

/// The clicks to try taking back, fewest first: none, any one, then more and more of the latest.
fn retreats(made: &[usize]) -> impl Iterator<Item = Vec<u64>> {
    let is_last_on_its_dial = |&index: &usize| !made[index + 1..].contains(&made[index]);
    let singles = (0..made.len()).rev().filter(is_last_on_its_dial).map(|index| vec![index as u64]);
    let tails = (2..=made.len() as u64)
        .map(|length| (made.len() as u64 - length..made.len() as u64).collect());
    std::iter::once(Vec::new()).chain(singles).chain(tails)
}

/// The clicks that stay, with the board and score that they give.
fn after(start: &Board, made: &[usize], take_back: &[u64]) -> Result<(Clicks, Board, u64)> {
    let stays = |&index: &usize| take_back.binary_search(&(index as u64)).is_err();
    let kept = Clicks::from_dials((0..made.len()).filter(stays).map(|index| made[index]))?;
    let mut board = start.clone();
    let turns = board.route(&kept.counts(start.size())).iter().sum();
    Ok((kept, board, turns))
}

/// The hint that takes these clicks back and then plays `rest`.
fn hint(
    start: &Board,
    made: &[usize],
    take_back: Vec<u64>,
    rest: &[u64],
    ways: u64,
) -> Result<Hint> {
    let (mut solution, board, _) = after(start, made, &take_back)?;
    let rest = quiet_first(&board, rest)?;
    rest.runs().try_for_each(|(dial, times)| solution.push(dial, times))?;
    Ok(Hint {
        ways: if take_back.is_empty() { ways } else { 0 },
        take_back,
        dial: rest.get(0),
        solution,
    })
}

/// The nearest way to win a game with a click limit. `whole` is its best play from the start, if that
/// is known already, and `run` runs each search.
pub fn advise(
    game: &Game,
    whole: Option<Found>,
    run: &mut dyn FnMut(&Search) -> Found,
) -> Result<Advice> {
    let (start, steps) = (&game.setup().start, game.setup().steps.unwrap_or(u64::MAX));
    Search::new(start.clone(), steps)?;
    let target = game.setup().target.map(|degrees| degrees.div_ceil(DEGREES_PER_TURN));
    let goal = whole.as_ref().map(|whole| whole.turns).into_iter().chain(target).min();
    let made: Vec<usize> = game.clicks().dials().collect();
    let (mut nearest, mut proven) = ((None, Vec::new(), Found::default()), true);
    for take_back in retreats(&made) {
        // Once time is up, only the known play is still worth a look.
        let from_start = take_back.len() == made.len();
        if !proven && !from_start {
            continue;
        }
        let (kept, board, scored) = after(start, &made, &take_back)?;
        let mut search = Search::new(board, steps - kept.len())?;
        search.at_least =
            target.filter(|_| take_back.is_empty()).map(|turns| turns.saturating_sub(scored));
        let known = whole.clone().filter(|_| from_start);
        search.known = known.as_ref().and_then(|known| known.optima.first().cloned());
        let counts_wins = search.at_least.is_some() && goal == target;
        let found = known.filter(|_| !counts_wins).unwrap_or_else(|| run(&search));
        let turns = Some(scored + found.turns);
        proven &= found.proven;
        if turns > nearest.0 {
            nearest = (turns, take_back, found);
        }
        if goal.is_some() && turns >= goal {
            break;
        }
    }
    let (turns, take_back, found) = nearest;
    let reaches_target = target.is_some() && turns >= target;
    let ways = if reaches_target { found.count.max(1) } else { found.optima_count };
    let rest = found.optima.first().map_or(&[][..], Vec::as_slice);
    Ok(Advice {
        hint: hint(start, &made, take_back, rest, ways)?,
        turns: turns.unwrap_or(0),
        reaches_target,
        proven,
    })
}

/// The nearest way to reach all-up in the fewest clicks that there are from the game's start.
pub fn advise_home(game: &Game) -> Result<Hint> {
    let (start, group) = (&game.setup().start, Group::of_grid(game.size()));
    let home = Board::all_up(game.size());
    let fewest: u64 = group.clicks_between(start, &home)?.iter().sum();
    if game.clicks().len() > MAX_STEPS {
        return Err(ErrorKind::OutOfRange.with(&[&game.clicks().len(), &0, &MAX_STEPS]));
    }
    let made: Vec<usize> = game.clicks().dials().collect();
    let mut nearest = (Vec::new(), Vec::new());
    for take_back in retreats(&made) {
        let (kept, board, _) = after(start, &made, &take_back)?;
        nearest = (take_back, group.clicks_between(&board, &home)?);
        if kept.len() + nearest.1.iter().sum::<u64>() == fewest {
            break;
        }
    }
    hint(start, &made, nearest.0, &nearest.1, 1)
}

/// A game's clicks in their most dramatic order, or in a good one if they have too many orders to try.
pub fn dramatic_order(game: &Game) -> Result<Clicks> {
    let (start, counts) = (&game.setup().start, game.counts());
    match orders(start, &counts) {
        Some(orders) => Ok(orders.dramatic.0),
        None if game.clicks().len() <= MAX_STEPS => quiet_first(start, &counts),
        None => Ok(game.clicks().clone()),
    }
}
