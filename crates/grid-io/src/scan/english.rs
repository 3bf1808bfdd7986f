//! The scanner for a problem that has only English: each call passes its words on as a `Text`.
//!
//! One generic method could not stand for both: a caller's `warn("…".into())` would no longer infer
//! its type, nor a `&&str` coerce.

use std::ops::RangeInclusive;

use super::{Quantity, Scanner};
use crate::ParseError;

/// A number in a problem's input.
#[derive(Clone, Debug)]
pub struct Field<'a> {
    /// What a message calls it, such as "the boss's HP".
    pub name: &'a str,
    /// The values that the solver accepts.
    pub solver: RangeInclusive<u64>,
    /// The values that the original judge uses.
    pub judge: RangeInclusive<u64>,
}

impl Field<'_> {
    fn quantity(&self) -> Quantity {
        Quantity { name: self.name.into(), solver: self.solver.clone(), judge: self.judge.clone() }
    }
}

impl Scanner<'_> {
    /// Reads the next word, on this line or a later one. `expected` names it in an error.
    pub fn word(&mut self, expected: &str) -> Result<&str, ParseError> {
        self.read_word(&expected.into())
    }

    /// Reads a size, a count or a coordinate. A comma next to it is only a separator.
    pub fn number(&mut self, field: &Field) -> Result<usize, ParseError> {
        self.read_number(&field.quantity())
    }

    /// Reads a number that can be large enough for people to write it as `1,500`, and refuses that.
    pub fn amount(&mut self, field: &Field) -> Result<u64, ParseError> {
        self.read_amount(&field.quantity())
    }

    /// The error for a last word that is not what was `expected`.
    pub fn unexpected(&self, expected: &str) -> ParseError {
        self.mismatch(&expected.into())
    }

    /// Leaves a warning for the user, and goes on.
    pub fn warn(&mut self, message: String) {
        self.caution(message.into());
    }
}
