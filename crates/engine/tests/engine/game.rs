//! Properties of games on random boards.

use crate::support::*;
use proptest::prelude::*;
use ten_steps_engine::game::Move;
use ten_steps_engine::rotor::Rotors;
use ten_steps_engine::solver::enumerate;
use ten_steps_engine::{Board, Clicks, ErrorKind, Game, GameStatus, Setup, Size, text};

/// Every play of exactly `steps` clicks that leads from one board to another.
fn plays_between(from: &Board, to: &Board, steps: u64) -> Vec<Vec<u64>> {
    let mut found = Vec::new();
    enumerate(from, steps as usize, |dials, _| {
        let mut board = from.clone();
        dials.iter().for_each(|&dial| drop(board.click(dial)));
        if board == *to {
            found.push(Clicks::from_dials(dials.iter().copied()).unwrap().counts(from.size()));
        }
    });
    found
}

proptest! {
    #![proptest_config(seeded(64))]

    #[test]
    fn order_never_matters((start, dials) in with_dials(boards(20), 30), rotation in 0..30usize) {
        let mut other = dials.clone();
        other.rotate_left(rotation.min(dials.len()));
        other.reverse();
        let (first, second) = (played(&start, &dials), played(&start, &other));
        prop_assert_eq!((first.board(), first.odometer()), (second.board(), second.odometer()));
    }

    #[test]
    fn bulk_routing_and_general_rotors_agree_with_walking((start, dials) in with_dials(boards(9), 200)) {
        let game = played(&start, &dials);
        let mut bulk = start.clone();
        prop_assert_eq!(bulk.route(&game.counts()), game.odometer());
        prop_assert_eq!(&bulk, game.board());

        let graph = start.size().graph();
        let mut rotors = Rotors::new(&graph, |dial| start.dials()[dial] as u64);
        let mut board = start;
        for dial in dials {
            prop_assert_eq!(rotors.walk(dial, usize::MAX).unwrap(), board.click(dial));
        }
    }

    #[test]
    fn history_matches_a_list_of_snapshots(start in boards(6), actions in prop::collection::vec((0..7u8, 0..400usize), 0..60)) {
        let size = start.size();
        let mut game = Game::new(Setup::free(start.clone()));
        let (mut snapshots, mut cursor) = (vec![Vec::new()], 0);
        for (action, number) in actions {
            let mut dials: Vec<usize> = snapshots[cursor].clone();
            match action {
                0 => cursor -= usize::from(game.undo()),
                1 => cursor += usize::from(game.redo()),
                2 if !dials.is_empty() => {
                    game.take_out((number % dials.len()) as u64).unwrap();
                    dials.remove(number % dials.len());
                }
                3 => {
                    game.rewind(0).unwrap();
                    dials.clear();
                }
                _ => {
                    game.click(number % 2 % size.dials()).unwrap();
                    dials.push(number % 2 % size.dials());
                }
            }
            if action > 1 && dials != snapshots[cursor] {
                cursor += 1;
                snapshots.truncate(cursor);
                snapshots.push(dials);
            }
            let expected = played(&start, &snapshots[cursor]);
            prop_assert_eq!((game.board(), game.odometer(), game.clicks()), (expected.board(), expected.odometer(), expected.clicks()));
        }
        let (moves, in_force) = game.moves();
        let reread = moves.iter().map(|change| Move::from_text(&change.to_text(size), size).unwrap()).collect();
        let resumed = Game::resume(game.setup().clone(), game.rules().clone(), reread, in_force).unwrap();
        prop_assert_eq!((resumed.board(), resumed.moves()), (game.board(), game.moves()));
    }

    #[test]
    fn identities_change_nothing_and_the_inverse_leads_home((start, dials) in with_dials(acyclic_boards(20), 20)) {
        let game = played(&start, &dials);
        prop_assert_eq!(&walk(game.board(), &game.inverse().unwrap()).0, &start);
        for identity in game.identities().unwrap() {
            prop_assert!(identity.total > 0);
            prop_assert_eq!(&walk(game.board(), &identity.counts.concat()).0, game.board());
        }
    }

    #[test]
    fn no_inverse_is_shorter((start, dials) in with_dials(acyclic_boards(3), 6)) {
        let game = played(&start, &dials);
        for fewer in 0..game.inverse().unwrap().iter().sum() {
            prop_assert!(plays_between(game.board(), &start, fewer).is_empty());
        }
    }

    #[test]
    fn the_order_is_the_first_return((start, dials) in with_dials(acyclic_boards(3), 4)) {
        let game = played(&start, &dials);
        let (mut board, mut repeats) = (game.board().clone(), 1);
        while board != start {
            board = walk(&board, &game.counts()).0;
            repeats += 1;
        }
        prop_assert_eq!(game.order().unwrap(), repeats.into());
    }

    #[test]
    fn any_frame_matches_turning_one_dial_at_a_time(
        (start, dials) in with_dials(boards(5), 6),
        repeats in 1..4000u64,
        moments in prop::collection::vec(0.0..1.05f64, 4),
    ) {
        let mut game = Game::new(Setup::free(start.clone()));
        game.play(Clicks::from_runs(dials.iter().map(|&dial| (dial, repeats))).unwrap()).unwrap();
        let mut board = start.clone();
        let turns: Vec<usize> = game.clicks().dials().flat_map(|dial| board.click(dial)).collect();
        for moment in moments {
            let frame = game.frame((moment * turns.len() as f64) as u64);
            let mut board = start.clone();
            let exits = turns[..frame.turn as usize].iter().filter(|&&dial| board.turn(dial).is_none()).count();
            prop_assert_eq!((&frame.board, frame.finished, frame.next), (&board, exits as u64, turns.get(frame.turn as usize).copied()));
            let trail: Vec<usize> = frame.trail.iter().map(|&(dial, _)| dial).collect();
            prop_assert_eq!(&trail, &turns[(frame.turn as usize).saturating_sub(32)..frame.turn as usize]);
        }
    }
}

