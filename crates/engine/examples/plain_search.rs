//! Prints the best score by plain enumeration, the solver's yardstick: `plain_search STEPS [BOARD]`.

use ten_steps_engine::{Board, Size, solver, text};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let mut arguments = std::env::args().skip(1);
    let steps = arguments.next().map_or(Ok(10), |steps| steps.parse())?;
    let start =
        arguments.next().map_or(Ok(Board::all_up(Size::CLASSIC)), |rows| text::board(&rows))?;
    let mut best = 0;
    solver::enumerate(&start, steps, |_, turns| best = best.max(turns));
    println!("{best}");
    Ok(())
}
