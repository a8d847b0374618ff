//! Times one large sandpile, in milliseconds: `pile_times identity|pile SIZE fast|plain`.

#[path = "../tests/engine/plain_toppling.rs"]
mod plain_toppling;

use plain_toppling::topple_plainly;
use std::time::Instant;
use ten_steps_engine::piles::{Computation, Limits};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [kind, size, method] = &arguments[..] else {
        return Err("give a kind, a size and a method".into());
    };
    let recipe =
        if kind == "pile" { Limits::COMMAND.pile(size) } else { Limits::COMMAND.identity(size) }?;
    let began = Instant::now();
    std::hint::black_box(if method == "plain" {
        topple_plainly(recipe)
    } else {
        Computation::new(recipe)?.finish()
    });
    println!("{}", began.elapsed().as_secs_f64() * 1000.0);
    Ok(())
}
