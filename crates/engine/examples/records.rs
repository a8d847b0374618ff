//! Extends a table of best plays for some minutes, cheapest proof first. It saves after every
//! search, so it can be stopped and run again. `cargo xtask records` runs it on `data/best.txt`.

use std::error::Error;
use std::time::{Duration, Instant};
use std::{env, fs};
use ten_steps_engine::solver::{LAST_RECORD, PERIOD, PERIODIC_FROM, Records};

/// A first look at an entry, which finds good plays and so tells what its proof will cost.
const FIRST_LOOK: Duration = Duration::from_millis(700);
/// These are proved before any other.
const SHORT_GAMES: u64 = 30;

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = env::args().skip(1).collect();
    let [file, minutes, threads] = &arguments[..] else {
        return Err("give the table's file, the minutes and the threads".into());
    };
    let deadline = Instant::now() + Duration::try_from_secs_f64(minutes.parse::<f64>()? * 60.0)?;
    let threads = threads.parse()?;
    let mut records = Records::from_text(&fs::read_to_string(file)?)?;
    let search =
        |records: &mut Records, steps: u64, until: Instant| -> Result<(), Box<dyn Error>> {
            let (mut search, began) = (records.search(steps)?, Instant::now());
            search.threads = threads;
            let found = search.run(&mut |_| Instant::now() < until.min(deadline));
            let (plays, seconds) =
                (search.plays_to_prove(found.turns), began.elapsed().as_secs_f64());
            println!(
                "{steps} clicks: {} turns, proven {}, {plays:.1e} plays, {seconds:.1} s",
                found.turns, found.proven
            );
            records.improve(steps, found);
            let draft = format!("{file}.new");
            fs::write(&draft, records.to_text()?)?;
            Ok(fs::rename(draft, file)?)
        };

    for (steps, _) in open_entries(&records)?.into_iter().take_while(|_| Instant::now() < deadline)
    {
        search(&mut records, steps, Instant::now() + FIRST_LOOK)?;
    }
    while let Some(&(steps, _)) =
        open_entries(&records)?.first().filter(|_| Instant::now() < deadline)
    {
        search(&mut records, steps, deadline)?;
    }
    let open = open_entries(&records)?;
    println!(
        "{} entries remain, with {:.1e} plays to rule out",
        open.len(),
        open.iter().fold(0.0, |sum, (_, plays)| sum + plays)
    );
    Ok(())
}

/// The unproven entries in the order to prove them, each with the plays that it must rule out.
fn open_entries(records: &Records) -> Result<Vec<(u64, f64)>, Box<dyn Error>> {
    let open = |steps: u64| records.get(steps).filter(|found| !found.proven);
    let mut entries = Vec::new();
    for steps in 1..=LAST_RECORD {
        // The proof a period later usually settles this one too.
        let waits =
            (SHORT_GAMES + 1..PERIODIC_FROM).contains(&steps) && open(steps + PERIOD).is_some();
        if let Some(found) = open(steps).filter(|_| !waits) {
            entries.push((steps, records.search(steps)?.plays_to_prove(found.turns)));
        }
    }
    entries.sort_by_key(|&(steps, plays)| (steps > SHORT_GAMES, plays as u64));
    Ok(entries)
}
