//! A solver that is ready to run.

use std::ffi::OsString;
use std::path::PathBuf;

pub struct Program {
    /// The executable and its arguments.
    pub command: Vec<OsString>,
    /// A function's driver writes the result to this file, so that debugging prints do not count.
    pub result_file: Option<PathBuf>,
    /// If a copy of the source was built, its names, each with the name that the user knows instead.
    pub aliases: Vec<(String, String)>,
}

impl Program {
    pub fn of_command(command: Vec<OsString>) -> Program {
        Program { command, result_file: None, aliases: Vec::new() }
    }

    /// What a compiler or the program wrote on stderr, with the user's file named in place of the copy.
    pub fn in_users_terms(&self, stderr: &[u8]) -> String {
        let text = String::from_utf8_lossy(stderr).into_owned();
        self.aliases.iter().fold(text, |text, (copy, own)| text.replace(copy, own))
    }
}
