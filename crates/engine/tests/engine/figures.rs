//! The identities and inverses of the 5×5 board.

use crate::support::*;
use ten_steps_engine::{Clicks, Game, GameStatus, Setup, Size, text};

#[test]
fn identities_are_the_three_shortest_and_the_recurrent_one() {
    let expected = [
        ("21112/10001/10001/10001/21112", 100),
        ("20002/02120/01010/02120/20002", 136),
        ("20002/02020/00400/02020/20002", 140),
        ("23232/32123/21012/32123/23232", 320),
    ];
    let found = played(&all_up(), &[]).identities().unwrap();
    assert_eq!(found.len(), expected.len());
    for (index, (identity, (table, turns))) in found.iter().zip(expected).enumerate() {
        assert_eq!(identity.counts.concat(), digits(table));
        assert_eq!((identity.shortest, identity.recurrent), (index < 3, index == 3));
        assert_eq!(walk(&all_up(), &identity.counts.concat()), (all_up(), turns));
    }
}

#[test]
fn the_centre_alone_comes_back_after_104_clicks() {
    let game = played(&all_up(), &[12; 104]);
    assert_eq!((game.board(), game.turns()), (&all_up(), 1080));
    assert_eq!(game.order().unwrap(), 1.into());
    assert_eq!(game.inverse().unwrap(), [0; 25]);
}

#[test]
fn the_shortest_element_of_order_two_is_its_own_inverse() {
    let counts = digits("10001/01010/00200/01010/10001");
    let game =
        played(&all_up(), &Clicks::from_counts(&counts).unwrap().dials().collect::<Vec<_>>());
    assert_eq!((game.turns(), game.order().unwrap()), (42, 2.into()));
    assert_eq!(game.inverse().unwrap(), counts);
}

#[test]
fn one_centre_click_is_cancelled_by_nineteen() {
    let mut game = played(&all_up(), &[12]);
    let inverse = game.inverse().unwrap();
    assert_eq!(inverse, digits("20002/02020/00300/02020/20002"));
    game.play(Clicks::from_counts(&inverse).unwrap()).unwrap();
    assert_eq!((game.board(), game.turns()), (&all_up(), 140));
}

#[test]
fn orders_of_single_clicks() {
    for dial in 0..25 {
        let expected = match dial {
            12 => 104,
            6 | 8 | 16 | 18 => 528,
            _ => 102_960,
        };
        assert_eq!(played(&all_up(), &[dial]).order().unwrap(), expected.into());
    }
}

#[test]
fn the_best_play_ends_with_a_chain_of_89_and_a_spiral() {
    let mut game = Game::new(Setup::classic());
    let clicks = text::clicks("0,0 0,4 1,3 2,2 2,2 3,2 3,3 4,1 4,4 1,1", Size::CLASSIC).unwrap();
    let chains: Vec<usize> = clicks.dials().map(|dial| game.click(dial).unwrap().len()).collect();
    assert_eq!(chains, [5, 2, 3, 4, 5, 4, 2, 2, 4, 89]);
    assert_eq!(game.board().to_string(), "DLLLL/DDLLU/DDDUU/DDRUU/DRRRU");
    assert_eq!((game.degrees(), game.status()), (10_800, GameStatus::Won));
}

#[test]
fn identities_go_by_name() {
    let game = played(&all_up(), &[3]);
    let all = game.named_identities().unwrap();
    let totals: Vec<(&str, u64)> = all.iter().map(|found| (&found.name[..], found.total)).collect();
    assert_eq!(
        totals,
        [("1", 20), ("2", 20), ("3", 20), ("recurrent", 52), ("centre", 104), ("corner", 102_960)]
    );
    assert_eq!(game.identity(None).unwrap(), all[0]);
    for (typed, index) in
        [("002", 1), ("３", 2), ("4", 3), (" Recurrent", 3), ("ＣＥＮＴＥＲ", 4), ("corner", 5)]
    {
        assert_eq!(game.identity(Some(typed)).unwrap(), all[index], "{typed}");
    }
    for typed in ["", "0", "5", "-1", "middle"] {
        let error = game.identity(Some(typed)).unwrap_err();
        assert_eq!((error.code(), error.field()), ("NotAChoice", Some("identity")));
    }
}

#[test]
fn every_named_identity_changes_nothing_and_is_found_by_its_name() {
    for size in ["1", "2", "1x7", "3x4", "6", "9", "10"] {
        let start = ten_steps_engine::Board::all_up(text::size(size).unwrap());
        let game = played(&start, &[]);
        for identity in game.named_identities().unwrap() {
            let mut board = start.clone();
            board.route(&identity.counts.concat());
            assert_eq!(board, start);
            assert_eq!(game.identity(Some(&identity.name)), Ok(identity));
        }
        assert_eq!(
            game.identity(Some("recurrent")).map(|found| found.counts.concat()),
            game.group().identity()
        );
    }
}
