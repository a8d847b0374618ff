//! Points and boxes on a stage that is 100 across and down.

use crate::figure::Point;

pub(super) const CENTRE: Point = (50.0, 50.0);

pub(super) fn between(from: Point, to: Point, share: f64) -> Point {
    (from.0 + (to.0 - from.0) * share, from.1 + (to.1 - from.1) * share)
}

pub(super) fn apart(one: Point, other: Point) -> f64 {
    let (across, down) = (one.0 - other.0, one.1 - other.1);
    (across * across + down * down).sqrt()
}

/// A step of length 1 towards a point, or to the right if that is no way off.
pub(super) fn heading(from: Point, to: Point) -> Point {
    let length = apart(from, to);
    if length < 1e-6 { (1.0, 0.0) } else { ((to.0 - from.0) / length, (to.1 - from.1) / length) }
}

/// The point some way ahead of another, and some way to its left.
pub(super) fn stepped(from: Point, (across, down): Point, ahead: f64, left: f64) -> Point {
    (from.0 + across * ahead + down * left, from.1 + down * ahead - across * left)
}

/// The least and greatest corners of a box.
#[derive(Clone, Copy)]
pub(super) struct Bounds(Point, Point);

impl Bounds {
    pub(super) const NONE: Self = Self((f64::MAX, f64::MAX), (f64::MIN, f64::MIN));

    pub(super) fn around((x, y): Point, (across, down): Point) -> Self {
        Self((x - across / 2.0, y - down / 2.0), (x + across / 2.0, y + down / 2.0))
    }

    pub(super) fn square(at: Point, side: f64) -> Self {
        Self::around(at, (side, side))
    }

    pub(super) fn with(self, other: Self) -> Self {
        Self(
            (self.0.0.min(other.0.0), self.0.1.min(other.0.1)),
            (self.1.0.max(other.1.0), self.1.1.max(other.1.1)),
        )
    }

    pub(super) fn middle(self) -> Point {
        between(self.0, self.1, 0.5)
    }

    pub(super) fn size(self) -> Point {
        (self.1.0 - self.0.0, self.1.1 - self.0.1)
    }

    /// The area that it shares with these.
    pub(super) fn overlap(self, others: &[Self]) -> f64 {
        let mut area = 0.0;
        for other in others {
            let across = self.1.0.min(other.1.0) - self.0.0.max(other.0.0);
            let down = self.1.1.min(other.1.1) - self.0.1.max(other.0.1);
            if across > 0.0 && down > 0.0 {
                area += across * down;
            }
        }
        area
    }
}

/// Which of some choices costs least. The earlier wins a tie.
pub(super) fn cheapest(choices: usize, cost: &dyn Fn(usize) -> f64) -> usize {
    let mut best = (0, f64::MAX);
    for choice in 0..choices {
        let cost = cost(choice);
        if cost <= 0.0 {
            return choice;
        } else if cost < best.1 - 1e-6 {
            best = (choice, cost);
        }
    }
    best.0
}
