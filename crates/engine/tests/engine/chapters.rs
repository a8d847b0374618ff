//! Each level on the path, solved as its chapter teaches, from what is on the screen.

use crate::support::*;
use proptest::prelude::*;
use ten_steps_engine::game::{CHAPTERS, Level};
use ten_steps_engine::{Board, Clicks, Direction, GameStatus, Size};

fn chapter(name: &str) -> [Level; 5] {
    let (_, levels) = CHAPTERS.iter().find(|chapter| chapter.0 == name).unwrap();
    levels.map(|level| Level::named(level).unwrap())
}

fn wins(level: &Level, play: &[i64]) -> bool {
    let counts: Option<Vec<u64>> = play.iter().map(|&count| count.try_into().ok()).collect();
    counts.is_some_and(|counts| level.stars(&Clicks::from_counts(&counts).unwrap()) == 3)
}

fn neighbours(size: Size, dial: usize) -> impl Iterator<Item = usize> {
    Direction::ALL.into_iter().filter_map(move |side| size.neighbour(dial, side))
}

fn longest_chain(board: &Board) -> usize {
    (0..board.size().dials()).max_by_key(|&dial| board.clone().click(dial).len()).unwrap()
}

/// One click on each neighbour becomes four on the dial.
fn trade(size: Size, play: &mut [i64], dial: usize) {
    play[dial] += 4;
    neighbours(size, dial).for_each(|neighbour| play[neighbour] -= 1);
}

/// Rule 2: a dial with fewer clicks than none goes right round.
fn settled(size: Size, mut play: Vec<i64>) -> Vec<i64> {
    while let Some(dial) = play.iter().position(|&count| count < 0) {
        trade(size, &mut play, dial);
    }
    play
}

fn by_the_two_rules(level: &Level) -> Vec<i64> {
    let (size, marks) = (level.size(), level.marks.as_ref().expect(&level.name));
    let mut play = vec![0; size.dials()];
    for (dial, mut needle) in level.setup.start.dials().iter().copied().enumerate() {
        while needle != marks.dials()[dial] {
            needle = needle.turned(1);
            play[dial] += 1;
            size.neighbour(dial, needle).into_iter().for_each(|next| play[next] -= 1);
        }
    }
    settled(size, play)
}

/// Three times, makes the move that gains most, if any does.
fn by_moving(level: &Level) -> Vec<i64> {
    let score = |play: &Vec<u64>| walk(&level.setup.start, play).1;
    let mut play = level.given.counts(level.size());
    for _ in 0..3 {
        let lifts = (0..play.len()).filter(|&from| play[from] > 0);
        let moves = lifts.flat_map(|from| (0..play.len()).map(move |to| (from, to)));
        let moved = moves.map(|(from, to)| {
            let mut moved = play.clone();
            moved[from] -= 1;
            moved[to] += 1;
            moved
        });
        play = moved.max_by_key(score).unwrap();
    }
    play.into_iter().map(|count| count as i64).collect()
}

#[test]
fn chains_take_the_longest_chain() {
    for level in chapter("chain") {
        let click = Clicks::from_dials([longest_chain(&level.setup.start)]).unwrap();
        assert_eq!(level.stars(&click), 3, "{}", level.name);
    }
}

#[test]
fn traps_shut_every_door_and_then_take_the_longest_chain() {
    for level in chapter("trap") {
        let (mut board, mut dials) = (level.setup.start.clone(), Vec::new());
        for dial in 0..board.size().dials() {
            while board.clone().click(dial).len() == 1 {
                dials.extend(board.click(dial));
            }
        }
        dials.push(longest_chain(&board));
        assert!(dials.len() <= 3);
        assert_eq!(level.stars(&Clicks::from_dials(dials).unwrap()), 3, "{}", level.name);

        let mut greedy = level.game(&Clicks::default()).unwrap();
        while greedy.click(longest_chain(greedy.board())).is_ok() {}
        assert!(level.stars(greedy.clicks()) < 3, "{}", level.name);
    }
}

#[test]
fn moves_take_three_at_most_and_only_they_show_outcomes() {
    let previewed = Level::names().map(|name| Level::named(name).unwrap()).filter(|it| it.previews);
    let (moves, others): (Vec<_>, Vec<_>) = previewed.partition(|it| !it.given.is_empty());
    assert_eq!(moves[..5], chapter("move"));
    assert!(moves.iter().all(|level| wins(level, &by_moving(level))));
    assert_eq!(others, [Level::named("classic-10").unwrap()]);
}

#[test]
fn marks_yield_to_the_two_rules() {
    for level in ["riddles", "home", "locks", "summit"].into_iter().flat_map(chapter) {
        let play = if level.marks.is_some() { by_the_two_rules(&level) } else { by_moving(&level) };
        assert!(wins(&level, &play), "{}", level.name);
    }
}

#[test]
fn worth_is_all_on_the_centre_unless_the_marks_say_otherwise() {
    for level in chapter("worth") {
        let (dials, start) = (level.size().dials(), &level.setup.start);
        let mut centre = vec![0; dials];
        centre[dials / 2] = level.setup.steps.unwrap();
        let play = match Some(walk(start, &centre).0) == level.marks {
            true => centre.into_iter().map(|count| count as i64).collect(),
            false => by_the_two_rules(&level),
        };
        assert!(wins(&level, &play), "{}", level.name);
    }
}

