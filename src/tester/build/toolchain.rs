//! A compiler or an interpreter that is known to work, because it has built and run a program that prints `hello`.

use std::cell::OnceCell;
use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

use super::compile::{BuildAttempt, Built};
use super::file::SourceFile;
use super::language::{Dialects, Language, Tools};
use crate::read::{printable, shown};
use crate::tester::runner::{find_program, Runner};
use crate::tester::untestable::Untestable;

const HELLO_TIME: Duration = Duration::from_secs(10);

pub struct Toolchain {
    tool: Vec<OsString>,
    /// The language's dialects, from the first that the tool knows.
    pub dialects: Dialects,
    /// The memory that the program which prints `hello` took.
    pub runtime_bytes: u64,
    has_sanitizer: OnceCell<bool>,
}

impl Toolchain {
    /// The first of the tools that works.
    pub fn find(
        language: &'static Language,
        tools: &Tools,
        runner: &Runner,
    ) -> Result<Toolchain, Untestable> {
        let chosen =
            tools.variable.and_then(|name| std::env::var(name).ok()).filter(|text| !text.trim().is_empty());
        let names: Vec<&str> = chosen.as_deref().map_or(tools.names.to_vec(), |name| vec![name]);
        let mut first_fault: Option<Untestable> = None;
        for tool in names.iter().filter_map(|name| command_words(name)) {
            let mut toolchain = Toolchain {
                tool,
                dialects: language.dialects,
                runtime_bytes: 0,
                has_sanitizer: OnceCell::new(),
            };
            match toolchain.try_out(&hello(language, tools, runner)?, runner) {
                Ok(()) => return Ok(toolchain),
                Err(fault) => first_fault = first_fault.or(Some(fault)),
            }
        }
        Err(first_fault.unwrap_or_else(|| {
            Untestable::new(format!(
                "{} needs `{}`, which is not on the PATH; install it",
                language.name, names[0]
            ))
        }))
    }

    pub fn attempt<'a>(&'a self, main: &'a SourceFile) -> BuildAttempt<'a> {
        BuildAttempt {
            tool: &self.tool,
            dialect: self.dialects[0],
            units: vec![main],
            headers: &[],
            harness: None,
            caller: None,
            is_judged: false,
            is_sanitized: false,
            is_strict: false,
            runtime_bytes: self.runtime_bytes,
        }
    }

    /// Drops the dialects that the tool does not know, and measures the runtime's memory. A tool that knows no dialect
    /// is broken.
    fn try_out(&mut self, hello: &SourceFile, runner: &Runner) -> Result<(), Untestable> {
        loop {
            match greet(&self.attempt(hello), runner)? {
                Greeting::Printed { peak_bytes } => {
                    self.runtime_bytes = peak_bytes;
                    return Ok(());
                }
                Greeting::Failed(_) if self.dialects.len() > 1 => self.dialects = &self.dialects[1..],
                Greeting::Failed(message) => {
                    let tool = shown(Path::new(&self.tool[0]));
                    return Err(Untestable::new(format!(
                        "{tool} does not work, so nothing was tested; it says: {message}"
                    )));
                }
            }
        }
    }

    pub fn has_sanitizer(&self, language: &Language, runner: &Runner) -> bool {
        *self.has_sanitizer.get_or_init(|| {
            hello(language, &language.tools, runner)
                .and_then(|hello| greet(&BuildAttempt { is_sanitized: true, ..self.attempt(&hello) }, runner))
                .is_ok_and(|greeting| matches!(greeting, Greeting::Printed { .. }))
        })
    }
}

enum Greeting {
    Printed {
        peak_bytes: u64,
    },
    /// With the first line of the tool's complaint.
    Failed(String),
}

/// Builds and runs a program that should print `hello`.
fn greet(attempt: &BuildAttempt, runner: &Runner) -> Result<Greeting, Untestable> {
    let message = match attempt.run(runner)? {
        Built::CompileError(message) => message,
        Built::Program(program) => {
            let execution = runner.run(&program, &[], &[], HELLO_TIME)?;
            let output = String::from_utf8_lossy(&execution.output);
            if execution.is_success() && output.trim_end().ends_with("hello") {
                return Ok(Greeting::Printed { peak_bytes: execution.peak_bytes });
            }
            program.in_users_terms(&execution.remarks) + &output
        }
    };
    let line = message.lines().find(|line| !line.trim().is_empty()).unwrap_or("nothing");
    Ok(Greeting::Failed(line.chars().take(200).map(printable).collect()))
}

/// A variable may hold a path with spaces in it, or a command such as `ccache g++`.
fn command_words(text: &str) -> Option<Vec<OsString>> {
    if let Some(program) = find_program(Path::new(text)) {
        return Some(vec![program.into()]);
    }
    let mut words = text.split_whitespace();
    let program = find_program(Path::new(words.next()?))?;
    Some(std::iter::once(program.into()).chain(words.map(OsString::from)).collect())
}

/// A file with the program by which a tool is tried.
fn hello(language: &Language, tools: &Tools, runner: &Runner) -> Result<SourceFile, Untestable> {
    let path: PathBuf = runner.new_folder()?.join("hello").with_extension(language.endings[0]);
    fs::write(&path, tools.hello).map_err(Untestable::in_temporary_folder)?;
    Ok(SourceFile::read(&path)?.expect("the file has the language's ending"))
}
