//! A source file cut into its items, each of which a bundle keeps or leaves out.
//!
//! This is no parser: it relies on rustfmt's layout, and goes by names alone. So it may keep a
//! method that only shares its name with one that is called, but it never drops one that is needed.

use std::collections::HashSet;

const KEYWORDS: [&str; 7] = ["fn", "const", "static", "struct", "enum", "type", "trait"];

pub struct Module {
    header: Vec<&'static str>,
    uses: Vec<&'static str>,
    items: Vec<Item>,
}

struct Item {
    /// With its comments, and the blank line before them if there is one.
    lines: Vec<&'static str>,
    /// For a method or a variant, the opening lines of its `impl` or `enum`.
    owner: Vec<&'static str>,
    is_kept: bool,
}

/// A name as code uses it. In `.name(` or `::name` it may be a method's or a variant's.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Mention {
    Item(&'static str),
    Method(&'static str),
}

fn mentions(line: &'static str) -> impl Iterator<Item = Mention> {
    words(line).map(move |word| {
        let (before, rest) = line.split_at(word.as_ptr() as usize - line.as_ptr() as usize);
        match before.ends_with("::") || (before.ends_with('.') && rest[word.len()..].starts_with('(')) {
            true => Mention::Method(word),
            false => Mention::Item(word),
        }
    })
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|letter: char| !letter.is_alphanumeric() && letter != '_').filter(|word| !word.is_empty())
}

impl Module {
    /// The file up to its tests, or up to what only `knight` itself needs. Nothing is kept yet.
    pub fn new(source: &'static str) -> Module {
        let mut module = Module { header: Vec::new(), uses: Vec::new(), items: Vec::new() };
        let (mut lines, mut owner): (Vec<&str>, Vec<&str>) = (Vec::new(), Vec::new());
        for line in source.lines().take_while(|line| !matches!(*line, "#[cfg(test)]" | "// Not bundled.")) {
            if line.starts_with("//!") {
                module.header.push(line);
            } else if line.starts_with("use ") {
                module.uses.push(line);
                lines.clear();
            } else if (line.starts_with("impl") && !line.contains(" for ")) || line.starts_with("pub enum") {
                owner = lines.drain(..).chain([line]).collect();
            } else if line == "}" && !owner.is_empty() {
                owner.clear();
            } else {
                lines.push(line);
                let code = line.strip_prefix(if owner.is_empty() { "" } else { "    " }).unwrap_or(" ");
                if !code.starts_with([' ', '/']) && code.ends_with([';', '}', ',']) {
                    module.items.push(Item {
                        lines: std::mem::take(&mut lines),
                        owner: owner.clone(),
                        is_kept: false,
                    });
                }
            }
        }
        module
    }

    pub fn whole(source: &'static str) -> Module {
        let mut module = Module::new(source);
        module.items.iter_mut().for_each(|item| item.is_kept = true);
        module
    }

    fn kept(&self) -> impl Iterator<Item = &Item> {
        self.items.iter().filter(|item| item.is_kept)
    }

    pub fn is_empty(&self) -> bool {
        self.kept().next().is_none()
    }

    /// The names in the code that is kept.
    pub fn mentions(&self) -> impl Iterator<Item = Mention> + '_ {
        self.kept().flat_map(|item| item.code().chain(item.owner.last().copied())).flat_map(mentions)
    }

    /// Keeps the items that these names call for, and tells how many of them are new.
    pub fn keep(&mut self, names: &HashSet<Mention>) -> usize {
        let wanted = self.items.iter_mut().filter(|item| !item.is_kept && item.is_called_for(names));
        wanted.map(|item| item.is_kept = true).count()
    }

    /// Each path and name that the `use` lines give and the kept code needs.
    pub fn imports(&self) -> Vec<(&'static str, &'static str)> {
        let names: HashSet<Mention> = self.mentions().collect();
        // `Write` is needed for `write!`, and so may never be named.
        let is_needed =
            |name: &'static str| names.contains(&Mention::Item(if name == "Write" { "write" } else { name }));
        let lists = self.uses.iter().filter_map(|line| line["use ".len()..].rsplit_once("::"));
        lists
            .flat_map(|(from, list)| words(list).map(move |name| (from, name)))
            .filter(|(_, name)| is_needed(name))
            .collect()
    }

    /// As a plain comment, since an inner one may stand only at the top of a file.
    pub fn header(&self) -> String {
        self.header.join("\n").replace("//!", "//") + "\n"
    }

    pub fn code(&self) -> String {
        let mut text = String::new();
        let mut open: &[&str] = &[];
        for item in self.kept() {
            let mut lines = &item.lines[..];
            if item.owner != open {
                text += if open.is_empty() { "" } else { "}\n" };
                if !item.owner.is_empty() {
                    text += &(item.owner.join("\n") + "\n");
                    lines = lines.strip_prefix(&[""]).unwrap_or(lines);
                }
                open = &item.owner;
            }
            text += if text.is_empty() && !lines[0].is_empty() { "\n" } else { "" };
            text += &(lines.join("\n") + "\n");
        }
        text + if open.is_empty() { "" } else { "}\n" }
    }
}

impl Item {
    fn code(&self) -> impl Iterator<Item = &'static str> + '_ {
        self.lines
            .iter()
            .copied()
            .filter(|line| !line.is_empty() && !line.trim_start().starts_with(['/', '#']))
    }

    fn is_called_for(&self, names: &HashSet<Mention>) -> bool {
        // An `impl` goes with its type; that of a primitive, with its trait.
        let is_wanted_impl = |line: &'static str| {
            let path = line.rsplit(' ').find(|part| part.starts_with(char::is_uppercase));
            path.and_then(|path| words(path).next()).is_some_and(|name| names.contains(&Mention::Item(name)))
        };
        match self.code().next().unwrap_or_default() {
            line if line.starts_with("impl") => is_wanted_impl(line),
            line => {
                let mut after_keyword = words(line).skip_while(|word| !KEYWORDS.contains(word));
                let name = after_keyword
                    .find(|word| !KEYWORDS.contains(word))
                    .or(words(line).next())
                    .unwrap_or_default();
                match self.owner.last() {
                    Some(owner) => names.contains(&Mention::Method(name)) && is_wanted_impl(owner),
                    None => names.contains(&Mention::Item(name)),
                }
            }
        }
    }
}
