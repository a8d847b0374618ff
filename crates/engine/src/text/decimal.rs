//! Long multiplication on strings of digits, for a typed power such as `2^20`.

/// `base` to a power.
pub(super) fn power(base: &str, exponent: u32) -> String {
    if exponent == 0 {
        return "1".to_owned();
    }
    let half = power(base, exponent / 2);
    let square = product(&half, &half);
    if exponent.is_multiple_of(2) { square } else { product(&square, base) }
}

/// The length of a number in binary.
pub(super) fn bits(digits: &str) -> u64 {
    let (mut rest, mut bits) = (digits.trim_start_matches('0').to_owned(), 0);
    while !rest.is_empty() {
        // Half is five times as much without the last digit.
        rest = product(&rest, "5");
        rest.pop();
        bits += 1;
    }
    bits
}

/// Has no leading zeros, so zero is empty.
fn product(left: &str, right: &str) -> String {
    let mut places = vec![0; left.len() + right.len()];
    for (shift, factor) in right.bytes().enumerate().rev() {
        let mut carry = 0;
        for (place, digit) in left.bytes().enumerate().rev() {
            let sum = places[shift + place + 1] + (factor - b'0') * (digit - b'0') + carry;
            (carry, places[shift + place + 1]) = (sum / 10, sum % 10);
        }
        places[shift] = carry;
    }
    places.iter().skip_while(|&&digit| digit == 0).map(|digit| char::from(b'0' + digit)).collect()
}
