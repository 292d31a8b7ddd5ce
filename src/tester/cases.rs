//! Where a solver's cases come from: a judge's problem, the starts of small boards, or files.

use std::ffi::OsString;
use std::fs;
use std::io;
use std::path::{Path, PathBuf};

use crate::board::size::Size;
use crate::board::square::Square;
use crate::engine::random::Random;
use crate::input::{Dialect, Reader};
use crate::judges::Problem;
use crate::tester::template::Template;

pub struct Case {
    /// A file's path, or a name fit for one.
    pub name: String,
    /// What the solver reads, and the same as `knight check` reads it.
    pub input: Vec<u8>,
    pub puzzle: Vec<u8>,
    pub answer: Option<PathBuf>,
}

pub fn of_problem(problem: &Problem, seed: u64) -> Vec<Case> {
    let inputs = (problem.inputs)(&mut Random::new(seed));
    let case = |(number, input): (u32, String)| Case {
        name: format!("{number:03}"),
        puzzle: input.clone().into_bytes(),
        input: input.into_bytes(),
        answer: None,
    };
    (1..).zip(inputs).map(case).collect()
}

/// Every start of each board, or just one if the solver is not told it.
pub fn of_boards(sizes: &[Size], template: &Template) -> Vec<Case> {
    let starts = |&size: &Size| {
        size.squares()
            .take(if template.names_start() { usize::MAX } else { 1 })
            .map(move |start| (size, start))
    };
    sizes.iter().flat_map(starts).map(|(size, start)| of_rectangle(size, start, template)).collect()
}

fn of_rectangle(size: Size, start: Square, template: &Template) -> Case {
    Case {
        name: format!("{size}-from-{}-{}", start.row, start.column),
        input: template.fill(size, start).into_bytes(),
        puzzle: Template::standard().fill(size, start).into_bytes(),
        answer: None,
    }
}

/// The `NAME.in` files at these paths. With a template, each is put into its form.
pub fn of_files(paths: &[OsString], template: Option<&Template>) -> Result<Vec<Case>, String> {
    let mut cases: Vec<Case> = Vec::new();
    for path in paths.iter().map(Path::new) {
        let cannot_read = |path: &Path, error: io::Error| format!("cannot read {}: {error}", path.display());
        for file in inputs_at(path).map_err(|error| cannot_read(path, error))? {
            let (name, text) =
                (file.display().to_string(), fs::read(&file).map_err(|error| cannot_read(&file, error))?);
            let answer = ["out", "ans"]
                .map(|ending| file.with_extension(ending))
                .into_iter()
                .find(|answer| answer.is_file());
            let case = match template {
                None => Case { name, puzzle: text.clone(), input: text, answer },
                Some(template) => match reshaped(&file, &text, template) {
                    Some(case) => Case { name, answer, ..case },
                    None => {
                        return Err(format!(
                            "{name} is no single rectangle that --input can tell; leave one of them out"
                        ))
                    }
                },
            };
            cases.push(case);
        }
    }
    Ok(cases)
}

/// Shorter names first, so that `9.in` comes before `10.in`.
fn inputs_at(path: &Path) -> io::Result<Vec<PathBuf>> {
    if !path.is_dir() {
        return Ok(vec![path.to_owned()]);
    }
    let mut files: Vec<PathBuf> =
        fs::read_dir(path)?.map(|entry| Ok(entry?.path())).collect::<io::Result<_>>()?;
    files.retain(|file| file.extension().is_some_and(|ending| ending == "in") && file.is_file());
    files.sort_by_cached_key(|file| (file.as_os_str().len(), file.clone()));
    Ok(files)
}

/// A file that `knight cases` wrote is in the template's form already, and its name gives the puzzle.
fn reshaped(file: &Path, text: &[u8], template: &Template) -> Option<Case> {
    let rectangle = |text: &[u8]| {
        let dialect = Dialect::default();
        let mut reader = Reader::new(text, &dialect);
        let puzzle = reader.next_puzzle().ok()??;
        let is_plain =
            !puzzle.is_hunt() && !puzzle.board.has_holes() && matches!(reader.next_puzzle(), Ok(None));
        (is_plain && template.can_tell(puzzle.board.size()))
            .then(|| of_rectangle(puzzle.board.size(), puzzle.start, template))
    };
    let named = file.file_stem()?.to_string_lossy().replace("-from-", " ").replace(['x', '-'], " ");
    rectangle(named.as_bytes()).filter(|case| case.input == text).or_else(|| rectangle(text))
}
