//! Whatever graph was accepted is read back from the text that is stored for it.

use crate::support::network_of;
use ten_steps_engine::network::Network;
use ten_steps_engine::network::{Adjacency, chips_text};
use ten_steps_engine::text::{GraphOptions, MAX_TEXT};

/// Each vertex has `count` edges to every one of the first `joined`, starting from itself.
fn dense(names: &[String], joined: usize, count: u64) -> Adjacency {
    let out = |from: usize| {
        let targets = (0..joined).map(|step| (names[(from + step) % joined].clone(), count));
        targets.filter(|_| from < joined).collect()
    };
    let vertices = names.iter().enumerate().map(|(from, name)| (name.clone(), out(from)));
    Adjacency { vertices: vertices.collect(), sink: None }
}

fn assert_reopens(graph: &Adjacency) {
    let text = graph.to_text();
    assert!(text.len() <= MAX_TEXT);
    let network = network_of(&text).unwrap();
    let read = Adjacency::of(network.graph()).vertices;
    assert!(read.len() == graph.vertices.len());
    assert!(graph.vertices.iter().all(|vertex| read.contains(vertex)));
    let mut chips = vec![0; network.chips().len()];
    chips[0] = 1_000_000_000_000;
    assert_eq!(network.with_chips(&chips_text(network.graph(), &chips)).unwrap().chips(), chips);
}

#[test]
fn the_largest_graph_reopens_and_can_be_edited() {
    let names: Vec<_> = (0..200).map(|vertex| format!("{}{vertex:03}", "\"".repeat(197))).collect();
    let graph = dense(&names, 200, 1_000_000);
    assert_reopens(&graph);
    let edited = network_of(&graph.to_text()).unwrap().without_edge(0, 1).unwrap();
    assert!(edited.edges(0).any(|edge| edge == (1, 999_999)));
}

#[test]
fn numerals_as_names_are_not_taken_for_places() {
    let long = (0..40).map(|vertex| format!("{}{vertex}", "x".repeat(190)));
    let names: Vec<_> = long.chain((0..40).map(|vertex| vertex.to_string())).collect();
    assert_reopens(&dense(&names, 40, 1));
}

#[test]
fn names_that_look_like_syntax_reopen() {
    assert_reopens(&dense(&["a,b", "a -> b", "😀", "#", "sink", "nodes"].map(String::from), 6, 2));
}

#[test]
fn text_that_was_stored_over_the_limit_is_read() {
    let names: Vec<_> = (0..60).map(|vertex| format!("v{vertex:0190}")).collect();
    let graph = dense(&names, 60, 2);
    let line = |from: &str, (to, count): &(String, u64)| format!("{from} -> {to} {count}\n");
    let lines = graph.vertices.iter().flat_map(|(from, out)| out.iter().map(|to| line(from, to)));
    let text: String = lines.collect();
    assert!(text.len() > MAX_TEXT);
    assert_eq!(Adjacency::of_written(&text).unwrap().read(), graph.read());

    let map = Adjacency::of_written(r#"{"a b":{"2":1,"1":3},"2":{"1":1},"1":{},"sink":"1"}"#);
    let map = map.unwrap();
    assert_eq!(map.vertices[0].1, [("2".into(), 1), ("1".into(), 3)]);
    assert_eq!(map.sink.as_deref(), Some("1"));
}

#[test]
fn stored_edges_are_not_taken_for_a_square_under_a_header() {
    let stored = GraphOptions { stored: true, ..GraphOptions::default() };
    for (text, vertices, edges) in [
        ("2,3,1\n3,2,1\n0,3,1\n2,1,3", 4, 6),
        ("0,1\n0,1\n1,0", 2, 3),
        ("0,1,2\n0,1,1\n1,0,1\n1,1,0", 3, 6),
        ("a b\nb s", 3, 2),
    ] {
        let (_, reading) = Network::read(text, stored).unwrap();
        assert_eq!((reading.vertices, reading.edges), (vertices, edges), "{text}");
    }
}
