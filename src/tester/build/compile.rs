//! One attempt at a build: these files, with this tool, in this dialect.

use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

use super::code::Enclosure;
use super::driver::Harness;
use super::file::SourceFile;
use super::language::{Condition, Language, Units, Word};
use super::warnings;
use crate::read::shown;
use crate::tester::judged::one_line;
use crate::tester::process::Termination;
use crate::tester::program::{Entry, Program, WorkingFolder, ONLINE_JUDGE};
use crate::tester::runner::{absolute, Runner};
use crate::tester::untestable::Untestable;

const BUILD_TIME: Duration = Duration::from_secs(60);

#[derive(Clone)]
pub struct BuildAttempt<'a> {
    /// The program to run, and any words that the user's variable puts after it.
    pub tool: &'a [OsString],
    pub dialect: &'static [Word],
    /// The main file is the first.
    pub units: Vec<&'a SourceFile>,
    pub headers: &'a [PathBuf],
    pub harness: Option<Harness>,
    /// The command that evaluates an expression in the file, if that is how the program is to be run.
    pub caller: Option<&'static [Word]>,
    pub is_judged: bool,
    pub is_sanitized: bool,
    /// Whether a feature of a newer standard is an error, even if this compiler only warns of it.
    pub is_strict: bool,
    /// The memory that an empty program takes with this tool.
    pub runtime_bytes: u64,
}

pub enum Built {
    Program(Box<Program>),
    /// The compiler's message.
    CompileError(String),
}

/// Where the files of an attempt are.
struct Placement {
    folder: PathBuf,
    /// The units or their copies, and then the driver's.
    paths: Vec<PathBuf>,
}

