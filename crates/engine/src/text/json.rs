//! JSON, and the Python literals that SageMath prints, which no JSON library reads.

use super::Scanner;
use crate::{ErrorKind, Result};

pub(super) const MAX_DEPTH: usize = 32;

/// A value whose strings and numbers are still text.
#[derive(Clone, Debug)]
pub(crate) enum Value {
    Atom(String),
    List(Vec<Value>),
    Map(Vec<(String, Value)>),
}

impl Value {
    pub(crate) fn atom(&self) -> Result<&str> {
        match self {
            Self::Atom(text) => Ok(text),
            _ => Err(self.instead_of("0, 1, 2…")),
        }
    }

    pub(super) fn list(&self) -> Result<&[Value]> {
        match self {
            Self::List(items) => Ok(items),
            _ => Err(self.instead_of("[…]")),
        }
    }

    pub(super) fn atoms(&self) -> Result<Vec<String>> {
        self.list()?.iter().map(|item| item.atom().map(str::to_owned)).collect()
    }

    /// A vertex's name: an atom, or a tuple with Python's spacing.
    pub(super) fn name(&self) -> Result<String> {
        let Self::List(items) = self else { return self.atom().map(str::to_owned) };
        let parts: Vec<String> = items.iter().map(Self::name).collect::<Result<_>>()?;
        Ok(format!("({})", parts.join(", ")))
    }

    /// In a map, the value of the first of these keys that it has.
    pub(super) fn get(&self, keys: &[&str]) -> Option<&Value> {
        let Self::Map(entries) = self else { return None };
        keys.iter().find_map(|key| Some(&entries.iter().find(|entry| entry.0 == *key)?.1))
    }

    fn instead_of(&self, wanted: &str) -> crate::Error {
        let found = match self {
            Self::Atom(text) => text,
            Self::List(_) => "[…]",
            Self::Map(_) => "{…}",
        };
        ErrorKind::Syntax.with(&[&wanted, &found])
    }
}

/// Reads normalised text that is one value.
pub(crate) fn parse(text: &str) -> Result<Value> {
    let mut scanner = Scanner::new(text);
    let parsed = value(&mut scanner, 0)?;
    scanner.end().map(|()| parsed)
}

fn value(scanner: &mut Scanner, depth: usize) -> Result<Value> {
    let Some(opening) = scanner.eat("[({") else { return atom(scanner).map(Value::Atom) };
    if depth == MAX_DEPTH {
        return Err(ErrorKind::TooDeep.into());
    }
    let closing = match opening {
        '[' => "]",
        '(' => ")",
        _ => "}",
    };
    let (mut items, mut entries) = (Vec::new(), Vec::new());
    while scanner.eat(closing).is_none() {
        if opening == '{' {
            let key = value(scanner, depth + 1)?.name()?;
            scanner.eat(":").ok_or_else(|| scanner.expected("“:”"))?;
            entries.push((key, value(scanner, depth + 1)?));
        } else {
            items.push(value(scanner, depth + 1)?);
        }
        if scanner.eat(",").is_none() {
            scanner.eat(closing).ok_or_else(|| scanner.expected(&format!("“,” / “{closing}”")))?;
            break;
        }
    }
    Ok(if opening == '{' { Value::Map(entries) } else { Value::List(items) })
}

fn atom(scanner: &mut Scanner) -> Result<String> {
    let Some(quote) = scanner.eat("\"'") else {
        scanner.take_while(char::is_whitespace);
        let bare = scanner.take_while(|c| {
            !c.is_whitespace() && !matches!(c, ',' | ':' | '[' | ']' | '(' | ')' | '{' | '}')
        });
        return if bare.is_empty() {
            Err(scanner.expected("0, 1, 2…"))
        } else {
            Ok(bare.to_owned())
        };
    };
    let mut units: Vec<u16> = Vec::new();
    let mut characters = scanner.rest.chars();
    while let Some(c) = characters.next() {
        let c = match c {
            _ if c == quote => {
                scanner.rest = characters.as_str();
                // Python escapes every full-width character, and that must not change a name.
                return super::normalise(&String::from_utf16_lossy(&units));
            }
            '\\' => match characters.next() {
                Some('u') => {
                    let hex: String = characters.by_ref().take(4).collect();
                    units.push(
                        u16::from_str_radix(&hex, 16).map_err(|_| scanner.expected("\\u0000"))?,
                    );
                    continue;
                }
                Some('n') => '\n',
                Some('t') => '\t',
                other => other.unwrap_or('\\'),
            },
            other => other,
        };
        units.extend_from_slice(c.encode_utf16(&mut [0; 2]));
    }
    Err(ErrorKind::EndsEarly.with(&[&quote]))
}
