//! The boards that a play can end on, listed by their *deficit*: how far their Φ is below the greatest.
//!
//! Dials take their directions one after another. All that the later ones need to know, to close no
//! cycle, is where each dial of the last row leads. So the boards are the paths through a small diagram.

use super::bound::{Bound, PARTS};
use super::fingerprint::{Fingerprint, Fingerprints};
use crate::Size;
use std::collections::HashMap;

/// Wider boards have too many kinds of last row.
const WIDEST: usize = 6;
const MOST_NODES: usize = 100_000;
/// Boards are counted by deficit in bands of this width.
const BAND: i64 = PARTS / 4;
const BANDS: usize = 48;
/// The greatest deficit that can be asked about.
pub(super) const MOST_DEFICIT: i64 = BAND * (BANDS as i64 - 1);

#[derive(Clone, Copy)]
struct Step {
    to: usize,
    /// What this step loses against the best one from the same node.
    deficit: i64,
    print: Fingerprint,
}

pub(super) struct Endings {
    /// For each dial in turn, and each node before it, the steps in order of deficit.
    levels: Vec<Vec<Vec<Step>>>,
    census: [f64; BANDS],
}

impl Endings {
    /// About how many plays could be made in the time that listing them and filing the first takes.
    pub(super) fn cost(size: Size) -> f64 {
        if size.rows().min(size.columns()) < WIDEST { 5e5 } else { 1e7 }
    }

    /// `None` if the board is too wide.
    pub(super) fn new(size: Size, bound: &Bound, prints: &Fingerprints) -> Option<Self> {
        let width = Some(size.rows().min(size.columns())).filter(|&width| width <= WIDEST)?;
        let mut dials: Vec<usize> = (0..size.dials()).collect();
        if width < size.columns() {
            dials.sort_unstable_by_key(|&dial| (size.place(dial).1, dial));
        }
        let mut places = vec![size.dials(); size.dials() + 1];
        dials.iter().enumerate().for_each(|(place, &dial)| places[dial] = place);

        let mut levels = Vec::new();
        let mut rows = vec![[size.dials(); WIDEST]];
        for (place, &dial) in dials.iter().enumerate() {
            let (mut numbers, mut next_rows) = (HashMap::new(), Vec::new());
            let mut step = |row: &[usize; WIDEST], way: usize| {
                let (to, share) = bound.arcs[dial][way];
                let end = if places[to] < place { row[places[to] % width] } else { places[to] };
                let mut next = row.map(|other| if other == place { end } else { other });
                next[place % width] = end;
                (end != place).then(|| {
                    let to = *numbers.entry(next).or_insert_with(|| {
                        next_rows.push(next);
                        next_rows.len() - 1
                    });
                    Step { to, deficit: -share, print: prints.ends[dial][way] }
                })
            };
            levels.push(
                rows.iter().map(|row| (0..4).filter_map(|way| step(row, way)).collect()).collect(),
            );
            rows = next_rows;
            if levels.iter().map(Vec::len).sum::<usize>() > MOST_NODES {
                return None;
            }
        }
        let census = settle(&mut levels);
        Some(Self { levels, census })
    }

    /// About how many boards have at most this deficit.
    pub(super) fn count(&self, deficit: i64) -> f64 {
        self.census.iter().take((deficit / BAND) as usize + 1).sum()
    }

    /// Visits every board within a deficit, or stops and returns false once `go_on` does.
    #[inline(always)]
    pub(super) fn each(
        &self,
        most: i64,
        mut visit: impl FnMut(i64, Fingerprint),
        go_on: &mut dyn FnMut(usize) -> bool,
    ) -> bool {
        // Joining first halves to second halves costs far less than walking each whole path.
        let (first, second) = self.levels.split_at(self.levels.len() / 2);
        let mut heads = vec![Vec::new(); second[0].len()];
        paths(
            first,
            Step { to: 0, deficit: 0, print: Fingerprint::default() },
            most,
            &mut |head| heads[head.to].push(head),
        );
        for (to, heads) in heads.iter().enumerate() {
            let Some(least) = heads.iter().map(|head| head.deficit).min() else { continue };
            let mut tails = Vec::new();
            paths(
                second,
                Step { to, deficit: 0, print: Fingerprint::default() },
                most - least,
                &mut |tail| tails.push(tail),
            );
            tails.sort_unstable_by_key(|tail| tail.deficit);
            for head in heads {
                let mut index = 0;
                while index < tails.len() && head.deficit + tails[index].deficit <= most {
                    visit(head.deficit + tails[index].deficit, head.print.plus(tails[index].print));
                    index += 1;
                }
                if !go_on(index) {
                    return false;
                }
            }
        }
        true
    }
}

/// Turns each step's own loss into its deficit, drops dead ends, and counts the paths by band.
fn settle(levels: &mut [Vec<Vec<Step>>]) -> [f64; BANDS] {
    let mut one = [0.0; BANDS];
    one[0] = 1.0;
    let mut below = vec![(Some(0), one)];
    for nodes in levels.iter_mut().rev() {
        let settle_node = |steps: &mut Vec<Step>| {
            steps.retain_mut(|step| below[step.to].0.map(|loss| step.deficit += loss).is_some());
            steps.sort_unstable_by_key(|step| step.deficit);
            let (least, mut census) = (steps.first().map(|step| step.deficit), [0.0; BANDS]);
            for step in steps {
                step.deficit -= least.unwrap_or(0);
                let bands = ((step.deficit + BAND / 2) / BAND) as usize;
                census
                    .iter_mut()
                    .skip(bands)
                    .zip(below[step.to].1)
                    .for_each(|(sum, more)| *sum += more);
            }
            (least, census)
        };
        below = nodes.iter_mut().map(settle_node).collect();
    }
    below[0].1
}

fn paths(levels: &[Vec<Vec<Step>>], so_far: Step, most: i64, visit: &mut dyn FnMut(Step)) {
    let Some((nodes, deeper)) = levels.split_first() else { return visit(so_far) };
    for step in &nodes[so_far.to] {
        let deficit = so_far.deficit + step.deficit;
        if deficit > most {
            return;
        }
        paths(
            deeper,
            Step { to: step.to, deficit, print: so_far.print.plus(step.print) },
            most,
            visit,
        );
    }
}
