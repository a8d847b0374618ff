//! Inputs that are small to write and hard to answer, and the fast paths that answer them.

use crate::support::graph_of;
use crate::support::seeded;
use num_integer::Integer;
use num_traits::{One, Zero};
use proptest::prelude::*;
use ten_steps_engine::euclid::{self, Move, Pair};
use ten_steps_engine::graph::Edge;
use ten_steps_engine::linear::{Lifting, times_matrix, unit_vector, widen};
use ten_steps_engine::random::Random;
use ten_steps_engine::report::{Chance, EuclidState};
use ten_steps_engine::sandpile::Pile;
use ten_steps_engine::solver::Search;
use ten_steps_engine::study::Study;
use ten_steps_engine::{BigInt, Board, ErrorKind, Graph, Group, Size, text};

fn group(graph: &str) -> Group {
    Group::of_graph(graph_of(graph, None).unwrap().graph).unwrap()
}

fn star(multiplicity: impl Fn(u64) -> u64) -> String {
    (1..200).map(|vertex| format!("{vertex}->s {}\n", multiplicity(vertex))).collect()
}

/// The invariant factors of a product of cyclic groups, by trading pairs for their gcd and lcm.
fn invariant_factors(mut orders: Vec<BigInt>) -> Vec<BigInt> {
    for first in 0..orders.len() {
        for second in first + 1..orders.len() {
            (orders[first], orders[second]) = orders[first].gcd_lcm(&orders[second]);
        }
    }
    orders.retain(|order| !order.is_one());
    orders
}

#[test]
fn many_heavy_factors_give_their_group_and_sylow_subgroups() {
    let graph = star(|vertex| 999_999 - vertex);
    let study = Study::read_graph(&graph, Default::default()).unwrap().0;
    let orders = (1..200).map(|vertex| BigInt::from(999_999 - vertex)).collect();
    assert_eq!(study.group().unwrap().invariant_factors(), invariant_factors(orders));
    let parts = study.sylow(None).unwrap();
    let product: BigInt = parts.iter().map(|part| part.order.parse::<BigInt>().unwrap()).product();
    assert_eq!(&product, study.group().unwrap().order());
}

#[test]
fn sampled_factors_give_true_coordinates() {
    // A tree's group is the product of its multiplicities' cyclic groups.
    let weight = |vertex: usize| 5040 * (100 + vertex % 37);
    let edges: String = (1..=90)
        .map(|vertex| format!("{vertex} -- {} {}\n", vertex / 2, weight(vertex) + vertex % 2))
        .collect();
    let group = group(&(edges + "sink 0"));
    let orders = (1..=90).map(|vertex| BigInt::from(weight(vertex) + vertex % 2)).collect();
    assert_eq!(group.invariant_factors(), invariant_factors(orders));
    for row in group.graph().reduced_laplacian() {
        assert!(group.coordinates(&widen(&row)).iter().all(BigInt::is_zero));
    }
    for vertex in [0, 41, 89] {
        let chip = unit_vector(90, vertex);
        assert!(group.equivalent(&group.vector_at(&group.coordinates(&chip)), &chip));
    }
}

#[test]
fn too_many_involutions_are_refused_by_their_count() {
    assert_eq!(group(&star(|_| 2)).involutions().unwrap_err().kind(), ErrorKind::TooManyToList);
}

#[test]
fn the_heavy_triangle_has_its_inverse() {
    let group = group("a->b 1000000;b->a 1000000;b->c;c->a 1000000;c->s");
    assert_eq!(group.shortest_inverse(&widen(&[1, 0, 0])), Ok(vec![999_999, 0, 0]));
}

#[test]
fn a_long_search_that_counts_every_play_keeps_asking_whether_to_go_on() {
    let mut search = Search::new(Board::all_up(Size::new(2, 2).unwrap()), 256).unwrap();
    search.at_least = Some(1);
    let mut asked = 0;
    let found = search.run(&mut |_| {
        asked += 1;
        asked < 100
    });
    assert!(!found.proven && found.count < 1_500_000, "{}", found.count);
}

#[test]
fn six_full_boards_of_long_numbers_are_played_out_and_printed() {
    let mut game = text::euclid_game(&["4e999 1e997"; 6].join(";"), None, "").unwrap();
    while game.write_any() {}
    let state = EuclidState::of(&game);
    assert_eq!((state.moves.len(), state.length), (6 * 398, 6 * 398));
    assert_eq!(state.boards[5].numbers[122], format!("123{}", "0".repeat(997)));
    let largest = [1.into(), BigInt::from(10).pow(1000) - 1];
    assert_eq!(Chance::between(&largest).unwrap().millionths, 666_666);
}

