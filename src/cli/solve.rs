//! `knight`: answer each puzzle as it arrives.

use std::ffi::OsString;
use std::io::{self, Write};

use crate::answer::Answer;
use crate::cli::failure::{tell, Failure, SUCCESS, UNKNOWN};
use crate::cli::options::Options;
use crate::cli::output::Output;
use crate::cli::source::Puzzles;
use crate::cli::{fit, progress};
use crate::engine::counters::Counters;
use crate::engine::deadline::Deadline;
use crate::engine::outcome::{NoAnswer, Outcome, Reason};
use crate::output::sink::Sink;
use crate::output::{reason, stats, Format, Sheet, Window};
use crate::puzzle::{Puzzle, Rules, Start};
use crate::solver::Solver;
use crate::tour::starts::spares_other_starts;

pub fn run(operands: &[OsString], options: &Options, output: &Output) -> Result<u8, Failure> {
    let mut puzzles = Puzzles::to_answer(operands, options, output)?;
    let mut solver = Solver::new(options.textbook, options.seed);
    let mut exit_code = SUCCESS;
    for case in 1u64.. {
        let Some(puzzle) = puzzles.next_puzzle()? else { break };
        let in_case = |message: String| if case > 1 { format!("case {case}: {message}") } else { message };
        let rules = fit::rules(options, &puzzle).map_err(in_case)?;
        fit::strategy(options, &puzzle).map_err(in_case)?;
        let (format, window) = fit::presentation(options, &puzzle).map_err(in_case)?;
        if case > 1 && format.is_picture() {
            return Err(in_case("a picture shows one case; give each an input of its own".to_owned()).into());
        }

        let sink = &mut *output.sink.borrow_mut();
        // Earlier answers should not wait for a search that may be long.
        if puzzle.is_hunt() || rules.ending.square.is_some() || options.textbook.is_some() {
            sink.flush()?;
        }
        let (base, has_colour) = (options.base.unwrap_or(0), output.has_colour);
        let mut printer =
            Printer { puzzle: &puzzle, format, window, base, has_colour, is_first: case == 1, sink };
        let deadline = options.deadline();
        let describe_work = |solver: &mut Solver| {
            stats::describe(&std::mem::replace(&mut solver.counters, Counters::new()), deadline.elapsed())
        };
        let (outcome, stats): (Outcome<()>, Option<String>);
        if options.wants_all {
            outcome = list(&mut solver, rules, &deadline, &mut printer)?;
            stats = options.wants_stats.then(|| describe_work(&mut solver));
        } else {
            let solved = solver.solve(&puzzle, rules, &deadline);
            stats = options.wants_stats.then(|| describe_work(&mut solver));
            outcome = match &solved {
                Ok(answer) => Ok(printer.answer(answer)?),
                Err(why) => Err(why.clone()),
            };
        }

        if let Err(why) = &outcome {
            let mut remark = reason::no_answer(why, &puzzle);
            match why {
                NoAnswer::Impossible(reason) => {
                    let is_default = puzzles.reader.drew_no_knight() && rules.start == Start::Given;
                    if is_default && !puzzle.is_hunt() && spares_other_starts(reason, rules.ending) {
                        remark += "; no knight is drawn, so this is for the first square, and --any-start tries all";
                    }
                }
                _ => exit_code = UNKNOWN,
            }
            printer.no_answer(why)?;
            tell(&format!("knight: {}", in_case(remark)));
        }
        if let Some(stats) = stats {
            printer.sink.flush()?;
            tell(&stats);
        }
    }
    Ok(exit_code)
}

/// Prints every tour as it is found. Having none is `impossible`.
fn list(
    solver: &mut Solver,
    rules: Rules,
    deadline: &Deadline,
    printer: &mut Printer,
) -> io::Result<Outcome<()>> {
    let Puzzle { board, start: own, .. } = printer.puzzle;
    let others = board.open_squares().filter(|start| rules.start == Start::Anywhere && start != own);
    let (mut listed, mut reason): (usize, Option<Reason>) = (0, None);
    for start in [*own].into_iter().chain(others) {
        let mut tours = solver.list(board, start, rules.ending, deadline);
        let ended = loop {
            let next = match &mut tours {
                Ok(tours) => tours.next_answer(&mut solver.counters),
                Err(why) => break why.clone(),
            };
            let on_time = match next {
                Ok(answer) => {
                    printer.answer(&answer)?;
                    listed += 1;
                    deadline.check_every(64, listed)
                }
                Err(NoAnswer::OverBudget) => {
                    progress::clear();
                    printer.sink.flush()?;
                    deadline.check()
                }
                Err(why) => break why,
            };
            if on_time.is_err() {
                break NoAnswer::OutOfTime;
            }
        };
        match ended {
            NoAnswer::Impossible(why) => reason = Some(if reason.is_none() { why } else { Reason::NoStart }),
            undecided => return Ok(Err(undecided)),
        }
    }
    Ok(reason.filter(|_| listed == 0).map_or(Ok(()), |reason| Err(reason.into())))
}

/// Where one case's answers go.
struct Printer<'a> {
    puzzle: &'a Puzzle,
    format: Format,
    window: Window,
    base: u64,
    has_colour: bool,
    is_first: bool,
    sink: &'a mut Sink,
}

impl Printer<'_> {
    fn begin(&mut self) {
        progress::clear();
        self.sink.begin_answer();
        if !std::mem::take(&mut self.is_first) {
            self.sink.text(self.format.gap());
        }
    }

    #[inline]
    fn answer(&mut self, answer: &Answer) -> io::Result<()> {
        self.begin();
        let Printer { puzzle, base, has_colour, .. } = *self;
        self.format.write(&Sheet { puzzle, answer, window: &self.window, base, has_colour }, self.sink)?;
        progress::clear();
        Ok(())
    }

    fn no_answer(&mut self, why: &NoAnswer) -> io::Result<()> {
        self.begin();
        self.sink.text(self.format.no_answer(why));
        self.sink.flush()
    }
}
