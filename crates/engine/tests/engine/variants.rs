//! Variants of exercises, solved here from what they show and by clicking alone.

use crate::support::{dial_at, walk};
use std::collections::HashMap;
use ten_steps_engine::exercise::Exercise;
use ten_steps_engine::random::Random;
use ten_steps_engine::report::{ExerciseInfo, Finding};
use ten_steps_engine::{Board, Clicks, Direction, Size, text};

const STUDENTS: usize = 1000;
/// The share of a class that one answer may serve. The promise is a tenth.
const MOST_SERVED: f64 = 0.06;

struct Asked {
    exercise: Exercise,
    info: ExerciseInfo,
    start: Board,
    size: Size,
    /// How many of the class got it.
    students: usize,
}

/// The different questions that a class gets.
fn class(name: &str) -> Vec<Asked> {
    let mut all: Vec<Asked> = Vec::new();
    for student in 0..STUDENTS {
        let exercise = Exercise::variant(name, &format!("week 3/2026{student:04}")).unwrap();
        let info = exercise.info().unwrap();
        if let Some(same) = all.iter_mut().find(|asked| asked.info == info) {
            same.students += 1;
        } else {
            let start = text::board(&info.start).unwrap();
            all.push(Asked { exercise, info, size: start.size(), start, students: 1 });
        }
    }
    all
}

fn varying() -> impl Iterator<Item = &'static str> {
    Exercise::names().filter(|name| Exercise::named(name).unwrap().info().unwrap().varies)
}

fn times(counts: &[u64], factor: u64) -> Vec<u64> {
    counts.iter().map(|count| count * factor).collect()
}

fn plus(left: &[u64], right: &[u64]) -> Vec<u64> {
    left.iter().zip(right).map(|(left, right)| left + right).collect()
}

impl Asked {
    fn table(&self, count: impl Fn(usize) -> usize) -> Vec<u64> {
        (0..self.size.dials()).map(|dial| count(dial) as u64).collect()
    }

    fn on(&self, dial: usize, count: usize) -> Vec<u64> {
        self.table(|each| if each == dial { count } else { 0 })
    }

    fn around(&self, dial: usize) -> Vec<usize> {
        Direction::ALL.iter().filter_map(|&way| self.size.neighbour(dial, way)).collect()
    }

    fn open(&self) -> Vec<usize> {
        self.info.cells.iter().flatten().map(|&place| dial_at(self.size, place)).collect()
    }

    fn ringed(&self) -> Vec<u64> {
        let is_ringed = |dial| self.info.ringed.iter().any(|&at| dial_at(self.size, at) == dial);
        self.table(|dial| is_ringed(dial).into())
    }

    fn given(&self) -> Vec<u64> {
        self.info.given.clone().unwrap_or_else(|| self.table(|_| 0))
    }

    fn figure(&self, index: usize) -> u64 {
        self.info.figures[index].parse().unwrap()
    }

    fn after(&self, counts: &[u64]) -> String {
        walk(&Board::all_up(self.size), counts).0.to_string()
    }

    fn has_order(&self, counts: &[u64], order: u64) -> bool {
        let all_up = Board::all_up(self.size);
        let mut board = all_up.clone();
        let back = (1..=order).find(|_| {
            board.route(counts);
            board == all_up
        });
        back == Some(order)
    }

    /// Whether clicks do what is asked, however many they are.
    fn works(&self, counts: &[u64]) -> bool {
        match (&self.info.goal, self.info.ringed.is_empty()) {
            (Some(goal), _) => walk(&self.start, counts).0.to_string() == *goal,
            (None, false) => {
                let mut board = self.start.clone();
                board.route(&times(counts, self.figure(0)));
                board.to_string() == self.after(&self.ringed())
            }
            (None, true) => self.has_order(&plus(counts, &self.given()), self.figure(0)),
        }
    }

    /// The first of the fewest clicks on these dials that work, up to a limit.
    fn shortest(&self, dials: &[usize], most: usize) -> Option<Vec<u64>> {
        let mut tables = vec![(self.table(|_| 0), 0)];
        for _ in 0..most {
            let longer = |(counts, from): &(Vec<u64>, usize)| -> Vec<_> {
                (*from..dials.len()).map(|at| (plus(counts, &self.on(dials[at], 1)), at)).collect()
            };
            tables = tables.iter().flat_map(longer).collect();
            if let Some((counts, _)) = tables.iter().find(|table| self.works(&table.0)) {
                return Some(counts.clone());
            }
        }
        None
    }

    /// The clicks that a student would reason out.
    fn solved(&self) -> Vec<u64> {
        let rim = self.table(|dial| 4 - self.around(dial).len());
        let (given, ringed, open) = (self.given(), self.ringed(), self.open());
        match self.info.name.as_str() {
            "trade" => {
                self.table(|dial| self.around(dial).iter().map(|&it| given[it] as usize / 4).sum())
            }
            "identity-3x4" | "cancel-corner" => self.table(|it| (rim[it] - ringed[it]) as usize),
            "order-three" => self.shortest(&[0, 1, 2, 3], 8).unwrap(),
            "order-seven" => times(&given, self.figure(1) / 7 - 1),
            "top-row" | "one-dial" => self.shortest(&open, 209).unwrap(),
            "half" => times(&self.pair_traded_for(&ringed), 2),
            "two-dials" => {
                let (centre, other) = (self.figure(1) / 13, self.figure(2) * 13 / self.figure(0));
                plus(&self.on(open[0], centre as usize), &self.on(open[1], other as usize))
            }
            "divide" => {
                let inverse = (1..).find(|it| it * self.figure(0) % self.figure(1) == 1);
                times(&ringed, inverse.unwrap())
            }
            name => panic!("no solver for {name}"),
        }
    }

