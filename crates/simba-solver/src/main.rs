//! The `simba-solver` command.

fn main() -> std::process::ExitCode {
    grid_io::run::<simba_solver::Puzzle>()
}
