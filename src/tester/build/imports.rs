//! How each language's tools say that a header, module or package is not installed.
//!
//! The program may be right on a machine that has it, so it gets no verdict.

use crate::tester::untestable::Untestable;

/// A message that names what is missing between two fixed texts.
struct Complaint {
    before: &'static str,
    after: &'static str,
    /// If there are any, the message must quote a statement that begins with one of these and the name. Java also
    /// says "package Sytem does not exist" of a typing error, and Rust says the like if a `use` was forgotten.
    statements: &'static [&'static str],
}

const fn between(before: &'static str, after: &'static str) -> Complaint {
    Complaint { before, after, statements: &[] }
}

const RUST_IMPORTS: &[&str] = &["use ", "extern crate "];

const COMPLAINTS: [Complaint; 17] = [
    // GCC and clang
    between("fatal error: ", ": No such file"),
    between("fatal error: '", "' file not found"),
    // Python 3 and 2
    between("ModuleNotFoundError: No module named '", "'"),
    between("ImportError: No module named ", "\n"),
    // Java
    Complaint { statements: &["import ", "import static "], ..between("error: package ", " does not exist") },
    // Node.js
    between("Cannot find module '", "'"),
    between("Cannot find package '", "'"),
    // Go
    between("no required module provides package ", ":"),
    between("no required module provides package ", ";"),
    between(": package ", " is not in "),
    between("cannot find package \"", "\""),
    // Rust
    between("can't find crate for `", "`"),
    between("file not found for module `", "`"),
    Complaint { statements: RUST_IMPORTS, ..between("crate `", "`") },
    Complaint { statements: RUST_IMPORTS, ..between("crate or module `", "`") },
    // Perl
    between("Can't locate ", " in @INC"),
    // Ruby
    between("cannot load such file -- ", " (LoadError)"),
];

/// The reason to give no verdict, if a tool's message says that something which the program imports is missing.
pub fn missing_import(message: &str) -> Option<Untestable> {
    COMPLAINTS.iter().find_map(|complaint| complaint.name_in(message)).map(Untestable::missing_import)
}

impl Complaint {
    fn name_in<'a>(&self, message: &'a str) -> Option<&'a str> {
        let rests = message.split(self.before).skip(1);
        let mut names = rests.filter_map(|rest| Some(rest.split_once(self.after)?.0));
        let is_imported = |name: &str| {
            let quotes = |statement: &&str| {
                let line_begins = |line: &str| {
                    line.rsplit(" | ")
                        .next()
                        .unwrap_or(line)
                        .trim_start()
                        .starts_with(&format!("{statement}{name}"))
                };
                message.lines().any(line_begins)
            };
            self.statements.is_empty() || self.statements.iter().any(quotes)
        };
        names.find(|name| !name.contains('\n') && is_imported(name))
    }
}
