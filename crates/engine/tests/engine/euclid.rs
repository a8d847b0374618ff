//! Euclid's Game against a search of its whole game tree.

use crate::support::*;
use proptest::prelude::*;
use std::collections::{BTreeSet, HashMap};
use ten_steps_engine::euclid::{EuclidPlayer, Game, Pair, chance};
use ten_steps_engine::linear::Fraction;
use ten_steps_engine::{BigInt, ErrorKind, text};

type Position = Vec<BTreeSet<u32>>;

/// Whether the player to move can force a win, by the rules alone.
fn can_win(position: &Position, set: Option<&[u32]>, known: &mut HashMap<Position, bool>) -> bool {
    if let Some(&wins) = known.get(position) {
        return wins;
    }
    let mut wins = false;
    for (index, board) in position.iter().enumerate() {
        for (&larger, &smaller) in board
            .iter()
            .flat_map(|larger| board.range(..larger).map(move |smaller| (larger, smaller)))
        {
            let mut next = position.clone();
            if set.is_none_or(|set| set.contains(&smaller)) && next[index].insert(larger - smaller)
            {
                wins |= !can_win(&next, set, known);
            }
        }
    }
    known.insert(position.clone(), wins);
    wins
}

fn pair(first: u32, second: u32) -> Pair {
    Pair::new(first.into(), second.into()).unwrap()
}

#[test]
fn the_formula_matches_the_game_tree() {
    let mut known = HashMap::new();
    for (larger, smaller) in
        (2..=12).flat_map(|larger| (1..larger).map(move |smaller| (larger, smaller)))
    {
        assert_eq!(
            pair(smaller, larger).winner() == EuclidPlayer::A,
            can_win(&vec![[larger, smaller].into()], None, &mut known)
        );
    }
}

proptest! {
    #![proptest_config(seeded(96))]

    #[test]
    fn so_do_several_boards_and_restricted_sets(starts in prop::collection::vec((1..5u32, 1..4u32), 1..3), set in prop::option::of(prop::collection::vec(1..7u32, 0..4))) {
        let pairs: Vec<_> = starts.iter().map(|&(low, gap)| pair(low, low + gap)).collect();
        let wide: Option<Vec<BigInt>> = set.as_ref().map(|set| set.iter().map(|&number| number.into()).collect());
        let mut game = Game::new(&pairs, wide.as_deref()).unwrap();
        while game.write_any() {}
        let position = starts.iter().map(|&(low, gap)| [low, low + gap].into()).collect();
        prop_assert_eq!((game.moves().len(), game.length() % 2 == 1), (game.length(), can_win(&position, set.as_deref(), &mut HashMap::new())));
    }

    #[test]
    fn the_chance_is_the_count_of_winning_starts(least in 1..40u32, span in 1..40u32) {
        let starts: Vec<_> = (least..=least + span).flat_map(|larger| (least..larger).map(move |smaller| pair(larger, smaller))).collect();
        let wins = starts.iter().filter(|start| start.winner() == EuclidPlayer::A).count();
        prop_assert_eq!(chance(&least.into(), &(least + span).into()), Ok(Fraction::new(&wins.into(), &starts.len().into())));
    }
}

#[test]
fn the_chance_tends_to_two_thirds() {
    let Fraction { numerator, denominator } = chance(&1.into(), &BigInt::from(10).pow(30)).unwrap();
    assert_eq!(numerator * 1_000_000_000 / denominator, 666_666_666.into());
}

#[test]
fn an_illegal_move_says_why() {
    for (moves, why) in [
        ("5-3 5-3", ErrorKind::AlreadyWritten),
        ("5-4", ErrorKind::NotOnBoard),
        ("5-3 3-2", ErrorKind::NotSubtractable),
        ("5-5", ErrorKind::EqualNumbers),
        ("3:5-3", ErrorKind::OutOfRange),
    ] {
        assert_eq!(
            text::euclid_game("（5，3），（8，4）", Some("{3, 4}"), moves).unwrap_err().kind(),
            why
        );
    }
    assert_eq!(text::euclid_game("401 1", None, "").unwrap_err().kind(), ErrorKind::BoardTooFull);
    assert_eq!(text::euclid_game("4e50 1e48", None, "").unwrap().length(), 398);
}

#[test]
fn a_set_may_group_its_digits() {
    let length = |set| text::euclid_game("6000 1500", Some(set), "").unwrap().length();
    assert_eq!([length("1,500; 7"), length("1,500,7"), length("1500,7")], [2, 0, 2]);
}
