//! Puzzles that people make, against trying every play.

use ten_steps_engine::game::{Level, MADE_CLICKS};
use ten_steps_engine::random::Random;
use ten_steps_engine::solver::enumerate;
use ten_steps_engine::{Board, Clicks, Direction, ErrorKind, Size, text};

/// Any start, cycles included, with about a quarter of the dials locked in half of the cases.
fn draft(random: &mut Random, side: u64, most: u64) -> (Board, Vec<usize>, Clicks) {
    let size =
        Size::new(1 + random.below(side) as usize, 2 + random.below(side - 1) as usize).unwrap();
    let (ways, has_locks) = ([1, 2, 4][random.below(3) as usize], random.below(2) == 0);
    let start = Board::from_fn(size, |_| Direction::Up.turned(random.below(ways)));
    let open: Vec<usize> =
        (0..size.dials()).filter(|&dial| dial == 0 || !has_locks || random.below(4) > 0).collect();
    let clicks = (0..=random.below(most)).map(|_| open[random.below(open.len() as u64) as usize]);
    let clicks = Clicks::from_dials(clicks.collect::<Vec<_>>()).unwrap();
    (start, open, clicks)
}

fn make(start: &Board, open: &[usize], clicks: &Clicks, is_riddle: bool) -> Option<Level> {
    let cells = Some(open.to_vec()).filter(|open| open.len() < start.size().dials());
    Level::make(start.clone(), cells, clicks, is_riddle).unwrap()
}

fn after(start: &Board, dials: impl IntoIterator<Item = usize>) -> Board {
    let mut board = start.clone();
    dials.into_iter().for_each(|dial| drop(board.click(dial)));
    board
}

#[test]
fn a_riddle_has_the_answers_that_trying_every_play_finds() {
    let mut random = Random::new(26);
    let (mut several, mut shortened, mut cyclic) = (0, 0, 0);
    for _ in 0..400 {
        let (start, open, clicks) = draft(&mut random, 3, MADE_CLICKS);
        let goal = after(&start, clicks.dials());
        let plays_of = |steps: u64| {
            let mut plays = Vec::new();
            enumerate(&start, steps as usize, |play, _| {
                let is_open = play.iter().all(|dial| open.contains(dial));
                if is_open && after(&start, play.iter().copied()) == goal {
                    plays.push(Clicks::from_dials(play.iter().copied()).unwrap());
                }
            });
            plays
        };
        let Some(level) = make(&start, &open, &clicks, true) else {
            assert_eq!(goal, start);
            continue;
        };
        let answers = (1..=clicks.len()).map(plays_of).find(|plays| !plays.is_empty()).unwrap();
        assert_eq!(level.setup.steps, Some(answers[0].len()), "{}", level.name);
        assert_eq!(level.verdict().unwrap().answers, answers.len() as u64, "{}", level.name);
        assert_eq!(Level::named(&level.name).unwrap(), level);
        for answer in &answers {
            assert_eq!(level.stars(answer), 3);
            assert!(level.reasoning(answer).unwrap().hint.take_back.is_empty());
        }
        several += usize::from(answers.len() > 1);
        shortened += usize::from(answers[0].len() < clicks.len());
        cyclic += usize::from(!start.cycles().is_empty());
    }
    assert!(several > 0 && shortened > 0 && cyclic > 0, "{several} {shortened} {cyclic}");
}

#[test]
fn following_the_clues_solves_a_riddle_from_any_click() {
    let mut random = Random::new(27);
    for _ in 0..200 {
        let (start, open, clicks) = draft(&mut random, 5, MADE_CLICKS);
        let Some(level) = make(&start, &open, &clicks, true) else { continue };
        let mut made = vec![open[random.below(open.len() as u64) as usize]];
        for _ in 0..=MADE_CLICKS {
            let way = level.reasoning(&Clicks::from_dials(made.clone()).unwrap()).unwrap();
            if let Some(wrong) = way.wrong {
                assert_eq!((wrong.clicks, made.len()), (0, 1), "{}", level.name);
                made.clear();
            } else if let Some(clue) = way.clues.last() {
                made.push(clue.dial.0 * start.size().columns() + clue.dial.1);
            }
        }
        assert_eq!(level.stars(&Clicks::from_dials(made).unwrap()), 3, "{}", level.name);
    }
}

#[test]
fn a_score_aims_at_the_best_of_every_play() {
    let mut random = Random::new(28);
    for _ in 0..100 {
        let (start, open, clicks) = draft(&mut random, 4, 5);
        let level = make(&start, &open, &clicks, false).unwrap();
        let mut best = 0;
        enumerate(&start, clicks.len() as usize, |play, turns| {
            if play.iter().all(|dial| open.contains(dial)) {
                best = best.max(turns);
            }
        });
        assert_eq!(level.setup.target, Some(90 * best), "{}", level.name);
        assert_eq!(level.verdict().unwrap().to_beat, level.game(&clicks).unwrap().degrees());
        assert_eq!(Level::named(&level.name).unwrap(), level);
    }
}

#[test]
fn a_riddle_keeps_its_grade_when_it_is_made_again() {
    for (grade, seed) in (1..=3).flat_map(|grade| (0..8).map(move |seed| (grade, seed))) {
        let riddle = Level::named(&format!("riddle-{grade}-{seed}")).unwrap();
        let answer = riddle.reasoning(&Clicks::default()).unwrap().hint.solution;
        let dials = answer.iter().map(|place| place.0 * riddle.size().columns() + place.1);
        let made = Level::make(
            riddle.setup.start.clone(),
            None,
            &Clicks::from_dials(dials).unwrap(),
            true,
        );
        let verdict = made.unwrap().unwrap().verdict().unwrap();
        assert_eq!((verdict.answers, verdict.grade), (1, grade));
    }
}

#[test]
fn what_is_past_the_limits_or_changes_nothing_is_no_puzzle() {
    let riddle = |size: &str, clicks: &str| {
        let size = text::size(size).unwrap();
        Level::make(Board::all_up(size), None, &text::clicks(clicks, size).unwrap(), true)
    };
    assert_eq!(riddle("1x2", "0,0x3 0,1x3").unwrap(), None);
    assert_eq!(riddle("3x3", "").unwrap(), None);
    assert_eq!(riddle("3x6", "0,0").unwrap_err().field(), Some("size"));
    assert_eq!(riddle("3x3", "0,0x1000000").unwrap_err().field(), Some("clicks"));
}

#[test]
fn a_name_that_is_cut_short_or_claims_too_much_opens_nothing() {
    let refuses =
        |name: &str| assert_eq!(Level::named(name).unwrap_err().kind(), ErrorKind::NoSuchLevel);
    for name in ["made-1r-221-4400", "made-1s2-221-0000"] {
        Level::named(name).unwrap();
        (1..name.len()).for_each(|length| refuses(&name[..length]));
    }
    let lies = "1r-222-4400 1r-221-k400 1r-221-c400 1r-220-0000 1r-221-0000 2r-221-4400 1s3-221-0000 \
        1s0-221-0000 1s02-221-0000 1s2-221-4000 1s2-221-gggg 1s9-228-0000 1s2-161-000000 1r-221-44é0";
    lies.split(' ').for_each(|code| refuses(&format!("made-{code}")));
}
