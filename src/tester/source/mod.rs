//! From a source file to a program. It is built once, in a temporary folder.
//!
//! A `language` is a row of a table. A LeetCode function is given a `driver` that calls it.

mod code;
mod driver;
pub mod language;

use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

use crate::input::decode::whole_text;
use crate::input::source::{shown, Origin, SourceError};
use crate::judges::judge::Judge;
use crate::judges::problems::PROBLEMS;
use crate::judges::Function;
use crate::tester::process::{find_program, Runner, Termination};
use crate::tester::program::Program;
use crate::tester::source::code::Code;
use crate::tester::source::language::{Entry, Language, Word};
use crate::tester::untestable::Untestable;

const BUILD_TIME: Duration = Duration::from_secs(120);

pub struct SourceFile {
    pub path: PathBuf,
    language: &'static Language,
    code: Code,
}

pub enum Built {
    Program(Program),
    /// The compiler's message.
    CompileError(String),
}

/// The paths and names that a language's commands are filled in with.
struct Site {
    tool: PathBuf,
    folder: PathBuf,
    /// The user's own file, and the files that are built: that one, or copies in the folder.
    source: PathBuf,
    units: Vec<PathBuf>,
    main_class: String,
}

impl SourceFile {
    /// `None` if the name does not end as a known language's files do.
    pub fn read(path: &Path) -> Result<Option<SourceFile>, SourceError> {
        let Some(language) = Language::of(path).filter(|_| !path.is_dir()) else { return Ok(None) };
        let text = fs::File::open(path)
            .and_then(whole_text)
            .map_err(|error| Origin::File(shown(path)).unreadable(error))?;
        Ok(Some(SourceFile { path: path.to_owned(), language, code: Code::new(text, language.comments) }))
    }

    /// The LeetCode problem whose function the file defines.
    pub fn problem(&self) -> Option<&'static dyn Judge> {
        PROBLEMS.into_iter().find(|problem| self.function_of(*problem).is_some())
    }

    pub fn function_of(&self, problem: &dyn Judge) -> Option<Function> {
        let driver = self.language.driver.as_ref()?;
        problem.facts().function.filter(|function| self.code.defines(driver.name_of(function)))
    }

    /// With a function, the program calls that, and any `main` of the file's own is ignored.
    pub fn build(&self, function: Option<Function>, runner: &mut Runner) -> Result<Built, Untestable> {
        let language = self.language;
        let tool = language
            .tools
            .iter()
            .find_map(|tool| find_program(Path::new(tool)))
            .ok_or(Untestable::MissingTool(language))?;
        let unwritable = |error| Untestable::Unwritable(std::env::temp_dir(), error);
        let folder = runner.new_folder().map_err(unwritable)?;
        // A name that begins with a dash would be taken for an option.
        let source = if self.path.to_string_lossy().starts_with('-') {
            Path::new(".").join(&self.path)
        } else {
            self.path.clone()
        };
        let mut site =
            Site { tool, folder, units: vec![source.clone()], source, main_class: self.code.main_class() };

        let driver = language.driver.as_ref().zip(function);
        let copies: Vec<(String, String)> = match driver {
            Some((driver, function)) => driver.files(&self.code, &function, &self.copy_name()),
            None if language.entry == Entry::File => Vec::new(),
            None => vec![(self.copy_name(), self.code.text.clone())],
        };
        let mut program = self.write_copies(&copies, &mut site).map_err(unwritable)?;
        let run = driver.map_or(language.run, |(driver, _)| driver.run);
        program.command = site.fill(run);
        program.result_file = driver.map(|_| site.folder.join("result"));

        let mut first_complaint: Option<String> = None;
        for words in language.builds {
            let compiler = Program::of_command(site.fill(words));
            let execution = runner
                .run(&compiler, &[], &[], BUILD_TIME)
                .map_err(|error| Untestable::CannotStart(site.tool.clone(), error))?;
            match execution.termination {
                Termination::Exited(status) if status.success() => return Ok(Built::Program(program)),
                Termination::Exited(_) => first_complaint
                    .get_or_insert(program.in_users_terms(&[execution.remarks, execution.output].concat())),
                Termination::OutOfTime | Termination::Flooded => {
                    return Ok(Built::CompileError(format!(
                        "the build did not finish in {} s",
                        BUILD_TIME.as_secs()
                    )));
                }
            };
        }
        Ok(Built::CompileError(first_complaint.unwrap_or_default()))
    }

    /// Java wants a file to be named after its public class.
    fn copy_name(&self) -> String {
        let class = self.code.public_class().filter(|_| self.language.entry == Entry::Class);
        format!("{}.{}", class.unwrap_or("submission"), self.language.endings[0])
    }

    /// The first copy is the user's code, so messages about it are to name the user's file.
    fn write_copies(&self, copies: &[(String, String)], site: &mut Site) -> std::io::Result<Program> {
        let mut program = Program::of_command(Vec::new());
        for (name, text) in copies {
            fs::write(site.folder.join(name), text)?;
        }
        if let Some((name, _)) = copies.first().filter(|(name, _)| *name == self.copy_name()) {
            site.units = copies.iter().map(|(name, _)| site.folder.join(name)).collect();
            let own_name = shown(Path::new(self.path.file_name().unwrap_or_default()));
            // A stack trace of Java names a file without its folder.
            program.aliases = vec![
                (shown(&site.units[0]), shown(&self.path)),
                (format!("({name}:"), format!("({own_name}:")),
            ];
        }
        Ok(program)
    }
}

impl Site {
    fn fill(&self, words: &[Word]) -> Vec<OsString> {
        let filled = |word: &Word| -> Vec<OsString> {
            let one: PathBuf = match word {
                Word::Units => return self.units.iter().map(OsString::from).collect(),
                Word::Text(text) => text.into(),
                Word::Tool => self.tool.clone(),
                Word::ToolBeside(name) => {
                    Some(self.tool.with_file_name(name)).filter(|path| path.is_file()).unwrap_or(name.into())
                }
                Word::Source => self.source.clone(),
                Word::SourceFolder => Path::new(".").join(self.source.parent().unwrap_or(Path::new(""))),
                Word::Folder => self.folder.clone(),
                Word::InFolder(name) => self.folder.join(name),
                Word::MainClass => self.main_class.clone().into(),
            };
            vec![one.into()]
        };
        words.iter().flat_map(filled).collect()
    }
}
