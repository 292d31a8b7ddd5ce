//! Ends whatever a solver started, after each case and when `knight` itself is ended.
//!
//! The standard library can neither signal a process group nor catch Ctrl-C. So one small `sh`,
//! running `reaper.sh`, takes orders through a pipe, and cleans up when that pipe closes.

use std::cell::RefCell;
use std::io::{Read, Write};
use std::path::Path;
use std::process::{Child, Command, Stdio};

/// Every solver has this variable in its environment and hands it on to its children. That finds
/// them even after they have left its process group.
const MARK: &str = "KNIGHT_TEST_RUN";

/// Without a `sh`, it does nothing, and only the solver itself is ended.
pub struct Reaper {
    shell: Option<RefCell<Child>>,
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
            .stdout(Stdio::piped())
            .stderr(Stdio::null());
        let shell = cfg!(unix).then(|| in_own_group(&mut shell).spawn().ok()).flatten();
        Reaper { shell: shell.map(RefCell::new), run }
    }

    pub fn spawn(&self, command: &mut Command) -> std::io::Result<Child> {
        let child = in_own_group(command).env(MARK, &self.run).spawn()?;
        self.order(&format!("watch {}\n", child.id()));
        Ok(child)
    }

    /// Ends the solver's process group, which is quick and nearly always enough.
    pub fn end_group(&self) {
        self.order("group\n");
    }

    /// Also searches for the processes that left that group.
    pub fn end_all(&self) {
        self.order("all\n");
        // The next solver will carry the same mark, so it must not start while the search goes on.
        // The shell prints one byte when it is done.
        let Some(shell) = &self.shell else { return };
        if let Some(answers) = &mut shell.borrow_mut().stdout {
            let _ = answers.read_exact(&mut [0]);
        }
    }

    fn order(&self, line: &str) {
        let Some(shell) = &self.shell else { return };
        if let Some(orders) = &mut shell.borrow_mut().stdin {
            let _ = orders.write_all(line.as_bytes());
        }
    }
}

impl Drop for Reaper {
    /// Waiting closes the pipe first.
    fn drop(&mut self) {
        let _ = self.shell.as_mut().map(|shell| shell.get_mut().wait());
    }
}
