//! The solver against plain enumeration, and the best plays of 5×5.

use crate::support::*;
use proptest::prelude::*;
use ten_steps_engine::solver::{Search, enumerate, orders};
use ten_steps_engine::{Board, Clicks, Size, text};

fn check(start: &Board, steps: usize, below_best: u64, threads: usize, simd: bool) {
    let mut scores = Vec::new();
    let (mut best, mut optima) = (0, Vec::new());
    enumerate(start, steps, |dials, turns| {
        scores.push(turns);
        if turns > best {
            (best, optima) = (turns, Vec::new());
        }
        if turns == best {
            optima.push(Clicks::from_dials(dials.iter().copied()).unwrap().counts(start.size()));
        }
    });
    let mut search = Search::new(start.clone(), steps as u64).unwrap();
    (search.threads, search.simd, search.most_listed) = (threads, simd, 5);
    let near_best = Some(best.saturating_sub(below_best));
    for (at_least, sieve) in [
        (None, None),
        (near_best, None),
        (Some(best + 1), None),
        (None, Some(5)),
        (near_best, Some(below_best as u8 % 5)),
    ] {
        (search.at_least, search.forced_sieve) = (at_least, sieve);
        let found = search.run(&mut |_| true);
        let count = at_least
            .map_or(0, |least| scores.iter().filter(|&&turns| turns >= least).count() as u64);
        assert_eq!(
            (found.turns, found.proven, found.count, found.optima_count),
            (best, true, count, optima.len() as u64)
        );
        assert_eq!(found.optima.len(), optima.len().min(1000));
        let plain = search.run_plainly(&mut |_| true);
        assert_eq!(
            (plain.turns, plain.optima_count, &plain.histogram),
            (best, found.optima_count, &found.histogram)
        );
        assert!(found.listed.len() as u64 >= count.min(5));
        assert!(found.listed.iter().all(|play| Some(walk(start, play).1) >= at_least));
        assert!(
            found
                .optima
                .iter()
                .all(|play| optima.binary_search_by(|other| play.cmp(other)).is_ok())
        );
    }
}

proptest! {
    #![proptest_config(seeded(96))]

    #[test]
    fn any_start_matches_plain_enumeration(start in boards(5), steps in 0..=5usize, below in 0..40u64, threads in 1..=3usize, simd: bool) {
        check(&start, steps, below, threads, simd);
    }

    #[test]
    fn long_games_on_small_boards_do_too(start in boards(2), steps in 20..70usize, below in 0..9u64, simd: bool) {
        check(&start, steps, below, 1, simd);
    }
}

#[test]
fn wide_boards_and_several_rounds_do_too() {
    check(&Board::all_up(Size::new(20, 20).unwrap()), 2, 30, 2, true);
    check(&text::board("RDLU/ULRD/DDUL/RRUL").unwrap(), 9, 12, 2, true);
    check(&Board::all_up(Size::new(3, 7).unwrap()), 7, 9, 2, true);
    check(
        &text::board("RDLURDL/ULRDDLU/DDULRUR/RRULLDU/LDRUURD/URDLDLR/DLURRUL").unwrap(),
        4,
        20,
        1,
        true,
    );
    check(&Board::all_up(Size::new(20, 1).unwrap()), 5, 9, 1, true);
    check(&text::board("RLRLRLRLRL").unwrap(), 13, 5, 1, false);
}

#[test]
fn the_best_plays_of_up_to_twelve_clicks() {
    let expected = [
        (5, 5),
        (11, 4),
        (18, 3),
        (27, 2),
        (38, 1),
        (49, 1),
        (63, 1),
        (78, 2),
        (99, 2),
        (120, 2),
        (132, 1),
        (140, 1),
    ];
    for (steps, (turns, plays)) in (1..).zip(expected) {
        let mut search = Search::new(all_up(), steps).unwrap();
        (search.threads, search.at_least) = (2, (steps == 10).then_some(112));
        let found = search.run(&mut |_| true);
        assert_eq!(
            (found.turns, found.optima.len(), found.count),
            (turns, plays, if steps == 10 { 3_725 } else { 0 })
        );
    }
}

#[test]
fn a_stopped_search_gives_a_real_play_unproven() {
    let found = Search::new(all_up(), 40).unwrap().run(&mut |_| false);
    assert!(!found.proven);
    assert_eq!(
        (found.optima[0].iter().sum::<u64>(), walk(&all_up(), &found.optima[0]).1),
        (40, found.turns)
    );
}

#[test]
fn the_best_play_s_most_dramatic_and_most_even_orders() {
    let counts = digits("10001/01010/00200/00110/01001");
    let found = orders(&all_up(), &counts).unwrap();
    for ((clicks, longest), expected) in [(found.dramatic, 89), (found.even, 66)] {
        let mut board = all_up();
        assert_eq!(clicks.dials().map(|dial| board.click(dial).len() as u64).max(), Some(expected));
        assert_eq!((longest, clicks.counts(Size::CLASSIC)), (expected, counts.clone()));
    }
}
