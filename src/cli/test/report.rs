//! What `knight test` prints: all that is needed to mend the first failure, and the count.

use std::ffi::OsStr;
use std::io::{self, Write};
use std::time::Duration;

use crate::cli::arguments::Arguments;
use crate::cli::output::wants_colour;
use crate::cli::test::suite::Suite;
use crate::input::error::printable;
use crate::input::scan::without_escapes;
use crate::tester::cases::Case;
use crate::tester::process::Execution;

const SCREEN_LINES: usize = 24;
const SCREEN_COLUMNS: usize = 200;
const ERROR_LINES: usize = 10;
/// A longer input is not spelt out in the command that repeats it.
const LONGEST_INLINE_INPUT: usize = 400;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Grade {
    Accepted,
    WrongAnswer,
    Unreadable,
    TimeLimit,
    RuntimeError,
    NotJudged,
}

const GRADES: [&str; 6] =
    ["accepted", "wrong answer", "unreadable", "time limit", "runtime error", "not judged"];

pub struct Failed<'a> {
    pub case: &'a Case,
    pub grade: Grade,
    pub fault: String,
    pub execution: Execution,
}

pub struct Report<'a> {
    arguments: &'a Arguments,
    suite: &'a Suite<'a>,
    counts: [usize; GRADES.len()],
    slowest: Option<(Duration, &'a Case)>,
    has_colour: bool,
}

impl<'a> Report<'a> {
    pub fn new(arguments: &'a Arguments, suite: &'a Suite) -> Report<'a> {
        Report { arguments, suite, counts: [0; GRADES.len()], slowest: None, has_colour: wants_colour() }
    }

    pub fn count(&mut self, case: &'a Case, grade: Grade, time: Duration) {
        self.counts[grade as usize] += 1;
        self.slowest = self.slowest.filter(|&(longest, _)| longest >= time).or(Some((time, case)));
    }

    pub fn has(&self, grade: Grade) -> bool {
        self.counts[grade as usize] > 0
    }

    fn painted(&self, code: &str, text: &str) -> String {
        if self.has_colour {
            format!("\x1b[{code}m{text}\x1b[0m")
        } else {
            text.to_owned()
        }
    }

    /// A file by its path, and a case that was made by its input if that is short.
    fn name(&self, case: &Case) -> String {
        match self.arguments.operands.is_empty() {
            true if case.input.len() <= 40 => {
                format!("`{}`", String::from_utf8_lossy(&case.input).trim().replace('\n', "\\n"))
            }
            true => format!("case {}", case.name),
            false => case.name.chars().map(printable).collect(),
        }
    }

    pub fn line(&self, failed: &Failed) -> io::Result<()> {
        let grade = self.painted("1;31", GRADES[failed.grade as usize]);
        writeln!(io::stdout(), "{grade} on {}: {}", self.name(failed.case), failed.fault)
    }

    pub fn finish(&self, first_failure: Option<&Failed>) -> io::Result<()> {
        match (first_failure, self.slowest) {
            (Some(failed), _) => self.details(failed)?,
            (None, Some((time, case))) => {
                writeln!(io::stdout(), "slowest: {}, {:.3} s", self.name(case), time.as_secs_f64())?
            }
            (None, None) => {}
        }
        let total = self.suite.cases.len();
        let counts = self
            .counts
            .into_iter()
            .zip(GRADES)
            .chain([(total - self.counts.iter().sum::<usize>(), "not run")]);
        let shown = counts
            .filter(|&(count, grade)| count > 0 || grade == GRADES[0])
            .map(|(count, grade)| format!("{count} {grade}"));
        let line = format!(
            "{total} case{}: {}",
            if total == 1 { "" } else { "s" },
            shown.collect::<Vec<String>>().join(", ")
        );
        writeln!(
            io::stdout(),
            "{}",
            self.painted(if self.counts[0] == total { "1;32" } else { "1;31" }, &line)
        )
    }

    fn details(&self, failed: &Failed) -> io::Result<()> {
        let Failed { case, execution, .. } = failed;
        let section = |title: &str, body: &str| {
            writeln!(io::stdout(), "\n{}\n{body}", self.painted("1", &format!("{title}:")))
        };
        let is_listed = self.arguments.has("--keep-going") || !self.arguments.operands.is_empty();
        if is_listed {
            writeln!(io::stdout(), "\nThe first failure is {}.", self.name(case))?;
        } else {
            self.line(failed)?;
        }
        section("input", &screenful(&case.input, 2 * SCREEN_LINES))?;
        section("output", &screenful(&execution.stdout, SCREEN_LINES))?;
        if !execution.stderr.is_empty() {
            let text = String::from_utf8_lossy(&execution.stderr);
            let lines: Vec<&str> = text.lines().collect();
            section(
                "the end of its stderr",
                &screenful(
                    lines[lines.len().saturating_sub(ERROR_LINES)..].join("\n").as_bytes(),
                    ERROR_LINES,
                ),
            )?;
        }
        if let Ok(answer) = self.suite.right_answer(case) {
            section("a right answer", &screenful(&answer, SCREEN_LINES))?;
        }
        section("to repeat it", &(self.repetition(case) + "\n"))
    }

    /// Shell commands that give the solver this case alone.
    fn repetition(&self, case: &Case) -> String {
        let solver: Vec<String> = self.arguments.solver.iter().map(|word| shell_word(word)).collect();
        let (solver, text) = (solver.join(" "), String::from_utf8_lossy(&case.input));
        if !self.arguments.operands.is_empty() && !self.arguments.has("--input") {
            return format!("{solver} < {}", shell_word(case.name.as_ref()));
        } else if text.len() <= LONGEST_INLINE_INPUT {
            let pattern = text.replace('\\', "\\\\").replace('%', "%%").replace('\n', "\\n");
            return format!(
                "printf {}{} | {solver}",
                if text.starts_with('-') { "-- " } else { "" },
                shell_word(pattern.as_ref())
            );
        }
        // Only a judge's inputs are this long.
        let problem = self.suite.referee.problem.map_or("", |problem| problem.name);
        let seed = self.suite.options.seed.map(|seed| format!(" --seed {seed}")).unwrap_or_default();
        format!(
            "knight cases --judge {problem}{seed} {problem}-cases\n{solver} < {problem}-cases/{}.in",
            case.name
        )
    }
}

fn shell_word(word: &OsStr) -> String {
    let word = word.to_string_lossy();
    let is_plain = !word.is_empty()
        && word.chars().all(|letter| letter.is_alphanumeric() || "-_./=:,+".contains(letter));
    if is_plain {
        word.into_owned()
    } else {
        format!("'{}'", word.replace('\'', r"'\''"))
    }
}

/// Text cut to a screen, with nothing in it that could command the terminal.
fn screenful(bytes: &[u8], most_lines: usize) -> String {
    let shown = |line: &[u8]| {
        let text = String::from_utf8_lossy(&line[..line.len().min(16 * SCREEN_COLUMNS)]);
        let letters: Vec<char> = without_escapes(text.trim_end())
            .chars()
            .map(|letter| if letter == '\t' { letter } else { printable(letter) })
            .collect();
        letters.iter().take(SCREEN_COLUMNS).collect::<String>()
            + if letters.len() > SCREEN_COLUMNS { " ..." } else { "" }
    };
    let mut lines = bytes.split_inclusive(|&byte| byte == b'\n');
    let text = lines.by_ref().take(most_lines).map(shown).collect::<Vec<String>>().join("\n");
    match lines.count() {
        _ if bytes.is_empty() => "(nothing)".to_owned(),
        0 => text,
        more => format!("{text}\n... and {more} more lines"),
    }
}
