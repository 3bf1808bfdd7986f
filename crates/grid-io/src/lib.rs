#![doc = include_str!("../README.md")]
#![forbid(unsafe_code)]

mod error;
mod grid;
mod ink;
mod json;
mod lang;
pub mod lesson;
pub mod page;
pub mod picture;
mod problem;
pub mod scan;
mod shell;

pub use error::{ErrorKind, ParseError, Place};
pub use grid::{Grid, Pos, Size};
pub use ink::Ink;
pub use json::JsonObject;
pub use lang::{Lang, Text};
pub use problem::{Parsed, Problem, parse};
pub use shell::run;
// This workspace's own plumbing.
#[doc(hidden)]
pub use {
    error::{escape, escape_lines},
    grid::{Patch, PatchSet, Tiles},
    lang::cause_of,
};
