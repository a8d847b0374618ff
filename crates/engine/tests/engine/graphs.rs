//! Random directed multigraphs against brute force.

use crate::support::{graph_of, seeded, vector_of};
use num_integer::Integer;
use num_traits::{One, Signed};
use proptest::prelude::*;
use std::collections::BTreeSet;
use ten_steps_engine::graph::{Edge, NamedGraph};
use ten_steps_engine::group::{FiringOutcome, Smith, stabilize};
use ten_steps_engine::linear::{
    Matrix, adjugate, determinant, is_prime, prime_divisors, scaled, times_matrix, unit_vector,
    widen,
};
use ten_steps_engine::sandpile::WORK_BUDGET;
use ten_steps_engine::study::ElementText;
use ten_steps_engine::{BigInt, ErrorKind, Graph, Group, Study, text};

/// Loops and parallel edges included. Target `vertices` is the sink.
fn graphs(most_vertices: usize, most_edges: u64) -> impl Strategy<Value = Graph> {
    (1..=most_vertices).prop_flat_map(move |vertices| {
        let edge = (0..=vertices, 1..=most_edges)
            .prop_map(move |(to, count)| Edge { to: (to < vertices).then_some(to), count });
        prop::collection::vec(prop::collection::vec(edge, 0..5), vertices).prop_map(Graph::new)
    })
}

fn draining(most_vertices: usize, most_edges: u64) -> impl Strategy<Value = Graph> {
    graphs(most_vertices, most_edges).prop_map(|mut graph| {
        while let Some(stranded) = graph.stranded_vertex() {
            let out = |vertex| {
                graph
                    .edges(vertex)
                    .iter()
                    .copied()
                    .chain((vertex == stranded).then_some(Edge { to: None, count: 2 }))
                    .collect()
            };
            graph = Graph::new((0..graph.vertices()).map(out).collect());
        }
        graph
    })
}

/// One firing at a time. `None` if a pile comes round again.
fn fire_plainly(graph: &Graph, mut chips: Vec<u64>) -> Option<(Vec<u64>, Vec<u64>)> {
    let (mut firings, mut seen) = (vec![0; chips.len()], BTreeSet::new());
    while let Some(vertex) =
        (0..chips.len()).find(|&vertex| (1..=chips[vertex]).contains(&graph.degree(vertex)))
    {
        if !seen.insert(chips.clone()) {
            return None;
        }
        chips[vertex] -= graph.degree(vertex);
        firings[vertex] += 1;
        graph.inner_edges(vertex).for_each(|(to, count)| chips[to] += count);
    }
    Some((chips, firings))
}

fn add(graph: &Graph, left: &[u64], right: &[u64]) -> Vec<u64> {
    fire_plainly(graph, left.iter().zip(right).map(|(left, right)| left + right).collect())
        .unwrap()
        .0
}

/// The piles that adding chips on some vertices can lead to.
fn orbit(graph: &Graph, from: Vec<u64>, vertices: &[usize]) -> BTreeSet<Vec<u64>> {
    let (mut found, mut open) = (BTreeSet::new(), vec![from]);
    while let Some(pile) = open.pop() {
        if found.insert(pile.clone()) {
            open.extend(vertices.iter().map(|&chosen| {
                add(
                    graph,
                    &pile,
                    &(0..pile.len()).map(|vertex| u64::from(vertex == chosen)).collect::<Vec<_>>(),
                )
            }));
        }
    }
    found
}

fn product(left: &Matrix, right: &Matrix) -> Matrix {
    left.iter().map(|row| times_matrix(row, right)).collect()
}

/// MᵀM is positive definite, so plain elimination finds its determinant, det(M)².
fn is_unimodular(matrix: &Matrix) -> bool {
    adjugate(product(&ten_steps_engine::linear::transposed(matrix), matrix)).0.is_one()
}

