//! The statements, followed literally.

mod boss;
mod dam;
mod simba;

pub(crate) fn answer(solver: &str, input: &str) -> String {
    match solver {
        "boss-loot" => boss::answer(input),
        "dam-flood" => dam::answer(input),
        _ => simba::answer(input),
    }
}
