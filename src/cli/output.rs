//! Standard output. Whatever has been answered is written out before any wait for more input.

use std::cell::RefCell;
use std::io::{self, IsTerminal, Read, Write};

use crate::cli::failure::Failure;
use crate::cli::options::Options;
use crate::output::sink::Sink;

/// Shared between whoever answers and whoever waits for input.
pub struct Output {
    pub sink: RefCell<Sink>,
    pub has_colour: bool,
    /// A write that failed on the way to a read.
    failed: RefCell<Option<io::Error>>,
}

impl Output {
    pub fn new(options: &Options) -> Output {
        // On a terminal the answer is its own progress.
        let watcher = options.watcher.filter(|_| !io::stdout().is_terminal());
        Output {
            has_colour: wants_colour(),
            sink: RefCell::new(Sink::new(standard_output(), watcher)),
            failed: RefCell::new(None),
        }
    }

    /// Writes what is left, even after a failure: earlier answers stand.
    pub fn finish<T>(&self, result: Result<T, Failure>) -> Result<T, Failure> {
        self.failed.take().map_or_else(|| self.sink.borrow_mut().flush(), Err)?;
        result
    }

    pub fn before_each_read<'a>(&'a self, bytes: Box<dyn Read>) -> impl Read + 'a {
        Flushing { bytes, output: self }
    }
}

pub fn wants_colour() -> bool {
    io::stdout().is_terminal() && std::env::var_os("NO_COLOR").map_or(true, |value| value.is_empty())
}

/// Where it can be had, without the line buffering that would search every byte for a newline.
fn standard_output() -> Box<dyn Write> {
    #[cfg(unix)]
    if let Ok(descriptor) = std::os::fd::AsFd::as_fd(&io::stdout()).try_clone_to_owned() {
        return Box::new(std::fs::File::from(descriptor));
    }
    Box::new(io::stdout().lock())
}

impl Write for &Output {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.sink.borrow_mut().write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.sink.borrow_mut().flush()
    }
}

struct Flushing<'a> {
    bytes: Box<dyn Read>,
    output: &'a Output,
}

impl Read for Flushing<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if let Err(error) = self.output.flush() {
            return Err(self.output.failed.borrow_mut().insert(error).kind().into());
        }
        self.bytes.read(buffer)
    }
}
