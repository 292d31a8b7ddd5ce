//! A solver that is ready to run.

use std::ffi::OsString;
use std::path::PathBuf;

/// The variable, macro and Java property by which a program knows that a judge runs it.
pub const ONLINE_JUDGE: &str = "ONLINE_JUDGE";

#[derive(Clone)]
pub enum WorkingFolder {
    /// The one in which `knight` was started.
    Users,
    /// An empty one, which is removed with all that the program wrote in it.
    Temporary,
    At(PathBuf),
}

#[derive(Clone)]
pub struct Program {
    /// The executable and its arguments.
    pub command: Vec<OsString>,
    pub environment: Vec<(&'static str, OsString)>,
    pub folder: WorkingFolder,
    /// Whether it is a driver that calls a LeetCode function. What such a program prints is not judged.
    pub is_function: bool,
    /// A program that prints more than this is stopped.
    pub most_output_bytes: usize,
    /// Paths and lines that a tool may quote, each with what the user knows in its place.
    pub aliases: Vec<(String, String)>,
    /// What this machine may lack, which is no fault of the program's.
    pub needs: Vec<&'static Need>,
    /// Which of several programs or classes it is.
    pub choice: Option<String>,
    /// How it was built, if that could explain a failure, or a pass.
    pub note_on_failure: Option<String>,
    pub note_on_pass: Option<String>,
}

/// Something that a judge has and this machine may not: a library, or a newer compiler.
#[derive(Debug)]
pub struct Need {
    pub name: &'static str,
    /// A tool's message shows that it is missing if the message holds all the texts of one of these lists.
    pub signs: &'static [&'static [&'static str]],
}

impl Need {
    pub fn is_shown_by(&self, message: &str) -> bool {
        self.signs.iter().any(|texts| texts.iter().all(|text| message.contains(text)))
    }
}

impl Program {
    pub fn of_command(command: Vec<OsString>) -> Program {
        Program {
            command,
            environment: Vec::new(),
            folder: WorkingFolder::Users,
            is_function: false,
            most_output_bytes: MAX_OUTPUT_BYTES,
            aliases: Vec::new(),
            needs: Vec::new(),
            choice: None,
            note_on_failure: None,
            note_on_pass: None,
        }
    }

    /// What a compiler or the program wrote on stderr, with the user's file named in place of the copy.
    pub fn in_users_terms(&self, stderr: &[u8]) -> String {
        let text = String::from_utf8_lossy(stderr).replace("\r\n", "\n");
        // AddressSanitizer ends with a map of its own memory, which would push the fault off the screen.
        let text = text.split("Shadow bytes around").next().unwrap_or_default().to_owned();
        self.aliases.iter().fold(text, |text, (copy, own)| text.replace(copy, own))
    }

    /// The need that this message shows to be unmet.
    pub fn unmet_need(&self, message: &str) -> Option<&'static Need> {
        self.needs.iter().copied().find(|need| need.is_shown_by(message))
    }
}

pub const MAX_OUTPUT_BYTES: usize = 64 << 20;