impl BuildAttempt<'_> {
    pub fn run(&self, runner: &Runner) -> Result<Built, Untestable> {
        let layout = self.write_files(runner.new_folder()?).map_err(Untestable::in_temporary_folder)?;
        let mut compiler = self.program(self.language().build, &layout, runner);
        if self.language().units == Units::Package {
            // Go looks for the module round its working folder.
            compiler.folder = WorkingFolder::At(layout.paths[0].with_file_name(""));
        }
        let execution = runner.run(&compiler, &[], &[], BUILD_TIME)?;
        let messages: String = compiler.in_users_terms(&[execution.remarks, execution.output].concat());
        match execution.termination {
            Termination::Exited(status) if status.success() => {}
            Termination::Exited(status) if status.code().is_some() => {
                return Ok(Built::CompileError(warnings::without_warnings(&messages)))
            }
            _ => {
                return Err(Untestable::new(format!(
                    "{} crashed, or took over a minute, so nothing was tested",
                    shown(Path::new(&self.tool[0]))
                )))
            }
        }
        if let Some(errors) = warnings::newer_features(&messages).filter(|_| self.is_strict) {
            return Ok(Built::CompileError(errors));
        }
        let (entry, run): (Entry, &[Word]) = match (&self.harness, self.caller) {
            (Some(harness), _) => (Entry::Function, harness.driver.run),
            (None, Some(caller)) => (Entry::Expression, caller),
            (None, None) => (Entry::Main, self.language().run),
        };
        let mut program = self.program(run, &layout, runner);
        program.folder = WorkingFolder::Temporary;
        program.entry = entry;
        let warning = warnings::missing_return(&messages).map(one_line);
        program
            .notes_on_failure
            .extend(warning.map(|line| format!("A missing `return` may be the cause: {line}")));
        Ok(Built::Program(Box::new(program)))
    }

    fn main(&self) -> &SourceFile {
        self.units[0]
    }

    fn language(&self) -> &'static Language {
        self.main().language
    }

    fn write_files(&self, folder: PathBuf) -> std::io::Result<Placement> {
        let write = |path: &Path, text: &str| {
            fs::create_dir_all(path.with_file_name("")).and_then(|()| fs::write(path, text))
        };
        let mut paths: Vec<PathBuf> = Vec::new();
        for (index, unit) in self.units.iter().enumerate() {
            if !self.needs_copy(unit) {
                paths.push(absolute(&unit.path));
                continue;
            }
            let text = match &self.harness {
                Some(harness) if index == 0 => harness.edited(&unit.code, &self.main_class()),
                _ => unit.code.text.clone(),
            };
            paths.push(folder.join(self.copy_name(index)));
            write(&paths[index], &text)?;
        }
        for (name, text) in self.language().files {
            write(&folder.join(name), text)?;
        }
        if let Some(harness) = &self.harness {
            for (name, template) in harness.driver.files {
                let path = folder.join(name);
                write(&path, &harness.filled(template, &self.main().code, &self.main_class()))?;
                if name.ends_with(&format!(".{}", self.language().endings[0])) {
                    paths.push(path);
                }
            }
        }
        Ok(Placement { folder, paths })
    }

    fn needs_copy(&self, unit: &SourceFile) -> bool {
        let is_edited = self.harness.as_ref().is_some_and(|harness| !harness.driver.edits.is_empty());
        let is_in_module =
            || absolute(unit.folder()).ancestors().any(|folder| folder.join("go.mod").is_file());
        match self.language().units {
            _ if is_edited || unit.is_utf16 => true,
            Units::Classes => true,
            Units::Package => !is_in_module(),
            Units::Script | Units::Crate | Units::Linked => false,
        }
    }

    /// Java wants a file to be named after its public class, and two of those may have the same name.
    fn copy_name(&self, index: usize) -> PathBuf {
        let unit = self.units[index];
        let own_ending = unit.path.extension().and_then(|ending| ending.to_str());
        let endings = self.language().endings;
        let ending = own_ending.filter(|ending| endings.contains(ending)).unwrap_or(endings[0]);
        match self.language().units {
            Units::Classes => {
                Path::new(&index.to_string()).join(unit.code.public_class().unwrap_or("Submission"))
            }
            _ => PathBuf::from(format!("submission{index}")),
        }
        .with_extension(ending)
    }

    /// The name under which Java finds the class of the function, or else of `main`.
    fn main_class(&self) -> String {
        let code = &self.main().code;
        let mut home: Vec<Enclosure> = match &self.harness {
            Some(harness) => code.home_of(harness.function.camel_name),
            None => code.home_of_main(),
        };
        if home.is_empty() || (self.harness.is_some() && code.has_bare_main()) {
            home.insert(0, Enclosure::Class(code.public_class().unwrap_or("Submission")));
        }
        let class = Vec::from_iter(home.into_iter().map(Enclosure::name)).join("$");
        [code.package(), vec![&class]].concat().join(".")
    }

    fn program(&self, words: &[Word], layout: &Placement, runner: &Runner) -> Program {
        let mut program = Program::of_command(self.fill(words, layout, runner));
        let judged = self.is_judged.then_some((ONLINE_JUDGE, "true"));
        let variables = self.language().environment.iter().copied().chain(judged);
        program.environment = variables.map(|(name, value)| (name, value.into())).collect();
        program.aliases = self.aliases(layout);
        program.needs = (self.language().needs)(&self.main().code);
        program.runtime_bytes = self.runtime_bytes;
        program.slow_language = self.language().slow_language;
        program.may_seed_by_clock =
            self.main().uses_any(&["time"]) && self.main().uses_any(&["rand", "srand", "mt19937"]);
        program
    }

    fn aliases(&self, layout: &Placement) -> Vec<(String, String)> {
        let file_name = |path: &Path| shown(Path::new(path.file_name().unwrap_or_default()));
        let mut aliases: Vec<(String, String)> = Vec::new();
        for (unit, path) in self.units.iter().zip(&layout.paths) {
            aliases.push((shown(path), shown(&unit.path)));
            if self.needs_copy(unit) {
                // Go names a file from its working folder, and a stack trace of Java without any folder.
                aliases.push((format!("./{}:", file_name(path)), format!("{}:", shown(&unit.path))));
                aliases.push((format!("({}:", file_name(path)), format!("({}:", file_name(&unit.path))));
            }
        }
        // If the first line is quoted, the imports go, and so do as many spaces before the mark under it.
        if let Some(opening) = self.harness.as_ref().map(Harness::opening).filter(|text| !text.is_empty()) {
            aliases.push((format!("\n{}", " ".repeat(opening.len())), "\n".to_owned()));
            aliases.push((opening, String::new()));
        }
        aliases
    }

    fn holds(&self, condition: Condition) -> bool {
        match condition {
            Condition::Judged => self.is_judged,
            Condition::NotJudged => !self.is_judged,
            Condition::Function => self.harness.is_some(),
            Condition::Uncalled => self.harness.as_ref().is_some_and(|harness| !harness.makes_call),
            Condition::Sanitized => self.is_sanitized,
            Condition::Defines(name) => self.main().code.definitions().contains(name),
        }
    }

    fn fill(&self, words: &[Word], layout: &Placement, runner: &Runner) -> Vec<OsString> {
        let mut filled: Vec<OsString> = Vec::new();
        for word in words {
            match *word {
                Word::Text(text) => filled.push(text.into()),
                Word::Tool => filled.extend_from_slice(self.tool),
                Word::ToolBeside(name) => filled.push(beside(Path::new(&self.tool[0]), name).into()),
                Word::Dialect => filled.extend(self.fill(self.dialect, layout, runner)),
                Word::Flags(variable) => {
                    let flags: String = std::env::var(variable).unwrap_or_default();
                    filled.extend(flags.split_whitespace().map(OsString::from));
                }
                Word::Main => filled.push(layout.paths[0].clone().into()),
                Word::AllUnits => filled.extend(layout.paths.iter().map(OsString::from)),
                Word::HeaderFolders(option) => {
                    for file in std::iter::once(&self.main().path).chain(self.headers) {
                        filled.extend([option.into(), absolute(file).with_file_name("").into()]);
                    }
                }
                Word::PackageRoot => {
                    let folder = fs::canonicalize(self.main().folder()).unwrap_or_default();
                    let depth = self.main().code.package().len();
                    filled.push(folder.ancestors().nth(depth).unwrap_or(&folder).into());
                }
                Word::Folder => filled.push(layout.folder.clone().into()),
                Word::InFolder(name) => filled.push(layout.folder.join(name).into()),
                Word::MainClass => filled.push(self.main_class().into()),
                // Node.js dies without a word if it is promised more than there is, and needs some for itself.
                Word::Stack(option) => filled
                    .extend(runner.stack_kilobytes().map(|size| format!("{option}{}", size * 3 / 4).into())),
                Word::Words(words) => filled.extend(self.fill(words, layout, runner)),
                Word::If(condition, words) if self.holds(condition) => {
                    filled.extend(self.fill(words, layout, runner))
                }
                Word::If(..) => {}
            }
        }
        filled
    }
}

/// The PATH may hold the `java` of one version and a link to the `javac` of another.
fn beside(tool: &Path, name: &str) -> PathBuf {
    let installed = fs::canonicalize(tool).unwrap_or_default();
    let sibling = |path: &Path| path.with_file_name(name).with_extension(std::env::consts::EXE_EXTENSION);
    [sibling(&installed), sibling(tool)].into_iter().find(|path| path.is_file()).unwrap_or(name.into())
}
