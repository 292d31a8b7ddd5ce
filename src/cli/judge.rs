//! `knight judge` and `knight bundle`: one judge's problem, answered here or printed to be submitted.

use std::io::Write;

use crate::cli::arguments::Arguments;
use crate::cli::console::Console;
use crate::cli::failure::{Exit, Failure};
use crate::cli::misuse::Misuse;
use crate::cli::{options, values};
use crate::judges::judge::{Judge, Unanswered};
use crate::judges::problems::PROBLEMS;
use crate::judges::Facts;

pub fn run(arguments: Arguments, mut console: &Console) -> Result<Exit, Failure> {
    let Some(problem) = chosen(arguments)? else { return list(console) };
    let mut source = console.flushing_before(console.standard_input());
    match problem.answer_all(&mut source.bytes, &mut console) {
        Ok(()) => Ok(Exit::Success),
        Err(Unanswered::Input(error)) => Err(source.origin.error(error).into()),
        Err(Unanswered::Refused(refusal)) => Err(refusal.into()),
        Err(Unanswered::Output(error)) => Err(error.into()),
    }
}

pub fn bundle(arguments: Arguments, mut console: &Console) -> Result<Exit, Failure> {
    let Some(problem) = chosen(arguments)? else { return list(console) };
    write!(console, "{}", problem.facts().solution)?;
    Ok(Exit::Success)
}

fn chosen(mut arguments: Arguments) -> Result<Option<&'static dyn Judge>, Misuse> {
    arguments.read(|_| Ok(()))?;
    match &arguments.operands[..] {
        [] => Ok(None),
        [name] => {
            let typed = name.to_string_lossy().into_owned();
            values::problem(&typed).map(Some).map_err(|fault| Misuse::BadValue {
                option: options::JUDGE.option,
                typed,
                fault,
            })
        }
        _ => Err(Misuse::Usage(
            "give one PROBLEM; a judge's input comes on standard input, as in `knight judge sgu-468 < FILE`",
        )),
    }
}

fn list(mut console: &Console) -> Result<Exit, Failure> {
    for problem in PROBLEMS {
        let Facts { name, topic, summary, .. } = problem.facts();
        writeln!(console, "{name:19}{:10}{summary}", format!("{topic:?}").to_lowercase())?;
    }
    Ok(Exit::Success)
}
