//! Where cells are, and ways to store them.

mod dense;
mod patch_set;
mod pos;
mod tiles;

pub use dense::Grid;
pub use patch_set::PatchSet;
pub use pos::{Pos, Size};
pub use tiles::{Patch, Tiles};
