//! The files of one program.

use std::collections::HashSet;
use std::fs;
use std::path::{Path, PathBuf};

use super::code::words;
use super::file::SourceFile;
use super::language::Units;
use super::supported::{is_header, language_of, other_language_of};
use crate::read::{shown, Origin};
use crate::tester::untestable::Untestable;

/// A folder with more files than this is no single solver.
const MAX_SOURCES: usize = 1000;

/// Folders that tools fill with other people's sources.
const FOREIGN_FOLDERS: [&str; 7] =
    ["node_modules", "target", "venv", "vendor", "CMakeFiles", "site-packages", "__MACOSX"];

pub struct Submission {
    pub main: SourceFile,
    /// Files that were given with it, in its folder or as operands.
    pub(super) parts: Vec<SourceFile>,
    pub(super) headers: Vec<PathBuf>,
    /// Whether its folder holds other programs, which are not tested.
    pub(super) has_rivals: bool,
}

impl Submission {
    pub fn of_file(main: SourceFile) -> Submission {
        Submission { main, parts: Vec::new(), headers: Vec::new(), has_rivals: false }
    }

    /// The program in a folder, or `None` if that holds no source at any depth.
    pub fn of_folder(folder: &Path) -> Result<Option<Submission>, Untestable> {
        let mut paths: Vec<PathBuf> = Vec::new();
        files_below(folder, &mut paths).map_err(|error| Origin::File(shown(folder)).unreadable(error))?;
        if paths.iter().filter(|path| language_of(path).is_some()).count() > MAX_SOURCES {
            return Err(Untestable::new(format!(
                "{} holds over {MAX_SOURCES} source files; name the file to test",
                shown(folder)
            )));
        }
        let mut files: Vec<SourceFile> = Vec::new();
        for path in &paths {
            files.extend(SourceFile::read(path)?);
        }
        if files.is_empty() {
            let other = paths.into_iter().find_map(|file| Some((other_language_of(&file)?, file)));
            return other
                .map_or(Ok(None), |(language, file)| Err(Untestable::other_language(&file, language)));
        }
        let main = files.remove(main_among(&files, folder)?);
        let has_rivals = files
            .iter()
            .any(|file| file.is_testable() && !is_imported(file, &files) && !imports(&main, file));
        paths.retain(|path| is_header(path));
        // A file in UTF-16 is built from a copy, which the files that import or include it would not find.
        let is_found_by_name =
            !files.is_empty() && matches!(main.language.units, Units::Script | Units::Crate);
        let in_utf16 =
            files.iter().chain([&main]).find(|file| file.is_utf16 && is_found_by_name).map(|file| &file.path);
        if let Some(file) =
            in_utf16.or(paths.iter().find(|path| fs::read(path).is_ok_and(|bytes| bytes.contains(&0))))
        {
            return Err(Untestable::new(format!(
                "{} is in UTF-16, which works only for a program of one file; save it as UTF-8",
                shown(file)
            )));
        }
        files.retain(|file| can_join(&main, file));
        Ok(Some(Submission { main, parts: files, headers: paths, has_rivals }))
    }

    pub(super) fn files(&self) -> impl Iterator<Item = &SourceFile> {
        std::iter::once(&self.main).chain(&self.parts)
    }

    /// The files that a failed build may be missing: the parts, and those beside the main file.
    pub(super) fn neighbours(&self) -> Vec<SourceFile> {
        let main = &self.main;
        let entries = fs::read_dir(main.folder()).into_iter().flatten().flatten();
        let beside = entries
            .map(|entry| main.path.with_file_name(entry.file_name()))
            .filter(|path| path.is_file() && self.files().all(|file| file.path != *path))
            .filter(|path| language_of(path).is_some_and(|language| language.name == main.language.name))
            .take(MAX_SOURCES)
            .filter_map(|path| SourceFile::read(&path).ok().flatten())
            .filter(|file| can_join(main, file) && file.code.package() == main.code.package());
        self.parts.iter().cloned().chain(beside).collect()
    }
}

/// Whether a file may be given to the tool together with a main file.
fn can_join(main: &SourceFile, file: &SourceFile) -> bool {
    main.shares_language_with(file)
        && match main.language.units {
            Units::Script | Units::Crate => false,
            Units::Linked => !file.has_main(),
            Units::Classes => true,
            Units::Package => {
                !file.has_main() && file.folder() == main.folder() && !file.stem().ends_with("_test")
            }
        }
}

