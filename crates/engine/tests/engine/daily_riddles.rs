//! The riddle of each date.

use std::collections::HashMap;
use ten_steps_engine::game::Level;
use ten_steps_engine::{Board, Clicks};

fn year(year: u64) -> Vec<Level> {
    let month = |month| {
        (1..).map_while(move |day| Level::daily_riddle(&format!("{year}-{month}-{day}")).ok())
    };
    (1..=12).flat_map(month).collect()
}

/// Visits the board after every play of up to `left` more clicks from `first` on.
fn every_play(board: &Board, first: usize, left: u64, visit: &mut impl FnMut(&Board)) {
    visit(board);
    for dial in if left == 0 { 0..0 } else { first..board.size().dials() } {
        let mut next = board.clone();
        let mut turning = Some(dial);
        while let Some(dial) = turning {
            turning = next.turn(dial);
        }
        every_play(&next, dial, left - 1, visit);
    }
}

/// Two plays that agree from one start agree from all, so a weekday's plays are made once, from all-up.
#[test]
fn each_riddle_of_a_year_has_one_answer_which_the_two_rules_find() {
    let levels = year(2028);
    assert_eq!(levels.len(), 366);
    for weekday in 0..7 {
        let (size, steps) = (levels[weekday].size(), levels[weekday].setup.steps.unwrap());
        let mut answers = HashMap::new();
        for level in levels.iter().skip(weekday).step_by(7) {
            assert_eq!((level.size(), level.setup.steps), (size, Some(steps)));
            assert_eq!(Level::named(&level.name).as_ref(), Ok(level));
            let mut game = level.game(&Clicks::default()).unwrap();
            while let Some(clue) = level.reasoning(game.clicks()).unwrap().clues.pop() {
                game.click(clue.dial.0 * size.columns() + clue.dial.1).unwrap();
            }
            assert_eq!((level.stars(game.clicks()), game.steps_left()), (3, Some(0)));
            let mut end = Board::all_up(size);
            end.route(&game.counts());
            answers.insert(end, 0);
        }
        every_play(&Board::all_up(size), 0, steps, &mut |board| {
            if let Some(plays) = answers.get_mut(board) {
                *plays += 1;
            }
        });
        assert!(answers.values().all(|&plays| plays == 1));
    }
}

/// The clicks of the answer, and the whole rounds that dials make in it.
fn hardness(level: &Level) -> (u64, u64) {
    let clue = level.reasoning(&Clicks::default()).unwrap().clues.pop().unwrap();
    (level.setup.steps.unwrap(), clue.turns.iter().map(|turns| turns / 4).sum())
}

#[test]
fn a_week_rises_from_monday() {
    let week = [(3, 0..=0), (4, 0..=0), (5, 1..=1), (6, 2..=2), (6, 3..=3), (7, 4..=6), (7, 4..=8)];
    // Each year with the weekday on which it begins.
    for (number, first) in [(1000, 2), (2000, 5), (2027, 4), (2100, 4), (9999, 4)] {
        for (level, (steps, rounds)) in year(number).iter().zip(week.iter().cycle().skip(first)) {
            let found = hardness(level);
            assert!(found.0 == *steps && rounds.contains(&found.1), "{}", level.name);
        }
    }
}

#[test]
fn a_date_s_riddle_never_changes() {
    let frozen = include_str!("../../../../tests/compatibility/daily-riddles.txt");
    assert!(frozen.lines().count() >= 7);
    for line in frozen.lines() {
        let Level { name, setup, rules, .. } =
            Level::named(line.split(' ').next().unwrap()).unwrap();
        assert_eq!(
            format!("{name} {} {} {}", setup.start, rules.goal.unwrap(), setup.steps.unwrap()),
            line
        );
    }
    assert_eq!(Level::daily_riddle("２０２７年3月14日"), Level::named("2027/3/14/riddle"));
    assert!(["2027-02-29", "14/3/2027", ""].iter().all(|date| Level::daily_riddle(date).is_err()));
}
