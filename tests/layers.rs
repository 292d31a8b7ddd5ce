//! No file of `src/` imports itself by way of others, and no folder does.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

/// A module's path from the crate's root.
type Module = Vec<String>;

/// Each module's code, without its comments and tests.
fn read_modules(folder: &Path, parent: &[String], modules: &mut BTreeMap<Module, String>) {
    for path in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
        let name = path.file_stem().unwrap().to_str().unwrap().to_owned();
        let module =
            if name == "mod" { parent.to_vec() } else { [parent, std::slice::from_ref(&name)].concat() };
        if ["tests", "naive", "solutions", "lib", "main"].contains(&&*name) {
            continue;
        } else if path.is_dir() {
            read_modules(&path, &module, modules);
        } else if path.extension().unwrap() == "rs" {
            let text = fs::read_to_string(&path).unwrap();
            let code = text.lines().take_while(|line| !["mod tests {", "#[test]"].contains(line));
            modules.insert(module, code.filter(|line| !line.trim_start().starts_with("//")).collect());
        }
    }
}

/// The paths in some code: `a::{b, c}` gives `a::b` and `a::c`.
fn paths(code: &str) -> Vec<Vec<String>> {
    let is_in_path = |letter: char| letter.is_alphanumeric() || "_:".contains(letter);
    let mut written: Vec<String> = code.split(|letter| !is_in_path(letter)).map(str::to_owned).collect();
    for (at, _) in code.match_indices("::{") {
        let head = code[..at].rsplit(|letter| !is_in_path(letter)).next().unwrap();
        let names = code[at + 3..].split('}').next().unwrap().split(',');
        written.extend(names.map(|name| format!("{head}::{}", name.trim())));
    }
    written.retain(|path| path.contains("::") && !path.ends_with("::"));
    written.iter().map(|path| path.split("::").map(str::to_owned).collect()).collect()
}

/// Takes away what imports nothing, or is imported by nothing, until only cycles are left.
fn cycles(mut imports: BTreeSet<(Module, Module)>) -> BTreeSet<(Module, Module)> {
    loop {
        let (importers, imported): (BTreeSet<_>, BTreeSet<_>) = imports.iter().cloned().unzip();
        let before = imports.len();
        imports.retain(|(from, to)| importers.contains(to) && imported.contains(from));
        if imports.len() == before {
            return imports;
        }
    }
}

#[test]
fn imports_go_one_way() {
    let mut modules = BTreeMap::new();
    read_modules(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"), &[], &mut modules);
    let (mut among_files, mut among_siblings) = (BTreeSet::new(), BTreeSet::new());
    for (from, code) in &modules {
        for path in paths(code) {
            let mut to = if path[0] == "crate" { path[1..].to_vec() } else { [&from[..], &path].concat() };
            while !modules.contains_key(&to) && to.pop().is_some() {}
            if to.is_empty() || to == *from {
                continue;
            }
            if let Some(fork) = from.iter().zip(&to).position(|(one, other)| one != other) {
                among_siblings.insert((from[..=fork].to_vec(), to[..=fork].to_vec()));
            }
            among_files.insert((from.clone(), to));
        }
    }
    assert!(among_files.len() > 1000, "only {} imports were found", among_files.len());
    assert_eq!(cycles(among_files), BTreeSet::new());
    assert_eq!(cycles(among_siblings), BTreeSet::new());
}
