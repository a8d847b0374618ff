//! Hints for any game, from the live search. Each takes back as few clicks as it can.

use super::Hint;
use super::deduction::Deduction;
use crate::board::DEGREES_PER_TURN;
use crate::solver::{Found, MAX_STEPS, Search, orders, quiet_first};
use crate::{Board, Clicks, ErrorKind, Game, Group, Result};
use std::cmp::Reverse;

/// The most winning plays that are listed in order to pick the nearest.
const MOST_LISTED: usize = 20_000;
/// The most ways to take back one number of clicks that are searched one by one.
const MOST_RETREATS: usize = 2000;
/// Setting up a search takes about as long as trying this many plays.
const PLAYS_PER_SEARCH: f64 = 20_000.0;

plain_data! {
    /// A hint from the live search, and how far to trust it.
    pub struct Advice {
        /// The nearest way to the target, or to the best score if no play reaches that.
        pub hint: Hint,
        /// The score of the hint's solution.
        pub degrees: u64,
        /// Whether that solution reaches the target.
        pub reaches_target: bool,
        /// False if time ran out, so that there may be more ways, or nearer ones.
        pub proven: bool,
    }
}

impl Game {
    /// The way from the clicks made to a play, given as counts. The latest clicks are taken back.
    pub fn way_to(&self, play: &[u64]) -> Result<Hint> {
        let too_many = self.clicks().len().max(play.iter().sum());
        if too_many > MAX_STEPS {
            return Err(ErrorKind::OutOfRange.with(&[&too_many, &0, &MAX_STEPS]));
        }
        let (mut rest, mut take_back, mut solution) =
            (play.to_vec(), Vec::new(), Clicks::default());
        for (index, dial) in (0..).zip(self.clicks().dials()) {
            match rest.get_mut(dial).filter(|count| **count > 0) {
                Some(count) => solution.push(dial, 1).map(|()| *count -= 1)?,
                None => take_back.push(index),
            }
        }
        let mut board = self.setup().start.clone();
        board.route(&solution.counts(self.size()));
        let kept = solution.len();
        quiet_first(&board, &rest)?
            .runs()
            .try_for_each(|(dial, times)| solution.push(dial, times))?;
        Ok(Hint::new(self.size(), 1, take_back, &solution, kept))
    }
}

/// Visits what is left of `kept` after each way to take back `count` clicks, while `visit` agrees.
fn retreats(
    kept: &mut [u64],
    first: usize,
    count: u64,
    visit: &mut dyn FnMut(&[u64]) -> bool,
) -> bool {
    if count == 0 {
        return visit(kept);
    }
    for dial in first..kept.len() {
        if kept[dial] > 0 && kept[dial..].iter().sum::<u64>() >= count {
            kept[dial] -= 1;
            let goes_on = retreats(kept, dial, count - 1, visit);
            kept[dial] += 1;
            if !goes_on {
                return false;
            }
        }
    }
    true
}

/// The best play seen: the highest score up to the target, and then the fewest clicks taken back.
struct Nearest {
    made: Vec<u64>,
    target: Option<u64>,
    play: Vec<u64>,
    merit: Option<(u64, Reverse<u64>, u64)>,
}

impl Nearest {
    fn offer(&mut self, play: &[u64], turns: u64) {
        let lost =
            self.made.iter().zip(play).map(|(made, count)| made.saturating_sub(*count)).sum();
        let merit = Some((turns.min(self.target.unwrap_or(turns)), Reverse(lost), turns));
        if merit > self.merit {
            (self.merit, self.play) = (merit, play.to_vec());
        }
    }

    /// Whether it reaches `goal` by taking back no more than `count`.
    fn is_within(&self, goal: Option<u64>, count: u64) -> bool {
        matches!((self.merit, goal), (Some((_, lost, turns)), Some(goal)) if turns >= goal && lost.0 <= count)
    }

    /// Takes in a search from the start, and says whether that listed every play worth having.
    fn offer_all(&mut self, start: &Board, whole: &Found) -> bool {
        whole.optima.iter().for_each(|play| self.offer(play, whole.turns));
        for play in &whole.listed {
            self.offer(play, start.clone().route(play).iter().sum());
        }
        let only_the_best = self.target.is_none_or(|target| target >= whole.turns);
        (only_the_best && whole.optima.len() as u64 == whole.optima_count)
            || (whole.count > 0 && whole.listed.len() as u64 == whole.count)
    }
}

