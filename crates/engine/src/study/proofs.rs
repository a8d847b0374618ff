//! The steps of a proof that a person can make by hand, and a small group laid out whole.

use super::{Element, Study};
use crate::error::InField;
use crate::grid::place;
use crate::group::{Symmetry, require_listable};
use crate::linear::{Change, Matrix, next_operation, unit_vector, widen};
use crate::report::*;
use crate::{BigInt, Board, ErrorKind, Result, text};
use num_traits::{Signed, ToPrimitive};
use std::collections::HashMap;

/// Past these, a picture could not be read.
const MOST_ELIMINATED_DIALS: usize = 16;
const MOST_ELEMENTS: usize = 256;

impl Study {
    /// All the clicks dropped at once as chips, after each dial has passed on as many as `moved` says.
    pub fn chips(&self, element: &Element, moved: &str) -> Result<ChipsInFlight> {
        let (start, clicks) = (self.start()?, self.clickable(element)?);
        let size = start.size();
        let turned = text::clicks(moved, size).in_field("moved")?.counts(size);
        let odometer = start.clone().route(&clicks);
        let mut arrived = clicks;
        for (dial, &direction) in start.dials().iter().enumerate() {
            for ahead in 1..=4 {
                if let Some(to) = size.neighbour(dial, direction.turned(ahead)) {
                    arrived[to] += (turned[dial] + 4 - ahead) / 4;
                }
            }
        }
        let waiting = |dial: usize| {
            let most = arrived[dial].min(odometer[dial]);
            let too_many = || ErrorKind::OutOfRange.with(&[&turned[dial], &0, &most]);
            (turned[dial] <= most).then(|| arrived[dial] - turned[dial]).ok_or_else(too_many)
        };
        let board = Board::from_fn(size, |dial| start.dials()[dial].turned(turned[dial]));
        Ok(ChipsInFlight {
            waiting: (0..size.dials()).map(waiting).collect::<Result<_>>().in_field("moved")?,
            board: board.to_string(),
            turned,
            odometer,
        })
    }

    /// A table after trading four clicks for one on each neighbour, as often on each dial as `trades`
    /// says. A negative number trades the other way.
    pub fn trade(&self, Element(table): &Element, Element(trades): &Element) -> Result<Traded> {
        let (group, mut board) = (self.group()?, self.start()?.clone());
        board.require_acyclic()?;
        let counts = group.graph().fired(table, trades);
        board.route(&group.fewest_clicks(&counts)?);
        let dials = |keep: &dyn Fn(&BigInt) -> bool| {
            (0..counts.len()).filter(|&dial| keep(&counts[dial])).collect()
        };
        Ok(Traded {
            full: dials(&|count| *count >= 4.into()),
            owing: dials(&BigInt::is_negative),
            total: Count(counts.iter().sum()),
            counts: counts.into_iter().map(Count).collect(),
            board: board.to_string(),
        })
    }

    /// The reduced Laplacian, and then the matrix after each operation on the way to its Smith form.
    pub fn elimination(&self) -> Result<Vec<EliminationStep>> {
        let laplacian = self.group()?.graph().reduced_laplacian();
        require_listable(&laplacian.len().into(), MOST_ELIMINATED_DIALS)?;
        let mut matrix: Matrix = laplacian.iter().map(|row| widen(row)).collect();
        let shown = |matrix: &Matrix, operation| EliminationStep {
            matrix: matrix.iter().map(|row| super::decimals(row)).collect(),
            operation,
        };
        let mut steps = vec![shown(&matrix, None)];
        while let Some(operation) = next_operation(&matrix) {
            operation.apply(&mut matrix);
            let (other, times) = match operation.change {
                Change::Swap(other) => (Some(other), None),
                Change::Add(other, times) => (Some(other), Some(times.to_string())),
                Change::Negate => (None, None),
            };
            let (on_rows, line) = (operation.on_rows, operation.line);
            steps.push(shown(&matrix, Some(LineOperation { on_rows, line, other, times })));
        }
        Ok(steps)
    }

