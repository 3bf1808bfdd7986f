//! A value that a probe saw.

use serde_json::Value as Json;

/// Larger numbers are unknown, so that no arithmetic on them overflows.
const LARGEST: i64 = 1 << 50;

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) enum Value {
    Number(i64),
    Truth(bool),
    /// A string or a character.
    Text(String),
    /// `null`, `None` or `undefined`.
    Nothing,
    /// A short list or tuple.
    List(Vec<Value>),
    /// A longer one, of this length.
    LongList(usize),
    /// An object's fields. For C and C++ they are a guess from its bytes, so they are never shown.
    Fields(Vec<Value>),
    #[default]
    Unknown,
}

impl Value {
    /// Probes write JSON, with `{"length": …}` and `{"fields": […]}` for what that lacks.
    pub(super) fn parse(text: &str) -> Self {
        // Most values are small whole numbers, and those need no parser.
        match text.parse::<i32>() {
            Ok(number) => Self::Number(number.into()),
            Err(_) => serde_json::from_str(text).map_or(Self::Unknown, Self::from_json),
        }
    }

    fn from_json(json: Json) -> Self {
        match json {
            Json::Null => Self::Nothing,
            Json::Bool(truth) => Self::Truth(truth),
            Json::String(text) => Self::Text(text),
            Json::Array(items) => Self::List(items.into_iter().map(Self::from_json).collect()),
            Json::Number(number) => match number.as_f64() {
                Some(real) if real.fract() == 0.0 && real.abs() < LARGEST as f64 => {
                    Self::Number(real as i64)
                }
                _ => Self::Unknown,
            },
            Json::Object(_) => match (&json["length"], Self::from_json(json["fields"].clone())) {
                (Json::Number(length), _) => Self::LongList(length.as_u64().unwrap_or(0) as usize),
                (_, Self::List(fields)) => Self::Fields(fields),
                _ => Self::Unknown,
            },
        }
    }

    pub(crate) fn number(&self) -> Option<i64> {
        if let Self::Number(number) = self { Some(*number) } else { None }
    }

    /// All the numbers in it. A key such as `"3,4"` has two, and a letter has its code.
    pub(crate) fn numbers(&self) -> Vec<i64> {
        let mut numbers = Vec::new();
        self.add_numbers_to(&mut numbers);
        numbers
    }

    pub(super) fn add_numbers_to(&self, numbers: &mut Vec<i64>) {
        match self {
            Self::Number(number) => numbers.push(*number),
            Self::Truth(truth) => numbers.push(i64::from(*truth)),
            Self::Text(text) => match text.as_bytes() {
                &[letter] if !letter.is_ascii_digit() => numbers.push(letter.into()),
                _ => {
                    let words = text.split(|c: char| !c.is_ascii_digit() && c != '-');
                    numbers.extend(words.flat_map(str::parse::<i32>).map(i64::from));
                }
            },
            Self::List(items) | Self::Fields(items) => {
                items.iter().for_each(|item| item.add_numbers_to(numbers));
            }
            Self::Nothing | Self::LongList(_) | Self::Unknown => {}
        }
    }

    pub(crate) fn length(&self) -> Option<usize> {
        match self {
            Self::List(items) => Some(items.len()),
            Self::LongList(length) => Some(*length),
            Self::Text(text) => Some(text.chars().count()),
            _ => None,
        }
    }

    /// For a report, if it is known exactly and is the same in every language.
    pub(crate) fn shown(&self) -> Option<String> {
        match self {
            Self::Number(number) => Some(number.to_string()),
            Self::Truth(truth) => Some(truth.to_string()),
            Self::Text(text) if text.len() == 1 => Some(format!("'{}'", text.escape_debug())),
            Self::Text(text) => Some(format!("{text:?}")),
            Self::List(items) => {
                let items: Option<Vec<String>> = items.iter().map(Self::shown).collect();
                Some(format!("[{}]", items?.join(", ")))
            }
            Self::Nothing | Self::LongList(_) | Self::Fields(_) | Self::Unknown => None,
        }
    }
}
