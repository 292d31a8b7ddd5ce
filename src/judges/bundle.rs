//! One file to submit, made from the crate's own sources.
//!
//! The binary carries the text of every module that a submission may need. Starting from the
//! problem's file, each `use crate::folder::file` pulls in that file. Modules keep their paths, so
//! no line is rewritten.

use std::collections::btree_map::{BTreeMap, Entry};

use crate::judges::{Problem, Submission};

macro_rules! sources {
    ($($path:literal,)*) => { [$(($path, include_str!(concat!("../", $path, ".rs"))),)*] };
}

const SOURCES: &[(&str, &str)] = &sources![
    "board/bitboard",
    "board/distance",
    "board/grid",
    "board/lattice",
    "board/notation",
    "board/size",
    "board/square",
    "engine/effort",
    "engine/outcome",
    "engine/random",
    "judges/input",
    "judges/tours",
    "tour/ending",
    "tour/numbering",
    "tour/rectangle/detour",
    "tour/rectangle/existence",
    "tour/rectangle/four_lines",
    "tour/rectangle/frame",
    "tour/rectangle/root",
    "tour/rectangle/tiling",
    "tour/search/degrees",
    "tour/search/depth_first",
    "tour/search/finder",
    "tour/search/table",
];

/// `None` if the judge takes no Rust.
pub fn bundle(problem: &Problem) -> Option<String> {
    let (source, main) = match problem.submission {
        Submission::Program(source) => {
            (source, "\nfn main() -> io::Result<()> {\n    judges::input::submit(solve)\n}\n")
        }
        Submission::Method(source) => (source, ""),
        Submission::NoRust => return None,
    };
    let mut modules: BTreeMap<&str, String> = BTreeMap::new();
    let solution = submitted_part(source);
    let mut unscanned: Vec<String> = vec![solution.clone()];
    while let Some(text) = unscanned.pop() {
        for &(path, source) in SOURCES.iter().filter(|(path, _)| imports(&text, path)) {
            if let Entry::Vacant(entry) = modules.entry(path) {
                unscanned.push(entry.insert(submitted_part(source)).clone());
            }
        }
    }

    // A judge may paste this below lines of its own, where an inner doc comment cannot stand.
    let solution = solution.replace("//!", "//");
    let mut file = format!(
        "// Made by `knight bundle {}`: the solution, then the modules that it uses.\n{solution}{main}",
        problem.name
    );
    let mut open: Vec<&str> = Vec::new();
    for (path, text) in &modules {
        let names: Vec<&str> = path.split('/').collect();
        let shared = open.iter().zip(&names).take_while(|(one, other)| one == other).count();
        file += &"}\n".repeat(open.len() - shared);
        file += if shared == 0 { "\n#[allow(dead_code)]\n" } else { "\n" };
        names[shared..].iter().for_each(|name| file += &format!("pub mod {name} {{\n"));
        file += text;
        open = names;
    }
    Some(file + &"}\n".repeat(open.len()))
}

/// A file up to its tests, or up to what only `knight` itself needs.
fn submitted_part(source: &str) -> String {
    let lines = source.lines().take_while(|line| !matches!(*line, "#[cfg(test)]" | "// Not bundled."));
    lines.collect::<Vec<&str>>().join("\n").trim_end().to_owned() + "\n"
}

/// Whether the text has `use crate::folder::file`, or `use crate::folder::{file, ...}`.
fn imports(text: &str, path: &str) -> bool {
    let (folder, file) = path.rsplit_once('/').expect("every source is in a folder");
    let prefix = format!("use crate::{}::", folder.replace('/', "::"));
    let names_file = |rest: &str| {
        rest.split(|letter: char| !letter.is_alphanumeric() && letter != '_').any(|name| name == file)
    };
    text.lines().filter_map(|line| line.strip_prefix(&prefix)).any(names_file)
}