    fn pair_traded_for(&self, table: &[u64]) -> Vec<u64> {
        let dials = self.size.dials();
        let pairs =
            (0..dials * dials).map(|at| plus(&self.on(at / dials, 1), &self.on(at % dials, 1)));
        let traded =
            |pair: &[u64]| self.table(|it| self.around(it).iter().map(|&n| pair[n] as usize).sum());
        pairs.into_iter().find(|pair| traded(pair) == table).unwrap()
    }

    /// Every board that the open dials can be turned to, and whether its arrows form a cycle.
    fn settings(&self) -> Vec<(String, bool)> {
        let open = self.open();
        let setting = |turns: u64| {
            let board = Board::from_fn(self.size, |dial| {
                let place = open.iter().position(|&it| it == dial);
                self.start.dials()[dial].turned(place.map_or(0, |place| turns >> (2 * place)))
            });
            (board.to_string(), !board.cycles().is_empty())
        };
        (0..16).map(setting).collect()
    }

    fn written(&self, counts: &[u64]) -> String {
        Clicks::from_counts(counts).unwrap().to_text(self.size)
    }

    fn accepts(&self, answer: &str) -> bool {
        self.exercise.check(answer).is_ok_and(|judged| judged.finding == Finding::Right)
    }

    /// Whatever a right answer is, it fixes one of these. So it serves only variants that share it.
    fn traces(&self) -> Vec<String> {
        let open = self.open();
        vec![match self.info.name.as_str() {
            "unreachable" => {
                return self.settings().into_iter().filter(|it| it.1).map(|it| it.0).collect();
            }
            // A shortest identity clicks all four corners.
            "identity-3x4" => self.size.to_string(),
            // If x + g has order p, then p·x cancels p·g.
            "order-three" | "order-seven" => self.after(&times(&self.given(), self.figure(0))),
            "two-dials" => {
                assert!(
                    (1..=2).all(|dial| !self.figure(dial).is_multiple_of(self.figure(0))),
                    "both are needed"
                );
                format!("{open:?} {}", self.figure(0))
            }
            "half" => self.after(&self.ringed()),
            "one-dial" => self.written(&self.solved()),
            // Any other answer is one element of the group.
            _ => self.after(&self.solved()),
        }]
    }
}

#[test]
fn every_variant_is_solved_in_a_narrow_band_and_judged_as_clicking_would() {
    let mut random = Random::new(27);
    for name in varying() {
        for asked in class(name) {
            if name == "unreachable" {
                let settings = asked.settings();
                assert!(!settings[0].1 && settings.iter().any(|setting| setting.1));
                assert!(settings.iter().all(|(board, cyclic)| asked.accepts(board) == *cyclic));
                continue;
            }
            let counts = asked.solved();
            assert!(
                asked.works(&counts) && asked.accepts(&asked.written(&counts)),
                "{:?}",
                asked.info
            );
            let every: Vec<usize> = (0..counts.len()).collect();
            let band = match name {
                "trade" => 8..=8,
                "identity-3x4" => 18..=26,
                "cancel-corner" => 17..=17,
                "order-three" => 3..=6,
                "order-seven" => 124..=124,
                "top-row" => 9..=16,
                "half" => 4..=4,
                "one-dial" => 75..=169,
                // These are typed, as two numbers.
                _ => 19..=4830,
            };
            assert!(band.contains(&counts.iter().sum::<u64>()), "{:?}", asked.info);
            let open = if asked.open().is_empty() { every } else { asked.open() };
            assert_eq!(asked.shortest(&open, 2), None, "{:?}", asked.info);
            let dial = open[random.below(open.len() as u64) as usize];
            let other = plus(&counts, &asked.on(dial, 1 + random.below(7) as usize));
            assert_eq!(
                asked.accepts(&asked.written(&other)),
                asked.works(&other),
                "{:?}",
                asked.info
            );
        }
    }
}

#[test]
fn no_answer_at_all_serves_a_tenth_of_a_class() {
    for name in varying() {
        let mut served = HashMap::new();
        for asked in class(name) {
            for trace in asked.traces() {
                *served.entry(trace).or_insert(0) += asked.students;
            }
        }
        let share = served.into_values().max().unwrap() as f64 / STUDENTS as f64;
        println!("{name}: at most {share}");
        assert!(share <= MOST_SERVED, "{name}: {share}");
    }
}

#[test]
fn a_copied_answer_is_seldom_right() {
    for name in varying() {
        let class = class(name);
        for source in &class[..8] {
            let answer = match name {
                "unreachable" => source.settings().into_iter().find(|it| it.1).unwrap().0,
                _ => source.written(&source.solved()),
            };
            let served = class.iter().filter(|asked| asked.accepts(&answer));
            let share = served.map(|asked| asked.students).sum::<usize>() as f64 / STUDENTS as f64;
            assert!(share > 0.0 && share <= MOST_SERVED, "{name}: {answer} serves {share}");
        }
    }
}

#[test]
fn an_exercise_that_does_not_vary_is_the_same_for_all() {
    assert_eq!(varying().count(), 11);
    for name in Exercise::names() {
        let [plain, empty, own] =
            [Exercise::named(name), Exercise::variant(name, ""), Exercise::variant(name, "李雷")]
                .map(|exercise| exercise.unwrap().info().unwrap());
        assert_eq!(plain, empty);
        assert_eq!((own != plain, own.is_variant), (plain.varies, plain.varies), "{name}");
    }
}
