//! Ends whatever a solver started, after each case and when `knight` itself is ended.
//!
//! The standard library can neither signal a process group nor catch Ctrl-C. So one small `sh`,
//! running `reaper.sh`, takes orders through a pipe, and cleans up when that pipe closes.

use std::io::Write;
use std::path::Path;
use std::process::{Child, Command, Stdio};

/// Every solver has this variable in its environment and hands it on to its children. That finds
/// them even after they have left its process group.
const MARK: &str = "KNIGHT_TEST_RUN";

/// Without a `sh`, it does nothing, and only the solver itself is ended.
pub struct Reaper {
    shell: Option<Child>,
    run: String,
}

/// Out of reach of the terminal's signals, and with an id that names all its descendants.
fn in_own_group(command: &mut Command) -> &mut Command {
    #[cfg(unix)]
    std::os::unix::process::CommandExt::process_group(command, 0);
    command
}

impl Reaper {
    /// `run` is a name that no other run of `knight` has. The folder is removed at the end.
    pub fn start(run: String, folder: &Path) -> Reaper {
        let mut shell = Command::new("/bin/sh");
        shell.args(["-c", include_str!("reaper.sh"), "sh", &format!("{MARK}={run}")]).arg(folder);
        shell
            .env_clear()
            .env("PATH", "/usr/bin:/bin")
            .stdin(Stdio::piped())
            .stdout(Stdio::null())
            .stderr(Stdio::null());
        Reaper { shell: cfg!(unix).then(|| in_own_group(&mut shell).spawn().ok()).flatten(), run }
    }

    pub fn spawn(&mut self, command: &mut Command) -> std::io::Result<Child> {
        let child = in_own_group(command).env(MARK, &self.run).spawn()?;
        self.order(&format!("watch {}\n", child.id()));
        Ok(child)
    }

    /// Ends the solver's process group, which is quick and nearly always enough.
    pub fn end_group(&mut self) {
        self.order("group\n");
    }

    /// Also searches for the processes that left that group. Tells whether there is a reaper to do it.
    pub fn end_all(&mut self) -> bool {
        self.order("all\n")
    }

    fn order(&mut self, line: &str) -> bool {
        let pipe = self.shell.as_mut().and_then(|shell| shell.stdin.as_mut());
        pipe.is_some_and(|pipe| pipe.write_all(line.as_bytes()).is_ok())
    }
}

impl Drop for Reaper {
    /// Waiting closes the pipe first.
    fn drop(&mut self) {
        let _ = self.shell.as_mut().map(Child::wait);
    }
}
