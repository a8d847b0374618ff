//! Everything that can go wrong, as a code and details until it is put into words.

mod messages;
mod readings;

pub use messages::{ErrorKind, Messages};

use crate::reading::Reading;
use messages::LANGUAGES;
use std::fmt::{self, Display};

/// The result of anything that takes unchecked input.
pub type Result<T> = std::result::Result<T, Error>;

impl ErrorKind {
    /// An error of this kind with the details that its message quotes.
    pub fn with(self, details: &[&dyn Display]) -> Error {
        let details = details.iter().map(|detail| excerpt(&detail.to_string())).collect();
        Error(Box::new(Report { kind: self, details, field: None, line: None, choices: None }))
    }
}

/// Digits in groups of three, as a message quotes them.
pub fn grouped(number: &impl Display) -> String {
    let digits = number.to_string();
    let comma_before = |index: usize| index > 0 && (digits.len() - index).is_multiple_of(3);
    digits
        .char_indices()
        .flat_map(|(index, digit)| comma_before(index).then_some(',').into_iter().chain([digit]))
        .collect()
}

/// Keeps a message to one short line whatever the user typed.
fn excerpt(text: &str) -> String {
    const LONGEST: usize = 80;
    let mut short: String =
        text.chars().take(LONGEST).map(|c| if c.is_control() { ' ' } else { c }).collect();
    if text.chars().nth(LONGEST).is_some() {
        short.push('…');
    }
    short
}

/// A refusal that names its cause and, where there is one, its place.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error(Box<Report>);

#[derive(Clone, Debug, PartialEq, Eq)]
struct Report {
    kind: ErrorKind,
    details: Vec<String>,
    field: Option<&'static str>,
    line: Option<usize>,
    choices: Option<readings::Choices>,
}

impl Error {
    /// The cause.
    pub fn kind(&self) -> ErrorKind {
        self.0.kind
    }

    /// The name of the cause, for programs.
    pub fn code(&self) -> &'static str {
        Messages::ALL.code(self.0.kind).unwrap_or_default()
    }

    /// What the message quotes.
    pub fn details(&self) -> &[String] {
        &self.0.details
    }

    /// The option or argument that it is about.
    pub fn field(&self) -> Option<&'static str> {
        self.0.field
    }

    /// The line that it is about, counted from 1.
    pub fn line(&self) -> Option<usize> {
        self.0.line
    }

    /// Each reading of a text that has several, the likeliest first.
    pub fn readings(&self) -> &[Reading] {
        self.0.choices.as_ref().map_or(&[], |choices| &choices.readings)
    }

    /// Names the line, counted from 1, unless one is named already.
    #[must_use]
    pub fn at_line(mut self, line: usize) -> Self {
        self.0.line.get_or_insert(line);
        self
    }

    /// Names the option or argument, unless one is named already.
    #[must_use]
    pub fn in_field(mut self, field: &'static str) -> Self {
        self.0.field.get_or_insert(field);
        self
    }

    /// The message in Simplified Chinese. [`Display`] gives the English one.
    pub fn chinese(&self) -> String {
        self.message("zh")
    }

    /// The message with its field and line, in a language such as `zh`, or else in English.
    pub fn message(&self, language: &str) -> String {
        Messages::ALL.message(self, language)
    }
}

impl Messages {
    /// [`Error::code`], if these messages have it.
    pub fn code(self, kind: ErrorKind) -> Option<&'static str> {
        self.0.iter().copied().flatten().nth(kind as usize).map(|message| message.code)
    }

    /// See [`Error::message`].
    pub fn message(self, error: &Error, language: &str) -> String {
        let (colon, code) = (LANGUAGES[column(language)].colon, self.code(error.kind()));
        let mut message: String = error.0.field.iter().flat_map(|field| [*field, colon]).collect();
        message.extend(
            code.and_then(|code| self.explain(code, error.details(), error.line(), language)),
        );
        message.extend(error.0.choices.iter().map(|choices| &*choices.words[column(language)]));
        message
    }

    /// [`Error::message`] from an error's parts, without the field and any readings. `None` for an unknown code.
    pub fn explain(
        self,
        code: &str,
        details: &[String],
        line: Option<usize>,
        language: &str,
    ) -> Option<String> {
        let found = self.0.iter().copied().flatten().find(|message| message.code == code)?;
        let column = column(language);
        let place = line.map(|line| {
            fill(LANGUAGES[column].line, &[line.to_string()]) + LANGUAGES[column].colon
        });
        Some(place.unwrap_or_default() + &fill(found.templates[column], details))
    }
}

/// A language's place among each message's templates.
fn column(language: &str) -> usize {
    LANGUAGES.iter().position(|known| known.tag == language).unwrap_or(0)
}

/// `{0}` is a detail, and `{s}` makes a noun plural unless the detail before it is 1.
fn fill(template: &str, details: &[String]) -> String {
    let (mut filled, mut rest, mut detail) = (String::new(), template.chars(), "");
    while let Some(c) = rest.next() {
        if c != '{' {
            filled.push(c);
            continue;
        }
        if let Some(index) = rest.next().and_then(|digit| digit.to_digit(10)) {
            detail = details.get(index as usize).map_or("", String::as_str);
            filled += detail;
        } else if detail != "1" {
            filled.push('s');
        }
        rest.next();
    }
    filled
}

impl From<ErrorKind> for Error {
    fn from(kind: ErrorKind) -> Self {
        kind.with(&[])
    }
}

impl Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.message("en"))
    }
}

impl std::error::Error for Error {}

/// Names the option that a failed result came from.
pub trait InField {
    /// See [`Error::in_field`].
    #[must_use]
    fn in_field(self, field: &'static str) -> Self;
}

impl<T> InField for Result<T> {
    fn in_field(self, field: &'static str) -> Self {
        self.map_err(|error| error.in_field(field))
    }
}
