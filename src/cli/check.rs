//! `knight check`: its files and exit codes, in testlib's convention or Kattis's.

use std::ffi::OsStr;
use std::io;
use std::path::{Path, PathBuf};

use crate::answer::{self, Answer};
use crate::check::fault::Fault;
use crate::check::sketch::Sketch;
use crate::cli::arguments::Arguments;
use crate::cli::failure::{tell, Failure};
use crate::cli::options::Options;
use crate::cli::output::Output;
use crate::cli::source::Source;
use crate::cli::verdict::{Referee, Verdict};
use crate::output::scene::{dimensions, Scene};
use crate::output::{escaped, Format, Window};

const CANNOT_JUDGE: u8 = 3;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Convention {
    Plain,
    /// Known by an option or an operand that only testlib's judges pass.
    Testlib,
    Kattis,
}

struct Files<'a> {
    input: Option<&'a OsStr>,
    output: &'a OsStr,
    answer: Option<&'a OsStr>,
    /// Where the message goes too.
    report: Option<PathBuf>,
    convention: Convention,
}

pub fn run(arguments: &Arguments) -> u8 {
    let files = match files(arguments) {
        Ok(files) => files,
        Err(advice) => {
            tell(&Fault::CannotJudge(advice).to_string());
            return CANNOT_JUDGE;
        }
    };
    let verdict = verdict(&files, arguments);
    let message = verdict.as_ref().map_or_else(Fault::to_string, String::clone);
    let (code, outcome): (u8, &str) = match verdict {
        Ok(_) => (0, "accepted"),
        Err(Fault::Wrong(_)) => (1, "wrong-answer"),
        Err(Fault::Unreadable(_)) => (2, "presentation-error"),
        Err(Fault::CannotJudge(_)) => (CANNOT_JUDGE, "fail"),
    };
    let report = match arguments.has("-appes") {
        true => format!(
            "<?xml version=\"1.0\" encoding=\"utf-8\"?><result outcome = \"{outcome}\">{}</result>\n",
            escaped(&message)
        ),
        false => format!("{message}\n"),
    };
    if let Some((path, Err(error))) = files.report.map(|path| (path.clone(), std::fs::write(path, report))) {
        tell(&Fault::CannotJudge(format!("cannot write {}: {error}", path.display())).to_string());
        return CANNOT_JUDGE;
    }
    tell(&message);
    match (files.convention, code) {
        (Convention::Kattis, 0) => 42,
        (Convention::Kattis, 1 | 2) => 43,
        _ => code,
    }
}

fn files(arguments: &Arguments) -> Result<Files<'_>, String> {
    arguments.mistake.clone().map_or(Ok(()), Err)?;
    let operands: Vec<&OsStr> = arguments.operands.iter().map(AsRef::as_ref).collect();
    let is_kattis =
        arguments.has("--kattis") || operands.get(2).is_some_and(|third| Path::new(third).is_dir());
    let is_testlib = arguments.has("--testset") || arguments.has("--group") || operands.len() == 4;
    let convention = if is_testlib { Convention::Testlib } else { Convention::Plain };
    let files = match operands[..] {
        [input, answer, folder] if is_kattis => {
            let report = Some(Path::new(folder).join("judgemessage.txt"));
            Files {
                input: Some(input),
                output: "-".as_ref(),
                answer: Some(answer),
                report,
                convention: Convention::Kattis,
            }
        }
        _ if is_kattis => {
            return Err("give knight check --kattis INPUT ANSWER FEEDBACK_DIR < OUTPUT".to_owned())
        }
        [output] => Files { input: None, output, answer: None, report: None, convention },
        [input, output, ref rest @ ..] if rest.len() <= 2 => Files {
            input: Some(input),
            output,
            answer: rest.first().copied(),
            report: rest.get(1).map(PathBuf::from),
            convention,
        },
        _ => return Err("give the files: knight check [INPUT] OUTPUT [ANSWER]".to_owned()),
    };
    if [files.input, Some(files.output), files.answer]
        .into_iter()
        .flatten()
        .filter(|&path| path == "-")
        .count()
        > 1
    {
        return Err("only one of the files can be standard input; name the others".to_owned());
    } else if arguments.has("-appes") && files.report.is_none() {
        return Err("-appes needs a report file: knight check INPUT OUTPUT ANSWER REPORT -appes".to_owned());
    }
    Ok(files)
}

fn verdict(files: &Files, arguments: &Arguments) -> Verdict {
    let options = Options::new(arguments).map_err(Fault::CannotJudge)?;
    let referee = Referee::new(arguments, &options).map_err(Fault::CannotJudge)?;
    let input = files.input.map(Source::open).transpose()?;
    let output =
        Source::open(files.output).map_err(|failure| match (files.convention, Fault::from(failure)) {
            (Convention::Testlib, Fault::CannotJudge(message)) => Fault::Unreadable(message),
            (_, fault) => fault,
        })?;
    if !matches!(options.format, None | Some(Format::Board | Format::Svg | Format::Html)) {
        return Err(Fault::CannotJudge(
            "check draws an answer as --format board, svg or html; give one of those".to_owned(),
        ));
    }
    let verdict = match input {
        Some(input) => referee.judge(input, output, files.answer.map(Source::open).transpose()?),
        None => referee.judge_alone(output),
    };
    if let (Some(format), Some(sketch)) = (options.format, referee.sketch) {
        let output = Output::new(&options);
        let drawn = draw(&sketch.into_inner(), &verdict, format, &output);
        match output.finish(drawn.map_err(Failure::from)) {
            Ok(()) | Err(Failure::PipeClosed) => {}
            Err(failure) => return Err(failure.into()),
        }
    }
    verdict
}

/// Of several cases, the one at fault, or else the last.
fn draw(sketch: &Sketch, verdict: &Verdict, format: Format, output: &Output) -> io::Result<()> {
    let Some(puzzle) = &sketch.puzzle else { return Ok(()) };
    let (title, note): (&str, &str) = match verdict {
        Ok(message) => {
            ("Accepted", message.trim_start_matches("accepted").trim_start_matches([':', ';', ' ']))
        }
        Err(Fault::Wrong(message)) => ("Wrong answer", message),
        Err(Fault::Unreadable(message)) => ("Unreadable output", message),
        Err(Fault::CannotJudge(message)) => ("Not judged", message),
    };
    let (size, squares) = (puzzle.board.size(), sketch.visits.iter().map(|&(_, square)| square).collect());
    let (window, walk) = (Window::whole(size), Answer::new(size, answer::Path::Listed(squares)));
    let mut scene =
        Scene::of_board(puzzle, &window, format!("{title} on {}", dimensions(size)), note.to_owned());
    if !sketch.visits.is_empty() {
        scene = scene.with_attempt(&walk, &sketch.visits);
    }
    scene.marked = if verdict.is_err() { &sketch.marked } else { &[] };
    format.draw(&scene, output.has_colour, &mut output.sink.borrow_mut())
}
