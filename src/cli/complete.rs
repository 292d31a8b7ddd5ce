//! `knight complete`: finish a tour from some of its numbers, and say whether it is the only one.

use std::ffi::OsString;
use std::io::{self, Write};

use crate::answer::{Answer, Path};
use crate::board::notation::describe;
use crate::board::square::Square;
use crate::cli::failure::{tell, Failure, SUCCESS, UNKNOWN};
use crate::cli::fit;
use crate::cli::options::Options;
use crate::cli::output::Output;
use crate::cli::printer::Printer;
use crate::cli::source::Source;
use crate::complete::branching::Completer;
use crate::complete::{clash, Clues};
use crate::engine::counters::Counters;
use crate::engine::deadline::Deadline;
use crate::engine::outcome::{NoAnswer, Outcome, Reason};
use crate::output::{reason, stats, Format};
use crate::puzzle::Puzzle;
use crate::solver::Solver;

/// So many failed guesses take a few milliseconds.
const FAILURES_BETWEEN_FLUSHES: u64 = 256;

pub fn run(operands: &[OsString], options: &Options, output: &Output) -> Result<u8, Failure> {
    let source = match operands {
        [] => Source::standard_input("Type a grid of numbers, with `.` for a blank; Ctrl-D ends.")?,
        [path] => Source::open(path)?,
        _ => return Err("give one FILE, or the grid on standard input".to_owned().into()),
    };
    let clues = source.clues(options.base)?;
    let (puzzle, given) = (Puzzle::of_clues(&clues), clues.squares());
    let format = options.format.unwrap_or(Format::Matrix);
    fit::one_picture(options, format)?;
    let (window, sink) = (fit::window(options, &puzzle, format, 1)?, &mut *output.sink.borrow_mut());
    let mut printer = Printer {
        puzzle: &puzzle,
        format,
        window,
        base: clues.base,
        has_colour: output.has_colour,
        given: &given,
        is_first: true,
        sink,
    };
    let (deadline, mut solver) = (options.deadline(), Solver::new(None, options.seed));

    let mut clash = clash::at_sight(&clues, options.kind).err();
    let outcome = match clash {
        Some(_) => Err(Reason::Exhausted.into()),
        None => match solver.completer(&clues, options.kind, &deadline) {
            Ok(mut completer) => print_completions(
                &mut completer,
                &clues,
                options,
                &deadline,
                &mut solver.counters,
                &mut printer,
            )?,
            Err(why) => Err(why),
        },
    };
    let stats = options.wants_stats.then(|| stats::describe(&solver.counters, deadline.elapsed()));
    if let Err(why) = &outcome {
        let is_exhausted = *why == NoAnswer::Impossible(Reason::Exhausted);
        if is_exhausted && clash.is_none() {
            clash = clash::among_few(&clues, options.kind, &deadline);
        }
        let (remark, marked): (String, Vec<Square>) = match &clash {
            Some(clash) => {
                (reason::clash(clash, &clues), clash.clues().iter().map(|clue| clue.square).collect())
            }
            None if is_exhausted => {
                ("the search found none: it ruled out every tour that keeps the clues".to_owned(), Vec::new())
            }
            None => (reason::no_answer(why, &puzzle), reason::squares(why, &puzzle)),
        };
        printer.no_answer(why, &remark, &marked, Some(&clues))?;
        tell(&format!("knight: {remark}"));
    }
    printer.sink.flush()?;
    stats.iter().for_each(|stats| tell(stats));
    Ok(if matches!(outcome, Ok(()) | Err(NoAnswer::Impossible(_))) { SUCCESS } else { UNKNOWN })
}

fn print_completions(
    completer: &mut Completer,
    clues: &Clues,
    options: &Options,
    deadline: &Deadline,
    counters: &mut Counters,
    printer: &mut Printer,
) -> io::Result<Outcome<()>> {
    let size = clues.board.size();
    let first = match completer.find(None, deadline, counters) {
        Ok(tour) => tour,
        Err(why) => return Ok(Err(why)),
    };
    printer.answer(&Answer::new(size, Path::Listed(first.clone())))?;
    printer.sink.flush()?;
    if options.wants_all {
        loop {
            match completer.attempt(FAILURES_BETWEEN_FLUSHES, deadline, counters) {
                Ok(tour) => printer.answer(&Answer::new(size, Path::Listed(tour)))?,
                Err(NoAnswer::OverBudget) => printer.flush()?,
                Err(NoAnswer::Impossible(_)) => break,
                Err(why) => return Ok(Err(why)),
            }
        }
    } else if printer.format == Format::Report {
        let second = completer.find(Some(&first), deadline, counters);
        printer.flush()?;
        match second {
            Ok(second) => {
                let step = first.iter().zip(&second).take_while(|(one, other)| one == other).count();
                let other = second.iter().take_while(|&&square| square != first[step]).count();
                let [own, other] = [step, other].map(|step| step as u64 + clues.base);
                let square = describe(first[step], size);
                writeln!(
                    printer.sink,
                    "\nunique: no\ndiffers: {square} holds {own} here, and {other} in another completion"
                )?;
            }
            Err(NoAnswer::Impossible(_)) => printer.sink.text("\nunique: yes\n"),
            Err(_) => printer.sink.text("\nunique: not proven\n"),
        }
    }
    Ok(Ok(()))
}
