//! The `maze-solver` program.

fn main() -> std::process::ExitCode {
    maze_solver::run()
}
