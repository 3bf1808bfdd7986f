//! The `boss-loot` command.

fn main() -> std::process::ExitCode {
    grid_io::run::<boss_loot::Puzzle>()
}
