//! Looking ahead, moving a click, chosen dials, riddles and the chapters.

use crate::support::*;
use proptest::prelude::*;
use std::collections::HashSet;
use ten_steps_engine::game::{CHAPTERS, Level, Rules, advise};
use ten_steps_engine::solver::{Search, enumerate};
use ten_steps_engine::{Board, Clicks, ErrorKind, Game, GameStatus, Setup, text};

fn clicks_of(dials: &[usize]) -> Clicks {
    Clicks::from_dials(dials.iter().copied()).unwrap()
}

fn only(board: &Board, picks: &[usize]) -> Rules {
    let size = board.size();
    let cells = clicks_of(&picks.iter().map(|pick| pick % size.dials()).collect::<Vec<_>>());
    Rules::read(size, Some(&cells.to_text(size)), None).unwrap()
}

/// Every play that the rules allow, as counts with its score.
fn plays(start: &Board, steps: usize, rules: &Rules) -> Vec<(Vec<u64>, u64)> {
    let mut plays = Vec::new();
    enumerate(start, steps, |dials, turns| {
        if dials.iter().all(|&dial| rules.allows(dial)) {
            plays.push((clicks_of(dials).counts(start.size()), turns));
        }
    });
    plays
}

fn lost(made: &[u64], play: &[u64]) -> u64 {
    made.iter().zip(play).map(|(made, count)| made.saturating_sub(*count)).sum()
}

proptest! {
    #![proptest_config(seeded(128))]

    #[test]
    fn an_outlook_is_what_the_click_or_the_move_then_gives((start, dials) in with_dials(boards(5), 8), to in 0..99usize, index in 0..8u64) {
        let (mut game, to) = (played(&start, &dials), to % start.size().dials());
        let (path, moves) = (game.preview(to).unwrap(), game.moves().0.len());
        prop_assert_eq!(game.moves().0.len(), dials.len());
        prop_assert_eq!(game.click(to).unwrap(), path);
        game.undo();
        let Ok(outlook) = game.outlook(to, Some(index)) else {
            prop_assert!(index >= dials.len() as u64 && game.move_click(index, to).is_err());
            return Ok(());
        };
        game.move_click(index, to).unwrap();
        let mut moved = dials.clone();
        moved[index as usize] = to;
        let plain = played(&start, &moved);
        prop_assert_eq!((game.clicks(), game.board()), (plain.clicks(), plain.board()));
        let directions: Vec<u8> = plain.board().dials().iter().map(|&direction| direction as u8).collect();
        prop_assert_eq!((outlook.directions, outlook.degrees), (directions, plain.degrees()));
        prop_assert_eq!(game.moves().1, moves + usize::from(moved != dials));
    }

    #[test]
    fn a_search_of_chosen_dials_matches_plain_enumeration(start in boards(4), steps in 0..=5usize, picks in prop::collection::vec(0..99usize, 1..7), sieve in prop::option::of(1..6u8)) {
        let rules = only(&start, &picks);
        let plays = plays(&start, steps, &rules);
        let best = plays.iter().map(|play| play.1).max().unwrap();
        let least = best.saturating_sub(3);
        let mut search = Search::new(start, steps as u64).unwrap();
        (search.cells, search.at_least, search.forced_sieve) = (rules.cells, Some(least), sieve);
        for found in [search.run(&mut |_| true), search.run_plainly(&mut |_| true)] {
            let optima: HashSet<_> = plays.iter().filter(|play| play.1 == best).map(|play| &play.0).collect();
            prop_assert_eq!((found.turns, found.optima.iter().collect()), (best, optima));
            prop_assert_eq!(found.count, plays.iter().filter(|play| play.1 >= least).count() as u64);
        }
    }

    #[test]
    fn advice_takes_back_the_fewest_clicks(start in boards(3), picks in prop::collection::vec(0..99usize, 1..12), made in prop::collection::vec(0..99usize, 0..=6), below in -1..5i64) {
        let rules = only(&start, &picks);
        let plays = plays(&start, 6, &rules);
        let best = plays.iter().map(|play| play.1).max().unwrap();
        let target = best.saturating_add_signed(-below).max(1);
        let made: Vec<usize> = made.iter().map(|at| picks[at % picks.len()] % start.size().dials()).collect();
        let mut game = Game::with_rules(Setup { start, steps: Some(6), target: Some(90 * target) }, rules);
        game.play(clicks_of(&made)).unwrap();
        let fewest = plays.iter().filter(|play| play.1 >= target.min(best)).map(|play| lost(&game.counts(), &play.0)).min();
        let advice = advise(&game, None, &mut |search| search.run(&mut |_| true)).unwrap();
        prop_assert_eq!((Some(advice.hint.take_back.len() as u64), advice.proven), (fewest, true));
        game.replace(clicks_at(game.size(), &advice.hint.solution)).unwrap();
        prop_assert!(game.turns() >= target.min(best));
    }
}

#[test]
fn three_clicks_taken_back_are_enough() {
    let start = Board::all_up(text::size("3x3").unwrap());
    let mut game = Game::new(Setup { start, steps: Some(6), target: Some(2507) });
    game.play(text::clicks("2,0 0,1 2,2 2,0 2,2", game.size()).unwrap()).unwrap();
    let advice = advise(&game, None, &mut |search| search.run(&mut |_| true)).unwrap();
    assert_eq!(advice.hint.take_back.len(), 3);
}

