//! What reports are made of: types, numbers and tables in the forms that JSON carries exactly.

use crate::BigInt;
use num_traits::ToPrimitive;
use serde::{Serialize, Serializer};
use std::fmt;

/// Declares types that the command prints as JSON and that JavaScript gets as plain objects, with
/// their names in camel case. With the `typescript` feature, each is declared to TypeScript too.
macro_rules! plain_data {
    ($($item:item)*) => {$(
        #[derive(serde::Serialize, Clone, Debug, PartialEq, Eq)]
        #[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
        #[serde(rename_all = "camelCase")]
        $item
    )*};
}

#[cfg(feature = "typescript")]
#[wasm_bindgen::prelude::wasm_bindgen(typescript_custom_section)]
const DECLARATIONS: &str = r#"
export type Nullable<T> = T | null;

/** A number, or a decimal string past 2⁵³. */
export type Count = number | string;

/** On a board, an array of rows. On a graph, an object keyed by vertex name, without the sink. */
export type Counts<T> = T[][] | Record<string, T>;"#;

/// A value or `null`. The bindings would declare a plain `Option` as `undefined`.
pub type Nullable<T> = Option<T>;

/// A JSON number, or a decimal string past 2⁵³.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Count(pub BigInt);

impl Serialize for Count {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self.0.to_i64().filter(|small| small.unsigned_abs() < 1 << 53) {
            Some(small) => serializer.serialize_i64(small),
            None => serializer.serialize_str(&self.0.to_string()),
        }
    }
}

impl fmt::Display for Count {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// One value a vertex.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Counts<T> {
    /// On a board, an array of rows.
    Rows(Vec<Vec<T>>),
    /// On a graph, an object keyed by vertex name, without the sink.
    Named(Vec<(String, T)>),
}

impl<T: Serialize> Serialize for Counts<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self {
            Self::Rows(rows) => rows.serialize(serializer),
            Self::Named(entries) => {
                serializer.collect_map(entries.iter().map(|(name, value)| (name, value)))
            }
        }
    }
}

/// Numbers of any length as text.
pub(crate) fn decimals<T: ToString>(values: &[T]) -> Vec<String> {
    values.iter().map(T::to_string).collect()
}
