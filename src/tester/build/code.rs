//! Just enough reading of a program's text to find its functions and classes. It is no parser.

use std::collections::HashSet;
use std::ops::Range;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Comments {
    /// `# …`
    Hash,
    /// `// …` and `/* … */`
    Slashes,
}

#[derive(Clone)]
pub struct SourceText {
    pub text: String,
    /// Where each word and each mark stands, outside comments and strings.
    tokens: Vec<Range<usize>>,
}

/// What a pair of braces encloses.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Enclosure<'a> {
    Class(&'a str),
    Namespace(&'a str),
    Block,
}

/// The length of the comment or string with which this text begins.
fn skipped_length(text: &str, comments: Comments) -> Option<usize> {
    let through = |opening: &str, closing: &str| {
        let inside = text.strip_prefix(opening)?;
        Some(inside.find(closing).map_or(text.len(), |at| opening.len() + at + closing.len()))
    };
    // A quote that is not closed on its line is an apostrophe, or a lifetime of Rust.
    let string = |quote: char| {
        let mut is_escaped = false;
        let inside = text.strip_prefix(quote)?.lines().next()?;
        let end = inside.find(|letter: char| {
            let closes = letter == quote && !is_escaped;
            is_escaped = letter == '\\' && !is_escaped;
            closes
        })?;
        Some(end + 2).filter(|_| quote == '"' || !inside[..end].contains(['{', '}', '(', ')']) || end <= 2)
    };
    let comment = match comments {
        Comments::Hash => through("#", "\n").or_else(|| through("'''", "'''")),
        Comments::Slashes => {
            through("//", "\n").or_else(|| through("/*", "*/")).or_else(|| through("`", "`"))
        }
    };
    comment.or_else(|| through("\"\"\"", "\"\"\"")).or_else(|| string('"')).or_else(|| string('\''))
}

impl SourceText {
    pub fn new(text: String, comments: Comments) -> SourceText {
        let is_in_word = |letter: char| letter.is_alphanumeric() || letter == '_' || letter == '$';
        let mut tokens: Vec<Range<usize>> = Vec::new();
        let mut at = 0;
        while let Some(letter) = text[at..].chars().next() {
            let skipped =
                skipped_length(&text[at..], comments).or(letter.is_whitespace().then_some(letter.len_utf8()));
            let word = text[at..].find(|letter| !is_in_word(letter)).unwrap_or(text.len() - at);
            let length = skipped.unwrap_or(word.max(letter.len_utf8()));
            if skipped.is_none() {
                tokens.push(at..at + length);
            }
            at += length;
        }
        SourceText { text, tokens }
    }

    /// The token at this index, or nothing past either end.
    fn token(&self, index: usize) -> &str {
        self.tokens.get(index).map_or("", |range| &self.text[range.clone()])
    }

    fn is_at(&self, index: usize, words: &[&str]) -> bool {
        words.iter().enumerate().all(|(offset, word)| self.token(index + offset) == *word)
    }

    /// The index of each place where these tokens stand in a row.
    pub fn positions<'a>(&'a self, words: &'a [&str]) -> impl Iterator<Item = usize> + 'a {
        (0..self.tokens.len()).filter(move |&index| self.is_at(index, words))
    }

    /// Whether these tokens stand in a row somewhere.
    pub fn has(&self, words: &[&str]) -> bool {
        self.positions(words).next().is_some()
    }

    /// Whether this word stands somewhere before a space and a value, as the `print` of Python 2 does.
    pub fn has_statement(&self, word: &str) -> bool {
        let begins_value = |letter: char| letter.is_alphanumeric() || "\"'_[".contains(letter);
        self.positions(&[word]).any(|index| {
            self.text[self.tokens[index].end..].trim_start_matches(' ').starts_with(begins_value)
        })
    }

    /// Calls `visit` with the index of each token and the scopes round it, outermost first.
    fn walk<'a>(&'a self, mut visit: impl FnMut(usize, &[Enclosure<'a>])) {
        let mut open: Vec<Enclosure> = Vec::new();
        let mut declared = Enclosure::Block;
        for index in 0..self.tokens.len() {
            visit(index, &open);
            let name = self.token(index + 1);
            match self.token(index) {
                "{" => open.push(std::mem::replace(&mut declared, Enclosure::Block)),
                "}" => drop(open.pop()),
                "(" | ";" => declared = Enclosure::Block,
                _ if self.is_class_keyword(index) => declared = Enclosure::Class(name),
                "namespace" | "mod" if is_name(name) || name == "{" => {
                    declared = Enclosure::Namespace(self.path_at(index + 1))
                }
                _ => {}
            }
        }
    }

    /// A name such as `a::b`, or nothing if no name stands there.
    fn path_at(&self, first: usize) -> &str {
        let mut last = first;
        while self.is_at(last + 1, &[":", ":"]) && is_name(self.token(last + 3)) {
            last += 3;
        }
        if is_name(self.token(first)) {
            &self.text[self.tokens[first].start..self.tokens[last].end]
        } else {
            ""
        }
    }

    fn is_class_keyword(&self, index: usize) -> bool {
        ["class", "struct", "enum", "interface", "record", "impl"].contains(&self.token(index))
            && self.token(index.wrapping_sub(1)) != "."
            && is_name(self.token(index + 1))
    }

    /// The classes and namespaces round each place where these tokens stand outside any function.
    fn scopes_round(&self, words: &[&str]) -> Vec<Vec<Enclosure<'_>>> {
        let mut found: Vec<Vec<Enclosure>> = Vec::new();
        self.walk(|index, open| {
            let is_qualified = index >= 2 && self.is_at(index - 2, &[":", ":"]);
            if self.is_at(index, words) && !open.contains(&Enclosure::Block) && !is_qualified {
                found.push(open.to_vec());
            }
        });
        found
    }

    pub fn defines(&self, function: &str) -> bool {
        self.has(&[function, "("]) || self.has(&[function, "="]) || self.has(&["sub", function])
    }

    /// How many parameters without a default a script's function has. `None` if no function has this name.
    pub fn required_parameters(&self, function: &str) -> Option<usize> {
        let definitions: [&[&str]; 3] = [&["def", function], &["function", function], &[function, "="]];
        let after_name: usize = definitions.iter().find_map(|words| self.positions(words).next())? + 2;
        let keywords =
            (after_name..).take_while(|&index| ["async", "function", function].contains(&self.token(index)));
        let opening: usize = after_name + keywords.count();
        if self.token(opening) != "(" {
            // Ruby needs no brackets, and a JavaScript function may be the result of a call. The count is not known then.
            return Some(0);
        }
        let (mut depth, mut commas): (usize, usize) = (0, 0);
        for index in opening..self.tokens.len() {
            match self.token(index) {
                "(" | "[" | "{" => depth += 1,
                ")" | "]" | "}" if depth > 1 => depth -= 1,
                "," if depth == 1 && self.token(index + 1) != ")" => commas += 1,
                "=" | "*" | "." if depth == 1 => return Some(commas),
                ")" => break,
                _ => {}
            }
        }
        Some(commas + 1)
    }

    /// The named scopes round a function. Of several classes, `Solution` is preferred, and then the last,
    /// since an interface or a base class comes first.
    pub fn home_of(&self, function: &str) -> Vec<Enclosure<'_>> {
        let mut homes = self.scopes_round(&[function, "("]);
        homes.sort_by_key(|scopes| !scopes.is_empty());
        let solution = homes.iter().find(|scopes| scopes.last() == Some(&Enclosure::Class("Solution")));
        let mut home = solution.or(homes.last()).cloned().unwrap_or_default();
        home.retain(|scope| !scope.name().is_empty());
        home
    }

    /// Whether several classes have a function of this name.
    pub fn has_several(&self, function: &str) -> bool {
        let mut homes = self.scopes_round(&[function, "("]);
        homes.retain(|scopes| !scopes.is_empty());
        homes.dedup();
        homes.len().max(self.positions(&["def", function]).count()) > 1
    }

    /// From Java 25, a `main` may stand outside any class. All the file is then in a class of its own.
    pub fn has_bare_main(&self) -> bool {
        self.scopes_round(&["void", "main", "("]).iter().any(Vec::is_empty)
    }

    /// The scopes round the `main` of a Java program. The public class is preferred.
    pub fn home_of_main(&self) -> Vec<Enclosure<'_>> {
        let homes = self.scopes_round(&["void", "main", "("]);
        let public = self.public_class().map(|name| vec![Enclosure::Class(name)]);
        let home = homes.iter().find(|&scopes| Some(scopes) == public.as_ref());
        home.or(homes.first()).or(public.as_ref()).cloned().unwrap_or_default()
    }

    /// The functions, classes and variables that the file gives to other files.
    pub fn definitions(&self) -> HashSet<&str> {
        let mut names: HashSet<&str> = HashSet::new();
        self.walk(|index, open| {
            let is_global = open.iter().all(|scope| matches!(scope, Enclosure::Namespace(_)));
            if is_global && is_name(self.token(index)) && self.is_definition(index) {
                names.insert(self.token(index));
            }
        });
        names
    }

    fn is_definition(&self, name: usize) -> bool {
        let before = name.wrapping_sub(1);
        let mut rest = (name..self.tokens.len()).map(|index| self.token(index));
        match self.token(name + 1) {
            "=" | "[" => true,
            // A prototype ends in a semicolon, and a definition has a body.
            "(" => rest.find(|token| ["{", ";"].contains(token)) == Some("{"),
            _ => name > 0 && (self.is_class_keyword(before) || ["type", "var"].contains(&self.token(before))),
        }
    }

    pub fn public_class(&self) -> Option<&str> {
        let mut public: Option<&str> = None;
        let mut follows_public = false;
        self.walk(|index, open| {
            follows_public = open.is_empty() && (follows_public || self.token(index) == "public");
            if follows_public && self.is_class_keyword(index) {
                public.get_or_insert(self.token(index + 1));
            }
        });
        public
    }

    /// The tokens of `package a.b;` in Java, or of `package main` in Go.
    fn package_clause(&self) -> Range<usize> {
        if self.token(0) != "package" {
            return 0..0;
        }
        let mut end = 2;
        while self.token(end) == "." {
            end += 2;
        }
        0..(end + usize::from(self.token(end) == ";")).min(self.tokens.len())
    }

    /// The parts of the package's name.
    pub fn package(&self) -> Vec<&str> {
        self.package_clause().skip(1).map(|index| self.token(index)).filter(|token| is_name(token)).collect()
    }

    /// Where the package clause ends, or 0 if there is none.
    pub fn end_of_package(&self) -> usize {
        self.package_clause().last().map_or(0, |index| self.tokens[index].end)
    }

    /// Writes over a token without moving any text, so that every line keeps its number.
    fn overwrite(&mut self, index: usize, text: &str) {
        let range = self.tokens[index].clone();
        self.text.replace_range(range.clone(), &format!("{text:width$}", width = range.len()));
    }

    /// Gives the place where it stood, or where it belongs.
    pub fn blank_package(&mut self) -> usize {
        for index in self.package_clause() {
            self.overwrite(index, "");
        }
        self.tokens.first().map_or(0, |token| token.start)
    }

    pub fn blank(&mut self, words: &[&str]) {
        let found = self.positions(words).next();
        for index in found.map_or(0..0, |first| first..first + words.len()) {
            self.overwrite(index, "");
        }
    }

    pub fn rename_main(&mut self, keyword: &str) {
        let found = self.positions(&[keyword, "main"]).next();
        if let Some(index) = found {
            self.overwrite(index + 1, "own_");
        }
    }
}

impl<'a> Enclosure<'a> {
    pub fn name(self) -> &'a str {
        match self {
            Enclosure::Class(name) | Enclosure::Namespace(name) => name,
            Enclosure::Block => "",
        }
    }
}

fn is_name(token: &str) -> bool {
    token.starts_with(|letter: char| letter.is_alphabetic() || letter == '_')
}

/// The words of any text, in its comments and strings too.
pub fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|letter: char| !letter.is_alphanumeric() && letter != '_').filter(|word| !word.is_empty())
}