    /// Every board of a small group, with its coset of the subgroup that some runs of clicks generate.
    /// The start comes first, and each board is followed by that of one more click on the first dial.
    pub fn whole(&self, generators: &str) -> Result<WholeGroup> {
        let (start, group) = (self.start()?, self.group()?);
        start.require_acyclic()?;
        require_listable(group.order(), MOST_ELEMENTS)?;
        let size = start.size();
        let clicked = |board: &Board, dial: usize| {
            let mut next = board.clone();
            next.click(dial);
            next
        };
        let (mut boards, mut index) = (Vec::new(), HashMap::new());
        let mut seeds = std::collections::VecDeque::from([start.clone()]);
        while let Some(mut board) = seeds.pop_front() {
            while !index.contains_key(&board) {
                index.insert(board.clone(), boards.len());
                seeds.extend((1..size.dials()).map(|dial| clicked(&board, dial)));
                let next = clicked(&board, 0);
                boards.push(std::mem::replace(&mut board, next));
            }
        }
        let next: Vec<Vec<usize>> = boards
            .iter()
            .map(|board| (0..size.dials()).map(|dial| index[&clicked(board, dial)]).collect())
            .collect();
        let runs: Vec<_> = text::clicks(generators, size).in_field("cells")?.runs().collect();
        let order = boards.len() as u64;
        let strides = |from: usize| -> Vec<usize> {
            let after = |&(dial, times): &(usize, u64)| {
                (0..times % order).fold(from, |at, _| next[at][dial])
            };
            runs.iter().take(MOST_ELEMENTS).map(after).collect()
        };
        let strides: Vec<Vec<usize>> = (0..boards.len()).map(strides).collect();
        let (mut coset, mut cosets) = (vec![None; boards.len()], 0);
        for first in 0..boards.len() {
            let mut open = vec![first];
            cosets += usize::from(coset[first].is_none());
            while let Some(at) = open.pop() {
                if coset[at].is_none() {
                    coset[at] = Some(cosets - 1);
                    open.extend(&strides[at]);
                }
            }
        }
        let element = |(at, board): (usize, &Board)| PlacedBoard {
            board: board.to_string(),
            coset: coset[at].unwrap_or(0),
            strides: strides[at].clone(),
        };
        let mut choices = Vec::new();
        for dial in 0..size.dials() {
            let order = group.order_of(&unit_vector(size.dials(), dial)).to_u64().unwrap_or(1);
            for times in (1..order).filter(|times| order % times == 0) {
                choices.push(CyclicSubgroup {
                    dial: place(size, dial),
                    times,
                    order: order / times,
                });
            }
        }
        Ok(WholeGroup {
            subgroup_order: boards.len() / cosets,
            elements: boards.iter().enumerate().map(element).collect(),
            cosets,
            choices,
        })
    }

    /// Under each name that [`Study::symmetric`] gives: whether an element is fixed, and for each dial
    /// those that must be clicked with it to keep it so.
    pub fn mirrors(&self, Element(vector): &Element) -> Result<Vec<Mirror>> {
        let (size, group) = (self.size()?, self.group()?);
        let mirror = |(name, symmetries): (&str, Vec<Symmetry>)| {
            let fixes = |symmetry: &Symmetry| {
                let image =
                    (0..size.dials()).map(|dial| vector[symmetry.image(size, dial)].clone());
                group.equivalent(&image.collect::<Vec<_>>(), vector)
            };
            let orbit = |dial: usize| {
                let (mut orbit, mut done) = (vec![dial], 0);
                while let Some(&at) = orbit.get(done) {
                    for image in symmetries.iter().map(|symmetry| symmetry.image(size, at)) {
                        orbit.extend((!orbit.contains(&image)).then_some(image));
                    }
                    done += 1;
                }
                places(size, &orbit)
            };
            let orbits = (0..size.dials()).map(orbit).collect();
            Mirror { name: name.into(), is_fixed: symmetries.iter().all(fixes), orbits }
        };
        Ok(self.named_symmetries()?.into_iter().map(mirror).collect())
    }
}
