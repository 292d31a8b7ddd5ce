//! Just enough reading of a program's text to find its functions and classes. It is no parser.

use std::ops::Range;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Comments {
    /// `# …`
    Hash,
    /// `// …` and `/* … */`
    Slashes,
}

#[derive(Clone)]
pub struct Code {
    pub text: String,
    /// Where each word and each mark stands, outside comments and strings.
    tokens: Vec<Range<usize>>,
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

impl Code {
    pub fn new(text: String, comments: Comments) -> Code {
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
        Code { text, tokens }
    }

    /// The token at this index, or nothing past either end.
    fn token(&self, index: usize) -> &str {
        self.tokens.get(index).map_or("", |range| &self.text[range.clone()])
    }

    fn is_at(&self, index: usize, words: &[&str]) -> bool {
        words.iter().enumerate().all(|(offset, word)| self.token(index + offset) == *word)
    }

    /// The index of each token that stands outside all braces.
    fn outermost(&self) -> impl Iterator<Item = usize> + '_ {
        let mut depth: usize = 0;
        (0..self.tokens.len()).filter(move |&index| {
            depth = depth.saturating_sub(usize::from(self.token(index) == "}"));
            let is_outermost = depth == 0;
            depth += usize::from(self.token(index) == "{");
            is_outermost
        })
    }

    fn find_outermost(&self, words: &[&str]) -> Option<usize> {
        self.outermost().find(|&index| self.is_at(index, words))
    }

    pub fn declares(&self, words: &[&str]) -> bool {
        self.find_outermost(words).is_some()
    }

    pub fn defines(&self, function: &str) -> bool {
        (0..self.tokens.len())
            .any(|index| self.is_at(index, &[function, "("]) || self.is_at(index, &[function, "="]))
    }

    /// Whether Go code uses a package, such as `math/bits` in `bits.Len`, and does not import it.
    pub fn needs_import(&self, package: &str) -> bool {
        let name = package.rsplit('/').next().unwrap_or(package);
        let is_use = |index: usize| {
            self.is_at(index, &[name, "."])
                && self.token(index.wrapping_sub(1)) != "."
                && self.token(index + 2).starts_with(char::is_uppercase)
        };
        (0..self.tokens.len()).any(is_use) && !self.text.contains(&format!("\"{package}\""))
    }

    /// Writes over these bytes without moving any, so that every line keeps its number.
    fn overwrite(&mut self, range: Range<usize>, text: &str) {
        self.text.replace_range(range.clone(), &format!("{text:width$}", width = range.len()));
    }

    /// The tokens of `package a.b;` in Java, or of `package main` in Go.
    fn package(&self) -> Option<Range<usize>> {
        let first = self.find_outermost(&["package"])?;
        let mut end = first + 2;
        while self.token(end) == "." {
            end += 2;
        }
        Some(first..(end + usize::from(self.token(end) == ";")).min(self.tokens.len()))
    }

    pub fn blank_package(&mut self) {
        for index in self.package().unwrap_or_default() {
            self.overwrite(self.tokens[index].clone(), "");
        }
    }

    pub fn rename_main(&mut self, keyword: &str) {
        if let Some(index) = self.find_outermost(&[keyword, "main"]) {
            self.overwrite(self.tokens[index + 1].clone(), "own_");
        }
    }

    fn class_at(&self, index: usize) -> Option<&str> {
        let is_declaration = ["class", "enum", "interface", "record"].contains(&self.token(index))
            && self.token(index.wrapping_sub(1)) != ".";
        Some(self.token(index + 1)).filter(|name| {
            is_declaration && name.starts_with(|letter: char| letter.is_alphabetic() || letter == '_')
        })
    }

    pub fn public_class(&self) -> Option<&str> {
        let public = self.find_outermost(&["public"])?;
        (public..self.tokens.len()).find_map(|index| self.class_at(index))
    }

    /// The full name of the Java class that has a `main`. The public class is preferred.
    pub fn main_class(&self) -> String {
        // For each open brace, the class that it opens, if it opens one.
        let mut open: Vec<Option<&str>> = Vec::new();
        let mut declared: Option<&str> = None;
        let mut with_main: Vec<String> = Vec::new();
        for index in 0..self.tokens.len() {
            match self.token(index) {
                "{" => open.push(declared.take()),
                "}" => drop(open.pop()),
                "void" if self.is_at(index + 1, &["main", "("]) => {
                    with_main.push(Vec::from_iter(open.iter().flatten().copied()).join("$"))
                }
                _ => declared = self.class_at(index).or(declared),
            }
        }
        let public = self.public_class();
        let class = with_main.iter().find(|class| Some(class.as_str()) == public).or(with_main.first());
        let package: String = self
            .package()
            .unwrap_or_default()
            .skip(1)
            .map(|index| self.token(index).replace(';', "."))
            .collect();
        package + class.map_or(public.unwrap_or("Main"), String::as_str)
    }
}
