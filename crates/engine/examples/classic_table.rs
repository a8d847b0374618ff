//! Prints the classic game's table. `cargo xtask table` saves it as `data/classic.txt`.

fn main() {
    print!("{}", ten_steps_engine::game::ClassicTable::generate().to_text());
}
