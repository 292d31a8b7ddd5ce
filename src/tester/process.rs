//! One run of a program, which may do anything: loop, flood, ignore its input, or leave children behind.

use std::collections::hash_map::RandomState;
use std::ffi::OsString;
use std::fs;
use std::hash::BuildHasher;
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, ExitStatus, Stdio};
use std::sync::mpsc::{sync_channel, Receiver, RecvTimeoutError, SyncSender};
use std::thread;
use std::time::{Duration, Instant};

use crate::tester::program::Program;
use crate::tester::reaper::Reaper;

pub const MAX_OUTPUT_BYTES: usize = 64 << 20;
/// Of what is only shown to a person, so much is kept from each end.
const KEPT_BYTES: usize = 16 << 10;
/// Any pipe takes this much without a reader.
const PIPE_BYTES: usize = 512;
const POLL: Duration = Duration::from_millis(5);
/// If one poll takes this long, `knight` itself was asleep, as it is after Ctrl-Z.
const SUSPENSION: Duration = Duration::from_millis(100);
/// A process that left its group may hold the pipes open. After so many polls in silence, or so
/// many reads, whatever the solver itself wrote has been seen.
const SILENT_POLLS: u32 = 10;
const LAST_READS: u32 = 200;
/// As on Codeforces. A recursive search of a large board needs more than the usual 8 MB.
const STACK_BYTES: u64 = 256 << 20;

pub enum Termination {
    Exited(ExitStatus),
    OutOfTime,
    Flooded,
}

pub struct Execution {
    pub termination: Termination,
    pub time: Duration,
    /// What is to be judged.
    pub output: Vec<u8>,
    /// Its stderr, and for a function what it printed too. The middle of a long text is left out.
    pub remarks: Vec<u8>,
    was_unwatched: bool,
}

pub struct Runner {
    folder: PathBuf,
    reaper: Reaper,
    /// Whether each program must be started through a shell in order to get its larger stack.
    needs_shell: bool,
}

impl Runner {
    pub fn new() -> Runner {
        let run = format!("knight-{:016x}", RandomState::new().hash_one(()));
        let folder = std::env::temp_dir().join(&run);
        let folder = std::env::current_dir().map_or(folder.clone(), |here| here.join(folder));
        Runner { reaper: Reaper::start(run, &folder), folder, needs_shell: cfg!(unix) && !raise_own_stack() }
    }

    /// A new, empty folder, which is removed when the run ends.
    pub fn new_folder(&self) -> io::Result<PathBuf> {
        fs::create_dir_all(&self.folder)?;
        let folder = self.folder.join(fs::read_dir(&self.folder)?.count().to_string());
        fs::create_dir(&folder).map(|()| folder)
    }

    /// An error means that the program could not be started.
    pub fn run(
        &mut self,
        program: &Program,
        arguments: &[String],
        stdin: &[u8],
        limit: Duration,
    ) -> io::Result<Execution> {
        let execution = self.run_once(program, arguments, stdin, limit)?;
        // While `knight` slept, the program may have finished in time or not. Only another run can tell.
        if execution.was_unwatched && matches!(execution.termination, Termination::OutOfTime) {
            return self.run_once(program, arguments, stdin, limit);
        }
        Ok(execution)
    }

    fn run_once(
        &mut self,
        program: &Program,
        arguments: &[String],
        stdin: &[u8],
        limit: Duration,
    ) -> io::Result<Execution> {
        let mut command = self.command(&program.command)?;
        command.args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        if let Some(file) = &program.result_file {
            fs::write(file, "")?;
            command.env("KNIGHT_RESULT", file);
        }
        let began = Instant::now();
        let mut child = self.reaper.spawn(&mut command)?;
        feed(&mut child, stdin);
        let mut capture = Capture::new(
            &mut child,
            if program.result_file.is_some() { Chunk::Remark } else { Chunk::Output },
        );

        let mut nap = Duration::from_micros(20);
        let mut time = Duration::ZERO;
        let mut was_unwatched = false;
        let status: Option<ExitStatus> = loop {
            if capture.receive() == Err(RecvTimeoutError::Disconnected) {
                // Closed pipes usually mean that the exit is moments away.
                thread::sleep(nap);
                nap = POLL.min(2 * nap);
            }
            let status = child.try_wait()?;
            let last_look = std::mem::replace(&mut time, began.elapsed());
            was_unwatched |= time - last_look > SUSPENSION;
            if status.is_some() || capture.is_flooded() || time > limit {
                break status;
            }
        };
        self.clean_up(&mut child, status.is_some(), &mut capture);
        let termination = match status {
            _ if capture.is_flooded() => Termination::Flooded,
            Some(status) if time <= limit => Termination::Exited(status),
            _ => Termination::OutOfTime,
        };
        if let Some(file) = &program.result_file {
            fs::File::open(file)?.take(MAX_OUTPUT_BYTES as u64).read_to_end(&mut capture.output)?;
        }
        Ok(Execution { termination, time, output: capture.output, remarks: capture.remarks, was_unwatched })
    }

