//! `knight`: answer each puzzle as it arrives.

use std::ffi::OsString;
use std::io::{self, Write};

use crate::answer::Answer;
use crate::board::distance::on_rectangle;
use crate::board::grid::MAX_GRID_SIDE;
use crate::cli::failure::{in_case, tell, Failure, SUCCESS, UNKNOWN};
use crate::cli::options::Options;
use crate::cli::output::Output;
use crate::cli::printer::Printer;
use crate::cli::source::Puzzles;
use crate::cli::{fit, progress};
use crate::engine::counters::Counters;
use crate::engine::deadline::Deadline;
use crate::engine::outcome::{NoAnswer, Outcome, Reason};
use crate::output::scene::{counted, dimensions, Scene};
use crate::output::{html, reason, stats, Format};
use crate::puzzle::{Puzzle, Rules, Start};
use crate::solver::Solver;
use crate::tour::ending::Kind;
use crate::tour::small::trace;
use crate::tour::starts::spares_other_starts;

pub fn run(operands: &[OsString], options: &Options, output: &Output) -> Result<u8, Failure> {
    let mut puzzles = Puzzles::to_answer(operands, options, output)?;
    let mut solver = Solver::new(options.textbook, options.seed);
    let mut exit_code = SUCCESS;
    for case in 1u64.. {
        let Some(puzzle) = puzzles.next_puzzle()? else { break };
        let in_case = |message: String| in_case(case, message);
        if let Some(steps) = steps_by_formula(&puzzle, options) {
            writeln!(output.sink.borrow_mut(), "{steps}")?;
            continue;
        }
        let rules = fit::rules(options, &puzzle).map_err(in_case)?;
        fit::strategy(options, &puzzle).map_err(in_case)?;
        let (format, window) = fit::presentation(options, &puzzle, case).map_err(in_case)?;

        let sink = &mut *output.sink.borrow_mut();
        // Earlier answers should not wait for a search that may be long.
        if puzzle.is_hunt() || rules.ending.square.is_some() || options.textbook.is_some() {
            sink.flush()?;
        }
        let (base, has_colour) = (options.base.unwrap_or(0), output.has_colour);
        let mut printer = Printer {
            puzzle: &puzzle,
            format,
            window,
            base,
            has_colour,
            given: &[],
            is_first: case == 1,
            sink,
        };
        let deadline = options.deadline();
        let describe_work = |solver: &mut Solver| {
            stats::describe(&std::mem::replace(&mut solver.counters, Counters::new()), deadline.elapsed())
        };
        let (outcome, stats): (Outcome<()>, Option<String>);
        let mut is_beyond_proof = false;
        if options.wants_all {
            outcome = list(&mut solver, rules, &deadline, &mut printer)?;
            stats = options.wants_stats.then(|| describe_work(&mut solver));
        } else {
            let solved = solver.solve(&puzzle, rules, &deadline);
            let is_unproven = solved
                .as_ref()
                .is_ok_and(|answer| answer.route().is_some_and(|route| !route.is_proven_shortest()));
            is_beyond_proof = is_unproven && deadline.is_chosen && deadline.check().is_ok();
            if options.wants_trace {
                print_trace(&solved, options, rules, solver.counters.nodes(), &mut printer)?;
            }
            stats = options.wants_stats.then(|| describe_work(&mut solver));
            outcome = match &solved {
                Ok(_) if options.wants_trace => Ok(()),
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
            if !options.wants_trace {
                printer.no_answer(why, &remark, &reason::squares(why, &puzzle), None)?;
            }
            tell(&format!("knight: {}", in_case(remark)));
        }
        if is_beyond_proof {
            printer.flush()?;
            let remark = "this route is not proven shortest, and is too large for any method of proof here, so more time will not help";
            tell(&format!("knight: {}", in_case(remark.to_owned())));
        }
        if let Some(stats) = stats {
            printer.sink.flush()?;
            tell(&stats);
        }
    }
    Ok(exit_code)
}

/// On a board too large for a route, the length of the way to one treasure is still a formula.
fn steps_by_formula(puzzle: &Puzzle, options: &Options) -> Option<u32> {
    let (&[treasure], size) = (&puzzle.treasures[..], puzzle.board.size()) else { return None };
    let is_bare = options.kind == Kind::Any && options.end.is_none();
    (options.format == Some(Format::Steps) && is_bare && size.long_side() > MAX_GRID_SIDE)
        .then(|| on_rectangle(size, puzzle.start, treasure))?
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
                    printer.flush()?;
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

/// The page that plays the search behind an outcome.
fn print_trace(
    solved: &Outcome<Answer>,
    options: &Options,
    rules: Rules,
    all_nodes: u64,
    printer: &mut Printer,
) -> io::Result<()> {
    let (puzzle, start) = (printer.puzzle, solved.as_ref().map_or(printer.puzzle.start, Answer::start));
    let trace = trace::record(
        options.textbook,
        puzzle.board.open_squares().collect(),
        start,
        rules.ending,
        options.seed,
    );
    let (nodes, dead_ends) = (trace.nodes.len() as u64, trace.dead_ends() as u64);
    let method = if options.textbook.is_some() { stats::name(trace.method) } else { "the pruned search" };
    let title =
        format!("{}{} on {}", method[..1].to_uppercase(), &method[1..], dimensions(puzzle.board.size()));
    let work = format!("{} and {}", counted(nodes, "node"), counted(dead_ends, "dead end"));
    let mut note = match (trace.is_cut_short, solved) {
        (true, Ok(_) | Err(NoAnswer::Impossible(_))) if options.textbook.is_some() => {
            format!("These are the first {nodes} of {all_nodes} nodes.")
        }
        (true, _) => format!("These are the first {nodes} nodes; there are more."),
        (false, Ok(_)) => format!("It finds a tour after {work}."),
        (false, Err(_)) => format!("It tries everything in {work}."),
    };
    match solved {
        Err(why @ NoAnswer::Impossible(_)) => {
            note += &format!(" There is no such tour: {}.", reason::no_answer(why, puzzle))
        }
        Ok(_) if trace.is_cut_short => note += " A tour exists.",
        _ => {}
    }
    let mut scene = Scene::of_board(puzzle, &printer.window, title, note);
    (scene.numbers, scene.start) = ([printer.base; 2], Some(start));
    progress::clear();
    html::write(&scene, Some(&trace), printer.sink)?;
    printer.sink.flush()
}