pub fn check_smith_form(group: &Group) {
    let laplacian: Matrix =
        group.graph().reduced_laplacian().iter().map(|row| widen(row)).collect();
    let Smith { diagonal, u, v } = group.smith_form();
    let factors: Vec<BigInt> = diagonal.iter().map(|entry| entry.parse().unwrap()).collect();
    let [left, right]: [Matrix; 2] = [u, v].map(|rows| {
        rows.into_iter().map(|row| row.into_iter().map(|entry| entry.0).collect()).collect()
    });
    let diagonal: Matrix = factors
        .iter()
        .enumerate()
        .map(|(index, entry)| scaled(&unit_vector(laplacian.len(), index), entry))
        .collect();
    assert_eq!(product(&product(&left, &laplacian), &right), diagonal);
    assert!(is_unimodular(&left) && is_unimodular(&right));
    assert!(
        factors.windows(2).all(|pair| pair[0].is_positive() && pair[1].is_multiple_of(&pair[0]))
    );
}

proptest! {
    #![proptest_config(seeded(96))]

    #[test]
    fn small_groups_match_brute_force(graph in draining(4, 2), chosen in 0..4usize) {
        let group = Group::of_graph(graph.clone()).unwrap();
        let vertices: Vec<usize> = (0..graph.vertices()).collect();
        let recurrent = orbit(&graph, vertices.iter().map(|&vertex| graph.degree(vertex) - 1).collect(), &vertices);
        prop_assert_eq!(group.order(), &recurrent.len().into());
        prop_assert_eq!(&group.recurrent_piles().unwrap().into_iter().collect::<BTreeSet<_>>(), &recurrent);

        let identity = group.identity().unwrap();
        let mut census = std::collections::BTreeMap::new();
        for pile in &recurrent {
            prop_assert_eq!(&add(&graph, pile, &identity), pile);
            *census.entry(group.order_of(&widen(pile))).or_insert(BigInt::ZERO) += 1;
        }
        prop_assert_eq!(group.order_counts().unwrap(), census.clone().into_iter().collect::<Vec<_>>());
        let halves = census.get(&2.into()).cloned().unwrap_or_default();
        prop_assert_eq!(BigInt::from(group.involutions().unwrap().len()), halves);
        let doubles: BTreeSet<_> = recurrent.iter().map(|pile| add(&graph, pile, pile)).collect();
        prop_assert_eq!(group.multiples(&2.into()).order, doubles.len().into());

        let chosen = [chosen % graph.vertices()];
        let reached = orbit(&graph, identity, &chosen);
        prop_assert_eq!(group.order() / group.index_of(&chosen).0, reached.len().into());
        prop_assert_eq!(group.order_of_vertex(chosen[0]), reached.len().into());
        for pile in recurrent.iter().take(20) {
            let clicks = group.reach(&chosen, &widen(pile)).unwrap();
            prop_assert_eq!(clicks.is_some(), reached.contains(pile));
            prop_assert!(clicks.is_none_or(|clicks| group.equivalent(&clicks, &widen(pile))));
        }
    }

    #[test]
    fn the_three_inverses_and_the_three_orders_agree(graph in draining(5, 3), entries in prop::collection::vec(-40..40i64, 5)) {
        let group = Group::of_graph(graph.clone()).unwrap();
        let vector = widen(&entries[..graph.vertices()]);
        let shortest = group.shortest_inverse(&vector).unwrap();
        let names = (0..graph.vertices()).map(|vertex| format!("v{vertex}")).collect();
        let study = Study::of_graph(NamedGraph { graph: graph.clone(), names, sink: Some("sink".into()) });
        let chips: String = vector.iter().enumerate().map(|(vertex, chips)| format!("v{vertex}={chips} ")).collect();
        let element = study.element(&ElementText::Chips(chips)).unwrap();
        let working = study.inverse_working(&element).unwrap();
        prop_assert_eq!(vector_of(working.lifting.inverse), widen(&shortest));
        prop_assert_eq!(vector_of(working.coordinates.inverse), widen(&shortest));
        let [pile, inverse]: [Vec<u64>; 2] = [working.piles.element, working.piles.inverse]
            .map(|counts| vector_of(counts).iter().map(|chips| chips.try_into().unwrap()).collect());
        prop_assert_eq!(&group.recurrent(&widen(&shortest)).unwrap(), &inverse);
        prop_assert_eq!(add(&graph, &pile, &inverse), group.identity().unwrap());

        let order = group.order_of(&vector);
        let lcm = |numbers: Vec<BigInt>| numbers.iter().fold(BigInt::one(), |lcm, number| lcm.lcm(number));
        prop_assert_eq!(&lcm(group.fractions(&vector).into_iter().map(|fraction| fraction.denominator).collect()), &order);
        prop_assert_eq!(&lcm(group.coordinate_orders(&group.coordinates(&vector))), &order);
        prop_assert_eq!(BigInt::from(group.order_by_simulation(&vector, WORK_BUDGET).unwrap().unwrap().0), order);

        let mut sum = vec![BigInt::ZERO; vector.len()];
        for split in study.sylow_split(&element, None).unwrap() {
            let (prime, part) = (split.prime.parse().unwrap(), vector_of(split.part.counts));
            prop_assert!(group.sylow(&prime).order.is_multiple_of(&group.order_of(&part)));
            sum.iter_mut().zip(part).for_each(|(sum, entry)| *sum += entry);
        }
        prop_assert!(group.equivalent(&sum, &vector));
    }

    #[test]
    fn the_smith_form_is_one(graph in prop_oneof![draining(9, 4), draining(9, 1_000_000)], scale in 1..7u64) {
        // Multiplying every edge gives a group of full rank.
        let out = |vertex| graph.edges(vertex).iter().map(|edge| Edge { count: edge.count * scale, ..*edge }).collect();
        let group = Group::of_graph(Graph::new((0..graph.vertices()).map(out).collect())).unwrap();
        check_smith_form(&group);
        let laplacian = group.graph().reduced_laplacian();
        prop_assert_eq!(determinant(&laplacian), adjugate(laplacian.iter().map(|row| widen(row)).collect()).0);
    }

    #[test]
    fn firing_on_any_graph_matches_firing_one_at_a_time(graph in graphs(5, 2), chips in prop::collection::vec(0..12u64, 5)) {
        let chips = &chips[..graph.vertices()];
        let result = stabilize(&graph, chips);
        match (fire_plainly(&graph, chips.to_vec()), result.outcome, &result.period) {
            (Some((pile, firings)), FiringOutcome::Stable, None) => {
                prop_assert_eq!((&result.chips, &result.firings), (&widen(&pile), &widen(&firings)));
                if let Ok(group) = Group::of_graph(graph) {
                    prop_assert_eq!(group.stabilize(&widen(chips)).unwrap().firings, result.firings);
                }
            }
            (None, FiringOutcome::NeverStabilizes, Some(period)) => {
                prop_assert!(period.iter().any(BigInt::is_positive));
                prop_assert_eq!(graph.fired(&result.chips, period), result.chips);
            }
            (plain, outcome, _) => prop_assert!(false, "{plain:?} against {outcome:?}"),
        }
    }
}