    fn command(&self, words: &[OsString]) -> io::Result<Command> {
        if !self.needs_shell {
            let mut command = Command::new(&words[0]);
            command.args(&words[1..]);
            return Ok(command);
        }
        // The shell would start, so a missing program has to be noticed here.
        let executable = find_program(Path::new(&words[0])).ok_or(io::ErrorKind::NotFound)?;
        let script = format!(
            r#"{{ ulimit -S -s {} || ulimit -S -s "$(ulimit -H -s)"; }} 2>/dev/null; exec "$@""#,
            STACK_BYTES >> 10
        );
        let mut shell = Command::new("/bin/sh");
        shell.args(["-c", &script, "sh"]).arg(executable).args(&words[1..]);
        Ok(shell)
    }

    fn clean_up(&mut self, child: &mut Child, has_exited: bool, capture: &mut Capture) {
        if has_exited {
            self.reaper.end_group();
        } else if self.reaper.end_all() {
            // The reaper finds the children through their parent, so it must be the one to end that.
            let began = Instant::now();
            while matches!(child.try_wait(), Ok(None)) && began.elapsed() < Duration::from_secs(2) {
                thread::sleep(Duration::from_millis(1));
            }
        }
        let _ = child.kill().and_then(|()| child.wait());
        if !capture.drain() {
            self.reaper.end_all();
        }
    }
}

impl Drop for Runner {
    fn drop(&mut self) {
        let _ = fs::remove_dir_all(&self.folder);
    }
}

/// Children inherit the limit, so raising it once here saves starting a shell for every case.
fn raise_own_stack() -> bool {
    let mut prlimit = Command::new("prlimit");
    prlimit.args([format!("--pid={}", std::process::id()), format!("--stack={STACK_BYTES}:")]);
    prlimit
        .stdin(Stdio::null())
        .stdout(Stdio::null())
        .stderr(Stdio::null())
        .status()
        .is_ok_and(|status| status.success())
}

/// Where a shell would find this program.
pub fn find_program(name: &Path) -> Option<PathBuf> {
    let is_executable = |path: &PathBuf| {
        #[cfg(unix)]
        return path
            .metadata()
            .is_ok_and(|file| file.is_file() && std::os::unix::fs::MetadataExt::mode(&file) & 0o111 != 0);
        #[cfg(not(unix))]
        return path.is_file() || path.with_extension("exe").is_file();
    };
    if name.components().count() > 1 {
        return Some(name.to_owned()).filter(is_executable);
    }
    std::env::split_paths(&std::env::var_os("PATH")?).map(|folder| folder.join(name)).find(is_executable)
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
    Output(Vec<u8>),
    Remark(Vec<u8>),
}

struct Capture {
    chunks: Receiver<Chunk>,
    output: Vec<u8>,
    remarks: Vec<u8>,
}

impl Capture {
    fn new(child: &mut Child, stdout_as: fn(Vec<u8>) -> Chunk) -> Capture {
        let (sender, chunks) = sync_channel(16);
        if let (Some(stdout), Some(stderr)) = (child.stdout.take(), child.stderr.take()) {
            forward(stdout, stdout_as, sender.clone());
            forward(stderr, Chunk::Remark, sender);
        }
        Capture { chunks, output: Vec::new(), remarks: Vec::new() }
    }

    fn is_flooded(&self) -> bool {
        self.output.len() > MAX_OUTPUT_BYTES
    }

    fn receive(&mut self) -> Result<(), RecvTimeoutError> {
        match self.chunks.recv_timeout(POLL)? {
            Chunk::Output(bytes) => self.output.extend(bytes),
            Chunk::Remark(bytes) => {
                self.remarks.extend(bytes);
                if self.remarks.len() > 2 * KEPT_BYTES {
                    self.remarks.drain(KEPT_BYTES..self.remarks.len() - KEPT_BYTES);
                }
            }
        }
        Ok(())
    }

    /// Reads what is left, and tells whether both pipes were closed.
    fn drain(&mut self) -> bool {
        let mut silences = 0;
        let mut reads = 0;
        while silences < SILENT_POLLS && reads < LAST_READS {
            match self.receive() {
                Ok(()) => reads += 1,
                Err(RecvTimeoutError::Timeout) => silences += 1,
                Err(RecvTimeoutError::Disconnected) => return true,
            }
        }
        false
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
