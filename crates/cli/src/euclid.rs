//! The `euclid` subcommand.

use crate::Failure;
use clap::Args;
use std::io::Read;
use ten_steps_engine::report::Verdict;
use ten_steps_engine::text::{self, MAX_TEXT};

/// A contest's input may be far longer than anything pasted.
const MOST_INPUT_MEGABYTES: usize = 64;

#[derive(Args)]
pub struct EuclidOptions {
    /// Two different positive integers of up to 1,000 digits [default: a pair a line from standard input]
    #[arg(value_names = ["M", "N"], num_args = 1..=2, allow_negative_numbers = true, action = clap::ArgAction::Set)]
    numbers: Option<Vec<String>>,
}

impl EuclidOptions {
    /// A line for each pair: the winner alone, or a JSON object.
    pub fn answer(self, json: bool) -> Result<String, Failure> {
        let line = |pair| {
            let verdict = Verdict::of(&pair);
            Ok::<_, Failure>(
                if json {
                    serde_json::to_string(&verdict)?
                } else {
                    format!("{:?}", verdict.winner)
                } + "\n",
            )
        };
        if let Some(numbers) = self.numbers {
            return line(text::pair(&numbers.join("\t"))?);
        }
        let input = read_input()?.replace("\r\n", "\n");
        let is_blank = |text: &str| {
            text.trim_matches(|c: char| c.is_whitespace() || ",;\u{feff}\u{1a}".contains(c))
                .is_empty()
        };
        let pairs = (1..).zip(input.split(['\n', '\r'])).filter(|(_, text)| !is_blank(text));
        pairs
            .map(|(number, text)| line(text::pair(text).map_err(|error| error.at_line(number))?))
            .collect()
    }
}

fn read_input() -> Result<String, Failure> {
    let (mut bytes, most) = (Vec::new(), MOST_INPUT_MEGABYTES << 20);
    std::io::stdin().take(most as u64 + 1).read_to_end(&mut bytes)?;
    if bytes.len() > most {
        return Err(format!("the input is over the limit of {MOST_INPUT_MEGABYTES} MB").into());
    }
    if bytes.len() <= MAX_TEXT {
        return Ok(text::decode(&bytes)?);
    }
    Ok(String::from_utf8(bytes).map_err(|_| "input of over 1 MB must be UTF-8")?)
}