#[test]
fn a_chain_that_takes_exponential_time_is_solved_or_undecided() {
    let edges: String = (1..100)
        .map(|vertex| {
            format!("v{vertex} -> v{}\nv{vertex} -> v{} 2\n", vertex - 1, (vertex + 1).min(99))
        })
        .collect();
    let graph = graph_of(&edges, None).unwrap().graph;
    let result = stabilize(&graph, &[1000; 99]);
    assert_eq!((result.outcome, result.chips), (FiringOutcome::Stable, widen(&[2; 99])));
    assert!(result.firings[98].bits() > 100);
}

#[test]
fn graphs_in_every_form() {
    let clean = graph_of("1 -> 0\n1 -> 2 3\n2 -> 0 2\n2 -> 1", None).unwrap();
    let forms = [
        "{0: {}, 1: {0: 1, 2: 3}, 2: [0, 0, 1]}",
        r#"{"1": {"0": 1, "2": 3}, "2": {"0": 2, "1": 1}, "0": ["1"], "sink": 0}"#,
        "[[0,0,0],[1,0,3],[2,1,0]]",
        "0,0,0\r\n1,,3\r\n2,1,0\r\n",
        "0.0,0.0,0.0,\n1E+00,0,3,\n2,1,0,\n,,,",
        "\t\t\n1\t\t3\n2\t1\t",
        "Adjacency matrix\n0;0;0\n1;0;3\n2;1;0",
        ",0,1,2\n0,0,0,0\n1,1,0,3\n2,2,1,0",
        "[0 0 0]\n[1 0 3]\n[2 1 0]",
        "[(1, 0, None), (1, 2, 3), (2, 0, 2), (2, 1)]",
        "1 -> 0。\n1 -> 2 3.\n2 -> 0 2\n2 -> 1.",
        "\u{feff}# notes\r\n1→0，1－＞2 ×2\r\n\r\n0 <- 2: 2 # twice\r\n\"1 <-> 2\"\r\nSINK 0",
    ];
    for form in forms {
        let read = graph_of(form, None).unwrap();
        assert_eq!((&read.names, &read.sink), (&clean.names, &clean.sink), "{form}");
        assert_eq!(read.graph.reduced_laplacian(), clean.graph.reduced_laplacian(), "{form}");
    }
    assert_eq!(graph_of("a -> s 1,000", None).unwrap().graph.degree(0), 1000);
    let named = [
        ",a,s\na,1,\"2,000\"\ns,0,0",
        ",a,s\ns,,\na,1,2000",
        "| | a | s |\n|---|---|---|\n| a | 1 | 2e3 |\n| s | 0 | 0 |",
    ];
    for form in named {
        assert_eq!(graph_of(form, None), graph_of("a -> a; a -> s 2000", None), "{form}");
    }
    assert_eq!(graph_of(",1,2\n1,,1\n2,1,", None).unwrap_err().kind(), ErrorKind::Ambiguous);
    let long: String = (0..200).map(|vertex| format!("{vertex} -> {}\n", vertex + 1)).collect();
    let refused = [
        ("a b; c -> d", ErrorKind::BadEdge),
        ("a ->", ErrorKind::BadEdge),
        ("a <- ```", ErrorKind::BadName),
        ("0,1,1,0\n1,0,0,1\n1,1,0,0", ErrorKind::MatrixShape),
        ("0,1\n1,NaN", ErrorKind::NotWhole),
        ("a,0,1\na,1,0", ErrorKind::Twice),
        ("a -> b c", ErrorKind::NotWhole),
        ("a -> b -1", ErrorKind::NegativeCount),
        ("a -> b 1e6; a -> b", ErrorKind::TooManyEdges),
        ("a -> b; sink c", ErrorKind::NoSuchVertex),
        ("a -> b; sink a; sink b", ErrorKind::TwoSinks),
        ("{a: [b], a: [c]}", ErrorKind::Twice),
        ("# nothing", ErrorKind::NoEdges),
        (&long, ErrorKind::TooManyVertices),
        (&"[".repeat(33), ErrorKind::TooDeep),
    ];
    for (form, kind) in refused {
        assert_eq!(graph_of(form, None).unwrap_err().kind(), kind, "{form}");
    }
}

