//! What has to be said about a language. The `table` says it for each.

use crate::tester::program::Need;
use crate::tester::source::code::{Comments, SourceText};
use crate::tester::source::driver::Driver;
use crate::tester::source::tools::{Tools, Word};

pub struct Language {
    pub name: &'static str,
    pub endings: &'static [&'static str],
    pub comments: Comments,
    /// Rows of tokens, any of which shows that a file is a whole program. With none, every file is one.
    pub signs_of_main: &'static [&'static [&'static str]],
    pub units: Units,
    pub tools: Tools,
    /// The standards or editions, tried in turn until one builds the program.
    pub dialects: &'static [&'static [Word]],
    /// For an interpreter, this checks the syntax.
    pub build: &'static [Word],
    pub run: &'static [Word],
    pub environment: &'static [(&'static str, &'static str)],
    /// The names and texts of files that are put in the temporary folder.
    pub files: &'static [(&'static str, &'static str)],
    pub needs: fn(&SourceText) -> &'static [Need],
    pub driver: Option<Driver>,
    /// The command that calls a file's `knightMoves`. It is empty if the language has none.
    pub path_caller: &'static [Word],
}

/// Which files the tool is given.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Units {
    /// The main file, which imports the others as it runs.
    Script,
    /// The main file, from which the compiler finds the others.
    Crate,
    /// Every file.
    Linked,
    /// A copy of every file, named after its public class.
    Classes,
    /// Every file of one folder. Outside a module they are copies, as Go is particular about their names.
    Package,
}
