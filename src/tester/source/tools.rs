//! A language's tools, and the words of the commands that call them.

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
    /// The words of this variable, or if it is not set, the second text.
    Flags(&'static str, &'static str),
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
}
