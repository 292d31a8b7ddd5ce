//! What LeetCode puts round a function: its imports, and a `main` that makes the `calls`.
//!
//! The texts of a driver may hold these fields:
//!
//! | field | what takes its place |
//! |---|---|
//! | `@function@` | the function's name |
//! | `@class@` | the full name of its class |
//! | `@arguments@` | its arguments, from a driver's `values` or `grid` |
//! | `@call@` | the whole call, on a new object if the function is a method |

use super::code::{Enclosure, SourceText};
use super::language::{Tools, Word};
use crate::judges::{Function, Parameters};

/// Every line of a driver that a compiler could blame for the user's mistake holds this word, or is in a
/// file of this name.
pub const CALL_MARK: &str = "knight_call";

pub struct Driver {
    pub has_snake_case: bool,
    /// What stands before a method's name in a call.
    pub receiver: &'static str,
    /// The changes to a copy of the user's file. With none, the file is loaded where it is.
    pub edits: &'static [Edit],
    /// The names and texts of the driver's own files. Those in the user's language are built with the copy.
    pub files: &'static [(&'static str, &'static str)],
    pub run: &'static [Word],
    pub is_sanitized: bool,
    pub older_version: Option<OlderVersion>,
}

/// An older version of a language, which the site also offers.
pub struct OlderVersion {
    pub name: &'static str,
    pub tools: Tools,
    pub is_meant: fn(&SourceText) -> bool,
}

/// No edit adds a line before the user's code, so that every line keeps its number.
pub enum Edit {
    /// This clause takes the place of the file's own.
    Package(&'static str),
    /// These follow the package clause, on its line.
    Imports(&'static str),
    /// Go's packages. Each is imported if the compiler misses it, as one that is not used is an error.
    ImportIfMissed(&'static [&'static str]),
    /// A function's name, and its text, which is added if the compiler misses it.
    DefineIfMissed(&'static str, &'static str),
    /// A row of words that the site would not need.
    Drop(&'static [&'static str]),
    /// The keyword that stands before a `main` of the user's own.
    RenameMain(&'static str),
    /// A declaration, unless the code has these words in a row already.
    Declare(&'static [&'static str], &'static str),
    /// The last lines, which make the call.
    Call(&'static str),
}

/// A driver, made ready for one function.
#[derive(Clone)]
pub struct Harness {
    pub driver: &'static Driver,
    pub function: Function,
    /// The names that the compiler has missed so far, and the driver has.
    pub supplied: Vec<&'static str>,
    pub makes_call: bool,
}

impl Driver {
    pub fn name_of(&self, function: &Function) -> &'static str {
        if self.has_snake_case {
            function.snake_name
        } else {
            function.camel_name
        }
    }
}

impl Harness {
    pub fn new(driver: &'static Driver, function: Function) -> Harness {
        Harness { driver, function, supplied: Vec::new(), makes_call: true }
    }

    /// Takes up what a compiler of Go says is missing, and tells whether any of it is new.
    pub fn supply(&mut self, complaint: &str) -> bool {
        let count = self.supplied.len();
        for edit in self.driver.edits {
            let offered: &[&'static str] = match edit {
                Edit::ImportIfMissed(packages) => packages,
                Edit::DefineIfMissed(name, _) => std::slice::from_ref(name),
                _ => &[],
            };
            for &path in offered {
                let name = path.rsplit('/').next().unwrap_or(path);
                if complaint.contains(&format!("undefined: {name}\n")) && !self.supplied.contains(&path) {
                    self.supplied.push(path);
                }
            }
        }
        self.supplied.len() > count
    }

    /// What the edits put before the user's code, on its first line.
    pub fn opening(&self) -> String {
        let mut opening = String::new();
        for edit in self.driver.edits {
            match *edit {
                Edit::Package(text) | Edit::Imports(text) => opening += text,
                Edit::ImportIfMissed(packages) => {
                    for package in packages.iter().filter(|package| self.supplied.contains(package)) {
                        opening += &format!("import \"{package}\"; ");
                    }
                }
                _ => {}
            }
        }
        opening
    }

    /// The user's code as it is built.
    pub fn edited(&self, original: &SourceText, class: &str) -> String {
        let mut code = original.clone();
        let mut opening_at = code.end_of_package();
        let mut ending = String::new();
        for edit in self.driver.edits {
            match *edit {
                Edit::Package(_) => opening_at = code.blank_package(),
                Edit::Drop(words) => code.blank(words),
                Edit::RenameMain(keyword) => code.rename_main(keyword),
                Edit::DefineIfMissed(name, text) if self.supplied.contains(&name) => {
                    ending += &format!("\n{text}")
                }
                Edit::Declare(words, text) if !original.has(words) => ending += &format!("\n{text}"),
                Edit::Call(text) if self.makes_call => {
                    ending += &format!("\n{}", self.filled(text, original, class))
                }
                _ => {}
            }
        }
        code.text.insert_str(opening_at, &self.opening());
        code.text + &ending
    }

    /// `class` is the name under which Java knows the function's class.
    pub fn filled(&self, template: &str, code: &SourceText, class: &str) -> String {
        let name = self.driver.name_of(&self.function);
        let arguments = match self.function.parameters {
            Parameters::Numbers(count) => {
                Vec::from_iter((0..count).map(|index| format!("values[{index}]"))).join(", ")
            }
            Parameters::Grid => "grid".to_owned(),
        };
        let home = code.home_of(name);
        let path = Vec::from_iter(home.iter().map(|scope| scope.name())).join("::");
        let receiver = match home.last() {
            Some(Enclosure::Class(_)) => self.driver.receiver.replace("@class@", &path),
            Some(_) => format!("{path}::"),
            None => String::new(),
        };
        let call = if self.makes_call { format!("{receiver}{name}({arguments})") } else { "0".to_owned() };
        let fields =
            [("@function@", name), ("@class@", class), ("@arguments@", &arguments), ("@call@", &call)];
        fields.iter().fold(template.to_owned(), |text, (field, value)| text.replace(field, value))
    }

    /// The compile error of a function that is right in itself, and does not fit the call.
    pub fn misfit(&self) -> String {
        let parameters = match self.function.parameters {
            Parameters::Numbers(count) => format!("{count} integers"),
            Parameters::Grid => "a matrix of integers".to_owned(),
        };
        format!(
            "error: LeetCode cannot call `{}`. It must be public and take {parameters}, with the types of the site's template.",
            self.driver.name_of(&self.function)
        )
    }
}
