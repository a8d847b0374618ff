//! Numbers, tables and boards for a terminal.

use std::fmt::Display;
pub use ten_steps_engine::error::grouped;
use ten_steps_engine::network::spelled;
use ten_steps_engine::report::Counts;

/// `1 click`, `1,000 clicks`.
pub fn counted(number: &impl Display, noun: &str) -> String {
    let number = grouped(number);
    format!("{number} {noun}{}", if number == "1" { "" } else { "s" })
}

/// Indented rows, each column aligned to the right.
pub fn grid<T: Display>(rows: &[Vec<T>]) -> String {
    let cells: Vec<Vec<String>> =
        rows.iter().map(|row| row.iter().map(T::to_string).collect()).collect();
    let width =
        |column: usize| cells.iter().map(|row| row[column].chars().count()).max().unwrap_or(0);
    let widths: Vec<usize> = (0..cells.first().map_or(0, Vec::len)).map(width).collect();
    let line = |row: &Vec<String>| {
        row.iter()
            .zip(&widths)
            .map(|(cell, &width)| format!("  {cell:>width$}"))
            .collect::<String>()
            + "\n"
    };
    cells.iter().map(line).collect()
}

/// The same under a line of headings.
pub fn headed<const N: usize>(
    headings: [&str; N],
    rows: impl Iterator<Item = [String; N]>,
) -> String {
    let lines = [headings.map(String::from)].into_iter().chain(rows);
    grid(&lines.map(Vec::from).collect::<Vec<_>>())
}

/// A board's table as a grid, and a graph's as `a=1 b=0`, which `--chips` reads back.
pub fn table<T: Display>(counts: &Counts<T>) -> String {
    match counts {
        Counts::Rows(rows) => grid(rows),
        Counts::Named(entries) => {
            let entries = entries.iter().map(|(name, value)| format!("{}={value}", spelled(name)));
            format!("  {}\n", entries.collect::<Vec<_>>().join(" "))
        }
    }
}

/// A board as arrows.
pub fn arrows(board: &str) -> String {
    let arrow = |letter| ['↑', '→', '↓', '←']["URDL".find(letter).unwrap_or(0)];
    grid(&board.split('/').map(|row| row.chars().map(arrow).collect()).collect::<Vec<_>>())
}

/// `(4, 16, 48)`.
pub fn tuple(values: &[String]) -> String {
    format!("({})", values.join(", "))
}

/// Titled blocks with a blank line before each.
pub fn sections<const N: usize>(blocks: [(&str, String); N]) -> String {
    blocks.iter().map(|(title, block)| format!("\n{title}\n{block}")).collect()
}
