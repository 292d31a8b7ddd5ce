//! A solver that is ready to run.

use std::ffi::OsString;
use std::path::PathBuf;

use super::build::missing_import;
use super::untestable::Untestable;
use crate::judges::SlowLanguage;

/// The variable, macro and Java property by which a program knows that a judge runs it.
pub const ONLINE_JUDGE: &str = "ONLINE_JUDGE";

/// The variable from which Python's drivers take their limit on recursion.
pub const RECURSION_LIMIT: &str = "KNIGHT_RECURSION_LIMIT";
const MEGABYTE: f64 = 1024.0 * 1024.0;

#[derive(Clone)]
pub enum WorkingFolder {
    /// The one in which `knight` was started.
    Users,
    /// An empty one, which is removed with all that the program wrote in it.
    Temporary,
    At(PathBuf),
}

/// How the user's code is entered.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Entry {
    Main,
    /// A driver makes all the `calls` of a LeetCode function in one process. What the function prints is not judged.
    Function,
    /// A driver evaluates the expression of `--call`, as `caller` describes.
    Expression,
}

#[derive(Clone)]
pub struct Program {
    /// The executable and its arguments.
    pub command: Vec<OsString>,
    pub environment: Vec<(&'static str, OsString)>,
    pub folder: WorkingFolder,
    pub entry: Entry,
    /// A program that prints more than this is stopped.
    pub most_output_bytes: usize,
    /// A program that holds more memory than this, beyond `runtime_bytes`, is stopped.
    pub most_megabytes: Option<f64>,
    /// The memory that an empty program in the same language takes.
    pub runtime_bytes: u64,
    pub slow_language: Option<SlowLanguage>,
    /// Whether it may seed its random numbers with the time in seconds, as `srand(time(NULL))` does.
    pub may_seed_by_clock: bool,
    /// Paths and lines that a tool may quote, each with what the user knows in its place.
    pub aliases: Vec<(String, String)>,
    /// What this machine may lack, which is no fault of the program's.
    pub needs: &'static [Need],
    /// Which of several programs or classes it is.
    pub choice: Option<String>,
    /// How it was built, if that could explain a failure, or a pass.
    pub notes_on_failure: Vec<String>,
    pub notes_on_pass: Vec<String>,
}

/// Something that a judge has and this machine may not: a library, or a newer compiler.
#[derive(Debug)]
pub struct Need {
    pub name: &'static str,
    /// A tool's message shows that it is missing if the message holds all the texts of one of these lists.
    pub signs: &'static [&'static [&'static str]],
}

impl Need {
    /// The reason to give no verdict, if a message shows that one of these needs is not met, or that an import is missing.
    pub fn unmet(needs: &[Need], message: &str) -> Option<Untestable> {
        let need: Option<&Need> = needs.iter().find(|need| need.is_shown_by(message));
        need.map(Untestable::unmet).or_else(|| missing_import(message))
    }

    fn is_shown_by(&self, message: &str) -> bool {
        self.signs.iter().any(|texts| texts.iter().all(|text| message.contains(text)))
    }
}

impl Program {
    pub fn of_command(command: Vec<OsString>) -> Program {
        Program {
            command,
            environment: Vec::new(),
            folder: WorkingFolder::Users,
            entry: Entry::Main,
            most_output_bytes: MAX_OUTPUT_BYTES,
            most_megabytes: None,
            runtime_bytes: 0,
            slow_language: None,
            may_seed_by_clock: false,
            aliases: Vec::new(),
            needs: &[],
            choice: None,
            notes_on_failure: Vec::new(),
            notes_on_pass: Vec::new(),
        }
    }

    pub fn is_function(&self) -> bool {
        self.entry == Entry::Function
    }

    /// What a compiler or the program wrote on stderr, with the user's file named in place of the copy.
    pub fn in_users_terms(&self, stderr: &[u8]) -> String {
        let text = String::from_utf8_lossy(stderr).replace("\r\n", "\n");
        // AddressSanitizer ends with a map of its own memory, which would push the fault off the screen.
        let text = text.split("Shadow bytes around").next().unwrap_or_default().to_owned();
        self.aliases.iter().fold(text, |text, (copy, own)| text.replace(copy, own))
    }

    /// The reason to give no verdict, if the program's message shows that this machine lacks something.
    pub fn unmet_need(&self, message: &str) -> Option<Untestable> {
        Need::unmet(self.needs, message)
    }

    /// The memory limit, if a process that holds this many bytes is over it.
    pub fn exceeded_megabytes(&self, bytes: u64) -> Option<f64> {
        self.most_megabytes
            .filter(|&limit| bytes.saturating_sub(self.runtime_bytes) as f64 > limit * MEGABYTE)
    }

    /// The same program with room for a million nested calls, if it normally runs with less.
    pub fn with_deep_recursion(&self) -> Option<Program> {
        let mut program: Program = self.clone();
        let (_, limit) = program.environment.iter_mut().find(|(name, _)| *name == RECURSION_LIMIT)?;
        *limit = "1000000".into();
        Some(program)
    }
}

pub const MAX_OUTPUT_BYTES: usize = 64 << 20;
