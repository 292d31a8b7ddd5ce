//! The cases that the options ask for, with the means to judge and to answer each.

use std::ffi::OsString;

use crate::board::grid::Board;
use crate::board::size::Size;
use crate::board::square::Square;
use crate::cli::arguments::Arguments;
use crate::cli::failure::Failure;
use crate::cli::fit;
use crate::cli::options::Options;
use crate::cli::source::{Puzzles, Source};
use crate::cli::verdict::{Referee, Verdict};
use crate::judges::input::Input;
use crate::output::sink::Sink;
use crate::output::{Format, Sheet, Window};
use crate::puzzle::{Puzzle, Start};
use crate::solver::Solver;
use crate::tester::cases::{self, Case};
use crate::tester::template::Template;

const DEFAULT_SIDE: u32 = 6;
/// The most cases that are made; `--up-to 30` makes 216,225.
const MAX_CASES: u64 = 250_000;
const MAX_SIDE: u32 = 30;

pub struct Suite<'a> {
    pub cases: Vec<Case>,
    pub options: &'a Options,
    pub referee: Referee<'a>,
}

impl<'a> Suite<'a> {
    /// The options are changed to those by which the cases are judged.
    pub fn new(
        arguments: &Arguments,
        paths: &[OsString],
        options: &'a mut Options,
    ) -> Result<Suite<'a>, String> {
        let problem = Referee::new(arguments, options)?.problem;
        let needless: &[&str] = match (problem, paths) {
            (Some(_), []) => &["--input", "--up-to"],
            (Some(_), _) => &["--input", "--up-to", "--seed"],
            (None, []) if arguments.has("--board") => &["--up-to", "--seed", "--symbols", "--clues"],
            (None, []) => &["--seed", "--symbols", "--clues"],
            (None, _) => &["--up-to", "--seed"],
        };
        if let Some(option) = needless.iter().find(|option| arguments.has(option)) {
            return Err(format!("{option} does not apply to these cases; leave it out"));
        }
        let template = arguments.value("--input").map(Template::parse).transpose()?;
        if template.as_ref().is_some_and(|template| !template.names_start()) {
            options.start = Start::Anywhere;
        }
        let cases = match (problem, paths) {
            (_, [_, ..]) => cases::of_files(paths, template.as_ref())?,
            (Some(problem), []) => cases::of_problem(problem, options.seed.unwrap_or(0)),
            (None, []) => made(&template.unwrap_or_else(Template::standard), options)?,
        };
        if cases.is_empty() {
            return Err("there are no cases; give a folder that holds NAME.in files".to_owned());
        }
        Ok(Suite { cases, options, referee: Referee::new(arguments, options)? })
    }

    pub fn judge(&self, case: &Case, output: &[u8]) -> Verdict {
        let answer = case.answer.as_ref().map(|path| Source::open(path.as_os_str())).transpose()?;
        self.referee.judge(Source::of_text(&case.puzzle), Source::of_text(output), answer)
    }

    pub fn right_answer(&self, case: &Case) -> Result<Vec<u8>, Failure> {
        let mut sink = Sink::in_memory();
        if let Some(problem) = self.referee.problem {
            (problem.solve)(&mut Input::new(&case.puzzle[..]), &mut sink)
                .map_err(|error| error.to_string())?;
            return Ok(sink.buffer);
        } else if self.referee.has_clues {
            return Ok(case
                .answer
                .as_ref()
                .map(std::fs::read)
                .transpose()?
                .ok_or("there is no NAME.out".to_owned())?);
        }
        let (mut puzzles, mut solver) =
            (Puzzles::new(Source::of_text(&case.puzzle), self.options), Solver::new(None, None));
        while let Some(puzzle) = puzzles.next_puzzle()? {
            let format = if puzzle.is_hunt() { Format::Moves } else { Format::Matrix };
            let (rules, window) = (fit::rules(self.options, &puzzle)?, Window::whole(puzzle.board.size()));
            if window.size().area() > 40 * MAX_CASES {
                return Err("it is too large to show".to_owned().into());
            }
            sink.text(if sink.buffer.is_empty() { "" } else { format.gap() });
            match solver.solve(&puzzle, rules, &self.options.deadline()) {
                Ok(answer) => format.write(&Sheet::plain(&puzzle, &answer, &window), &mut sink)?,
                Err(why) => sink.text(format.no_answer(&why)),
            }
        }
        Ok(sink.buffer)
    }
}

/// Here `--board` says which cases to make, and not how to read them.
fn made(template: &Template, options: &mut Options) -> Result<Vec<Case>, String> {
    let mut sizes: Vec<Size> = match (options.dialect.board.take(), options.up_to.unwrap_or(DEFAULT_SIDE)) {
        (Some(size), _) if size.area() > MAX_CASES => {
            return Err(format!("--board is limited to {MAX_CASES} squares here; give a smaller one"))
        }
        (Some(size), _) if !template.can_tell(size) => {
            return Err(format!("--input names one side, so it cannot tell {size}; name both"))
        }
        (Some(size), _) => vec![size],
        _ if template.sides_named() == 0 => {
            return Err("--input names no side, so say which board the solver has with --board MxN".to_owned())
        }
        (None, side @ ..=MAX_SIDE) => {
            Size::up_to(side).into_iter().filter(|&size| template.can_tell(size)).collect()
        }
        (None, _) => {
            return Err(format!("--up-to is limited to {MAX_SIDE}; try a larger board with --board MxN"))
        }
    };
    // Boards too small for `--end` are left out. If even the largest is, that is the mistake.
    let fits = |size: &Size| fit::rules(options, &Puzzle::tour(Board::rectangle(*size), Square::default()));
    sizes.last().map(fits).transpose()?;
    sizes.retain(|size| fits(size).is_ok());
    Ok(cases::of_boards(&sizes, template))
}
