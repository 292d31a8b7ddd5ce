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
use crate::judges::judge::Judge;
use crate::tester::judged::Judged;
use crate::tester::program::{Program, ONLINE_JUDGE};
use crate::tester::runner::Runner;
use crate::tester::source::operands::{Entry, Operands};
use crate::tester::source::workshop::{Built, Workshop};
use crate::tester::suite::{Selection, Suite};
use crate::tester::trial::{Policy, Summary, Trial};
use crate::tester::untestable::Untestable;

const ALL_ACCEPTED: u8 = 0;
const SOME_FAILED: u8 = 1;
const CANNOT_TEST: u8 = 3;

/// Why `test` or `cases` stops.
enum Stop {
    Failure(Failure),
    Untestable(Untestable),
    /// One program cannot be tested, though another might be.
    Program(Untestable),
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
        Err(Stop::Untestable(why) | Stop::Program(why)) => console.complain(why),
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
    let paths: Vec<PathBuf> = arguments.operands.iter().map(PathBuf::from).collect();
    let Operands { entries, cases } = if arguments.solver.is_empty() {
        Operands::sort(paths).map_err(Stop::Untestable)?
    } else {
        Operands { entries: Vec::new(), cases: paths }
    };
    let (mut test, display) = arguments
        .read(|arguments| Ok((Test::take(arguments, cases)?, Display::take(arguments, entries.len())?)))?;
    if entries.is_empty() && arguments.solver.is_empty() {
        let advice = "give a source file in a language that `knight help test` lists, as in `knight test mine.py`, or a command after `--`, as in `knight test -- ./mine`";
        return Err(Misuse::Usage(advice).into());
    }
    let has_several = entries.len() > 1;
    test.policy.keeps_going |= has_several;
    let runner = Runner::new().map_err(Stop::Untestable)?;
    let workshop = Workshop::new(&runner);
    let mut session = Session { arguments: &arguments, test, display, console, runner: &runner, workshop };

    let mut rows: Vec<Row> = Vec::new();
    if entries.is_empty() {
        let row = session.test_command()?;
        rows.push(session.announce(row)?);
    }
    for entry in entries {
        let name = shown(entry.name());
        let row = match session.test_entry(entry) {
            Err(Stop::Program(why)) if has_several => Row::of_untested(name, &why),
            outcome => outcome?,
        };
        rows.push(session.announce(row)?);
    }
    if display == Display::Table {
        table::write(&rows, console)?;
    }
    Ok(if rows.iter().any(|row| row.failure.is_some()) {
        SOME_FAILED
    } else if rows.iter().all(Row::is_accepted) {
        ALL_ACCEPTED
    } else {
        CANNOT_TEST
    })
}

struct Session<'a> {
    arguments: &'a Arguments,
    test: Test,
    display: Display,
    console: &'a Console,
    runner: &'a Runner,
    workshop: Workshop<'a>,
}

impl Session<'_> {
    fn test_command(&mut self) -> Result<Row, Stop> {
        let suite = self.suite(None)?;
        let mut program = Program::of_command(self.arguments.solver.clone());
        if suite.recipe.checker.problem().is_some() {
            program.environment.push((ONLINE_JUDGE, "true".into()));
        }
        let name = repeat::shell_words(&self.arguments.solver);
        self.test(name, &[], &suite, Built::Program(Box::new(program)))
    }

    fn test_entry(&mut self, entry: Entry) -> Result<Row, Stop> {
        let name = shown(entry.name());
        let submission = entry.submission.map_err(Stop::Program)?;
        let suite = self.suite(submission.main.problem())?;
        let built =
            self.workshop.build(&submission, suite.recipe.checker.problem()).map_err(Stop::Program)?;
        self.test(name, &entry.operands, &suite, built)
    }

    /// The problem whose function a source defines chooses the cases, unless the options do.
    fn suite(&mut self, defined: Option<&'static dyn Judge>) -> Result<Suite, Stop> {
        let mut recipe = self.test.recipe.clone();
        if let Some(problem) = defined.filter(|_| self.test.leaves_cases_open) {
            recipe.selection = Selection::Problem(problem);
            recipe.checker = Checker::Problem(problem);
        } else if let Some(misuse) = self.test.unless_problem.take() {
            return Err(misuse.into());
        }
        Suite::new(recipe).map_err(Stop::Untestable)
    }

    fn test(&self, name: String, sources: &[PathBuf], suite: &Suite, built: Built) -> Result<Row, Stop> {
        let report = Report {
            arguments: self.arguments,
            suite,
            sources,
            console: self.console,
            lists_failures: self.test.policy.keeps_going,
        };
        Ok(match &built {
            Built::CompileError(message) => {
                if self.display == Display::Report {
                    report.compile_error(&name, message)?;
                }
                Row::of_compile_error(name, suite, message)
            }
            Built::Program(program) => {
                let summary = self.run(suite, program, &report)?;
                if self.display == Display::Report {
                    report.finish(&summary, program)?;
                } else {
                    for note in &summary.notes {
                        self.console.complain(format_args!("{name}: {note}"));
                    }
                }
                Row::of_summary(name, suite, &summary)
            }
        })
    }

    /// A line of JSON is written at once. A table waits until the widths of its columns are known.
    fn announce(&self, row: Row) -> Result<Row, Stop> {
        if self.display == Display::Json {
            writeln!({ self.console }, "{}", row.json())?;
            self.console.write_out()?;
            if let Some(why) = &row.untested {
                self.console.complain(why);
            }
        }
        Ok(row)
    }

    fn run(&self, suite: &Suite, program: &Program, report: &Report) -> Result<Summary, Stop> {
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
        let summary = Trial { suite, program, policy, runner: self.runner, readings: Default::default() }
            .run(&mut observe);
        written?;
        summary.map_err(Stop::Program)
    }
}
