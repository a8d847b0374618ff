//! The group of a board: its tuned algebra against the general code, and against clicking.

use crate::graphs::check_smith_form;
use crate::support::*;
use proptest::prelude::*;
use ten_steps_engine::group::{Symmetry, board_vector};
use ten_steps_engine::linear::widen;
use ten_steps_engine::study::{Element, ElementText};
use ten_steps_engine::text::SetupText;
use ten_steps_engine::{BigInt, Board, Clicks, Group, Size, Study};

fn clicked(start: &Board, counts: &[u64]) -> (Study, Element) {
    let setup = SetupText { start: Some(start.to_string()), ..SetupText::default() };
    let study = Study::of_board(&setup, &[]).unwrap();
    let clicks = Clicks::from_counts(counts).unwrap().to_text(start.size());
    let element = study.element(&ElementText::Clicks(clicks)).unwrap();
    (study, element)
}

proptest! {
    #![proptest_config(seeded(32))]

    #[test]
    fn the_grid_kernel_matches_the_general_code((start, dials) in with_dials(boards(9), 30)) {
        let (tuned, general) = (Group::of_grid(start.size()), Group::of_graph(start.size().graph()).unwrap());
        let vector = widen(&played(&start, &dials).counts());
        prop_assert_eq!((tuned.order(), tuned.solve(&vector)), (general.order(), general.solve(&vector)));
        prop_assert_eq!(tuned.invariant_factors(), general.invariant_factors());
        prop_assert_eq!(tuned.index_of(&dials), general.index_of(&dials));
        prop_assert!(tuned.equivalent(&tuned.vector_at(&tuned.coordinates(&vector)), &vector));
    }

    #[test]
    fn a_grid_has_a_smith_form(size in sizes(6)) {
        check_smith_form(&Group::of_grid(size));
    }

    #[test]
    fn boards_piles_and_clicks_convert_every_way((from, dials) in with_dials(acyclic_boards(12), 30)) {
        let (size, game) = (from.size(), played(&from, &dials));
        let group = game.group();
        let pile = group.recurrent(&board_vector(&from).unwrap()).unwrap();
        prop_assert_eq!(&group.recurrent(&widen(&pile)).unwrap(), &pile);
        prop_assert_eq!(&walk(&Board::all_up(size), &pile).0, &from);
        prop_assert_eq!(&group.board(size, &widen(&pile)).unwrap(), &from);
        let between = group.clicks_between(&from, game.board()).unwrap();
        prop_assert_eq!(&walk(&from, &between).0, game.board());
        prop_assert!(between.iter().sum::<u64>() <= dials.len() as u64);
    }

    #[test]
    fn a_board_is_reached_on_the_dials_that_made_it((start, dials) in with_dials(acyclic_boards(4), 4), repeats in 1..500u64) {
        let counts: Vec<u64> = played(&start, &dials).counts().iter().map(|count| count * repeats).collect();
        let found = Group::of_grid(start.size()).reach(&dials, &widen(&counts)).unwrap().unwrap();
        let found: Vec<u64> = found.into_iter().map(|count| count.try_into().unwrap()).collect();
        prop_assert!(found.iter().enumerate().all(|(dial, &count)| count == 0 || dials.contains(&dial)));
        prop_assert_eq!(walk(&start, &found).0, walk(&start, &counts).0);
    }

    #[test]
    fn the_formula_gives_the_score_from_any_start((start, dials) in with_dials(boards(8), 10), repeats in 1..100_000_000u64) {
        let counts: Vec<u64> = played(&start, &dials).counts().iter().map(|count| count * repeats).collect();
        let turns: u64 = start.clone().route(&counts).iter().sum();
        let (study, element) = clicked(&start, &counts);
        prop_assert_eq!(study.score(&element).unwrap().turns, turns.to_string());
    }
}

#[test]
fn symmetric_elements_and_generating_sets_match_brute_force() {
    for (rows, columns) in [(1, 3), (2, 2), (2, 3)] {
        let size = Size::new(rows, columns).unwrap();
        let group = Group::of_grid(size);
        let piles = group.recurrent_piles().unwrap();
        for symmetry in Symmetry::all(size) {
            let is_fixed = |pile: &Vec<u64>| {
                (0..size.dials()).all(|dial| pile[dial] == pile[symmetry.image(size, dial)])
            };
            let fixed = group.fixed_by(size, &[symmetry]);
            assert_eq!(fixed.order, piles.iter().filter(|pile| is_fixed(pile)).count().into());
            assert!(
                fixed.generators.iter().all(|vector| is_fixed(&group.recurrent(vector).unwrap()))
            );
        }
        let sets = (0..1u32 << size.dials())
            .map(|bits| (0..size.dials()).filter(|dial| bits >> dial & 1 == 1).collect::<Vec<_>>());
        for dials in 0..=size.dials() {
            let indices: Vec<BigInt> = sets
                .clone()
                .filter(|set| set.len() == dials)
                .map(|set| group.index_of(&set).0)
                .collect();
            let found = group.generating_sets(size, dials).unwrap();
            assert_eq!(
                found.count.0,
                indices.iter().filter(|&index| *index == 1.into()).count().into()
            );
            assert_eq!(found.least_index, indices.iter().min().map(BigInt::to_string));
        }
    }
}

#[test]
fn the_elements_of_order_two_on_five_by_five() {
    let group = Group::of_grid(Size::CLASSIC);
    let forms = group.involutions().unwrap();
    let lengths =
        [(10, 1), (16, 1), (18, 3), (20, 4), (22, 5), (24, 6), (26, 1), (28, 3), (30, 6), (32, 1)];
    let expected: Vec<u64> =
        lengths.into_iter().flat_map(|(clicks, times)| vec![clicks; times]).collect();
    assert_eq!(forms.iter().map(|counts| counts.iter().sum()).collect::<Vec<u64>>(), expected);
    assert_eq!(forms[0], digits("10001/01010/00200/01010/10001"));
    let (study, centre) = clicked(&all_up(), &digits("00000/00000/00100/00000/00000"));
    assert_eq!(
        vector_of(study.inverse_working(&centre).unwrap().piles.inverse),
        widen(&digits("23132/30303/13331/30303/23132"))
    );
}
