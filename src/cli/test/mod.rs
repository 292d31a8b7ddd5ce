//! `knight test` and `knight cases`: run somebody's solver over cases, or write the cases out.

mod report;
mod suite;

use std::fs::OpenOptions;
use std::io::Write;
use std::path::Path;
use std::time::{Duration, Instant};

use crate::check::fault::Fault;
use crate::cli::arguments::{Arguments, Command};
use crate::cli::failure::{tell, Failure, SUCCESS};
use crate::cli::options::Options;
use crate::cli::progress;
use crate::cli::test::report::{Failed, Grade, Report};
use crate::cli::test::suite::Suite;
use crate::tester::process::{describe, Execution, Runner, Termination, MAX_OUTPUT_BYTES};

const SOME_FAILED: u8 = 1;
const CANNOT_TEST: u8 = 3;
const DEFAULT_CASE_TIME: Duration = Duration::from_secs(2);

pub fn run(arguments: &Arguments) -> u8 {
    let outcome = arguments
        .mistake
        .clone()
        .map_or_else(|| Options::new(arguments), Err)
        .map_err(Failure::from)
        .and_then(|mut options| match arguments.command {
            Command::Cases => write_cases(arguments, &Suite::new(arguments, &[], &mut options)?),
            _ => test(arguments, &Suite::new(arguments, &arguments.operands, &mut options)?),
        });
    outcome.unwrap_or_else(|failure| {
        failure.report();
        CANNOT_TEST
    })
}

fn test(arguments: &Arguments, suite: &Suite) -> Result<u8, Failure> {
    let Some(program) = arguments.solver.first() else {
        return Err("give the solver after `--`, as in `knight test -- python3 mine.py`".to_owned().into());
    };
    let judges_time = suite.referee.problem.and_then(|problem| problem.seconds).map(Duration::from_secs_f64);
    let limit = suite.options.case_time.or(judges_time).unwrap_or(DEFAULT_CASE_TIME);
    let keeps_going = arguments.has("--keep-going") || !arguments.operands.is_empty();
    let (mut runner, mut report) = (Runner::new(&arguments.solver, limit), Report::new(arguments, suite));
    let (began, mut first_failure): (Instant, Option<Failed>) = (Instant::now(), None);
    for (index, case) in suite.cases.iter().enumerate() {
        suite
            .options
            .watcher
            .iter()
            .for_each(|show| show(began.elapsed(), Some(index as f64 / suite.cases.len() as f64)));
        let execution = runner.run(&case.input).map_err(|error| {
            let hint = if Path::new(program).is_file() {
                "; give it as ./NAME, executable, or after its interpreter"
            } else {
                ""
            };
            format!("cannot start {}: {error}{hint}", program.to_string_lossy())
        })?;
        let (grade, fault) =
            grade(&execution, limit).unwrap_or_else(|| match suite.judge(case, &execution.stdout) {
                Ok(message) => (Grade::Accepted, message),
                Err(Fault::Wrong(message)) => (Grade::WrongAnswer, message),
                Err(Fault::Unreadable(message)) => (Grade::Unreadable, message),
                Err(Fault::CannotJudge(message)) => (Grade::NotJudged, message),
            });
        progress::clear();
        report.count(case, grade, execution.time);
        if grade == Grade::Accepted {
            if let Some(complaint) = fault.find("ANSWER is at fault").map(|at| &fault[at..]) {
                tell(&format!("knight: {}: {complaint}", case.name));
            }
            continue;
        }
        let failed = Failed {
            case,
            grade,
            fault: fault.replacen("case 1: ", "", usize::from(suite.referee.problem.is_none())),
            execution,
        };
        if keeps_going {
            report.line(&failed)?;
        }
        first_failure = first_failure.or((grade != Grade::NotJudged).then_some(failed));
        if !keeps_going && first_failure.is_some() {
            break;
        }
    }
    report.finish(first_failure.as_ref())?;
    Ok(if first_failure.is_some() {
        SOME_FAILED
    } else if report.has(Grade::NotJudged) {
        CANNOT_TEST
    } else {
        SUCCESS
    })
}

/// The verdict, if the way in which the solver ended settles it.
fn grade(execution: &Execution, limit: Duration) -> Option<(Grade, String)> {
    match execution.termination {
        Termination::Flooded => {
            Some((Grade::Unreadable, format!("it printed over {} MB", MAX_OUTPUT_BYTES >> 20)))
        }
        Termination::Exited(status) if !status.success() => Some((Grade::RuntimeError, describe(status))),
        Termination::Exited(_) => None,
        Termination::OutOfTime => {
            Some((Grade::TimeLimit, format!("it was still running after {} s", limit.as_secs_f64())))
        }
    }
}

fn write_cases(arguments: &Arguments, suite: &Suite) -> Result<u8, Failure> {
    let [folder] = &arguments.operands[..] else {
        return Err("give one folder, as in `knight cases --judge cses-1689 my-cases`".to_owned().into());
    };
    let path = |name: &str, ending: &str| Path::new(folder).join(format!("{name}.{ending}"));
    let mut paths = suite.cases.iter().flat_map(|case| ["in", "out"].map(|ending| path(&case.name, ending)));
    if let Some(taken) = paths.find(|path| path.symlink_metadata().is_ok()) {
        return Err(format!(
            "{} is there already, and nothing was written; name another folder",
            taken.display()
        )
        .into());
    }
    let cannot_write =
        |error: std::io::Error| Failure::Io(format!("cannot write in {}: {error}", folder.to_string_lossy()));
    std::fs::create_dir_all(folder).map_err(cannot_write)?;
    for case in &suite.cases {
        for (ending, text) in [("in", &case.input), ("out", &suite.right_answer(case)?)] {
            let file = OpenOptions::new().write(true).create_new(true).open(path(&case.name, ending));
            file.and_then(|mut file| file.write_all(text)).map_err(cannot_write)?;
        }
    }
    writeln!(std::io::stdout(), "wrote {} cases to {}", suite.cases.len(), folder.to_string_lossy())?;
    Ok(SUCCESS)
}
