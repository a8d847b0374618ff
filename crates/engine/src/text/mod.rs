//! The one parser behind the command, attributes, links and paste boxes.
//!
//! An ordinary variation gives the same result as the clean form. An ambiguous one is an error
//! that names the cause and the place.

mod board;
mod cells;
mod chips;
mod clicks;
mod data_frame;
mod date;
mod euclid;
mod graph;
pub(crate) mod json;
pub(crate) mod names;
mod number;
mod setup;
mod table;

pub(crate) use board::sides;
pub use board::{board, size};
pub use chips::{chips, integers, vertices};
pub use clicks::clicks;
pub use date::date;
pub use euclid::{euclid_game, pair, range, two_numbers};
pub use graph::{GraphOptions, graph_format, read_graph};
pub use number::{integer, number_in};
pub use setup::SetupText;
pub use table::{Table, table};

use crate::{ErrorKind, Result};

/// The longest text that is read, in bytes.
pub const MAX_TEXT: usize = 1 << 20;

/// Reads a file's bytes as UTF-8, or as the UTF-16 that a byte order mark announces.
pub fn decode(bytes: &[u8]) -> Result<String> {
    let kinds: [(&[u8], &str); 6] = [
        (b"PK\x03\x04", "Excel / ZIP"),
        (b"\xd0\xcf\x11\xe0", "Excel"),
        (b"%PDF-", "PDF"),
        (b"\x89PNG", "PNG"),
        (b"\xff\xd8\xff", "JPEG"),
        (b"\x1f\x8b", "gzip"),
    ];
    if let Some((_, kind)) = kinds.iter().find(|(opening, _)| bytes.starts_with(opening)) {
        return Err(ErrorKind::NotTextFile.with(&[kind]));
    }
    if bytes.len() > MAX_TEXT {
        return Err(ErrorKind::TextTooLong.into());
    }
    let (text, _, is_malformed) = encoding_rs::UTF_8.decode(bytes);
    if is_malformed || text.contains('\0') {
        return Err(ErrorKind::Encoding.into());
    }
    Ok(text.into_owned())
}

/// A keyword in lower case, whatever case and width it was typed in.
pub(crate) fn word(text: &str) -> Result<String> {
    Ok(normalise(text)?.trim().to_ascii_lowercase())
}

/// Undoes what keyboards, word processors and operating systems do to plain text.
fn normalise(text: &str) -> Result<String> {
    if text.len() > MAX_TEXT {
        return Err(ErrorKind::TextTooLong.into());
    }
    let mut plain = String::with_capacity(text.len());
    let mut characters = text.chars().peekable();
    while let Some(c) = characters.next() {
        plain.push(match c {
            '\r' if characters.peek() == Some(&'\n') => continue,
            '\u{feff}'
            | '\u{200b}'..='\u{200f}'
            | '\u{2060}'
            | '\u{fe0e}'
            | '\u{fe0f}'
            | '\u{1a}' => continue,
            '\r' | '\u{85}' | '\u{2028}' | '\u{2029}' => '\n',
            '\u{a0}' | '\u{2000}'..='\u{200a}' | '\u{202f}' | '\u{3000}' => ' ',
            '\u{ff01}'..='\u{ff5e}' => char::from((c as u32 - 0xfee0) as u8),
            '、' => ',',
            '。' => '.',
            '【' => '[',
            '】' => ']',
            '《' => '<',
            '》' => '>',
            '−' | '–' | '‐' | '‑' => '-',
            '✕' | '✖' => '×',
            other => other,
        });
    }
    let mut straight = String::with_capacity(plain.len());
    for line in plain.split_inclusive('\n') {
        // A copy from a chat or a README often brings its code fence along.
        let line = if line.starts_with("```") { "\n" } else { line };
        // Between straight quotes, curly ones are text.
        let mut open = None;
        let (mut rest, mut before) = (line.chars(), '\n');
        while let Some(c) = rest.next() {
            let is_escaped = std::mem::replace(&mut before, c) == '\\';
            if open == Some(c) && !is_escaped {
                open = None;
            } else if open.is_none() && matches!(c, '"' | '\'') && rest.clone().any(|it| it == c) {
                open = Some(c);
            }
            straight.push(if open == Some(straightened(c)) { c } else { straightened(c) });
        }
    }
    Ok(straight)
}

fn straightened(c: char) -> char {
    match c {
        '“' | '”' => '"',
        '‘' | '’' => '\'',
        other => other,
    }
}

/// A place in normalised text.
#[derive(Clone, Copy)]
struct Scanner<'a> {
    text: &'a str,
    rest: &'a str,
}

impl<'a> Scanner<'a> {
    fn new(text: &'a str) -> Self {
        Self { text, rest: text }
    }

    fn take_while(&mut self, wanted: fn(char) -> bool) -> &'a str {
        // Indexing a string would bring in the tables that its panic message needs.
        let end = self.rest.find(|c| !wanted(c));
        let split = end.and_then(|end| self.rest.split_at_checked(end));
        let (taken, rest) = split.unwrap_or((self.rest, ""));
        self.rest = rest;
        taken
    }

    /// Takes the next character past white space if it is one of these, and otherwise nothing.
    fn eat(&mut self, any_of: &str) -> Option<char> {
        let mut ahead = self.rest.trim_start().chars();
        let found = ahead.next().filter(|&c| any_of.chars().any(|wanted| wanted == c))?;
        self.rest = ahead.as_str();
        Some(found)
    }

    fn at_end(&self) -> bool {
        self.rest.trim_start().is_empty()
    }

    /// Refuses whatever is left.
    fn end(&self) -> Result<()> {
        let trailing = || self.locate(ErrorKind::Trailing.with(&[&self.upcoming()]));
        self.at_end().then_some(()).ok_or_else(trailing)
    }

    /// The next few characters, to quote in a message.
    fn upcoming(&self) -> String {
        self.rest.trim_start().chars().take_while(|&c| c != '\n').take(16).collect()
    }

    /// Adds the line to an error, if the text has several.
    fn locate(&self, error: crate::Error) -> crate::Error {
        let before = self.text.bytes().take(self.text.len() - self.rest.trim_start().len());
        let line = before.filter(|&byte| byte == b'\n').count() + 1;
        if self.text.trim().contains('\n') { error.at_line(line) } else { error }
    }

    fn expected(&self, what: &str) -> crate::Error {
        if self.at_end() {
            return ErrorKind::EndsEarly.with(&[&what]);
        }
        self.locate(ErrorKind::Syntax.with(&[&what, &self.upcoming()]))
    }
}
