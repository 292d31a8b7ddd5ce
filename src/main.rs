//! The `knight` command.

fn main() -> std::process::ExitCode {
    knights_tour::run(std::env::args_os().skip(1))
}
