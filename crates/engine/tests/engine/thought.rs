//! What tells a solution that was thought out from one that was found by trying.

use crate::support::*;
use proptest::prelude::*;
use ten_steps_engine::game::Level;
use ten_steps_engine::solver::Search;
use ten_steps_engine::{Game, Setup, text};

#[test]
fn a_move_is_wasted_if_it_goes_back_on_one() {
    let level = Level::named("trap-1").unwrap();
    let wastes = |before, after| {
        let [before, after] = [before, after].map(|it| text::clicks(it, level.size()).unwrap());
        level.wastes(&before, &after)
    };
    assert!(!wastes("1,2", "1,2 0,0"));
    assert!(!wastes("1,2", "0,0"), "the given click is moved");
    assert!(!wastes("1,2 0,0", "0,0 1,2"));
    assert!(wastes("1,2 0,0", "1,2 0,1"));
    assert!(wastes("0,0", "0,0 1,2"), "the given click is put back");
}

#[test]
fn the_count_on_a_wrong_click_shows_it_to_be_one_too_many() {
    for (grade, seed) in (1..=3).flat_map(|grade| (0..20).map(move |seed| (grade, seed))) {
        let level = Level::named(&format!("riddle-{grade}-{seed}")).unwrap();
        let clicks = text::clicks("0,0 1,0 2,0", level.size()).unwrap();
        let reasoning = level.reasoning(&clicks).unwrap();
        assert_eq!(reasoning.wrong.is_some(), !reasoning.hint.take_back.is_empty());
        let Some(clue) = reasoning.wrong else { continue };
        assert_eq!((clue.dial.1, clue.clicks), (0, 0));
        assert!(!reasoning.hint.solution.contains(&clue.dial));
    }
}

proptest! {
    #![proptest_config(seeded(48))]

    #[test]
    fn a_game_that_is_surely_winnable_has_a_winning_play(start in boards(3), steps in 1..=4u64, turns in 1..30u64) {
        let game = Game::new(Setup { start: start.clone(), steps: Some(steps), target: Some(90 * turns) });
        let best = Search::new(start, steps).unwrap().run(&mut |_| true).turns;
        prop_assert!(!game.is_surely_winnable() || best >= turns);
        prop_assert!(game.is_surely_winnable() || turns > steps);
    }
}
