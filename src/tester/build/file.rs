//! One source file, and what it is to a judge: a program, a function, or a part of either.

use std::fs;
use std::path::{Path, PathBuf};

use super::code::{words, SourceText};
use super::language::{Language, Units};
use super::supported::language_of;
use crate::judges::{listed_problems, Function, Judge};
use crate::read::{decode, shown, Origin, SourceError};

#[derive(Clone)]
pub struct SourceFile {
    pub path: PathBuf,
    pub(super) language: &'static Language,
    pub(super) code: SourceText,
    /// No tool reads UTF-16, so such a file is built from a copy.
    pub(super) is_utf16: bool,
}

impl SourceFile {
    /// `None` if the name does not end as a known language's files do.
    pub fn read(path: &Path) -> Result<Option<SourceFile>, SourceError> {
        let Some(language) = language_of(path).filter(|_| !path.is_dir()) else { return Ok(None) };
        let unreadable = |error| Origin::File(shown(path)).unreadable(error);
        let bytes = fs::read(path).map_err(unreadable)?;
        let code = SourceText::new(decode(&bytes), language.comments);
        // Of the encodings that are read, only UTF-16 has zero bytes.
        Ok(Some(SourceFile { path: path.to_owned(), language, code, is_utf16: bytes.contains(&0) }))
    }

    /// The LeetCode problem whose function the file defines.
    pub fn problem(&self) -> Option<&'static dyn Judge> {
        listed_problems()
            .iter()
            .map(|listed| listed.judge)
            .find(|problem| self.function_of(*problem).is_some())
    }

    pub fn function_of(&self, problem: &dyn Judge) -> Option<Function> {
        let driver = self.language.driver.as_ref()?;
        problem.facts().function.filter(|function| self.code.defines(driver.name_of(function)))
    }

    /// Whether `--call` works in its language.
    pub fn has_caller(&self) -> bool {
        self.language.caller.is_some()
    }

    /// Whether it defines a function of this name that `--call` can give this many arguments.
    pub fn can_call_with(&self, function: &str, arguments: usize) -> bool {
        self.has_caller() && self.code.required_parameters(function).is_some_and(|count| count <= arguments)
    }

    pub fn has_tuples(&self) -> bool {
        self.language.has_tuples
    }

    /// Whether its code has one of these names, outside comments and strings.
    pub fn uses_any(&self, names: &[&str]) -> bool {
        names.iter().any(|name| self.count_uses(name) > 0)
    }

    pub fn count_uses(&self, name: &str) -> usize {
        self.code.positions(&[name]).count()
    }

    /// Whether it is a LeetCode function with no main, in a language that has no driver to call it.
    pub(super) fn lacks_driver(&self) -> bool {
        let mut functions = listed_problems().iter().filter_map(|listed| listed.judge.facts().function);
        self.language.driver.is_none()
            && !self.has_main()
            && functions.any(|function| self.code.defines(function.camel_name))
    }

    pub(super) fn has_main(&self) -> bool {
        let signs = self.language.signs_of_main;
        signs.is_empty() || signs.iter().any(|sign| self.code.has(sign))
    }

    /// Whether running it without a driver could print nothing. Any script is a program, if it prints.
    pub(super) fn is_only_function(&self) -> bool {
        let prints = || ["print", "console", "stdout"].iter().any(|word| self.code.has(&[word]));
        self.problem().is_some() && !(self.has_main() && (self.language.units != Units::Script || prints()))
    }

    /// Whether it can be tested, rather than only be used by another file.
    pub(super) fn is_testable(&self) -> bool {
        self.has_main() || self.problem().is_some() || self.lacks_driver()
    }

    pub(super) fn stem(&self) -> &str {
        self.path.file_stem().and_then(|stem| stem.to_str()).unwrap_or_default()
    }

    pub(super) fn folder(&self) -> &Path {
        self.path.parent().filter(|parent| !parent.as_os_str().is_empty()).unwrap_or(Path::new("."))
    }

    pub fn mentions(&self, word: &str) -> bool {
        words(&self.code.text).any(|own| own == word)
    }

    pub(super) fn shares_language_with(&self, other: &SourceFile) -> bool {
        self.language.name == other.language.name
    }

    /// Whether it names something that it does not define, and that the other file does.
    pub(super) fn uses(&self, other: &SourceFile) -> bool {
        let own = self.code.definitions();
        self.shares_language_with(other)
            && other.code.definitions().difference(&own).any(|name| self.code.has(&[name]))
    }
}
