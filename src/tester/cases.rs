//! One case for a solver, and where cases come from: files, small boards, or generated samples.

use std::fs;
use std::path::{Path, PathBuf};
use std::rc::Rc;

use crate::board::size::Size;
use crate::board::square::Square;
use crate::input::folder::inputs_below;
use crate::input::only_puzzle;
use crate::input::source::{shown, Origin};
use crate::judges::sample::Sample;
use crate::puzzle::Puzzle;
use crate::tester::template::{standard_text, Form};
use crate::tester::untestable::Untestable;

/// The most cases that are made. `--up-to 30` makes 216,225.
pub const MAX_CASES: u64 = 250_000;
pub const MAX_SIDE: u32 = 30;

#[derive(Clone)]
pub struct Case {
    /// A file's path, or a name that is fit for one.
    pub name: String,
    /// What the solver is given.
    pub stdin: Vec<u8>,
    pub arguments: Vec<String>,
    /// The same case as `knight check` reads it.
    pub puzzle: Vec<u8>,
    pub provenance: Provenance,
}

#[derive(Clone)]
pub enum Provenance {
    File {
        path: PathBuf,
        answer: Option<PathBuf>,
    },
    Board,
    /// Only these can be shrunk.
    Sample(Rc<dyn Sample>),
}

impl Case {
    pub fn of_sample(name: String, sample: Box<dyn Sample>) -> Case {
        let text = sample.text().into_bytes();
        Case {
            name,
            stdin: text.clone(),
            arguments: Vec::new(),
            puzzle: text,
            provenance: Provenance::Sample(sample.into()),
        }
    }

    pub fn of_rectangle(size: Size, start: Square, form: &Form) -> Case {
        Case {
            name: format!("{size}-from-{}-{}", start.row, start.column),
            stdin: form.stdin(size, start).into_bytes(),
            arguments: form.arguments(size, start),
            puzzle: standard_text(size, start).into_bytes(),
            provenance: Provenance::Board,
        }
    }

    /// What the solver is given, as a person reads it: its arguments on a line, and then its stdin.
    pub fn shown_input(&self) -> String {
        let arguments =
            if self.arguments.is_empty() { String::new() } else { self.arguments.join(" ") + "\n" };
        arguments + &String::from_utf8_lossy(&self.stdin)
    }

    pub fn answer_file(&self) -> Option<&Path> {
        match &self.provenance {
            Provenance::File { answer, .. } => answer.as_deref(),
            Provenance::Board | Provenance::Sample(_) => None,
        }
    }
}

pub fn of_samples(samples: Vec<Box<dyn Sample>>) -> Vec<Case> {
    (1..)
        .zip(samples)
        .map(|(number, sample): (u32, _)| Case::of_sample(format!("{number:03}"), sample))
        .collect()
}

/// The `NAME.in` files at these paths, each put into the solver's form.
pub fn of_files(paths: &[PathBuf], form: &Form) -> Result<Vec<Case>, Untestable> {
    let unreadable = |path: &Path, error| Origin::File(shown(path)).unreadable(error);
    let mut cases: Vec<Case> = Vec::new();
    for path in paths {
        let files = if path.is_dir() {
            inputs_below(path).map_err(|error| unreadable(path, error))?
        } else {
            vec![path.clone()]
        };
        if files.is_empty() {
            return Err(Untestable::EmptyFolder(path.clone()));
        }
        for file in files {
            let text = fs::read(&file).map_err(|error| unreadable(&file, error))?;
            let answer = ["out", "ans"]
                .into_iter()
                .map(|ending| file.with_extension(ending))
                .find(|answer| answer.is_file());
            let (name, provenance) = (shown(&file), Provenance::File { path: file.clone(), answer });
            cases.push(if form.is_standard() {
                Case { name, stdin: text.clone(), arguments: Vec::new(), puzzle: text, provenance }
            } else {
                Case {
                    name,
                    provenance,
                    ..reshaped(&file, &text, form).ok_or(Untestable::NoRectangle(file))?
                }
            });
        }
    }
    Ok(cases)
}

/// A file that `knight cases` wrote is in the template's form already, and its name gives the puzzle.
fn reshaped(file: &Path, text: &[u8], form: &Form) -> Option<Case> {
    let rectangle = |text: &[u8]| {
        let puzzle: Puzzle = only_puzzle(text).ok()?;
        let size = puzzle.board.size();
        let is_plain = !puzzle.is_route() && !puzzle.board.has_holes();
        (is_plain && form.can_tell(size)).then(|| Case::of_rectangle(size, puzzle.start, form))
    };
    let named = file.file_stem()?.to_string_lossy().replace("-from-", " ").replace(['x', '-'], " ");
    rectangle(named.as_bytes()).filter(|case| case.stdin == text).or_else(|| rectangle(text))
}