#[test]
fn a_locked_dial_takes_no_click_by_any_road() {
    let mut game = Game::with_rules(Setup::classic(), only(&all_up(), &[6, 12]));
    game.click(12).unwrap();
    for refusal in [
        game.preview(0).map(drop),
        game.click(0).map(drop),
        game.move_click(0, 0),
        game.play(clicks_of(&[6, 0])),
        game.replace(clicks_of(&[0])),
    ] {
        assert_eq!(refusal.unwrap_err().kind(), ErrorKind::Locked);
    }
    assert_eq!((game.clicks().len(), game.hint().unwrap_err().kind()), (1, ErrorKind::NoHints));
}

fn riddle(grade: u64, seed: u64) -> ten_steps_engine::Result<Level> {
    Level::riddle(&grade.to_string(), &seed.to_string())
}

/// The plays of up to `left` more clicks from `first` on that reach the goal.
fn answers(board: &Board, goal: &Board, first: usize, left: u64) -> usize {
    let deeper = |dial| {
        let mut next = board.clone();
        next.click(dial);
        answers(&next, goal, dial, left - 1)
    };
    let dials = if left == 0 { 0..0 } else { first..board.size().dials() };
    usize::from(board == goal) + dials.map(deeper).sum::<usize>()
}

#[test]
fn a_riddle_has_one_answer_and_its_clues_lead_there() {
    for (grade, seeds) in [(1, 200), (2, 60), (3, 8)] {
        for seed in 0..seeds {
            let level = riddle(grade, seed).unwrap();
            let (Setup { start, steps, .. }, goal) = (&level.setup, &level.rules.goal);
            assert!(start.size().dials() <= 25 && *steps <= Some(7));
            assert_eq!(answers(start, goal.as_ref().unwrap(), 0, steps.unwrap()), 1);

            let mut game = level.game(&Clicks::default()).unwrap();
            let first = level.reasoning(game.clicks()).unwrap();
            assert_eq!(
                (first.clues.len(), Some(first.needed)),
                (1 + usize::from(grade > 1), *steps)
            );
            while let Some(clue) = level.reasoning(game.clicks()).unwrap().clues.pop() {
                let dial = dial_at(game.size(), clue.dial);
                let incoming: u64 = clue.incoming.iter().sum();
                assert_eq!(clue.clicks, (clue.turns[dial] - incoming) as i64);
                assert_eq!(level.stars(game.clicks()), 0);
                game.click(dial).unwrap();
            }
            assert_eq!((game.status(), game.steps_left()), (GameStatus::Won, Some(0)));
            assert_eq!(level.stars(game.clicks()), 3);
        }
    }
}

#[test]
fn a_seed_s_riddle_never_changes() {
    let shown = |(grade, seed)| {
        let Level { setup, rules, .. } = riddle(grade, seed).unwrap();
        format!("{} {}", setup.start, rules.goal.unwrap())
    };
    assert_eq!(
        [(1, 1), (2, 7), (3, (1 << 53) - 1)].map(shown),
        [
            "UUU/UUU/UUU UUR/RRR/RRR",
            "DDUR/DDUU/RRRR/LURD UDUR/DDUU/LLLD/RUUL",
            "URUDD/LLURR/DURRR/LLURD DURRU/LDLUL/ULRRU/LRUUL"
        ]
    );
    assert!([(0, 1), (4, 1), (1, 1 << 53)].iter().all(|&(a, b)| riddle(a, b).is_err()));
}

#[test]
fn a_way_home_takes_back_the_fewest_clicks() {
    for name in ["home-1", "home-2", "home-3", "home-4"] {
        let level = Level::named(name).unwrap();
        let (start, fewest) = (&level.setup.start, level.thresholds[2] as usize);
        let mut ways = plays(start, fewest, &Rules::default());
        ways.retain(|(play, _)| walk(start, play).0 == Board::all_up(start.size()));
        enumerate(start, 4, |dials, _| {
            let made = clicks_of(dials);
            let least = ways.iter().map(|(way, _)| lost(&made.counts(start.size()), way)).min();
            assert_eq!(Some(level.reasoning(&made).unwrap().hint.take_back.len() as u64), least);
        });
    }
}

#[test]
fn every_level_gives_three_stars_to_its_hint_and_none_for_nothing() {
    let names: Vec<&str> = Level::names().collect();
    assert_eq!(
        [names[0], names[29], names[30], names[56]],
        ["first-click", "classic-12", "twice-through", "high-camp"]
    );
    let on_path: HashSet<&str> = CHAPTERS.iter().flat_map(|chapter| chapter.1).collect();
    assert!(on_path.len() == 50 && on_path.iter().all(|name| names.contains(name)));
    for name in names {
        let level = Level::named(name).unwrap();
        let game = level.game(&level.given).unwrap();
        assert_eq!(level.stars(&level.given), 0, "{name}");
        let hint = match level.setup.steps.filter(|_| level.rules.goal.is_none()) {
            None => level.reasoning(&level.given).unwrap().hint,
            Some(steps) => {
                if steps <= 6 {
                    let plays = plays(&level.setup.start, steps as usize, &level.rules);
                    let worst = plays.iter().min_by_key(|play| play.1).unwrap();
                    assert_eq!(level.stars(&Clicks::from_counts(&worst.0).unwrap()), 0, "{name}");
                }
                advise(&game, None, &mut |search| search.run(&mut |_| true)).unwrap().hint
            }
        };
        let solution = clicks_at(level.size(), &hint.solution);
        assert_eq!(level.stars(&solution), 3, "{name}");
        let ends = [&solution, &Clicks::default()].map(|clicks| level.is_finished(clicks));
        assert_eq!(ends, [Ok(true), Ok(false)], "{name}");
    }
    let (first, worst) = (Level::named("1").unwrap(), clicks_of(&[1]));
    assert_eq!((first.stars(&worst), first.stars_ever(&worst)), (0, 2));
}
