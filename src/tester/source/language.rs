//! The table of languages. To add one, give it a row; for LeetCode, also a file in `drivers/`.

use std::path::Path;

use crate::tester::source::code::Comments;
use crate::tester::source::driver::{Driver, Edit};
use crate::tester::source::language::Word::{
    Folder, InFolder, MainClass, Source, SourceFolder, Text, Tool, ToolBeside, Units,
};

#[derive(Debug)]
pub struct Language {
    pub name: &'static str,
    pub endings: &'static [&'static str],
    /// The first of these that is on the PATH is used.
    pub tools: &'static [&'static str],
    pub comments: Comments,
    pub entry: Entry,
    /// These are tried in turn until one succeeds. For an interpreter, they check the syntax.
    pub builds: &'static [&'static [Word]],
    pub run: &'static [Word],
    pub driver: Option<Driver>,
}

/// What the tool is given.
#[derive(Debug, PartialEq, Eq)]
pub enum Entry {
    /// The user's own file.
    File,
    /// A copy, since the tool is particular about a file's name.
    Copy,
    /// A copy that is named after its public class.
    Class,
}

/// One word of a command.
#[derive(Debug)]
pub enum Word {
    Text(&'static str),
    Tool,
    /// Another program of the same installation.
    ToolBeside(&'static str),
    /// The user's own file, and its folder.
    Source,
    SourceFolder,
    /// The files to compile.
    Units,
    /// The temporary folder, and a file in it.
    Folder,
    InFolder(&'static str),
    MainClass,
}

const EXECUTABLE: Word = InFolder("program.exe");

/// Java and Node.js keep limits of their own on the stack, and so does Python, in `python_program.py`.
const JAVA_STACK: Word = Text("-Xss256m");
const NODE_STACK: Word = Text("--stack-size=200000");

#[rustfmt::skip]
static LANGUAGES: [Language; 8] = [
    Language {
        name: "Python", endings: &["py"], tools: &["python3", "python"],
        comments: Comments::Hash, entry: Entry::File,
        builds: &[&[Tool, Text("-c"), Text(include_str!("drivers/python_syntax.py")), Source]],
        run: &[Tool, Text("-B"), Text("-c"), Text(include_str!("drivers/python_program.py")), Source],
        driver: Some(Driver {
            template: include_str!("drivers/python.py"), file: Some("driver.py"), edits: &[],
            run: &[Tool, Text("-B"), InFolder("driver.py"), Source], has_snake_case: false,
        }),
    },
    Language {
        name: "C", endings: &["c"], tools: &["cc", "gcc", "clang"],
        comments: Comments::Slashes, entry: Entry::File,
        builds: &[&[Tool, Text("-O2"), Text("-w"), Text("-o"), EXECUTABLE, Units, Text("-lm")]],
        run: &[EXECUTABLE],
        driver: None,
    },
    Language {
        name: "C++", endings: &["cpp", "cc", "cxx", "c++", "C"], tools: &["c++", "g++", "clang++"],
        comments: Comments::Slashes, entry: Entry::File,
        // Older programs often have a global whose name the newer standard library has taken.
        builds: &[
            &[Tool, Text("-O2"), Text("-w"), Text("-std=gnu++2a"), Text("-iquote"), SourceFolder, Text("-o"), EXECUTABLE, Units],
            &[Tool, Text("-O2"), Text("-w"), Text("-std=gnu++14"), Text("-iquote"), SourceFolder, Text("-o"), EXECUTABLE, Units],
        ],
        run: &[EXECUTABLE],
        driver: Some(Driver {
            template: include_str!("drivers/cpp.cpp"), file: None, edits: &[],
            run: &[EXECUTABLE], has_snake_case: false,
        }),
    },
    Language {
        name: "Java", endings: &["java"], tools: &["javac"],
        comments: Comments::Slashes, entry: Entry::Class,
        builds: &[&[Tool, Text("-encoding"), Text("UTF-8"), Text("-nowarn"), Text("-sourcepath"), SourceFolder, Text("-d"), Folder, Units]],
        run: &[ToolBeside("java"), JAVA_STACK, Text("-XX:+UseSerialGC"), Text("-cp"), Folder, MainClass],
        driver: Some(Driver {
            template: include_str!("drivers/java.java"), file: None,
            edits: &[Edit::DropPackage, Edit::AddFile("Pair.java", include_str!("drivers/Pair.java"))],
            run: &[ToolBeside("java"), JAVA_STACK, Text("-XX:+UseSerialGC"), Text("-cp"), Folder, Text("KnightDriver")],
            has_snake_case: false,
        }),
    },
    Language {
        name: "JavaScript", endings: &["js", "mjs", "cjs"], tools: &["node", "nodejs"],
        comments: Comments::Slashes, entry: Entry::File,
        builds: &[&[Tool, Text("--check"), Source]],
        run: &[Tool, NODE_STACK, Source],
        driver: Some(Driver {
            template: include_str!("drivers/javascript.cjs"), file: Some("driver.cjs"), edits: &[],
            run: &[Tool, NODE_STACK, InFolder("driver.cjs"), Source], has_snake_case: false,
        }),
    },
    Language {
        name: "Go", endings: &["go"], tools: &["go"],
        comments: Comments::Slashes, entry: Entry::Copy,
        builds: &[&[Tool, Text("build"), Text("-o"), EXECUTABLE, Units]],
        run: &[EXECUTABLE],
        driver: Some(Driver {
            template: include_str!("drivers/go.go"), file: None,
            edits: &[
                Edit::DropPackage, Edit::RenameMain("func"),
                Edit::Import(&["math", "math/bits", "sort", "slices", "maps", "cmp", "fmt", "strings", "strconv", "container/list", "container/heap"]),
                Edit::Declare(&["func", "min"], "func min[T int | int32 | int64 | float64](a T, b ...T) T { for _, c := range b { if c < a { a = c } }; return a }"),
                Edit::Declare(&["func", "max"], "func max[T int | int32 | int64 | float64](a T, b ...T) T { for _, c := range b { if c > a { a = c } }; return a }"),
            ],
            run: &[EXECUTABLE], has_snake_case: false,
        }),
    },
    Language {
        name: "Rust", endings: &["rs"], tools: &["rustc"],
        comments: Comments::Slashes, entry: Entry::File,
        builds: &[
            &[Tool, Text("-O"), Text("-Awarnings"), Text("--edition=2021"), Text("--crate-name=solution"), Text("-o"), EXECUTABLE, Units],
            &[Tool, Text("-O"), Text("-Awarnings"), Text("--edition=2024"), Text("--crate-name=solution"), Text("-o"), EXECUTABLE, Units],
        ],
        run: &[EXECUTABLE],
        driver: Some(Driver {
            template: include_str!("drivers/rust.rs.txt"), file: None,
            edits: &[Edit::RenameMain("fn"), Edit::Declare(&["struct", "Solution"], "struct Solution;")],
            run: &[EXECUTABLE], has_snake_case: true,
        }),
    },
    Language {
        name: "Perl", endings: &["pl"], tools: &["perl"],
        comments: Comments::Hash, entry: Entry::File,
        builds: &[&[Tool, Text("-c"), Source]],
        run: &[Tool, Source],
        driver: None,
    },
];

impl Language {
    pub fn of(path: &Path) -> Option<&'static Language> {
        let ending = path.extension()?.to_str()?;
        LANGUAGES.iter().find(|language| language.endings.contains(&ending))
    }
}
