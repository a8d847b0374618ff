//! Levels, the daily board, and hints from the live search.

use crate::support::*;
use proptest::prelude::*;
use ten_steps_engine::game::{Level, advise};
use ten_steps_engine::solver::{Search, enumerate};
use ten_steps_engine::{Clicks, Game, Setup};

#[test]
fn the_first_thirty_levels_have_three_thresholds() {
    for name in Level::names().take(30) {
        let Level { thresholds: [one, two, three], rules, .. } = Level::named(name).unwrap();
        let are_in_order = match rules.goal {
            Some(_) => one > two && two > three,
            None => 0 < one && one <= two && two < three,
        };
        assert!(are_in_order, "{name}");
    }
    for steps in 1..=12 {
        let Setup { start, steps: limit, .. } =
            Level::named(&format!("classic-{steps}")).unwrap().setup;
        assert_eq!((start, limit), (all_up(), Some(steps)));
    }
}

#[test]
fn a_date_s_board_never_changes() {
    for (date, expected) in [
        ("2026-12-25", "URUL/LLDD/DLDL/LULU 5 4410"),
        ("2027-03-14", "LDDL/URDU/LUDL/DLDL 7 4860"),
        ("2028-02-29", "ULUL/LURU/UURU/RDUL 5 3420"),
        ("2040-01-01", "UUDUU/RURUU/DLDRD/DLLLL/RRDDR 5 5490"),
    ] {
        let Level { setup, thresholds, .. } = Level::daily(date).unwrap();
        assert_eq!(format!("{} {} {}", setup.start, setup.steps.unwrap(), thresholds[2]), expected);
    }
    assert_eq!(Level::daily("２０２７年3月14日"), Level::daily("2027-03-14"));
    assert!(
        ["2027-02-29", "14/3/2027", "2027-13-01", ""]
            .iter()
            .all(|date| Level::daily(date).is_err())
    );
}

proptest! {
    #![proptest_config(seeded(128))]

    #[test]
    fn advice_matches_plain_enumeration(start in boards(3), steps in 1..=5usize, picks in prop::collection::vec(0..99usize, 0..5), below in -2..9i64) {
        let size = start.size();
        let made = Clicks::from_dials(picks.iter().take(steps).map(|pick| pick % size.dials())).unwrap();
        let mut plays = Vec::new();
        enumerate(&start, steps, |dials, turns| plays.push((Clicks::from_dials(dials.iter().copied()).unwrap().counts(size), turns)));
        let best = plays.iter().map(|play| play.1).max().unwrap();
        let target = best.saturating_add_signed(-below).max(1);
        let holds_made = |counts: &[u64]| counts.iter().zip(made.counts(size)).all(|(&count, made)| count >= made);
        let ways = plays.iter().filter(|(counts, turns)| *turns >= target.min(best) && holds_made(counts)).count() as u64;

        let mut game = Game::new(Setup { start: start.clone(), steps: Some(steps as u64), target: Some(target * 90 - 45) });
        game.play(made.clone()).unwrap();
        let advice = advise(&game, None, &mut |search| search.run(&mut |_| true)).unwrap();
        prop_assert_eq!((advice.hint.ways, advice.hint.take_back.is_empty()), (ways, ways > 0));
        prop_assert_eq!((advice.proven, advice.reaches_target), (true, target <= best));
        let solution = clicks_at(size, &advice.hint.solution);
        prop_assert_eq!((solution.len(), 90 * walk(&start, &solution.counts(size)).1), (steps as u64, advice.degrees));
        prop_assert!(advice.degrees >= 90 * target.min(best));
    }
}

#[test]
fn a_level_opens_by_its_number() {
    assert_eq!(Level::named("２"), Level::named("two-clicks"));
    assert_eq!(Level::named("75").unwrap_err().kind(), ten_steps_engine::ErrorKind::OutOfRange);
}

#[test]
fn results_are_ordered_by_score_and_then_by_being_finished() {
    let level = Level::named("small-3").unwrap();
    let mut plays = vec![vec![]];
    for length in 0..3 {
        let shorter: Vec<Vec<usize>> =
            plays.iter().filter(|play| play.len() == length).cloned().collect();
        plays.extend(shorter.iter().flat_map(|play| {
            (play.last().copied().unwrap_or(0)..9).map(move |dial| [play, &[dial][..]].concat())
        }));
    }
    let plays: Vec<_> = plays
        .iter()
        .map(|dials| {
            let clicks = Clicks::from_dials(dials.iter().copied()).unwrap();
            let is_result = dials.len() == 3 || level.stars(&clicks) > 0;
            (clicks, is_result, (played(&level.setup.start, dials).turns(), dials.len() == 3))
        })
        .collect();
    for (clicks, is_result, merit) in &plays {
        assert_eq!(level.beats(clicks, None), Ok(*is_result));
        for (other, other_is_result, other_merit) in &plays {
            let expected = *is_result && (!other_is_result || merit > other_merit);
            assert_eq!(level.beats(clicks, Some(other)), Ok(expected));
        }
    }
    for unplayable in [vec![9], vec![4; 4]].map(|dials| Clicks::from_dials(dials).unwrap()) {
        assert!(level.beats(&unplayable, None).is_err());
        assert_eq!(level.beats(&Clicks::from_dials([0; 3]).unwrap(), Some(&unplayable)), Ok(true));
    }
}

#[test]
fn a_daily_target_is_the_best_play_inside_the_table_and_beyond_it() {
    for year in 2015..=2041 {
        for month in 1..=12 {
            let date = |day| Level::daily(&format!("{year}-{month}-{day}")).ok();
            // A day that was missing from its line would shift the month's last.
            let last = (28..=31).rev().find_map(date);
            for Level { name, setup, .. } in last.into_iter().chain(date(1 + year * month % 27)) {
                let search = Search::new(setup.start, setup.steps.unwrap()).unwrap();
                assert_eq!(setup.target, Some(90 * search.run(&mut |_| true).turns), "{name}");
            }
        }
    }
}
