//! The words and marks of Graphviz's DOT.

use crate::text::Scanner;
use crate::{ErrorKind, Result};

/// A place in DOT text, always past any space and comments.
#[derive(Clone, Copy)]
pub(super) struct Tokens<'a>(pub(super) Scanner<'a>);

impl<'a> Tokens<'a> {
    pub(super) fn new(text: &'a str) -> Self {
        let mut tokens = Self(Scanner::new(text));
        tokens.advance(0);
        tokens
    }

    fn advance(&mut self, length: usize) {
        let mut rest = self.0.rest[length..].trim_start();
        while let Some((opener, closer)) = [("//", "\n"), ("#", "\n"), ("/*", "*/")]
            .into_iter()
            .find(|(opener, _)| rest.starts_with(opener))
        {
            rest =
                rest[opener.len()..].split_once(closer).map_or("", |(_, rest)| rest.trim_start());
        }
        self.0.rest = rest;
    }

    /// Takes a mark if it comes next.
    pub(super) fn mark(&mut self, mark: &str) -> bool {
        let is_next = self.0.rest.starts_with(mark);
        if is_next {
            self.advance(mark.len());
        }
        is_next
    }

    /// Takes a keyword, in any case, if it comes next.
    pub(super) fn keyword(&mut self, keyword: &str) -> bool {
        self.word().eq_ignore_ascii_case(keyword) && {
            self.advance(keyword.len());
            true
        }
    }

    /// Takes an edge's mark, and says whether it leads both ways. A Chinese keyboard makes dashes long.
    pub(super) fn edge_mark(&mut self) -> Option<bool> {
        [("->", false), ("→", false), ("--", true), ("——", true), ("—", true)]
            .into_iter()
            .find_map(|(mark, two_way)| self.mark(mark).then_some(two_way))
    }

    fn word(&self) -> &'a str {
        let rest = self.0.rest;
        let sign = usize::from(rest.starts_with('-'));
        let is_letter = |c: char| {
            c.is_ascii_alphanumeric()
                || matches!(c, '_' | '.')
                || !(c.is_ascii() || c.is_whitespace() || matches!(c, '—' | '→'))
        };
        let length = rest[sign..].find(|c| !is_letter(c)).unwrap_or(rest.len() - sign);
        if length == 0 { "" } else { &rest[..sign + length] }
    }

    /// A word, a number, quoted strings joined by `+`, or HTML in angle brackets.
    pub(super) fn id(&mut self) -> Result<String> {
        let rest = self.0.rest;
        if rest.starts_with('"') {
            let mut joined = self.quoted()?;
            while self.mark("+") {
                joined += &self.quoted()?;
            }
            return Ok(joined);
        }
        if rest.starts_with('<') {
            let mut depth = 0;
            let end = rest.find(|c| {
                depth += i32::from(c == '<') - i32::from(c == '>');
                depth == 0
            });
            let end = end.ok_or_else(|| ErrorKind::EndsEarly.with(&[&"“>”"]))?;
            self.advance(end + 1);
            return Ok(rest[1..end].to_owned());
        }
        let word = self.word();
        if word.is_empty() {
            return Err(self.0.expected("a, b, c…"));
        }
        self.advance(word.len());
        Ok(word.to_owned())
    }

    fn quoted(&mut self) -> Result<String> {
        let inside = self.0.rest.strip_prefix('"').ok_or_else(|| self.0.expected("“\"”"))?;
        let mut is_escaped = false;
        let end = inside.find(|c| {
            let closes = c == '"' && !is_escaped;
            is_escaped = c == '\\' && !is_escaped;
            closes
        });
        let end = end.ok_or_else(|| ErrorKind::EndsEarly.with(&[&"“\"”"]))?;
        self.advance(end + 2);
        Ok(inside[..end].replace("\\\n", "").replace("\\\"", "\""))
    }
}
