//! The command line: arguments in, exit code out.

mod arguments;
mod check;
mod complete;
mod count;
mod distance;
mod failure;
mod fit;
mod judge;
mod options;
mod output;
mod printer;
mod progress;
mod solve;
mod source;
mod spelling;
mod test;
mod verdict;

use std::ffi::OsString;
use std::io::{self, Write};

use crate::cli::arguments::{Arguments, Command};
use crate::cli::failure::{Failure, SUCCESS};
use crate::cli::options::Options;
use crate::cli::output::Output;

pub fn run(words: impl IntoIterator<Item = OsString>) -> u8 {
    dispatch(&Arguments::new(words)).unwrap_or_else(Failure::report)
}

fn dispatch(arguments: &Arguments) -> Result<u8, Failure> {
    let operands = &arguments.operands;
    match arguments.command {
        command if arguments.has("--help") => print(command.help()),
        _ if arguments.has("--version") => print(concat!("knight ", env!("CARGO_PKG_VERSION"), "\n")),
        Command::Check => Ok(check::run(arguments)),
        Command::Solve => with_output(arguments, |options, output| solve::run(operands, options, output)),
        Command::Count => with_output(arguments, |options, output| count::run(operands, options, output)),
        Command::Test | Command::Cases => Ok(test::run(arguments)),
        Command::Distance => {
            with_output(arguments, |options, output| distance::run(operands, options, output))
        }
        Command::Complete => {
            with_output(arguments, |options, output| complete::run(operands, options, output))
        }
        Command::Judge => with_output(arguments, |_, output| judge::run(operands, output)),
        Command::Bundle => with_output(arguments, |_, output| judge::print_bundle(operands, output)),
    }
}

fn print(text: &str) -> Result<u8, Failure> {
    io::stdout().write_all(text.as_bytes())?;
    Ok(SUCCESS)
}

fn with_output(
    arguments: &Arguments,
    command: impl FnOnce(&Options, &Output) -> Result<u8, Failure>,
) -> Result<u8, Failure> {
    arguments.mistake.clone().map_or(Ok(()), Err)?;
    let options = Options::new(arguments)?;
    let output = Output::new(&options);
    output.finish(command(&options, &output))
}
