//! What LeetCode puts round a function: its imports, and a `main` that reads a case and calls it.
//!
//! A driver is a template with these fields:
//!
//! | field | what takes its place |
//! |---|---|
//! | `@code@` | the user's code; if anything stands before it, the template sees to its line numbers |
//! | `@function@`, `@arguments@` | the call. The template has read the input into `values` and `grid` |
//! | `@imports@`, `@declarations@` | what the `Edit`s add |

use crate::judges::{Function, Parameters};
use crate::tester::source::code::Code;
use crate::tester::source::language::Word;

#[derive(Debug)]
pub struct Driver {
    pub template: &'static str,
    /// An interpreter's driver is a file of this name, which loads the user's file where it is.
    pub file: Option<&'static str>,
    pub edits: &'static [Edit],
    pub run: &'static [Word],
    pub has_snake_case: bool,
}

#[derive(Debug)]
pub enum Edit {
    DropPackage,
    /// The keyword that stands before the `main` of the user's own.
    RenameMain(&'static str),
    /// Go's packages, each imported only if the code uses it and does not import it.
    Import(&'static [&'static str]),
    /// A declaration, unless the code has these words in a row already.
    Declare(&'static [&'static str], &'static str),
    AddFile(&'static str, &'static str),
}

impl Driver {
    pub fn name_of(&self, function: &Function) -> &'static str {
        if self.has_snake_case {
            function.snake_name
        } else {
            function.camel_name
        }
    }

    /// The names and texts of the files to build. The one with the user's code is the first.
    pub fn files(&self, code: &Code, function: &Function, copy_name: &str) -> Vec<(String, String)> {
        let mut code = code.clone();
        let (mut imports, mut declarations) = (String::new(), String::new());
        let mut files: Vec<(String, String)> = Vec::new();
        for edit in self.edits {
            match *edit {
                Edit::DropPackage => code.blank_package(),
                Edit::RenameMain(keyword) => code.rename_main(keyword),
                Edit::Import(packages) => {
                    for package in packages.iter().filter(|package| code.needs_import(package)) {
                        imports += &format!("import \"{package}\"; ");
                    }
                }
                Edit::Declare(words, _) if code.declares(words) => {}
                Edit::Declare(_, declaration) => declarations += &format!("{declaration}\n"),
                Edit::AddFile(name, text) => files.push((name.to_owned(), text.to_owned())),
            }
        }
        let arguments = match function.parameters {
            Parameters::Numbers(count) => {
                Vec::from_iter((0..count).map(|index| format!("values[{index}]"))).join(", ")
            }
            Parameters::Grid => "grid".to_owned(),
        };
        // The user's code goes in last, so that nothing in it is taken for a field.
        let fields = [
            ("@function@", self.name_of(function)),
            ("@arguments@", &arguments),
            ("@imports@", &imports),
            ("@declarations@", &declarations),
            ("@code@", &code.text),
        ];
        let text =
            fields.iter().fold(self.template.to_owned(), |text, (field, value)| text.replace(field, value));
        files.insert(0, (self.file.unwrap_or(copy_name).to_owned(), text));
        files
    }
}
