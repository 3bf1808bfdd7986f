//! One JSON object, streamed: a large map has millions of steps, too many to hold as a tree.

use std::io::{self, Write};

use serde_json::Value;

/// An object being written, with a line for each key and for each item of a list.
pub struct JsonObject<'a> {
    out: &'a mut dyn Write,
    is_empty: bool,
}

impl<'a> JsonObject<'a> {
    /// Adds a key with a small value.
    pub fn field(&mut self, key: &str, value: impl Into<Value>) -> io::Result<()> {
        self.key(key)?;
        write!(self.out, "{}", value.into())
    }

    /// Adds a key with a list of any length.
    pub fn list(&mut self, key: &str, mut items: impl Iterator<Item = Value>) -> io::Result<()> {
        self.key(key)?;
        let Some(first) = items.next() else { return write!(self.out, "[]") };
        write!(self.out, "[\n    {first}")?;
        items.try_for_each(|item| write!(self.out, ",\n    {item}"))?;
        write!(self.out, "\n  ]")
    }

    pub(crate) fn write(
        out: &'a mut dyn Write,
        fill: impl FnOnce(&mut Self) -> io::Result<()>,
    ) -> io::Result<()> {
        write!(out, "{{")?;
        let mut object = Self { out, is_empty: true };
        fill(&mut object)?;
        writeln!(object.out, "\n}}")
    }

    fn key(&mut self, key: &str) -> io::Result<()> {
        let comma = if std::mem::take(&mut self.is_empty) { "" } else { "," };
        write!(self.out, "{comma}\n  {}: ", Value::from(key))
    }
}
