#![doc = include_str!("../README.md")]
#![forbid(unsafe_code)]

mod error;
mod grid;
mod ink;
mod json;
mod lang;
#[doc(hidden)]
pub mod lesson;
pub mod page;
pub mod picture;
mod problem;
pub mod scan;
mod shell;

pub use error::{ErrorKind, ParseError, Place, escape};
pub use grid::{Grid, Patch, PatchSet, Pos, Size, Tiles};
pub use ink::Ink;
pub use json::JsonObject;
#[doc(hidden)]
pub use lang::{Lang, Text};
pub use problem::{Parsed, Problem, parse};
pub use shell::run;
