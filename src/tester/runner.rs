//! Starts programs as a judge does: with a file for their input, a large stack, and a folder of their own.
//!
//! Only one program runs at a time.

use std::cell::Cell;
use std::collections::hash_map::RandomState;
use std::ffi::OsString;
use std::fs::{self, File};
use std::hash::BuildHasher;
use std::io::{self, Seek, Write};
use std::path::{Path, PathBuf};
use std::process::{ChildStdin, Command, Stdio};
use std::time::Duration;

use super::process::{Execution, Process};
use super::program::{Program, WorkingFolder};
use super::reaper::Reaper;
use super::untestable::Untestable;
use crate::read::shown;

/// As on Codeforces. A recursive search of a large board needs more than the usual 8 MB.
const STACK_KILOBYTES: u64 = 256 << 10;

pub struct Runner {
    folder: PathBuf,
    folders_made: Cell<u32>,
    reaper: Reaper,
    /// Whether each program must be started through a shell in order to get its larger stack.
    needs_shell: bool,
}

impl Runner {
    pub fn new() -> Result<Runner, Untestable> {
        let run = format!("knight-{:016x}", RandomState::new().hash_one(()));
        let folder = absolute(&std::env::temp_dir().join(&run));
        let reaper = Reaper::start(run, &folder);
        fs::create_dir_all(&folder).map_err(Untestable::in_temporary_folder)?;
        Ok(Runner {
            folder,
            folders_made: Cell::new(0),
            reaper,
            needs_shell: cfg!(unix) && !raise_own_stack(),
        })
    }

    /// A new, empty folder, which is removed when the run ends.
    pub fn new_folder(&self) -> Result<PathBuf, Untestable> {
        let number = self.folders_made.replace(self.folders_made.get() + 1);
        let folder = self.folder.join(number.to_string());
        fs::create_dir(&folder).map_err(Untestable::in_temporary_folder)?;
        Ok(folder)
    }

    pub fn run(
        &self,
        program: &Program,
        arguments: &[String],
        stdin: &[u8],
        limit: Duration,
    ) -> Result<Execution, Untestable> {
        Ok(self.start(program, arguments, stdin)?.wait(limit, &mut || false))
    }

    pub fn start(
        &self,
        program: &Program,
        arguments: &[String],
        stdin: &[u8],
    ) -> Result<Process<'_>, Untestable> {
        self.spawn(
            program,
            arguments,
            self.input_file(stdin).map_err(Untestable::in_temporary_folder)?.into(),
        )
    }

    /// As `run`, calling `on_poll` every few milliseconds. It also tells whether the program was seen to read its input.
    pub fn probe(
        &self,
        program: &Program,
        arguments: &[String],
        stdin: &[u8],
        limit: Duration,
        on_poll: &mut dyn FnMut(),
    ) -> Result<(Execution, bool), Untestable> {
        // Two handles of one open file share their position in it.
        let mut ours = self.input_file(stdin).map_err(Untestable::in_temporary_folder)?;
        let theirs = ours.try_clone().map_err(Untestable::in_temporary_folder)?;
        let execution: Execution = self.spawn(program, arguments, theirs.into())?.wait(limit, &mut || {
            on_poll();
            false
        });
        Ok((execution, ours.stream_position().is_ok_and(|position| position > 0)))
    }

    /// Starts a program whose input is typed while it runs.
    pub fn start_at_keyboard(&self, program: &Program) -> Result<(Process<'_>, ChildStdin), Untestable> {
        let mut program = program.clone();
        // C holds its prompts back when they do not go to a terminal, unless this tool tells it not to.
        if let Some(stdbuf) = find_program(Path::new("stdbuf")) {
            program.command.splice(0..0, [stdbuf.into(), "-o0".into()]);
        }
        let mut process = self.spawn(&program, &[], Stdio::piped())?;
        let keyboard = process.take_stdin().expect("its input is a pipe");
        Ok((process, keyboard))
    }

    fn spawn(
        &self,
        program: &Program,
        arguments: &[String],
        stdin: Stdio,
    ) -> Result<Process<'_>, Untestable> {
        let failed = |error| cannot_start(Path::new(&program.command[0]), error);
        let mut command = self.command(&program.command).map_err(failed)?;
        command.args(arguments).envs(program.environment.iter().cloned()).stdin(stdin);
        match &program.folder {
            WorkingFolder::Users => &mut command,
            WorkingFolder::Temporary => command.current_dir(self.emptied_folder()?),
            WorkingFolder::At(folder) => command.current_dir(folder),
        };
        Process::start(&mut command, program, &self.reaper).map_err(failed)
    }

    /// The stack that a program really gets, if the system tells.
    pub fn stack_kilobytes(&self) -> Option<u64> {
        let shell = Program::of_command(Vec::from(["/bin/sh", "-c", "ulimit -s"].map(OsString::from)));
        let execution = self.run(&shell, &[], &[], Duration::from_secs(10)).ok()?;
        String::from_utf8_lossy(&execution.output).trim().parse().ok()
    }

    /// Fast readers ask for the size of their input, which a pipe cannot tell.
    fn input_file(&self, text: &[u8]) -> io::Result<File> {
        let path = self.folder.join("input");
        // Making a new file, or emptying the old one first, costs a tenth of a quick solver's whole run.
        let mut file = File::options().write(true).create(true).truncate(false).open(&path)?;
        file.write_all(text)?;
        file.set_len(text.len() as u64)?;
        File::open(path)
    }

    /// No case may find what an earlier one wrote.
    fn emptied_folder(&self) -> Result<PathBuf, Untestable> {
        let folder = self.folder.join("work");
        let _ = fs::remove_dir_all(&folder);
        fs::create_dir(&folder).map(|()| folder).or_else(|_| self.new_folder())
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
            r#"{{ ulimit -S -s {STACK_KILOBYTES} || ulimit -S -s "$(ulimit -H -s)"; }} 2>/dev/null; exec "$@""#
        );
        let mut shell = Command::new("/bin/sh");
        shell.args(["-c", &script, "sh"]).arg(executable).args(&words[1..]);
        Ok(shell)
    }
}

impl Drop for Runner {
    fn drop(&mut self) {
        let _ = fs::remove_dir_all(&self.folder);
    }
}

/// Children inherit the limit, so it is raised once here. A shell for every case would make a quick solver's test
/// take half as long again, so that way serves only where there is no `prlimit`, as on macOS.
fn raise_own_stack() -> bool {
    let mut prlimit = Command::new("prlimit");
    prlimit.args([format!("--pid={}", std::process::id()), format!("--stack={}:", STACK_KILOBYTES << 10)]);
    prlimit
        .stdin(Stdio::null())
        .stdout(Stdio::null())
        .stderr(Stdio::null())
        .status()
        .is_ok_and(|status| status.success())
}

/// The path as it must be given to a program that runs in another folder.
pub fn absolute(path: &Path) -> PathBuf {
    std::env::current_dir().map_or(path.to_owned(), |here| here.join(path))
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
        return Some(absolute(name)).filter(is_executable);
    }
    let folders = std::env::var_os("PATH")?;
    std::env::split_paths(&folders).map(|folder| absolute(&folder.join(name))).find(is_executable)
}

fn cannot_start(executable: &Path, error: io::Error) -> Untestable {
    let advice = if executable.is_file() {
        "; a source file needs no `--`, and an executable is given as ./NAME"
    } else {
        ""
    };
    Untestable::new(format!("cannot start {}: {error}{advice}", shown(executable)))
}
