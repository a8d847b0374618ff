//! The shipped table, and the hints that it gives.

use crate::support::*;
use proptest::prelude::*;
use ten_steps_engine::game::ClassicTable;
use ten_steps_engine::{Clicks, Game, GameStatus, Setup};

#[test]
fn the_shipped_table_is_what_the_solver_finds() {
    let table = ClassicTable::generate();
    assert!(&table == ClassicTable::shipped(), "run `cargo xtask table`");
    assert_eq!(table.to_text(), include_str!("../../data/classic.txt"));
    assert_eq!(table.wins.len(), 3_725);
    assert_eq!(table.histogram.iter().sum::<u64>(), 131_128_140);
    assert_eq!(
        (table.rank(120).place, table.rank(119).place, table.rank(111).place),
        (1, 3, 3_726)
    );
}

#[test]
fn plain_enumeration_finds_the_same() {
    let table = ClassicTable::shipped();
    let (mut histogram, mut wins) = (vec![0; 121], table.wins.iter());
    ten_steps_engine::solver::enumerate(&all_up(), 10, |dials, turns| {
        histogram[turns as usize] += 1;
        if turns >= 112 {
            assert_eq!(wins.next().unwrap().map(usize::from), dials);
        }
    });
    assert_eq!(histogram, table.histogram);
}

fn classic(dials: impl IntoIterator<Item = usize>) -> Game {
    let mut game = Game::new(Setup::classic());
    game.play(Clicks::from_dials(dials).unwrap()).unwrap();
    game
}

#[test]
fn following_the_hinted_dial_wins() {
    let mut game = classic([]);
    assert_eq!(game.hint().unwrap().ways, 3_725);
    while let Some(place) = game.hint().unwrap().dial {
        game.click(dial_at(game.size(), place)).unwrap();
    }
    assert_eq!(game.status(), GameStatus::Won);
}

proptest! {
    #![proptest_config(seeded(48))]

    #[test]
    fn a_hint_takes_back_as_little_as_it_can(dials in prop::collection::vec(0..25usize, 0..=10)) {
        let game = classic(dials.clone());
        let hint = game.hint().unwrap();
        let shared = |play: &[u8; 10]| -> u64 {
            game.counts().iter().enumerate().map(|(dial, &made)| made.min(play.iter().filter(|&&d| usize::from(d) == dial).count() as u64)).sum()
        };
        let most = ClassicTable::shipped().wins.iter().map(shared).max().unwrap();
        prop_assert_eq!(hint.take_back.len(), dials.len() - most as usize);

        let kept = dials.iter().enumerate().filter(|(index, _)| !hint.take_back.contains(&(*index as u64)));
        let start: Vec<usize> = kept.map(|(_, &dial)| dial).chain(hint.dial.map(|place| dial_at(game.size(), place))).collect();
        let solution = clicks_at(game.size(), &hint.solution);
        prop_assert!(solution.dials().collect::<Vec<_>>().starts_with(&start));
        prop_assert_eq!(classic(solution.dials()).status(), GameStatus::Won);
    }
}
