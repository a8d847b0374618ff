//! The shipped table of best plays, and the facts about best play on 5×5.

use crate::support::*;
use ten_steps_engine::solver::{
    LAST_RECORD, PERIOD, PERIOD_TURNS, PERIODIC_FROM, Records, Search, greedy,
};
use ten_steps_engine::{Size, text};

fn table() -> &'static Records {
    Records::shipped().unwrap()
}

fn counts(clicks: &str) -> Vec<u64> {
    text::clicks(clicks, Size::CLASSIC).unwrap().counts(Size::CLASSIC)
}

#[test]
fn every_entry_replays_to_its_score() {
    assert_eq!(table().to_text().unwrap(), include_str!("../../data/best.txt"));
    for steps in (1..=LAST_RECORD + 2 * PERIOD).chain([1_000_000, 1_000_000_000]) {
        let found = table().get(steps).unwrap();
        assert!(found.proven);
        for play in &found.optima {
            let turns = if steps < 1000 {
                walk(&all_up(), play).1
            } else {
                all_up().route(play).iter().sum()
            };
            assert_eq!((play.iter().sum::<u64>(), turns), (steps, found.turns));
        }
    }
}

#[test]
fn the_cheap_entries_are_proved_again_and_so_are_their_next_periods() {
    for steps in [9, 27, 28, 60, 61, 96, 128, 60 + PERIOD, 96 + 3 * PERIOD] {
        assert_eq!(
            Some(Search::new(all_up(), steps).unwrap().run(&mut |_| true)),
            table().get(steps),
            "{steps} clicks"
        );
    }
}

/// The two facts that the proof of periodicity rests on.
#[test]
fn the_period_is_an_identity_and_no_budget_buys_sixty_clicks_off_centre() {
    assert_eq!(walk(&all_up(), &counts("2,2x104")), (all_up(), PERIOD_TURNS));
    for steps in PERIODIC_FROM..=LAST_RECORD {
        // In 26ths of a turn. A click off the centre costs a whole turn or more.
        let budget = 270 * steps + 1293 - 26 * table().get(steps).unwrap().turns;
        assert!(budget < 26 * (PERIODIC_FROM + 1));
    }
}

#[test]
fn the_published_best_plays() {
    let optima = |steps| table().get(steps).unwrap().optima;
    let spiral = counts("0,0 0,4 1,3 2,2 2,2 3,2 3,3 4,1 4,4 1,1");
    assert_eq!(optima(10), [spiral.clone(), counts("0,0 4,1 2,2x5 2,3x3")]);
    assert_eq!((optima(11), optima(12)), (vec![counts("2,2x11")], vec![counts("2,2x10 3,1 3,2")]));
    assert_eq!(walk(&all_up(), &spiral).0.to_string(), "DLLLL/DDLLU/DDDUU/DDRUU/DRRRU");

    let mut board = all_up();
    let order = text::clicks("0,0 0,4 1,3 2,2 2,2 3,2 3,3 4,1 4,4 1,1", Size::CLASSIC).unwrap();
    assert_eq!(
        order.dials().map(|dial| board.click(dial).len()).collect::<Vec<_>>(),
        [5, 2, 3, 4, 5, 4, 2, 2, 4, 89]
    );
    assert_eq!([0, 4, 20, 24].map(|corner| all_up().click(corner).len()), [5, 1, 5, 1]);
}

#[test]
fn greed_fails_because_best_plays_do_not_nest() {
    let nests = |steps| {
        let (shorter, longer) =
            (table().get(steps).unwrap().optima, table().get(steps + 1).unwrap().optima);
        shorter
            .iter()
            .any(|part| longer.iter().any(|whole| part.iter().zip(whole).all(|(a, b)| a <= b)))
    };
    assert_eq!((1..12).filter(|&steps| nests(steps)).collect::<Vec<_>>(), [1]);
    assert_eq!(
        walk(&all_up(), &greedy(&all_up(), 10).unwrap().counts(Size::CLASSIC)).1 * 90,
        5_850
    );
}

#[test]
fn a_proof_settles_the_entry_a_period_before() {
    let mut fresh = Records::from_text("best-table 1").unwrap();
    fresh.improve(11 + PERIOD, table().get(11 + PERIOD).unwrap());
    assert_eq!(fresh.get(11).unwrap().optima, table().get(11).unwrap().optima);
    assert!(Records::from_text("best-table 2").is_err());
}
