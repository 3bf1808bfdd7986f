//! The `dam-flood` command.

fn main() -> std::process::ExitCode {
    grid_io::run::<dam_flood::Puzzle>()
}
