//! Chips on a graph's vertices, and plain lists of numbers.

use super::json::{self, Value};
use super::names::{self, masked};
use super::number::listed;
use super::{Scanner, integer, normalise};
use crate::graph::NamedGraph;
use crate::{BigInt, ErrorKind, Result};

const SEPARATORS: [char; 5] = [' ', '\t', '\n', ',', ';'];

fn words(list: &str) -> Vec<&str> {
    let inner = list.trim().trim_start_matches(['(', '[']).trim_end_matches([')', ']']);
    inner.split([',', ';', ' ', '\t', '\n', '"']).filter(|word| !word.is_empty()).collect()
}

/// Reads vertex names split by commas or spaces, which may be quoted or be tuples.
pub fn vertices(text: &str, graph: &NamedGraph) -> Result<Vec<usize>> {
    let plain = normalise(text)?;
    let plain = plain.trim();
    let find = |name: &str| {
        names::find(&graph.names, name).ok_or_else(|| ErrorKind::NoSuchVertex.with(&[&name]))
    };
    let find_all = |typed: Vec<&str>| -> Result<Vec<usize>> {
        typed.into_iter().filter(|name| !name.is_empty()).map(find).collect()
    };
    let from_json = || json::parse(plain)?.list()?.iter().map(|item| find(&item.name()?)).collect();
    let parted = find_all(names::split(plain, &SEPARATORS));
    let bare = find_all(words(plain));
    let blamed = if plain.starts_with('[') { bare.clone() } else { parted.clone() };
    parted.or(find(plain).map(|only| vec![only])).or(from_json()).or(bare).or(blamed)
}

/// Reads `length` whole numbers split by commas or spaces, with or without brackets.
pub fn integers(text: &str, length: usize) -> Result<Vec<BigInt>> {
    let plain = normalise(text)?;
    let (grouped, split) = (listed(&plain), words(&plain));
    // The length decides whether 1,200 is one number or two.
    let is_split =
        split.len() == length && !split.iter().any(|word| word.len() == 3 && word.starts_with('0'));
    let words = if is_split { split } else { grouped };
    if words.len() != length {
        return Err(ErrorKind::WrongLength.with(&[&words.len(), &length]));
    }
    words.into_iter().map(integer).collect()
}

/// Reads `a=100 b=50`, `{"a": 100}`, or one number for each vertex in order of name.
pub fn chips(text: &str, graph: &NamedGraph) -> Result<Vec<BigInt>> {
    let plain = normalise(text)?;
    let plain = plain.trim();
    let pairs = if plain.starts_with('{') {
        let Value::Map(entries) = json::parse(plain)? else {
            return Err(ErrorKind::BadChips.with(&[&plain]));
        };
        entries
            .iter()
            .map(|(name, count)| Ok((name.clone(), count.atom()?.to_owned())))
            .collect::<Result<_>>()?
    } else if plain.is_empty() || plain.contains(['=', ':']) {
        assignments(plain)?
    } else if plain.contains(|c: char| c.is_alphabetic() && c != 'e')
        || !graph.names.iter().all(|name| name.is_ascii())
    {
        // Nobody could guess the order of names such as 甲, 乙 and 丙.
        return Err(ErrorKind::BadChips.with(&[&plain]));
    } else {
        return integers(plain, graph.names.len());
    };
    let mut chips = vec![None; graph.names.len()];
    for (name, count) in pairs {
        let count = integer(&count)?;
        match names::find(&graph.names, &name) {
            Some(vertex) if chips[vertex].is_some() => return Err(ErrorKind::Twice.with(&[&name])),
            Some(vertex) => chips[vertex] = Some(count),
            None if names::find(graph.sink.as_slice(), &name).is_none() => {
                return Err(ErrorKind::NoSuchVertex.with(&[&name]));
            }
            None if count != BigInt::ZERO => return Err(ErrorKind::ChipsOnSink.with(&[&name])),
            None => {}
        }
    }
    Ok(chips.into_iter().map(Option::unwrap_or_default).collect())
}

/// Between two signs stand a count and then the next name, so counts may be grouped: `a=1,000, b=2`.
fn assignments(text: &str) -> Result<Vec<(String, String)>> {
    let sign = if masked(text).contains('=') { '=' } else { ':' };
    let parts: Vec<&str> =
        names::split(text, &[sign]).into_iter().map(|part| part.trim_matches(SEPARATORS)).collect();
    if parts.len() == 1 && !text.is_empty() {
        return Err(ErrorKind::BadChips.with(&[&text]));
    }
    let mut pairs = Vec::new();
    let mut name = parts[0];
    for (index, part) in parts.iter().enumerate().skip(1) {
        let split = if index + 1 == parts.len() {
            Some((*part, ""))
        } else {
            masked(part).rfind(SEPARATORS).map(|at| (&part[..at], &part[at + 1..]))
        };
        let (count, next) =
            split.ok_or_else(|| ErrorKind::BadChips.with(&[&Scanner::new(part).upcoming()]))?;
        pairs.push((name.to_owned(), count.trim_matches(SEPARATORS).to_owned()));
        name = next;
    }
    Ok(pairs)
}
