//! `knight test` and `knight cases`: run somebody's solver over cases, or write the cases out.

mod excerpt;
mod repeat;
mod report;
mod settings;
mod table;

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::time::Instant;

use crate::check::verdict::Grade;
use crate::cli::arguments::Arguments;
use crate::cli::console::Console;
use crate::cli::failure::Failure;
use crate::cli::misuse::Misuse;
use crate::cli::options;
use crate::cli::test::report::Report;
use crate::cli::test::settings::{Display, Test};
use crate::cli::test::table::Row;
use crate::input::source::shown;
use crate::judges::checker::Checker;
use crate::tester::process::Runner;
use crate::tester::program::Program;
use crate::tester::source::{Built, SourceFile};
use crate::tester::suite::{Selection, Suite};
use crate::tester::trial::{Judged, Policy, Summary, Trial};
use crate::tester::untestable::Untestable;

const ALL_ACCEPTED: u8 = 0;
const SOME_FAILED: u8 = 1;
const CANNOT_TEST: u8 = 3;

/// Why `test` or `cases` stops.
enum Stop {
    Failure(Failure),
    Untestable(Untestable),
}

impl<Cause: Into<Failure>> From<Cause> for Stop {
    fn from(cause: Cause) -> Stop {
        Stop::Failure(cause.into())
    }
}

fn exit_code(outcome: Result<u8, Stop>, console: &Console) -> u8 {
    let written = console.write_out();
    match outcome.and_then(|code| Ok(written.map(|()| code)?)) {
        Ok(code) => return code,
        Err(Stop::Failure(failure)) => drop(failure.report(console)),
        Err(Stop::Untestable(why)) => console.complain(why),
    }
    CANNOT_TEST
}

pub fn run(arguments: Arguments, console: &Console) -> u8 {
    exit_code(test_all(arguments, console), console)
}

pub fn write_cases(arguments: Arguments, console: &Console) -> u8 {
    exit_code(write_all(arguments, console), console)
}

fn write_all(mut arguments: Arguments, mut console: &Console) -> Result<u8, Stop> {
    let (test, ending) = arguments.read(|arguments| {
        Ok((Test::take(arguments, Vec::new())?, if arguments.flag(options::ANS) { "ans" } else { "out" }))
    })?;
    let [folder] = &arguments.operands[..] else {
        return Err(Misuse::Usage("give one folder, as in `knight cases --judge cses-1689 my-cases`").into());
    };
    let suite = Suite::new(test.recipe).map_err(Stop::Untestable)?;
    suite.write_files(Path::new(folder), ending).map_err(Stop::Untestable)?;
    writeln!(console, "wrote {} cases to {}", suite.cases.len(), folder.to_string_lossy())?;
    Ok(ALL_ACCEPTED)
}

fn test_all(mut arguments: Arguments, console: &Console) -> Result<u8, Stop> {
    let mut sources: Vec<SourceFile> = Vec::new();
    let mut paths: Vec<PathBuf> = Vec::new();
    for operand in arguments.operands.iter().map(PathBuf::from) {
        match arguments.solver.is_empty().then(|| SourceFile::read(&operand)).transpose()?.flatten() {
            Some(source) => sources.push(source),
            None => paths.push(operand),
        }
    }
    let (mut test, display) = arguments
        .read(|arguments| Ok((Test::take(arguments, paths)?, Display::take(arguments, sources.len())?)))?;
    if sources.is_empty() && arguments.solver.is_empty() {
        let advice = "give a source file, as in `knight test mine.py`, or a command after `--`, as in `knight test -- ./mine`";
        return Err(Misuse::Usage(advice).into());
    }
    test.policy.keeps_going |= sources.len() > 1;
    let mut session = Session { arguments: &arguments, test, display, console, runner: Runner::new() };
    let rows: Vec<Row> = match &sources[..] {
        [] => vec![session.test(None)?],
        _ => sources.iter().map(|source| session.test(Some(source))).collect::<Result<_, _>>()?,
    };
    if display == Display::Table {
        table::write(&rows, console)?;
    }
    Ok(if rows.iter().any(|row| row.failure.is_some()) {
        SOME_FAILED
    } else if rows.iter().any(|row| row.accepted < row.cases) {
        CANNOT_TEST
    } else {
        ALL_ACCEPTED
    })
}

struct Session<'a> {
    arguments: &'a Arguments,
    test: Test,
    display: Display,
    console: &'a Console,
    runner: Runner,
}

impl Session<'_> {
    /// Tests a source file, or without one the command after `--`.
    fn test(&mut self, source: Option<&SourceFile>) -> Result<Row, Stop> {
        let mut recipe = self.test.recipe.clone();
        if let Some(problem) = source.and_then(SourceFile::problem).filter(|_| self.test.leaves_cases_open) {
            recipe.selection = Selection::Problem(problem);
            recipe.checker = Checker::Problem(problem);
        } else if let Some(misuse) = self.test.unless_problem.take() {
            return Err(misuse.into());
        }
        let suite = Suite::new(recipe).map_err(Stop::Untestable)?;
        let (name, built) = match source {
            None => (
                repeat::shell_words(&self.arguments.solver),
                Built::Program(Program::of_command(self.arguments.solver.clone())),
            ),
            Some(source) => {
                let function = suite.recipe.checker.problem().and_then(|problem| source.function_of(problem));
                (shown(&source.path), source.build(function, &mut self.runner).map_err(Stop::Untestable)?)
            }
        };
        let report = Report {
            arguments: self.arguments,
            suite: &suite,
            source,
            console: self.console,
            lists_failures: self.test.policy.keeps_going,
        };
        let row = match &built {
            Built::CompileError(message) => {
                if self.display == Display::Report {
                    report.compile_error(&name, message)?;
                }
                Row::of_compile_error(name, &suite, message)
            }
            Built::Program(program) => {
                let summary = self.run(&suite, program, &report)?;
                if self.display == Display::Report {
                    report.finish(&summary, program)?;
                }
                Row::of_summary(name, &suite, &summary)
            }
        };
        if self.display == Display::Json {
            writeln!(self.console, "{}", row.json())?;
            self.console.write_out()?;
        }
        Ok(row)
    }

    fn run(&mut self, suite: &Suite, program: &Program, report: &Report) -> Result<Summary, Stop> {
        let policy: Policy = self.test.policy;
        let began = Instant::now();
        let mut cases_done = 0;
        let mut written: io::Result<()> = Ok(());
        let mut observe = |judged: &Judged| {
            cases_done += 1;
            if let Some(show) = self.console.watcher {
                show(began.elapsed(), Some(f64::from(cases_done) / suite.cases.len() as f64));
            }
            match judged.verdict.grade {
                Grade::Accepted if judged.verdict.reference_fault.is_some() => {
                    self.console.complain(format_args!("{}: {}", judged.case.name, judged.verdict.reason()));
                }
                Grade::Accepted => {}
                Grade::NotJudged if self.display != Display::Report => {
                    self.console.complain(format_args!(
                        "{} is not judged: {}",
                        judged.case.name,
                        judged.verdict.reason()
                    ));
                }
                grade
                    if self.display == Display::Report
                        && (policy.keeps_going || grade == Grade::NotJudged) =>
                {
                    written = report.line(judged);
                }
                _ => {}
            }
            written.is_ok()
        };
        let summary = Trial { suite, program, policy, runner: &mut self.runner }.run(&mut observe);
        written?;
        summary.map_err(Stop::Untestable)
    }
}
