//! `knight judge` and `knight bundle`: one judge's format, answered here or bundled to be submitted.

use std::ffi::OsString;
use std::io::{self, Write};

use crate::cli::failure::{Failure, SUCCESS};
use crate::cli::output::Output;
use crate::cli::source::Source;
use crate::cli::spelling::look_up;
use crate::judges::input::Input;
use crate::judges::{Problem, PROBLEMS};

pub fn problem(name: &str) -> Result<&'static Problem, String> {
    look_up("problem", name, PROBLEMS.iter().map(|problem| (problem.name, problem)))
}

/// The problem that the operands name. Without one, the problems are listed.
fn chosen(
    operands: &[OsString],
    is_listed: fn(&Problem) -> bool,
    mut output: &Output,
) -> Result<Option<&'static Problem>, Failure> {
    match operands {
        [] => {
            let mut listed: Vec<&Problem> = PROBLEMS.iter().filter(|problem| is_listed(problem)).collect();
            listed.sort_by_key(|problem| problem.topic);
            for Problem { name, topic, summary, .. } in listed {
                writeln!(output, "{name:19}{:10}{summary}", format!("{topic:?}").to_lowercase())?;
            }
        }
        [name] => return Ok(Some(problem(&name.to_string_lossy())?)),
        _ => return Err(
            "give one PROBLEM; a judge's input comes on standard input, as in `knight judge sgu-468 < FILE`"
                .to_owned()
                .into(),
        ),
    }
    Ok(None)
}

pub fn run(operands: &[OsString], mut output: &Output) -> Result<u8, Failure> {
    let Some(problem) = chosen(operands, |_| true, output)? else { return Ok(SUCCESS) };
    let mut input = Input::new(output.before_each_read(Source::open("-".as_ref())?.bytes));
    match (problem.solve)(&mut input, &mut output).and_then(|()| input.expect_end()) {
        Ok(()) => Ok(SUCCESS),
        Err(error) if error.kind() == io::ErrorKind::InvalidData => Err(error.to_string().into()),
        Err(error) if error.kind() == io::ErrorKind::Other => Err(Failure::Io(error.to_string())),
        Err(error) => Err(error.into()),
    }
}

pub fn print_bundle(operands: &[OsString], mut output: &Output) -> Result<u8, Failure> {
    if let Some(problem) = chosen(operands, |_| true, output)? {
        write!(output, "{}", problem.solution)?;
    }
    Ok(SUCCESS)
}
