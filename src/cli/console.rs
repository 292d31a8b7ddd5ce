//! The three standard streams. Tests put texts in memory in their place.

use std::cell::RefCell;
use std::ffi::OsStr;
use std::fmt::Display;
use std::io::{self, IsTerminal, Read, Write};
use std::path::Path;

use crate::cli::failure::{Exit, Failure};
use crate::cli::progress;
use crate::engine::deadline::{Deadline, Watcher};
use crate::input::source::{Origin, Source, SourceError};
use crate::output::sink::Sink;

pub struct Console {
    input: RefCell<Option<Box<dyn Read>>>,
    pub sink: RefCell<Sink>,
    errors: RefCell<Box<dyn Write>>,
    pub has_colour: bool,
    /// Shows progress, if stderr is a terminal.
    pub watcher: Option<Watcher>,
    /// Whether a person types the input.
    is_typed: bool,
    /// A write that failed on the way to a read.
    failed_write: RefCell<Option<io::Error>>,
}

impl Console {
    pub fn new(input: Box<dyn Read>, sink: Sink, errors: Box<dyn Write>) -> Console {
        Console {
            input: RefCell::new(Some(input)),
            sink: RefCell::new(sink),
            errors: RefCell::new(errors),
            has_colour: false,
            watcher: None,
            is_typed: false,
            failed_write: RefCell::new(None),
        }
    }

    pub fn of_process() -> Console {
        let is_seen = io::stdout().is_terminal();
        let watcher: Option<Watcher> = io::stderr().is_terminal().then_some(progress::show);
        // An answer that is printed on a terminal is its own sign of progress.
        let sink = Sink::new(standard_output(), watcher.filter(|_| !is_seen));
        Console {
            has_colour: is_seen && std::env::var_os("NO_COLOR").map_or(true, |value| value.is_empty()),
            watcher,
            is_typed: io::stdin().is_terminal(),
            ..Console::new(Box::new(io::stdin()), sink, Box::new(io::stderr()))
        }
    }

    /// Starts the clock for one case, with progress shown.
    pub fn start(&self, deadline: &Deadline) -> Deadline {
        let mut started = deadline.restarted();
        started.watcher = self.watcher;
        started
    }

    /// One line on stderr. If that is closed, there is nowhere left to complain.
    pub fn tell(&self, line: impl Display) {
        progress::clear();
        let _ = self.errors.borrow_mut().write_all(format!("{line}\n").as_bytes());
    }

    pub fn complain(&self, message: impl Display) {
        self.tell(format_args!("knight: {message}"));
    }

    /// Tells a person at the keyboard what to type.
    pub fn prompt(&self, line: &str) {
        if self.is_typed {
            self.tell(line);
        }
    }

    pub fn standard_input(&self) -> Source<'static> {
        Source { bytes: self.input.take().unwrap_or(Box::new(io::empty())), origin: Origin::StandardInput }
    }

    /// A file, or `-` for standard input.
    pub fn open(&self, path: &OsStr) -> Result<Source<'static>, SourceError> {
        if path == "-" {
            Ok(self.standard_input())
        } else {
            Source::open(Path::new(path))
        }
    }

    /// The same source, but all answers so far are written out before any wait for more of it.
    pub fn flushing_before<'a>(&'a self, source: Source<'a>) -> Source<'a> {
        Source { bytes: Box::new(Flushing { bytes: source.bytes, console: self }), origin: source.origin }
    }

    /// Writes out what is buffered, and reports any write that has failed since the last call.
    pub fn write_out(&self) -> io::Result<()> {
        progress::clear();
        self.failed_write.take().map_or_else(|| self.sink.borrow_mut().flush(), Err)
    }

    /// Writes what is left even after a failure, since the earlier answers stand.
    pub fn finish<T>(&self, outcome: Result<T, Failure>) -> Result<T, Failure> {
        self.write_out()?;
        outcome
    }

    /// Tells the user of the failure, and gives the exit code that it earns.
    pub fn report(&self, failure: &Failure) -> Exit {
        if !failure.is_closed_pipe() {
            self.complain(failure);
        }
        failure.exit()
    }
}

/// Where it can be had, without the line buffering that would search every byte for a newline.
fn standard_output() -> Box<dyn Write> {
    #[cfg(unix)]
    if let Ok(descriptor) = std::os::fd::AsFd::as_fd(&io::stdout()).try_clone_to_owned() {
        return Box::new(std::fs::File::from(descriptor));
    }
    Box::new(io::stdout().lock())
}

impl Write for &Console {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.sink.borrow_mut().write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.write_out()
    }
}

struct Flushing<'a> {
    bytes: Box<dyn Read + 'a>,
    console: &'a Console,
}

impl Read for Flushing<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if let Err(error) = self.console.write_out() {
            let kind = error.kind();
            self.console.failed_write.replace(Some(error));
            return Err(kind.into());
        }
        self.bytes.read(buffer)
    }
}
