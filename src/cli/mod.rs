//! The command line: arguments in, exit code out. It parses and prints, and decides nothing else.
//!
//! Each command has a file with a struct of its arguments. The struct takes from `arguments` the
//! `options` that the command understands, and any option that is left over is refused.

mod arguments;
mod batch;
mod check;
pub mod command;
pub mod console;
mod count;
mod distance;
mod failure;
mod judge;
mod misuse;
mod operands;
mod options;
mod progress;
mod puzzle;
mod settings;
mod solve;
mod spelling;
mod survey;
mod test;
#[cfg(test)]
pub mod tests;
mod values;

use std::ffi::OsString;
use std::io::Write;

use crate::cli::arguments::Arguments;
use crate::cli::command::Command;
use crate::cli::console::Console;
use crate::cli::failure::{Exit, Failure};

pub fn run(words: impl IntoIterator<Item = OsString>, console: &Console) -> u8 {
    let mut arguments = Arguments::new(words);
    let wants_help = arguments.flag(options::HELP);
    let wants_version = arguments.flag(options::VERSION);
    let outcome: Result<Exit, Failure> = match arguments.command {
        command if wants_help => print(command.help(), console),
        _ if wants_version => print(concat!("knight ", env!("CARGO_PKG_VERSION"), "\n"), console),
        // These have exit codes of their own.
        Command::Check => return check::run(arguments, console),
        Command::Test => return test::run(arguments, console),
        Command::Cases => return test::write_cases(arguments, console),
        Command::Solve => solve::run(arguments, console),
        Command::Complete => solve::complete(arguments, console),
        Command::Puzzle => puzzle::run(arguments, console),
        Command::Count => count::run(arguments, console),
        Command::Survey => survey::run(arguments, console),
        Command::Distance => distance::run(arguments, console),
        Command::Judge => judge::run(arguments, console),
        Command::Bundle => judge::bundle(arguments, console),
    };
    console.finish(outcome).unwrap_or_else(|failure| console.report(&failure)).code()
}

fn print(text: &str, mut console: &Console) -> Result<Exit, Failure> {
    console.write_all(text.as_bytes())?;
    Ok(Exit::Success)
}
