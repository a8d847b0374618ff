use crate::support::{acyclic_boards, boards, seeded};
use proptest::prelude::*;
use ten_steps_engine::exercise::Exercise;
use ten_steps_engine::random::Random;
use ten_steps_engine::report::Finding;
use ten_steps_engine::study::{Element, ElementText};
use ten_steps_engine::text::SetupText;
use ten_steps_engine::{Board, Clicks, Study, text};

fn study_of(start: &Board) -> Study {
    let setup = SetupText { start: Some(start.to_string()), ..SetupText::default() };
    Study::of_board(&setup, &[]).unwrap()
}

fn sized(size: &str) -> Study {
    study_of(&Board::all_up(text::size(size).unwrap()))
}

fn clicks(study: &Study, clicks: &str) -> Element {
    study.element(&ElementText::Clicks(clicks.into())).unwrap()
}

fn random_clicks(start: &Board, random: &mut Random) -> String {
    let counts: Vec<u64> = start.dials().iter().map(|_| random.below(3)).collect();
    Clicks::from_counts(&counts).unwrap().to_text(start.size())
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn chips_moved_in_any_order_fill_every_ring_and_overfill_none(start in boards(4), seed: u64) {
        let (study, mut random, size) = (study_of(&start), Random::new(seed), start.size());
        let element = clicks(&study, &random_clicks(&start, &mut random));
        let (mut board, mut moved) = (start.clone(), String::new());
        let mut waiting = study.clickable(&element).unwrap();
        loop {
            let now = study.chips(&element, &moved).unwrap();
            prop_assert_eq!((&now.waiting, now.board), (&waiting, board.to_string()));
            let held: Vec<usize> = (0..size.dials()).filter(|&dial| waiting[dial] > 0).collect();
            if held.is_empty() {
                prop_assert_eq!(now.turned, now.odometer);
                break;
            }
            let dial = held[random.below(held.len() as u64) as usize];
            waiting[dial] -= 1;
            board.turn(dial).into_iter().for_each(|next| waiting[next] += 1);
            moved += &format!(" {}", size.name(dial));
        }
        prop_assert!(study.chips(&element, &(moved + " 0,0")).is_err());
    }

    #[test]
    fn trades_leave_the_board_as_the_clicks_made_it(start in acyclic_boards(5), seed: u64) {
        let (study, mut random) = (study_of(&start), Random::new(seed));
        let [table, trades] = [(); 2].map(|()| clicks(&study, &random_clicks(&start, &mut random)));
        prop_assert_eq!(study.trade(&table, &trades).unwrap().board, study.play(&table).unwrap().board);
    }
}

#[test]
fn operations_lead_to_the_smith_form_on_every_board_that_is_shown() {
    for (rows, columns) in (1..=16).flat_map(|rows| (1..=16 / rows).map(move |it| (rows, it))) {
        let study = sized(&format!("{rows}x{columns}"));
        let (steps, diagonal) = (study.elimination().unwrap(), study.smith().unwrap().diagonal);
        assert!(steps.len() < 400, "{rows}x{columns} takes {}", steps.len());
        for (row, entries) in steps.last().unwrap().matrix.iter().enumerate() {
            for (column, entry) in entries.iter().enumerate() {
                assert_eq!(entry, if row == column { &diagonal[row] } else { "0" });
            }
        }
    }
    assert!(sized("5x5").elimination().is_err());
}

#[test]
fn a_whole_group_falls_into_equal_cosets() {
    for (size, generators, boards, order) in [
        ("1x2", "0,0x3", 15, 5),
        ("1x3", "0,1", 56, 14),
        ("2x2", "0,0", 192, 24),
        ("2x2", "0,0 0,1", 192, 192),
        ("2x2", "", 192, 1),
    ] {
        let whole = sized(size).whole(generators).unwrap();
        assert_eq!(
            (whole.elements.len(), whole.subgroup_order),
            (boards, order),
            "{size} {generators}"
        );
        for coset in 0..whole.cosets {
            assert_eq!(whole.elements.iter().filter(|it| it.coset == coset).count(), order);
        }
    }
}

#[test]
fn a_symmetry_fixes_as_many_boards_as_its_subgroup_has() {
    let study = sized("2x2");
    let fixed: Vec<Vec<bool>> = study
        .whole("")
        .unwrap()
        .elements
        .into_iter()
        .map(|it| {
            let element = study.element(&ElementText::Board(it.board)).unwrap();
            study.mirrors(&element).unwrap().iter().map(|mirror| mirror.is_fixed).collect()
        })
        .collect();
    for (index, subgroup) in study.symmetric().unwrap().iter().enumerate() {
        assert_eq!(fixed.iter().filter(|it| it[index]).count().to_string(), subgroup.order);
    }
}

#[test]
fn every_exercise_has_a_right_answer_and_says_why_another_is_wrong() {
    use Finding::*;
    let rim = "0,0x2 0,1 0,2 0,3x2 1,0 1,3 2,0x2 2,1 2,2 2,3x2";
    let corner = "0,0 0,1 0,2 0,3 0,4x2 1,0 1,4 2,0 2,4 3,0 3,4 4,0x2 4,1 4,2 4,3 4,4x2";
    let cases = [
        ("identity-2x2", "0,0x2 0,1x2 1,0x2 1,1x2", "0,0x24", TooManyClicks),
        ("unreachable", "RL", "LR", Reachable),
        ("count-boards", "15", "16", FewerBoards),
        ("trade", "0,1x2 1,0x2 1,2x2 2,1x2", "1,1x8", LockedDial),
        ("identity-3x4", rim, "0,0", NotThere),
        ("cancel-corner", corner, "[]", Blank),
        ("order-centre", "16", "32", BackSooner),
        ("own-inverse", "0,0 0,4 1,1 1,3 2,2x2 3,1 3,3 4,0 4,4", "2,2x52", TooManyClicks),
        ("order-three", "0,0x8", "0,0x12", OtherOrder),
        ("order-seven", "0,0x32", "1,1", OtherOrder),
        ("top-row", "0,0x4 0,1x23", "0,0", NotThere),
        ("generate", "0,0 0,1 0,2", "0,0 0,1", PartOfGroup),
        ("half", "1,1x2 3,3x2", "1,1x4 3,3x4", NotThereRepeated),
        ("one-dial", "0,0x75", "0,0x74", NotThere),
        ("two-dials", "1,1x176 2,2x8", "0,0x2640", LockedDial),
        ("divide", "0,0x1976 1,1x1976", "0,0 1,1", NotThereRepeated),
    ];
    assert!(Exercise::names().eq(cases.iter().map(|case| case.0)));
    for (name, right, wrong, why) in cases {
        let exercise = Exercise::named(name).unwrap();
        let found = [right, wrong].map(|answer| exercise.check(answer).unwrap().finding);
        assert_eq!(found, [Right, why], "{name}");
        assert!(exercise.info().is_ok() && exercise.check("9,9?").is_err());
    }
}
