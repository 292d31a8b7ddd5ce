//! Ends whatever a solver started, after each case and when `knight` itself is ended.
//!
//! The standard library can neither signal a process group nor catch Ctrl-C. So one small `sh`
//! reads group ids from a pipe, and kills each when the next line comes or the pipe closes.

use std::io::Write;
use std::process::{Child, Command, Stdio};

const SCRIPT: &str = r#"
while read -r next; do [ -z "$group" ] || kill -s KILL -- "-$group"; group=$next; done
[ -z "$group" ] || kill -s KILL -- "-$group"
"#;

/// Without a `sh`, it does nothing, and only the solver itself is ended.
pub struct Reaper(Option<Child>);

/// Out of reach of the terminal's signals, and with an id that names all its descendants.
pub fn in_own_group(command: &mut Command) -> &mut Command {
    #[cfg(unix)]
    std::os::unix::process::CommandExt::process_group(command, 0);
    command
}

impl Reaper {
    pub fn start() -> Reaper {
        let mut shell = Command::new("/bin/sh");
        shell
            .args(["-c", SCRIPT])
            .env_clear()
            .stdin(Stdio::piped())
            .stdout(Stdio::null())
            .stderr(Stdio::null());
        Reaper(cfg!(unix).then(|| in_own_group(&mut shell).spawn().ok()).flatten())
    }

    pub fn watch(&mut self, group: u32) {
        self.send(&format!("{group}\n"));
    }

    pub fn kill_watched(&mut self) {
        self.send("\n");
    }

    fn send(&mut self, line: &str) {
        if let Some(pipe) = self.0.as_mut().and_then(|shell| shell.stdin.as_mut()) {
            let _ = pipe.write_all(line.as_bytes());
        }
    }
}

impl Drop for Reaper {
    /// Waiting closes the pipe first.
    fn drop(&mut self) {
        let _ = self.0.as_mut().map(Child::wait);
    }
}
