//! What must be known about a language: its tools, and the commands that call them. `supported` has the values.

use super::code::{Comments, SourceText};
use super::driver::Driver;
use crate::judges::{CppStandard, SlowLanguage};
use crate::tester::program::Need;

/// The options that choose each standard or edition of a language.
pub type Dialects = &'static [&'static [Word]];

pub struct Language {
    pub name: &'static str,
    pub endings: &'static [&'static str],
    pub comments: Comments,
    /// Rows of tokens, any of which shows that a file is a whole program. With none, every file is one.
    pub signs_of_main: &'static [&'static [&'static str]],
    pub units: Units,
    pub tools: Tools,
    /// The standards or editions, tried in turn until one builds the program.
    pub dialects: Dialects,
    /// The dialects that are left on a judge whose compiler stops at this standard. Only C++ has such a limit.
    pub dialects_up_to: Option<fn(CppStandard) -> Dialects>,
    /// For an interpreter, this checks the syntax.
    pub build: &'static [Word],
    pub run: &'static [Word],
    pub environment: &'static [(&'static str, &'static str)],
    /// The names and texts of files that are put in the temporary folder.
    pub files: &'static [(&'static str, &'static str)],
    pub needs: fn(&SourceText) -> &'static [Need],
    pub slow_language: Option<SlowLanguage>,
    pub driver: Option<Driver>,
    /// The command that evaluates the expression of `--call`, which is added as its last argument.
    pub caller: Option<&'static [Word]>,
    /// Whether a pair may be written as `(1, 2)`, and then differs from `[1, 2]`.
    pub has_tuples: bool,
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

pub struct Tools {
    /// The first of these that is on the PATH and works is used.
    pub names: &'static [&'static str],
    /// A variable by which the user may name another.
    pub variable: Option<&'static str>,
    /// A tool works if it makes this program print `hello`.
    pub hello: &'static str,
}

/// One word of a command, or a few.
pub enum Word {
    Text(&'static str),
    Tool,
    /// Another program of the same installation.
    ToolBeside(&'static str),
    Dialect,
    /// The words of this environment variable.
    Flags(&'static str),
    /// The main file, and all the files to compile.
    Main,
    AllUnits,
    /// This option before each folder of the user's in which a header may be.
    HeaderFolders(&'static str),
    /// The folder from which the main file's package is named.
    PackageRoot,
    /// The temporary folder, and a file in it.
    Folder,
    InFolder(&'static str),
    MainClass,
    /// This option, followed by the kilobytes of stack that it is safe to use.
    Stack(&'static str),
    Words(&'static [Word]),
    If(Condition, &'static [Word]),
}

#[derive(Clone, Copy)]
pub enum Condition {
    /// The program is tested on a judge's problem, or it is not.
    Judged,
    NotJudged,
    Function,
    /// A function is built without the call, in order to see the errors of its own.
    Uncalled,
    Sanitized,
    /// The main file defines a function of this name.
    Defines(&'static str),
}
