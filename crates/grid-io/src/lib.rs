#![doc = include_str!("../README.md")]
#![forbid(unsafe_code)]

mod error;
mod grid;
mod ink;
mod json;
mod lang;
#[doc(hidden)]
pub mod lesson;
#[doc(hidden)]
pub mod page;
#[doc(hidden)]
pub mod picture;
mod problem;
pub mod scan;
mod shell;

pub use error::{ErrorKind, ParseError, Place};
pub use grid::{Pos, Size};
pub use problem::{Parsed, Problem, parse};
pub use shell::run;
// The solvers' plumbing.
#[doc(hidden)]
pub use {
    error::{escape, escape_lines},
    grid::{Grid, Patch, PatchSet, Tiles},
    ink::Ink,
    json::JsonObject,
    lang::{Lang, Text, cause_of},
};