#[test]
fn trades_move_a_locked_dial_s_clicks_to_its_neighbours() {
    let [first, second, rest @ ..] = chapter("trades");
    for level in [first, second] {
        let (size, mut play) = (level.size(), vec![0; 9]);
        let locked = (0..9).filter(|&dial| !level.rules.allows(dial));
        locked.flat_map(|dial| neighbours(size, dial)).for_each(|dial| play[dial] += 1);
        assert!(wins(&level, &play), "{}", level.name);
    }
    for level in rest {
        let (size, wanted) = (level.size(), by_the_two_rules(&level));
        let locked = (0..9).find(|&dial| wanted[dial] > 0 && !level.rules.allows(dial)).unwrap();
        let traded = |dial| {
            let mut play = wanted.clone();
            trade(size, &mut play, dial);
            settled(size, play)
        };
        assert!(neighbours(size, locked).any(|dial| wins(&level, &traded(dial))), "{}", level.name);
    }
}

#[test]
fn nothing_at_all_comes_from_the_rim_identity() {
    let rim = |size: Size| -> Vec<i64> {
        (0..size.dials()).map(|dial| 4 - neighbours(size, dial).count() as i64).collect()
    };
    let [finish, new_size, side, centre, half] = chapter("nothing");
    assert!([finish, new_size].iter().all(|level| wins(level, &rim(level.size()))));

    // One click on all-up leaves a row that points right, from the dial that was clicked.
    let less_its_click = |level: &Level, mut identity: Vec<i64>| {
        let dials = level.setup.start.dials();
        identity[dials.iter().position(|&needle| needle != Direction::Up).unwrap()] -= 1;
        wins(level, &identity)
    };
    let mut traded = rim(side.size());
    trade(side.size(), &mut traded, 4);
    assert!(less_its_click(&side, rim(side.size())) && less_its_click(&centre, traded.clone()));
    assert!(wins(&half, &traded.iter().map(|count| count / 2).collect::<Vec<_>>()));
}

/// Every play that wins within the limit, by trying them all.
fn answers(level: &Level, board: &Board, play: &mut Vec<usize>, found: &mut Vec<Vec<usize>>) {
    if !play.is_empty() && Some(board) == level.rules.goal.as_ref() {
        found.push(play.clone());
    }
    if Some(play.len() as u64) == level.setup.steps {
        return;
    }
    let dials = play.last().copied().unwrap_or(0)..level.size().dials();
    for dial in dials.filter(|&dial| level.rules.allows(dial)) {
        let mut next = board.clone();
        next.click(dial);
        play.push(dial);
        answers(level, &next, play, found);
        play.pop();
    }
}

#[test]
fn a_trade_or_an_identity_has_one_answer_and_none_shorter() {
    for level in ["trades", "nothing"].into_iter().flat_map(chapter) {
        let (size, steps, mut found) = (level.size(), level.setup.steps.unwrap(), Vec::new());
        if level.name == "nothing-2" {
            // Too many plays to try. Every dial of an identity goes round, so that a chain leaves
            // by each outer side, and a click sends out just one.
            assert_eq!(steps as usize, 2 * (size.rows() + size.columns()));
            continue;
        }
        answers(&level, &level.setup.start, &mut Vec::new(), &mut found);
        assert_eq!(found.iter().map(|it| it.len() as u64).collect::<Vec<_>>(), [steps]);
    }
}

#[test]
fn no_clicks_are_no_identity() {
    let (level, none) = (Level::named("nothing-1").unwrap(), Clicks::default());
    assert_eq!(level.game(&none).unwrap().status(), GameStatus::Playing);
    assert_eq!((level.stars(&none), level.beats(&none, None)), (0, Ok(false)));
    assert_eq!(level.reasoning(&none).unwrap().hint.solution.len(), 10);
}

#[test]
fn a_hint_begins_with_the_locked_dial_that_wants_a_click() {
    for level in &chapter("trades")[2..] {
        let clue = &level.reasoning(&Clicks::default()).unwrap().clues[0];
        assert!(clue.clicks == 1 && !level.rules.allows(dial_at(level.size(), clue.dial)));
    }
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn clues_win_a_trade_or_an_identity_from_any_clicks(place in 0..10usize, picks in prop::collection::vec(0..12usize, 0..14)) {
        let level = &chapter(["trades", "nothing"][place / 5])[place % 5];
        let mut game = level.game(&Clicks::default()).unwrap();
        for pick in picks {
            // A locked dial refuses, and so does any past the limit.
            let _ = game.click(pick % level.size().dials());
        }
        for &index in level.reasoning(game.clicks()).unwrap().hint.take_back.iter().rev() {
            game.take_out(index).unwrap();
        }
        while let Some(clue) = level.reasoning(game.clicks()).unwrap().clues.pop() {
            game.click(dial_at(level.size(), clue.dial)).unwrap();
        }
        prop_assert_eq!((game.status(), level.stars(game.clicks())), (GameStatus::Won, 3));
    }
}