/// The nearest way to win a game with a click limit. `whole` is its best play from the start, if that
/// is known already, and `solve` does each search.
pub fn advise(
    game: &Game,
    whole: Option<Found>,
    solve: &mut dyn FnMut(&Search) -> Found,
) -> Result<Advice> {
    let (start, steps) = (&game.setup().start, game.setup().steps.unwrap_or(u64::MAX));
    let mut from_start = Search::new(start.clone(), steps)?;
    from_start.cells = game.rules().cells.clone();
    let target = game.setup().target.map(|degrees| degrees.div_ceil(DEGREES_PER_TURN));
    let goal_with =
        |whole: Option<&Found>| whole.map(|it| it.turns).into_iter().chain(target).min();
    let (mut goal, made) = (goal_with(whole.as_ref()), game.clicks().len());
    let mut nearest = Nearest { made: game.counts(), target, play: Vec::new(), merit: None };
    let is_settled = whole.as_ref().is_some_and(|whole| nearest.offer_all(start, whole));
    let dials = from_start.cells.as_ref().map_or(game.size().dials(), Vec::len) as f64;
    let plays =
        |clicks: u64| (1..=clicks).map(|n| (dials + n as f64 - 1.0) / n as f64).product::<f64>();

    let (mut proven, mut ways, mut has_listed) = (true, 0, false);
    if let (true, Some(whole)) = (is_settled, &whole) {
        let holds_made = |play: &&Vec<u64>| play.iter().zip(&nearest.made).all(|(a, b)| a >= b);
        (proven, ways) = (whole.proven, whole.optima.iter().filter(holds_made).count() as u64);
    }
    for count in (0..=made).take_while(|_| !is_settled) {
        if count > 0 && (!proven || nearest.is_within(goal, count)) {
            break;
        }
        let mut choices = Vec::new();
        let are_all = retreats(&mut game.counts(), 0, count, &mut |kept| {
            choices.push(kept.to_vec());
            choices.len() < MOST_RETREATS
        });
        // Past some point one search from the start costs less, and lists the wins to choose from.
        let cost = choices.len() as f64 * (plays(steps - made + count) + PLAYS_PER_SEARCH);
        if count > 0 && !has_listed && (!are_all || 4.0 * cost > plays(steps)) {
            (from_start.at_least, from_start.most_listed) = (target, MOST_LISTED);
            from_start.known = Some(nearest.play.clone());
            let found = solve(&from_start);
            (has_listed, proven, goal) = (true, found.proven, goal_with(Some(&found)));
            if nearest.offer_all(start, &found) || !proven || nearest.is_within(goal, count) {
                break;
            }
        }
        for kept in choices {
            let mut board = start.clone();
            let scored: u64 = board.route(&kept).iter().sum();
            let mut search = Search::new(board, steps - made + count)?;
            search.cells = from_start.cells.clone();
            search.at_least = target.filter(|_| count == 0).map(|it| it.saturating_sub(scored));
            search.known = Some(nearest.play.clone()).filter(|_| count == made);
            let found = solve(&search);
            for rest in &found.optima {
                let play: Vec<u64> =
                    kept.iter().zip(rest).map(|(kept, rest)| kept + rest).collect();
                nearest.offer(&play, scored + found.turns);
            }
            proven &= found.proven;
            if count == 0 {
                ways = if found.count > 0 { found.count } else { found.optima_count };
            }
            if !proven || nearest.is_within(goal, count) {
                break;
            }
        }
        proven &= are_all || nearest.is_within(goal, count);
    }
    let (mut hint, turns) = (game.way_to(&nearest.play)?, nearest.merit.map_or(0, |merit| merit.2));
    hint.ways *= ways.max(1);
    let reaches_target = target.is_some_and(|target| turns >= target);
    Ok(Advice { hint, degrees: turns * DEGREES_PER_TURN, reaches_target, proven })
}

/// The nearest way to reach a goal in the fewest clicks that there are from the game's start.
/// Several ways may tie, so every part of the clicks that lies on one is tried.
pub(super) fn advise_way(game: &Game, goal: &Board) -> Result<Hint> {
    let (start, group, made) = (&game.setup().start, Group::of_grid(game.size()), game.counts());
    let mut nearest = (0, group.clicks_between(start, goal)?);
    let fewest: u64 = nearest.1.iter().sum();
    let (mut open, mut tries) = (vec![(vec![0; made.len()], 0)], 0..MOST_LISTED);
    while let Some(((kept, first), _)) = open.pop().zip(tries.next()) {
        let mut board = start.clone();
        board.route(&kept);
        let rest = group.clicks_between(&board, goal)?;
        let play: Vec<u64> = kept.iter().zip(rest).map(|(kept, rest)| kept + rest).collect();
        if play.iter().sum::<u64>() > fewest {
            continue;
        }
        nearest = nearest.max((play.iter().zip(&made).map(|(a, b)| a.min(b)).sum(), play));
        if nearest.0 == fewest.min(game.clicks().len()) {
            break;
        }
        for dial in (first..made.len()).filter(|&dial| kept[dial] < made[dial]) {
            let mut more = kept.clone();
            more[dial] += 1;
            open.push((more, dial));
        }
    }
    let rules = game.rules();
    if rules.goal.is_none() || rules.admits(&nearest.1) {
        return game.way_to(&nearest.1);
    }
    // The shortest way is through a locked dial, or is to stay put.
    let answers = Deduction::new(start, goal).answers(rules, game.setup().steps.unwrap_or(0));
    let kept = |play: &Vec<u64>| play.iter().zip(&made).map(|(a, b)| a.min(b)).sum::<u64>();
    let nearest = answers.into_iter().map(|answer| answer.counts).max_by_key(kept);
    game.way_to(&nearest.ok_or(ErrorKind::NoHints)?)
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
