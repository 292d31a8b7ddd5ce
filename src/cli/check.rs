//! `knight check`: a verdict on somebody's output, in testlib's convention or Kattis's.

use std::ffi::OsStr;
use std::path::Path;

use crate::check::claim::{self, Ordinal};
use crate::check::fault::Fault;
use crate::check::replay::Task;
use crate::check::tokens::{Token, Tokens};
use crate::check::weigh;
use crate::cli::arguments::Arguments;
use crate::cli::failure::{tell, Failure};
use crate::cli::options::Options;
use crate::cli::source::{Puzzles, Source};
use crate::cli::{fit, judge};
use crate::judges::input::Input;

const CANNOT_JUDGE: u8 = 3;

struct Files<'a> {
    input: &'a OsStr,
    output: &'a OsStr,
    answer: Option<&'a OsStr>,
    /// Kattis's folder for the message.
    feedback: Option<&'a Path>,
}

impl From<Failure> for Fault {
    fn from(failure: Failure) -> Fault {
        match failure {
            Failure::Refused(message) | Failure::Io(message) => Fault::CannotJudge(message),
            Failure::PipeClosed => Fault::CannotJudge("a pipe was closed".to_owned()),
        }
    }
}

pub fn run(arguments: &Arguments) -> u8 {
    let files = files(arguments).map_err(Fault::CannotJudge);
    let verdict = files.as_ref().map_err(Fault::clone).and_then(|files| verdict(files, arguments));
    let message = verdict.as_ref().map_or_else(Fault::to_string, |()| "accepted".to_owned());
    let feedback = files.ok().and_then(|files| files.feedback);
    if let Some(Err(error)) =
        feedback.map(|folder| std::fs::write(folder.join("judgemessage.txt"), format!("{message}\n")))
    {
        tell(
            &Fault::CannotJudge(format!("cannot write judgemessage.txt in FEEDBACK_DIR: {error}"))
                .to_string(),
        );
        return CANNOT_JUDGE;
    }
    tell(&message);
    match (verdict, feedback) {
        (Err(Fault::CannotJudge(_)), _) => CANNOT_JUDGE,
        (Ok(()), None) => 0,
        (Err(Fault::Wrong(_)), None) => 1,
        (Err(Fault::Unreadable(_)), None) => 2,
        (Ok(()), Some(_)) => 42,
        (Err(_), Some(_)) => 43,
    }
}

fn files(arguments: &Arguments) -> Result<Files<'_>, String> {
    arguments.mistake.clone().map_or(Ok(()), Err)?;
    let files = match (arguments.has("--kattis"), &arguments.operands[..]) {
        (false, [input, output]) => Files { input, output, answer: None, feedback: None },
        (false, [input, output, answer]) => Files { input, output, answer: Some(answer), feedback: None },
        (true, [input, answer, folder]) => {
            Files { input, output: "-".as_ref(), answer: Some(answer), feedback: Some(folder.as_ref()) }
        }
        (false, _) => return Err("give two or three files: knight check INPUT OUTPUT [ANSWER]".to_owned()),
        (true, _) => return Err("give knight check --kattis INPUT ANSWER FEEDBACK_DIR < OUTPUT".to_owned()),
    };
    match [Some(files.input), Some(files.output), files.answer]
        .into_iter()
        .flatten()
        .filter(|&path| path == "-")
        .count()
    {
        0 | 1 => Ok(files),
        _ => Err("only one of the files can be standard input; name the others".to_owned()),
    }
}

fn verdict(files: &Files, arguments: &Arguments) -> Result<(), Fault> {
    let options = Options::new(arguments).map_err(Fault::CannotJudge)?;
    let (input, mut output) = (Source::open(files.input)?, Tokens::new(Source::open(files.output)?.bytes));
    let answer = files.answer.map(Source::open).transpose()?.map(|source| Tokens::new(source.bytes));
    if let Some(name) = arguments.value("--judge") {
        if let Some((option, _)) =
            arguments.options.iter().find(|(option, _)| !matches!(*option, "--judge" | "--kattis"))
        {
            return Err(Fault::CannotJudge(format!("--judge sets the rules itself; leave {option} out")));
        }
        let mut input = Input::new(input.bytes);
        (judge::problem(name).map_err(Fault::CannotJudge)?.check)(&mut input, &mut output)?;
        input.expect_end()?;
    } else {
        check_cases(Puzzles::new(input, &options), &mut output, answer, &options)?;
    }
    output.expect_token(Token::End)
}

fn check_cases(
    mut puzzles: Puzzles,
    output: &mut Tokens,
    mut answer: Option<Tokens>,
    options: &Options,
) -> Result<(), Fault> {
    let (mut next, mut case) = (puzzles.next_puzzle()?, 0);
    // The theorems settle plain rectangles, so there a reference answer would only cost time.
    if puzzles.reader.holds_numbers() && options.end.is_none() {
        answer = None;
    }
    while let Some(puzzle) = next {
        (next, case) = (puzzles.next_puzzle()?, case + 1);
        let ordinal = if next.is_some() { Ordinal::Inner } else { Ordinal::Last };
        let mut judge_case = || {
            let task = Task::new(&puzzle, fit::rules(options, &puzzle).map_err(Fault::CannotJudge)?);
            let claim = claim::read(task, ordinal, output)?;
            // An empty reference answer is none, and neither is one that cannot be read as legal.
            let jury = answer.as_mut().and_then(|answer| claim::read(task, ordinal, answer).ok());
            answer = answer.take().filter(|_| jury.is_some());
            weigh(task, claim, jury, &options.deadline())
        };
        judge_case().map_err(|fault| fault.in_case(case))?;
    }
    Ok(())
}
