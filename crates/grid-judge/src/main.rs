//! The `grid-judge` command.

fn main() -> std::process::ExitCode {
    grid_judge::run(&std::env::args_os().skip(1).collect::<Vec<_>>())
}
