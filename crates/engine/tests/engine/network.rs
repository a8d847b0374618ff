//! Playing on a graph by hand.

use crate::support::*;
use proptest::prelude::*;
use ten_steps_engine::group::{Outcome, stabilize};
use ten_steps_engine::linear::widen;
use ten_steps_engine::network::Network;
use ten_steps_engine::study::ElementText;
use ten_steps_engine::text::chips_text;
use ten_steps_engine::{ErrorKind, Study};

const ARTICLE: &str = "a <-> b; b <-> c; a -> d; c -> d";

#[test]
fn the_article_s_pile_by_firing_and_without() {
    let end = Network::new(ARTICLE).unwrap().with_chips("(100,50,25)").unwrap().fire_in_waves().end;
    assert_eq!((end.chips(), end.firings()), (&[1, 1, 0][..], &widen(&[105, 111, 68])[..]));
    let study = Study::of_graph(ARTICLE, None).unwrap();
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
    assert_eq!(Network::new(r#"{"\uff21": ["s"]}"#), Network::new("Ａ -> s"));
}

#[test]
fn the_sinkless_triangle_settles_or_repeats() {
    let triangle = Network::new("a -- b -- c -- a").unwrap();
    assert_eq!(triangle.with_chips("2 0 0").unwrap().fire_in_waves().outcome, Outcome::Stable);
    assert_eq!(
        triangle.with_chips("2 1 0").unwrap().fire_in_waves().outcome,
        Outcome::Repeats(widen(&[1, 1, 1]))
    );
    assert_eq!(triangle.route(0).unwrap_err().kind(), ErrorKind::NeverLeaves);
    assert_eq!(triangle.fire(0).unwrap_err().kind(), ErrorKind::CannotFire);
}

proptest! {
    #![proptest_config(seeded(96))]

    #[test]
    fn any_edits_print_and_parse_back_and_fire_as_the_solver_does(moves in prop::collection::vec((0..9u8, 0..7usize, 0..7usize), 0..40), odd_names: bool) {
        let mut network = Network::new(if odd_names { r##"{"<b>\"x": ["#1 \\"], "#1 \\": ["a=1", "<b>\"x"]}"## } else { ARTICLE }).unwrap();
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
        let read = Network::new(&network.graph_text()).unwrap().with_chips(&chips_text(network.graph(), network.chips()));
        prop_assert_eq!(read.as_ref(), Ok(&network));

        let (run, solved) = (network.fire_in_waves(), stabilize(&network.graph().graph, &network.chips().iter().map(|&chips| chips as u64).collect::<Vec<_>>()));
        prop_assert_eq!(run.outcome == Outcome::Stable, solved.outcome == Outcome::Stable);
        prop_assert!(run.outcome != Outcome::Stable || run.end.firings() == solved.firings);
    }
}
