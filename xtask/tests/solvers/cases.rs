//! Clean inputs, from the generators of the solvers' own tests.

#[path = "../../../crates/boss-loot/tests/proof/cases.rs"]
mod boss;
#[path = "../../../crates/dam-flood/tests/proof/cases.rs"]
mod dam;
#[path = "../../../crates/simba-solver/tests/proof/cases.rs"]
mod simba;

use std::ops::RangeInclusive;

use grid_io::Size;

/// One solver's inputs within the judge's bounds.
pub(crate) struct Cases {
    pub(crate) sides: RangeInclusive<usize>,
    /// This many consecutive seeds make every shape of map.
    pub(crate) shapes: usize,
    /// From a side and a seed.
    pub(crate) make: fn(usize, usize) -> String,
}

pub(crate) fn of(solver: &str) -> Cases {
    match solver {
        "simba-solver" => Cases {
            sides: 2..=25,
            shapes: simba::SHAPES.len(),
            make: |side, seed| simba::Jungle::random(side, seed).to_string(),
        },
        "boss-loot" => Cases {
            sides: 6..=1000,
            shapes: boss::SHAPES.len(),
            make: |rows, seed| {
                let cols = (rows - seed % 3).max(6);
                boss::Arena::random(Size { rows, cols }, seed).to_string()
            },
        },
        "dam-flood" => Cases {
            sides: 1..=100,
            shapes: dam::SHAPES.len(),
            make: |side, seed| dam::Town::random(side, seed).to_string(),
        },
        _ => panic!("no cases for {solver}"),
    }
}
