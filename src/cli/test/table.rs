//! One line for each program: as a row of a table, or as JSON.

use std::io::{self, Write};

use crate::check::verdict::Grade;
use crate::cli::console::Console;
use crate::cli::test::report::case_name;
use crate::output::json;
use crate::tester::suite::Suite;
use crate::tester::trial::{Diagnosis, Summary};
use crate::tester::untestable::Untestable;
use crate::text::error::printable;

pub struct Row {
    program: String,
    pub cases: usize,
    pub accepted: usize,
    pub failure: Option<FirstFailure>,
    /// Why the program has no verdict.
    pub untested: Option<String>,
}

pub struct FirstFailure {
    grade: Grade,
    /// The case's name and its input. A compile error has neither.
    case: Option<(String, String)>,
    message: String,
}

impl Row {
    pub fn of_summary(program: String, suite: &Suite, summary: &Summary) -> Row {
        let failure = summary.first_failure.as_ref().map(|Diagnosis { judged, .. }| FirstFailure {
            grade: judged.verdict.grade,
            case: Some((case_name(&judged.case), judged.case.shown_input())),
            message: judged.verdict.reason(),
        });
        Row {
            program,
            cases: suite.cases.len(),
            accepted: summary.count(Grade::Accepted),
            failure,
            untested: None,
        }
    }

    pub fn of_compile_error(program: String, suite: &Suite, message: &str) -> Row {
        let failure =
            FirstFailure { grade: Grade::CompileError, case: None, message: message.trim_end().to_owned() };
        Row { program, cases: suite.cases.len(), accepted: 0, failure: Some(failure), untested: None }
    }

    pub fn of_untested(program: String, why: &Untestable) -> Row {
        Row { program, cases: 0, accepted: 0, failure: None, untested: Some(why.to_string()) }
    }

    pub fn is_accepted(&self) -> bool {
        self.untested.is_none() && self.accepted == self.cases
    }

    pub fn json(&self) -> String {
        let failure =
            self.failure.as_ref().map_or("null".to_owned(), |FirstFailure { grade, case, message }| {
                let input = case.as_ref().map_or("null".to_owned(), |(_, input)| json::string(input));
                format!(r#"{{"verdict":"{grade}","input":{input},"message":{}}}"#, json::string(message))
            });
        let program = json::string(&self.program);
        format!(
            r#"{{"program":{program},"cases":{},"accepted":{},"failure":{failure}}}"#,
            self.cases, self.accepted
        )
    }

    fn cells(&self) -> [String; 3] {
        let failure = match &self.failure {
            None => self.untested.as_ref().map_or("none".to_owned(), |why| format!("not tested: {why}")),
            Some(FirstFailure { grade, case: Some((name, _)), message }) => {
                format!("{grade} on {name}: {message}")
            }
            Some(FirstFailure { grade, case: None, message }) => {
                // Compilers begin with where they were, and come to the error some lines later.
                let error = message
                    .lines()
                    .find(|line| line.to_lowercase().contains("error") || line.contains("undefined"))
                    .or(message.lines().last());
                format!("{grade}: {}", error.unwrap_or_default().trim())
            }
        };
        [
            self.program.clone(),
            format!("{} of {}", self.accepted, self.cases),
            failure.chars().map(printable).collect(),
        ]
    }
}

pub fn write(rows: &[Row], mut console: &Console) -> io::Result<()> {
    let mut lines: Vec<[String; 3]> = vec![["program", "accepted", "first failure"].map(str::to_owned)];
    lines.extend(rows.iter().map(Row::cells));
    let [program_width, count_width] =
        [0, 1].map(|column| lines.iter().map(|line| line[column].chars().count()).max().unwrap_or(0));
    for [program, accepted, failure] in &lines {
        writeln!(console, "{program:program_width$}  {accepted:>count_width$}  {failure}")?;
    }
    let passed = rows.iter().filter(|row| row.is_accepted()).count();
    writeln!(console, "{} programs: {passed} accepted on every case, {} not", rows.len(), rows.len() - passed)
}
