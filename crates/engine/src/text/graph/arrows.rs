//! Lines such as `a -> b 2` and `sink d`.

use super::draft::Draft;
use super::uncommented;
use crate::text::cells;
use crate::text::names::{self, masked};
use crate::{ErrorKind, Result};

/// Each arrow, and whether it leads forwards and backwards. Longer ones come first.
const ARROWS: [(&str, bool, bool); 11] = [
    ("<-->", true, true),
    ("<->", true, true),
    ("-->", true, false),
    ("->", true, false),
    ("<-", false, true),
    ("--", true, true),
    ("——", true, true),
    ("—", true, true),
    ("↔", true, true),
    ("→", true, false),
    ("←", false, true),
];

fn has_arrow(text: &str) -> bool {
    ARROWS.iter().any(|arrow| text.contains(arrow.0))
}

/// Whether any line has an arrow. The rule under a Markdown table's header is none.
pub(super) fn appear_in(text: &str) -> bool {
    text.split('\n').any(|line| {
        has_arrow(line)
            && !cells::is_rule(line)
            && (has_arrow(&masked(line))
                || statements(line).iter().any(|part| names::is_one_cell(part)))
    })
}

/// Reads text without comments.
pub(super) fn read(text: &str, draft: &mut Draft) -> Result<()> {
    for (number, line) in (1..).zip(text.split('\n')) {
        let mut read_part =
            |part: &str| match names::unquoted(part).filter(|_| names::is_one_cell(part)) {
                Some(cell) => statements(uncommented(&cell))
                    .iter()
                    .try_for_each(|part| statement(part, draft)),
                None => statement(part, draft),
            };
        statements(line)
            .into_iter()
            .try_for_each(&mut read_part)
            .map_err(|error| error.at_line(number))?;
    }
    Ok(())
}

/// Splits at semicolons and commas, but not within a multiplicity such as 1,000.
fn statements(line: &str) -> Vec<&str> {
    let mask = masked(line);
    let is_group = |after: &str| {
        after.bytes().take_while(u8::is_ascii_digit).count() == 3
            && after[3..].trim_start().chars().next().is_none_or(|c| ",;\")".contains(c))
    };
    let ends = mask
        .match_indices([';', ','])
        .filter(|&(at, mark)| mark == ";" || !is_group(&mask[at + 1..]))
        .map(|(at, _)| at);
    let mut start = 0;
    ends.chain([line.len()])
        .map(|end| line[std::mem::replace(&mut start, end + 1)..end].trim())
        .map(|part| part.trim_end_matches('.').trim())
        .filter(|part| !part.is_empty())
        .collect()
}

/// The vertex that a statement such as `sink d` names.
pub(super) fn sink_in(statement: &str) -> Option<&str> {
    let (word, rest) = statement.split_once([' ', '\t', ':', '='])?;
    let name = rest.trim().trim_start_matches([':', '=']).trim();
    ((word.eq_ignore_ascii_case("sink") || word == "汇点") && !name.is_empty()).then_some(name)
}

/// `sink d`, or vertices joined by arrows with perhaps a multiplicity at the end.
fn statement(text: &str, draft: &mut Draft) -> Result<()> {
    let unreadable = || ErrorKind::BadEdge.with(&[&text]);
    let mask = masked(text);
    let (mut places, mut arrows, mut start) = (Vec::new(), Vec::new(), 0);
    let next_arrow = |from: usize| {
        mask[from..]
            .match_indices(|c: char| !c.is_ascii_alphanumeric())
            .map(|(at, _)| from + at)
            .find_map(|at| Some((at, ARROWS.iter().find(|arrow| mask[at..].starts_with(arrow.0))?)))
    };
    while let Some((at, &(symbol, forwards, backwards))) = next_arrow(start) {
        places.push(start..at);
        arrows.push((forwards, backwards));
        start = mask.len() - mask[at + symbol.len()..].trim_start().len();
    }
    if arrows.is_empty() {
        return sink_in(text)
            .map(|name| draft.sinks.extend([name.to_owned()]))
            .ok_or_else(unreadable);
    }
    let end = mask[start..].find([' ', '\t', ':', '*', '×', '=']).map(|at| start + at);
    places.push(start..end.unwrap_or(text.len()));
    let multiplicity = end.map_or("1", |end| {
        text[end..]
            .trim_start_matches([' ', '\t', ':', '=', 'x', 'X', '*', '×', '(', '['])
            .trim_end_matches([')', ']'])
    });
    if places.iter().map(|place| mask[place.clone()].trim()).any(|name| {
        name.is_empty()
            || name.contains(char::is_whitespace)
            || name.starts_with(['-', '>', '"'])
            || name.ends_with(['-', '<', '"'])
    }) {
        return Err(unreadable());
    }
    let names: Vec<String> = places.into_iter().map(|place| names::name(&text[place])).collect();
    for (pair, (forwards, backwards)) in names.windows(2).zip(arrows) {
        let (from, to) = if forwards { (&pair[0], &pair[1]) } else { (&pair[1], &pair[0]) };
        draft.edge(from, to, multiplicity, forwards && backwards)?;
    }
    Ok(())
}
