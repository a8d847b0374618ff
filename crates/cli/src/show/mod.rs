//! Each report as people read it.

mod elements;
mod groups;
mod plays;
mod reading;

use crate::layout::counted;

/// A report in lines of text.
pub trait Show {
    fn show(&self) -> String;
}

fn listed<T>(items: &[T], noun: &str, show: impl Fn(&T) -> String) -> String {
    format!(
        "{}\n{}",
        counted(&items.len(), noun),
        items.iter().map(|item| format!("\n{}", show(item))).collect::<String>()
    )
}