#[test]
fn chips_in_every_form() {
    let graph = graph_of("b -- a; a -> s", None).unwrap();
    for form in [
        "a=1000 b=2",
        "b = 2, a = 1,000",
        "ａ＝1 000；ｂ＝2",
        "{\"a\": 1e3, \"b\": 2, \"s\": 0}",
        "(1000, 2)",
        "1000,2",
        "1,000 2",
        "1,000; 2",
        "a:1000\nb:2",
    ] {
        assert_eq!(text::chips(form, &graph), Ok(widen(&[1000, 2])), "{form}");
    }
    let three = graph_of("a -> b -> c -> s", None).unwrap();
    assert_eq!(text::chips("100,200 300", &three), Ok(widen(&[100, 200, 300])));
    let refused = [
        ("c=1", ErrorKind::NoSuchVertex),
        ("a=1 a=2", ErrorKind::Twice),
        ("s=1", ErrorKind::ChipsOnSink),
        ("a=1 b", ErrorKind::NotWhole),
        ("1", ErrorKind::WrongLength),
        ("1,000", ErrorKind::WrongLength),
    ];
    for (form, kind) in refused {
        assert_eq!(text::chips(form, &graph).unwrap_err().kind(), kind, "{form}");
    }
}

#[test]
fn factors_are_proven_or_refused() {
    let mersenne = |power: u32| (BigInt::one() << power) - 1;
    let number = mersenne(89) * 1_000_003 * 1_000_003 * 999_983 * 12;
    assert_eq!(
        prime_divisors([number]).unwrap(),
        [2.into(), 3.into(), 999_983.into(), 1_000_003.into(), mersenne(89)]
    );
    assert_eq!(is_prime(&3_215_031_751u64.into()), Ok(false));
    assert_eq!(
        prime_divisors([mersenne(89) * mersenne(107)]).unwrap_err().kind(),
        ErrorKind::HardToFactor
    );
}