#[test]
fn the_shortest_identities_are_all_that_brute_force_finds() {
    for (rows, columns) in [(1, 1), (1, 4), (2, 2), (3, 2), (3, 3)] {
        let start = Board::all_up(Size::new(rows, columns).unwrap());
        let identities = played(&start, &[]).identities().unwrap();
        let mut shortest: Vec<_> = identities
            .into_iter()
            .filter(|found| found.shortest)
            .map(|found| found.counts.concat())
            .collect();
        let mut brute = (1..)
            .map(|steps| plays_between(&start, &start, steps))
            .find(|plays| !plays.is_empty())
            .unwrap();
        shortest.sort();
        brute.sort();
        assert_eq!(shortest, brute);
    }
}

#[test]
fn a_start_with_a_cycle_plays_but_has_no_inverse() {
    let mut game = Game::new(Setup::free(text::board("RL/UU").unwrap()));
    assert_eq!(game.click(0).unwrap(), [0, 2, 3]);
    assert_eq!(game.identities().unwrap_err().kind(), ErrorKind::Cycle);
    assert!(game.inverse().unwrap_err().to_string().contains("0,0 → 0,1 form a cycle"));
}

#[test]
fn a_refused_move_changes_nothing() {
    let mut game = Game::new(Setup { steps: Some(1), ..Setup::classic() });
    assert_eq!(game.click(25).unwrap_err().kind(), ErrorKind::OffBoard);
    assert_eq!(game.take_out(0).unwrap_err().kind(), ErrorKind::NoSuchClick);
    game.click(0).unwrap();
    assert_eq!(game.click(0).unwrap_err().kind(), ErrorKind::NoClicksLeft);
    assert_eq!((game.turns(), game.status(), game.moves().1), (5, GameStatus::Lost, 1));
}
