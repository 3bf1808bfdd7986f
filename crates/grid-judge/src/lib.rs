//! The parts of the `grid-judge` command. They are a library only so that the tests can reach
//! them: this Rust API is not offered to users, and changes without notice.

#![doc(hidden)]

pub mod bench;
pub mod files;
pub mod generate;
pub mod judge;
mod parallel;
pub mod problems;
pub mod process;
mod text;

pub use text::escape_lines;

/// How a tool ended, if it could run at all.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[must_use]
pub enum Outcome {
    /// Exit code 0.
    AllIsWell,
    /// Exit code 1.
    FailureFound,
}

impl Outcome {
    fn well_if(condition: bool) -> Self {
        if condition { Self::AllIsWell } else { Self::FailureFound }
    }
}
