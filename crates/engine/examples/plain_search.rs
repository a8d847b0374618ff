//! Prints the best score of some clicks on 5×5 by plain enumeration: the solver's yardstick.

use ten_steps_engine::{Board, Size, solver};

fn main() {
    let steps = std::env::args().nth(1).and_then(|steps| steps.parse().ok()).unwrap_or(10);
    let mut best = 0;
    solver::enumerate(&Board::all_up(Size::CLASSIC), steps, |_, turns| best = best.max(turns));
    println!("{best}");
}
