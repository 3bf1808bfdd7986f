//! A report in each of its forms: for a terminal, as JSON, as a page, and as a row of a class's table.

mod json;
mod page;
mod prose;
mod save;
mod table;

pub(crate) use json::{json, json_of_failure_to_run};
pub(crate) use prose::Prose;
pub(crate) use save::{Saved, save};
pub(crate) use table::{Row, write_csv, write_table};
