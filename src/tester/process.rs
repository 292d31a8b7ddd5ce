//! One run of a solver, which may do anything: loop, flood, ignore its input, or leave children behind.

use std::ffi::OsString;
use std::io::{self, Read, Write};
use std::process::{Child, Command, ExitStatus, Stdio};
use std::sync::mpsc::{sync_channel, Receiver, RecvTimeoutError, SyncSender};
use std::thread;
use std::time::{Duration, Instant};

use crate::tester::reaper::{in_own_group, Reaper};

pub const MAX_OUTPUT_BYTES: usize = 64 << 20;
const KEPT_ERROR_BYTES: usize = 4096;
/// Any pipe takes this much without a reader.
const PIPE_BYTES: usize = 512;
const POLL: Duration = Duration::from_millis(5);
/// A process that left its group may hold the pipes open. After so many polls in silence, or so
/// many reads, whatever the solver itself wrote has been seen.
const SILENT_POLLS: u32 = 10;
const LAST_READS: u32 = 200;

pub enum Termination {
    Exited(ExitStatus),
    OutOfTime,
    Flooded,
}

pub struct Execution {
    pub termination: Termination,
    pub time: Duration,
    pub stdout: Vec<u8>,
    /// Only its end.
    pub stderr: Vec<u8>,
}

pub struct Runner<'a> {
    command: &'a [OsString],
    limit: Duration,
    reaper: Reaper,
}

impl<'a> Runner<'a> {
    /// `command` is a program and its arguments.
    pub fn new(command: &'a [OsString], limit: Duration) -> Runner<'a> {
        Runner { command, limit, reaper: Reaper::start() }
    }

    /// An error means that the program could not be started.
    pub fn run(&mut self, input: &[u8]) -> io::Result<Execution> {
        let mut command = Command::new(&self.command[0]);
        command.args(&self.command[1..]).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        let (began, mut child) = (Instant::now(), in_own_group(&mut command).spawn()?);
        self.reaper.watch(child.id());
        feed(&mut child, input);
        let mut capture = Capture::new(&mut child);

        let mut nap = Duration::from_micros(20);
        let termination = loop {
            if capture.receive() == Err(RecvTimeoutError::Disconnected) {
                // Closed pipes usually mean that the exit is moments away.
                thread::sleep(nap);
                nap = POLL.min(2 * nap);
            }
            match child.try_wait()? {
                Some(status) => break Termination::Exited(status),
                None if capture.is_flooded() => break Termination::Flooded,
                None if began.elapsed() > self.limit => break Termination::OutOfTime,
                None => {}
            }
        };
        let time = began.elapsed();
        self.reaper.kill_watched();
        let _ = child.kill().and_then(|()| child.wait());
        capture.drain();
        let termination = if capture.is_flooded() { Termination::Flooded } else { termination };
        Ok(Execution { termination, time, stdout: capture.stdout, stderr: capture.stderr })
    }
}

/// A solver need not read its input, so a failed write is no fault.
fn feed(child: &mut Child, input: &[u8]) {
    let Some(mut pipe) = child.stdin.take() else { return };
    if input.len() <= PIPE_BYTES {
        let _ = pipe.write_all(input);
    } else {
        let input = input.to_vec();
        thread::spawn(move || pipe.write_all(&input));
    }
}

enum Chunk {
    Stdout(Vec<u8>),
    Stderr(Vec<u8>),
}

struct Capture {
    chunks: Receiver<Chunk>,
    stdout: Vec<u8>,
    stderr: Vec<u8>,
}

impl Capture {
    fn new(child: &mut Child) -> Capture {
        let (sender, chunks) = sync_channel(16);
        child.stdout.take().into_iter().for_each(|pipe| forward(pipe, Chunk::Stdout, sender.clone()));
        child.stderr.take().into_iter().for_each(|pipe| forward(pipe, Chunk::Stderr, sender.clone()));
        Capture { chunks, stdout: Vec::new(), stderr: Vec::new() }
    }

    fn is_flooded(&self) -> bool {
        self.stdout.len() > MAX_OUTPUT_BYTES
    }

    fn receive(&mut self) -> Result<(), RecvTimeoutError> {
        match self.chunks.recv_timeout(POLL)? {
            Chunk::Stdout(bytes) => self.stdout.extend(bytes),
            Chunk::Stderr(bytes) => {
                self.stderr.extend(bytes);
                self.stderr.drain(..self.stderr.len().saturating_sub(KEPT_ERROR_BYTES));
            }
        }
        Ok(())
    }

    fn drain(&mut self) {
        let (mut silences, mut reads) = (0, 0);
        while silences < SILENT_POLLS && reads < LAST_READS {
            match self.receive() {
                Ok(()) => reads += 1,
                Err(RecvTimeoutError::Timeout) => silences += 1,
                Err(RecvTimeoutError::Disconnected) => return,
            }
        }
    }
}

/// The thread ends with the pipe, or at its first read after the run is over.
fn forward(mut pipe: impl Read + Send + 'static, chunk: fn(Vec<u8>) -> Chunk, sender: SyncSender<Chunk>) {
    thread::spawn(move || {
        let mut buffer: Vec<u8> = vec![0; 64 << 10];
        while let Ok(count @ 1..) = pipe.read(&mut buffer) {
            if sender.send(chunk(buffer[..count].to_vec())).is_err() {
                return;
            }
        }
    });
}

/// How a process that failed ended, as in `exit code 1` or `signal 11 (SIGSEGV)`.
pub fn describe(status: ExitStatus) -> String {
    match status.code() {
        Some(code) => format!("exit code {code}"),
        None => status.to_string().replace("signal: ", "killed by signal "),
    }
}