/// The neighbours that define a name of which the compiler complains. Asking the compiler, rather than
/// the text, is what keeps out a `Queue.java` that has nothing to do with the `Queue` that is used.
pub(super) fn missed_neighbours<'a>(
    complaint: &str,
    units: &[&SourceFile],
    neighbours: &'a [SourceFile],
) -> Vec<&'a SourceFile> {
    // A quoted line of the source names much that is not missing.
    let is_quoted = |line: &str| {
        let quoted = line.split_once(" | ").map_or(line, |(_, rest)| rest).trim();
        units.iter().any(|unit| unit.code.text.contains(quoted))
    };
    let defined: HashSet<&str> = units.iter().flat_map(|unit| unit.code.definitions()).collect();
    let offers: Vec<(&SourceFile, HashSet<&str>)> =
        neighbours.iter().map(|file| (file, file.code.definitions())).collect();

    let mut missed: Vec<&SourceFile> = Vec::new();
    for name in complaint.lines().filter(|line| !is_quoted(line)).flat_map(words) {
        // Another program may have a class of that name for its own use.
        let mut owners: Vec<&SourceFile> = offers
            .iter()
            .filter(|(file, names)| names.contains(name) && (file.stem() == name || !file.has_main()))
            .map(|&(file, _)| file)
            .collect();
        if owners.len() > 1 {
            owners.retain(|file| units.iter().any(|unit| unit.mentions(file.stem())));
        }
        if let (&[owner], false) = (&owners[..], defined.contains(name)) {
            if units.iter().chain(&missed).all(|file| file.path != owner.path) {
                missed.push(owner);
            }
        }
    }
    missed
}

/// The index of the one file that is a program or a function, and that no other file uses.
fn main_among(files: &[SourceFile], folder: &Path) -> Result<usize, Untestable> {
    let mut candidates: Vec<usize> = (0..files.len()).filter(|&index| files[index].is_testable()).collect();
    let is_called_main =
        |file: &SourceFile| ["main", "__main__", "index"].contains(&file.stem().to_lowercase().as_str());
    if candidates.len() > 1 {
        candidates.retain(|&index| !is_imported(&files[index], files));
    }
    let is_unit_test =
        |&index: &usize| files[index].stem().ends_with("Test") || files[index].stem().ends_with("_spec");
    if !candidates.iter().all(is_unit_test) {
        candidates.retain(|index| !is_unit_test(index));
    }
    // `ann/main.c` must not stand for a class that also has `bob/tour.c`. Tests may be kept apart.
    let leads = |main: &SourceFile| {
        let is_its_own = |&index: &usize| {
            let path = files[index].path.strip_prefix(folder).unwrap_or(&files[index].path);
            files[index].path.starts_with(main.folder())
                || path.to_string_lossy().to_lowercase().contains("test")
        };
        is_called_main(main) && candidates.iter().all(is_its_own)
    };
    let leaders: Vec<usize> = candidates.iter().copied().filter(|&index| leads(&files[index])).collect();
    if leaders.len() == 1 {
        candidates = leaders;
    }
    match candidates[..] {
        [index] => Ok(index),
        // The compiler will say what it lacks.
        [] if files.len() == 1 => Ok(0),
        [] => Err(Untestable::new(format!(
            "no file in {} is a main program; name the file to test",
            shown(folder)
        ))),
        [one, other, ..] => Err(Untestable::new(format!(
            "{} holds several programs, such as {} and {}; name the files to test",
            shown(folder),
            shown(&files[one].path),
            shown(&files[other].path)
        ))),
    }
}

fn is_imported(file: &SourceFile, files: &[SourceFile]) -> bool {
    files.iter().any(|other| other.path != file.path && imports(other, file))
}

/// Whether one file names another as a module or a class, where any file may have a main of its own.
fn imports(user: &SourceFile, file: &SourceFile) -> bool {
    // A package is imported by the name of its folder.
    let folder = file.folder().file_name().and_then(|name| name.to_str()).unwrap_or_default();
    let name = if ["__init__", "index"].contains(&file.stem()) { folder } else { file.stem() };
    let is_import = |line: &&str| {
        words(line).any(|word| ["import", "from", "require", "require_relative"].contains(&word))
    };
    user.shares_language_with(file)
        && match user.language.units {
            Units::Script => {
                user.code.text.lines().filter(is_import).flat_map(words).any(|word| word == name)
            }
            Units::Classes => user.uses(file),
            Units::Crate | Units::Linked | Units::Package => false,
        }
}

fn files_below(folder: &Path, files: &mut Vec<PathBuf>) -> std::io::Result<()> {
    let mut paths: Vec<PathBuf> = fs::read_dir(folder)?.flatten().map(|entry| entry.path()).collect();
    paths.sort();
    for path in paths {
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        if name.starts_with('.') || FOREIGN_FOLDERS.contains(&&*name) {
            continue;
        } else if path.is_file() {
            files.push(path);
        } else if path.is_dir() && !path.is_symlink() {
            // A link could lead back up, and the search would never end.
            files_below(&path, files)?;
        }
    }
    Ok(())
}
