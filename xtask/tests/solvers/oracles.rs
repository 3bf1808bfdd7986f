//! The oracles of the solvers' own tests.

#[path = "../../../crates/boss-loot/tests/proof/oracle.rs"]
mod boss;
#[path = "../../../crates/dam-flood/tests/proof/oracle.rs"]
mod dam;
#[path = "../../../crates/simba-solver/tests/proof/oracle.rs"]
mod simba;

/// What `solver` must print for a clean input, without the newline.
pub(crate) fn answer(solver: &str, input: &str) -> String {
    match solver {
        "simba-solver" => simba::answer(input),
        "boss-loot" => boss::answer(input),
        "dam-flood" => dam::answer(input),
        _ => panic!("no oracle for {solver}"),
    }
}
