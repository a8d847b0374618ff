//! Playing on a graph by hand.

use crate::support::*;
use proptest::prelude::*;
use ten_steps_engine::group::{FiringOutcome, stabilize};
use ten_steps_engine::linear::widen;
use ten_steps_engine::network::chips_text;
use ten_steps_engine::study::ElementText;
use ten_steps_engine::{ErrorKind, Study};

const ARTICLE: &str = "a <-> b; b <-> c; a -> d; c -> d";

#[test]
fn the_article_s_pile_by_firing_and_without() {
    let end = network_of(ARTICLE).unwrap().with_chips("(100,50,25)").unwrap().fire_in_waves().end;
    assert_eq!((end.chips(), end.firings()), (&[1, 1, 0][..], &widen(&[105, 111, 68])[..]));
    let study = Study::read_graph(ARTICLE, Default::default()).unwrap().0;
    let tour =
        study.tour(&study.element(&ElementText::Chips("100 50 25".into())).unwrap()).unwrap();
    assert_eq!(
        (tour.classes[0].weights.join(" "), &tour.classes[0].sum[..], tour.stable),
        ("1 2 3".into(), "275", vec![1, 1, 0])
    );
    assert_eq!(tour.sums, [[0, 1, 2, 3], [1, 2, 3, 0], [2, 3, 0, 1], [3, 0, 1, 2]]);
}

#[test]
fn an_escaped_name_is_the_same_as_a_typed_one() {
    assert_eq!(network_of(r#"{"\uff21": ["s"]}"#), network_of("Ａ -> s"));
}

#[test]
fn the_sinkless_triangle_settles_or_repeats() {
    let triangle = network_of("a -- b -- c -- a").unwrap();
    assert_eq!(
        triangle.with_chips("2 0 0").unwrap().fire_in_waves().outcome,
        FiringOutcome::Stable
    );
    let round = triangle.with_chips("2 1 0").unwrap().fire_in_waves();
    assert_eq!(
        (round.outcome, round.end.firings()),
        (FiringOutcome::NeverStabilizes, &widen(&[1, 1, 1])[..])
    );
    assert_eq!(triangle.route(0).unwrap_err().kind(), ErrorKind::NeverLeaves);
    assert_eq!(triangle.fire(0).unwrap_err().kind(), ErrorKind::CannotFire);
}

proptest! {
    #![proptest_config(seeded(96))]

    #[test]
    fn any_edits_print_and_parse_back_and_fire_as_the_solver_does(moves in prop::collection::vec((0..9u8, 0..7usize, 0..7usize), 0..40), odd_names: bool) {
        let mut network = network_of(if odd_names { r##"{"<b>\"x": ["#1 \\"], "#1 \\": ["a=1", "<b>\"x"]}"## } else { ARTICLE }).unwrap();
        for (kind, vertex, to) in moves {
            let next = match kind {
                0 => network.with_vertex(),
                1 => network.without_vertex(vertex),
                2 | 3 => network.with_edge(vertex, to),
                4 => network.without_edge(vertex, to),
                5 => network.with_sink(vertex),
                _ => network.plus_one(vertex),
            };
            network = next.unwrap_or(network);
        }
        let read = network_of(&network.graph_text()).unwrap().with_chips(&chips_text(network.graph(), network.chips()));
        prop_assert_eq!(read.as_ref(), Ok(&network));

        let (run, solved) = (network.fire_in_waves(), stabilize(&network.graph().graph, &network.chips().iter().map(|&chips| chips as u64).collect::<Vec<_>>()));
        prop_assert_eq!(run.outcome == FiringOutcome::Stable, solved.outcome == FiringOutcome::Stable);
        prop_assert!(run.outcome != FiringOutcome::Stable || run.end.firings() == solved.firings);
    }
}

const STARTS: [&str; 9] = [
    ARTICLE,
    "a -- b -- c -- a",
    "a -> sink 2; a -> b; b -> a",
    "sink -> a; a -> sink; a -> s",
    "v10 -> v2 3; v10 -> v1; v2 -> v10; v2 -> v2; sink v1",
    "[[0,2,1],[1,0,1],[0,0,0]]",
    "乙 -> 甲; 乙 -> 丙; 甲 -> 乙",
    r#"{"lone": [], "other": []}"#,
    r##"{"<b>\"x": ["#1 \\", " s "], "#1 \\": ["a=1", "<b>\"x"]}"##,
];

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn a_network_is_rebuilt_from_its_texts_after_any_move(
        start in prop::sample::select(&STARTS[..]),
        moves in prop::collection::vec((0..14u8, 0..5usize, 0..5usize), 0..30),
    ) {
        let mut network = network_of(start).unwrap();
        for (kind, vertex, other) in moves {
            let each = |count: i64| chips_text(network.graph(), &vec![count; network.chips().len()]);
            let next = match kind {
                0 => network.with_vertex(),
                1 => network.without_vertex(vertex),
                2 | 3 => network.with_edge(vertex, other),
                4 => network.without_edge(vertex, other),
                5 => network.with_sink(vertex),
                6 => network.plus_one(vertex),
                7 => network.plus(&each(other as i64)),
                8 => network.with_chips(&each(other as i64)),
                9 => network.after_firings(&each(other as i64 - 2)),
                10 => network.fire(vertex).map(|run| run.end),
                11 => Ok(network.fire_in_waves().end),
                _ => network.route(vertex).map(|run| run.end),
            };
            network = next.unwrap_or(network);
            let rebuilt = network_of(&network.graph_text())
                .and_then(|bare| bare.with_chips(&chips_text(network.graph(), network.chips())))
                .and_then(|piled| piled.with_firings(&network.firings_text()))
                .and_then(|fired| fired.with_rotors(&network.rotors_text()));
            prop_assert_eq!(rebuilt.as_ref(), Ok(&network));
        }
    }
}

#[test]
fn rotors_and_firings_that_cannot_be_are_refused() {
    let network = network_of(ARTICLE).unwrap();
    for bad in ["a=-1", "a=1e2000", "a=x", "z=1", "d=1", "1 1"] {
        assert_eq!(network.with_firings(bad).unwrap_err().field(), Some("fired"), "{bad}");
        assert_eq!(network.with_rotors(bad).unwrap_err().field(), Some("rotors"), "{bad}");
    }
    assert_eq!(network.with_rotors("a=2").unwrap_err().kind(), ErrorKind::OutOfRange);
}

#[test]
fn a_graph_whose_sink_has_spaces_in_its_name_can_be_edited() {
    assert!(network_of(r#"{"a": [" s "]}"#).unwrap().with_vertex().is_ok());
}
