//! The parts of the `grid-judge` command. They are a library only so that the tests can reach
//! them: this Rust API is not offered to users, and changes without notice.

#![doc(hidden)]

// Each module uses only those below it.
mod cli;

mod pipeline;
mod roster;
mod statement;

mod report;

mod repair;

pub mod diagnose;

mod watch;

mod locate;

mod roles;

mod record;

pub mod experiment;

mod subject;

mod finding;

pub mod judge;

pub mod toolchain;

pub mod problems;
pub mod process;

#[cfg(test)]
#[path = "../tests/common/mod.rs"]
mod common;
mod files;
mod parallel;
pub mod progress;
mod source;
mod template;
mod text;

pub use cli::run;