/// Every legal move on one board, by the rules alone.
fn plain_moves(board: usize, numbers: &[usize], set: Option<&Vec<usize>>) -> Vec<Move> {
    let mut numbers = numbers.to_vec();
    numbers.sort_unstable();
    let pairs = numbers
        .iter()
        .flat_map(|&larger| numbers.iter().map(move |&smaller| Move { board, larger, smaller }));
    let legal = |made: &Move| {
        made.smaller < made.larger
            && set.is_none_or(|set| set.contains(&made.smaller))
            && !numbers.contains(&(made.larger - made.smaller))
    };
    pairs.filter(legal).collect()
}

/// Rings of heavy edges with light chords and one leak, which plain firing can still finish.
fn leaky_graphs() -> impl Strategy<Value = Graph> {
    let vertex = (0..6usize, prop_oneof![1..4u64, 290..300u64], prop_oneof![1..4u64, Just(300)]);
    prop::collection::vec(vertex, 2..6).prop_map(|vertices| {
        let side = vertices.len();
        let out = |(from, &(chord, count, onward)): (usize, &(usize, u64, u64))| {
            vec![
                Edge { to: Some((from + 1) % side), count: onward },
                Edge { to: Some(chord % side), count },
                Edge { to: None, count: u64::from(from == 0) },
            ]
        };
        Graph::new(vertices.iter().enumerate().map(out).collect())
    })
}

proptest! {
    #![proptest_config(seeded(128))]

    #[test]
    fn leaps_match_plain_firing(graph in leaky_graphs(), chips in prop::collection::vec(0..900i64, 5)) {
        let chips = &chips[..graph.vertices()];
        let mut plain = Pile::new(&graph, chips.to_vec());
        if plain.topple(&mut 3_000_000).is_ok() {
            let leapt = Group::of_graph(graph.clone()).unwrap().stabilize(&widen(chips)).unwrap();
            prop_assert_eq!(leapt.firings, widen(&plain.firings));
        }
    }

    #[test]
    fn lifting_undoes_a_product(graph in leaky_graphs(), bases in prop::collection::vec(-99..99i64, 5), power in 0..2500u32) {
        let laplacian = graph.reduced_laplacian();
        let wanted: Vec<BigInt> = bases[..laplacian.len()].iter().map(|&base| BigInt::from(base).pow(power)).collect();
        let product = times_matrix(&wanted, &laplacian.iter().map(|row| widen(row)).collect::<Vec<_>>());
        prop_assert_eq!(Lifting::new(laplacian).solve(product), wanted);
    }

    #[test]
    fn any_move_is_drawn_from_the_plain_list(
        tops in prop::collection::vec(2..24usize, 1..4),
        set in prop::option::of(prop::collection::vec(1..12usize, 1..8)),
        unit in 1..2000usize,
    ) {
        let pairs: Vec<Pair> = tops.iter().map(|top| Pair::new((top * unit).into(), unit.into()).unwrap()).collect();
        let numbers: Option<Vec<BigInt>> = set.as_ref().map(|set| set.iter().map(|entry| (entry * unit).into()).collect());
        let mut game = euclid::Game::new(&pairs, numbers.as_deref()).unwrap();
        while game.write_any() {}
        game.rewind(0);
        let mut boards: Vec<Vec<usize>> = tops.iter().map(|&top| vec![top, 1]).collect();
        for count in 0..game.length() {
            let open: Vec<_> = boards.iter().enumerate().map(|(board, numbers)| plain_moves(board, numbers, set.as_ref())).collect();
            let mut random = Random::new(count as u64);
            let first = random.below(open.len() as u64) as usize;
            let choices = open.iter().cycle().skip(first).take(open.len()).find(|open| !open.is_empty()).unwrap();
            let made = choices[random.below(choices.len() as u64) as usize];
            prop_assert!(game.write_any());
            prop_assert_eq!(game.moves()[count], made);
            prop_assert_eq!(&EuclidState::of(&game).moves[count].larger, &(made.larger * unit).to_string());
            boards[made.board].push(made.larger - made.smaller);
        }
        prop_assert!(!game.write_any());
    }
}
