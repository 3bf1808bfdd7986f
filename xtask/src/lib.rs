//! The parts of `cargo xtask`. They are a library only so that the tests can reach them.

pub mod check_samples;
pub mod child;
pub mod dist;
mod text;
pub mod workspace;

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
