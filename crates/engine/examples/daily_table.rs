//! Prints `data/daily.txt`: for each month, the turns of each day's best play.

use ten_steps_engine::Result;
use ten_steps_engine::game::Level;
use ten_steps_engine::solver::Search;

fn main() -> Result<()> {
    for year in 2016..=2040 {
        for month in 1..=12 {
            print!("{year}-{month:02}");
            let days = (1..).map_while(|day| Level::daily(&format!("{year}-{month}-{day}")).ok());
            for Level { setup, .. } in days {
                let search = Search::new(setup.start, setup.steps.unwrap_or(0))?;
                print!(" {}", search.run(&mut |_| true).turns);
            }
            println!();
        }
    }
    Ok(())
}
