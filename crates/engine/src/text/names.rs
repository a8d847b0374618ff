//! Vertex names, which may be quoted or be tuples, and so hold the marks that part other things.

use super::json;

/// A line with everything in quotes, parentheses or braces blanked out byte for byte, so that a
/// mark found in it is at the same place in the line.
pub(crate) fn masked(line: &str) -> String {
    const OPENERS: &[u8] = b"\"'({";
    let mut bytes = line.as_bytes().to_vec();
    // Seeking again what is known not to close would take quadratic time.
    let mut never_closes = [false; OPENERS.len()];
    let mut at = 0;
    while at < bytes.len() {
        // The prime in a' opens nothing.
        let is_prime = bytes[at] == b'\'' && at > 0 && !b" \t,;:=[>-".contains(&bytes[at - 1]);
        let kind = OPENERS.iter().position(|&opener| opener == bytes[at]);
        if let Some(kind) = kind.filter(|&kind| !never_closes[kind] && !is_prime) {
            match span(&bytes[at..]) {
                Some(length) => {
                    bytes[at..at + length].fill(b'_');
                    at += length - 1;
                }
                None => never_closes[kind] = true,
            }
        }
        at += 1;
    }
    String::from_utf8_lossy(&bytes).into_owned()
}

/// The length of what the first byte opens.
fn span(bytes: &[u8]) -> Option<usize> {
    let closer = match bytes[0] {
        b'(' => b')',
        b'{' => b'}',
        quote => quote,
    };
    let mut depth = 1;
    for (at, &byte) in bytes.iter().enumerate().skip(1) {
        depth += if byte == closer { -1 } else { i32::from(byte == bytes[0]) };
        if depth == 0 {
            return Some(at + 1);
        }
    }
    None
}

/// Splits at ASCII marks that stand outside names.
pub(super) fn split<'a>(line: &'a str, marks: &[char]) -> Vec<&'a str> {
    let mut start = 0;
    let part = |masked: &str| {
        start += masked.len() + 1;
        &line[start - masked.len() - 1..start - 1]
    };
    masked(line).split(marks).map(part).collect()
}

/// Whether a line is one cell in quotes, as a spreadsheet saves a whole statement.
pub(super) fn is_one_cell(line: &str) -> bool {
    let cell = line.trim_matches([',', ';', '\t', ' ']);
    cell.starts_with('"') && masked(cell).bytes().all(|byte| byte == b'_')
}

/// A name in one Unicode form, NFC, and with straight quotes.
pub(super) fn composed(name: &str) -> String {
    // Browsers have the tables already.
    #[cfg(target_family = "wasm")]
    let name = String::from(js_sys::JsString::from(name).normalize("NFC"));
    #[cfg(not(target_family = "wasm"))]
    let name: String = unicode_normalization::UnicodeNormalization::nfc(name).collect();
    name.chars().map(super::straightened).collect()
}

/// What stands between a pair of quotes, where a doubled quote is one.
pub(super) fn unquoted(typed: &str) -> Option<String> {
    ["\"", "'"].into_iter().find_map(|quote| {
        let inside = typed.strip_prefix(quote)?.strip_suffix(quote)?;
        Some(inside.replace(&quote.repeat(2), quote))
    })
}

/// A name without its quotes, or a tuple with Python's spacing.
pub(super) fn name(typed: &str) -> String {
    let typed = typed.trim();
    let tuple = || json::parse(typed).and_then(|tuple| tuple.name()).ok();
    unquoted(typed)
        .or_else(|| if typed.starts_with('(') && typed.contains(',') { tuple() } else { None })
        .unwrap_or_else(|| typed.to_owned())
}

/// Finds a name as it is, or however its quotes and a tuple's spaces were typed.
pub(super) fn find(names: &[String], typed: &str) -> Option<usize> {
    let skeleton = |name: &str| {
        let kept = name.chars().filter(|c| !" '\"".contains(*c));
        kept.collect::<String>().replace('[', "(").replace(']', ")")
    };
    let exactly = |wanted: &str| names.iter().position(|known| known == wanted);
    exactly(typed).or_else(|| exactly(&composed(&name(typed)))).or_else(|| {
        let wanted = Some(skeleton(typed)).filter(|wanted| wanted.starts_with('('))?;
        names.iter().position(|known| skeleton(known) == wanted)
    })
}
