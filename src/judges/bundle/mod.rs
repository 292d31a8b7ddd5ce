//! One file to submit, made from the crate's own sources.
//!
//! The binary carries the text of every module that a submission may need. Starting from the
//! problem's file, whatever is named is kept, and the rest left out. No two items share a name, so
//! they stand side by side without modules, and no line of code is rewritten.

mod module;

use std::collections::{BTreeMap, BTreeSet, HashSet};

use crate::judges::bundle::module::{Mention, Module};
use crate::judges::{Problem, Submission};

macro_rules! sources {
    ($($path:literal,)*) => { [$(($path, include_str!(concat!("../../", $path, ".rs"))),)*] };
}

/// In the order in which they are best read.
const SOURCES: &[(&str, &str)] = &sources![
    "judges/kit",
    "search",
    "tour/rectangle/tiling",
    "tour/rectangle/existence",
    "tour/rectangle/root",
    "tour/rectangle/detour",
    "tour/rectangle/four_lines",
    "tour/rectangle/frame",
    "tour/small/finder",
    "tour/small/board",
    "tour/colours",
    "tour/ending",
    "tour/numbering",
    "board/distance",
    "board/size",
    "board/square",
    "engine/counters",
    "engine/luby",
    "engine/outcome",
    "engine/random",
];

const MAIN: &str = r#"
fn main() {
    print!("{}", solve(&std::io::read_to_string(std::io::stdin()).unwrap()));
}
"#;

/// `None` if the judge takes no Rust.
pub fn bundle(problem: &Problem) -> Option<String> {
    let (source, main) = match problem.submission {
        Submission::Program(source) => (source, MAIN),
        Submission::Method(source) => (source, ""),
        Submission::NoRust => return None,
    };
    let solution = Module::whole(source);
    let mut modules: Vec<Module> = SOURCES.iter().map(|(_, source)| Module::new(source)).collect();
    // Each round keeps what the code kept so far names.
    loop {
        let kept = || modules.iter().chain([&solution]);
        let names: HashSet<Mention> = kept().flat_map(Module::mentions).collect();
        let imports: Vec<(&str, &str)> = kept().flat_map(Module::imports).collect();
        let is_imported = |path: &str| {
            imports.iter().any(|(from, _)| *from == format!("crate::{}", path.replace('/', "::")))
        };
        let imported = modules.iter_mut().zip(SOURCES).filter(|(_, (path, _))| is_imported(path));
        if imported.map(|(module, _)| module.keep(&names)).sum::<usize>() == 0 {
            break;
        }
    }

    let mut imports: BTreeMap<&str, BTreeSet<&str>> = BTreeMap::new();
    for (from, name) in modules.iter().chain([&solution]).flat_map(Module::imports) {
        if from.starts_with("std") {
            imports.entry(from).or_default().insert(name);
        }
    }
    let mut file = format!(
        "{}// Made by `knight bundle {}`: the solution, then what it uses.\n\n",
        solution.header(),
        problem.name
    );
    if modules.iter().flat_map(Module::mentions).any(|mention| mention == Mention::Item("Tiling")) {
        file += "// The tiling gives reasons and statistics, which a judge does not ask for.\n#![allow(dead_code)]\n\n";
    }
    for (from, names) in imports {
        file += &match &Vec::from_iter(names)[..] {
            [name] => format!("use {from}::{name};\n"),
            names => format!("use {from}::{{{}}};\n", names.join(", ")),
        };
    }
    file = format!("{}\n{}{main}", file.trim_end(), solution.code());
    for module in modules.iter().filter(|module| !module.is_empty()) {
        file += &format!("\n{}{}", module.header(), module.code());
    }
    Some(file)
}
