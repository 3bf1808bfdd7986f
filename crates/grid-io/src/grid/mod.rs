//! Where cells are, and two ways to store them.

mod dense;
mod pos;
mod tiles;

pub use dense::Grid;
pub use pos::{Pos, Size};
pub use tiles::{Patch, Tiles};
