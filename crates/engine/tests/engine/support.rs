use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use ten_steps_engine::graph::NamedGraph;
use ten_steps_engine::network::Network;
use ten_steps_engine::report::{Count, Counts, Place};
use ten_steps_engine::text::{self, GraphOptions, read_graph};
use ten_steps_engine::{BigInt, Board, Clicks, Direction, Game, Setup, Size};

pub fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(10_000),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

pub fn sizes(longest: usize) -> impl Strategy<Value = Size> {
    (1..=longest, 1..=longest).prop_map(|(rows, columns)| Size::new(rows, columns).unwrap())
}

/// Any arrows at all, so most larger boards have cycles.
pub fn boards(longest: usize) -> impl Strategy<Value = Board> {
    (sizes(longest), prop::collection::vec(0..4usize, longest * longest))
        .prop_map(|(size, turns)| Board::from_fn(size, |dial| Direction::ALL[turns[dial]]))
}

/// Clicks from all-up never make a cycle.
pub fn acyclic_boards(longest: usize) -> impl Strategy<Value = Board> {
    boards(longest).prop_map(|any| {
        let mut board = Board::all_up(any.size());
        board.route(&any.dials().iter().map(|&direction| direction as u64).collect::<Vec<_>>());
        board
    })
}

/// A board with some dials to click on it.
pub fn with_dials(
    boards: impl Strategy<Value = Board>,
    most: usize,
) -> impl Strategy<Value = (Board, Vec<usize>)> {
    boards.prop_flat_map(move |board| {
        let dials = prop::collection::vec(0..board.size().dials(), 0..=most);
        (Just(board), dials)
    })
}

pub fn played(start: &Board, dials: &[usize]) -> Game {
    let mut game = Game::new(Setup::free(start.clone()));
    for &dial in dials {
        game.click(dial).unwrap();
    }
    game
}

/// Walks every click, which is the plain way that fast paths are held to.
pub fn walk(start: &Board, counts: &[u64]) -> (Board, u64) {
    let mut board = start.clone();
    let turns = Clicks::from_counts(counts)
        .unwrap()
        .dials()
        .map(|dial| board.click(dial).len() as u64)
        .sum();
    (board, turns)
}

/// Counts written one digit a dial.
pub fn digits(table: &str) -> Vec<u64> {
    table.chars().filter_map(|c| c.to_digit(10)).map(u64::from).collect()
}

pub fn all_up() -> Board {
    Board::all_up(Size::CLASSIC)
}

/// A graph whose pairs are arrows.
pub fn graph_of(text: &str, sink: Option<&str>) -> ten_steps_engine::Result<NamedGraph> {
    Ok(read_graph(text, GraphOptions { sink, directed: Some(true), ..Default::default() })?.0)
}

/// The same with no chips.
pub fn network_of(text: &str) -> ten_steps_engine::Result<Network> {
    Ok(Network::read(text, GraphOptions { directed: Some(true), ..Default::default() })?.0)
}

/// A table with no word on its header.
pub fn table_of(table: &str, size: Option<Size>) -> ten_steps_engine::Result<text::Table> {
    text::table(table, size, None)
}

/// The number of the dial at a place.
pub fn dial_at(size: Size, Place(row, column): Place) -> usize {
    size.dial(row as u64, column as u64).unwrap()
}

/// One click on each of some places.
pub fn clicks_at(size: Size, places: &[Place]) -> Clicks {
    Clicks::from_dials(places.iter().map(|&place| dial_at(size, place))).unwrap()
}

/// A report's table, one entry a vertex.
pub fn vector_of(counts: Counts<Count>) -> Vec<BigInt> {
    match counts {
        Counts::Rows(rows) => rows.into_iter().flatten().map(|count| count.0).collect(),
        Counts::Named(entries) => entries.into_iter().map(|(_, count)| count.0).collect(),
    }
}
