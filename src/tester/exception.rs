//! Recognising an uncaught exception in what a program wrote on stderr, in each supported language.

/// Exceptions that a right program may raise if its input is not in the format that it expects, or has ended.
#[rustfmt::skip]
const ABOUT_INPUT: [&str; 23] = [
    "EOFError", "invalid literal", "could not convert", "values to unpack", "JSON", "ord() expected", "substring not found",
    "is not in list", "NoSuchElementException", "InputMismatchException", "NumberFormatException",
    "StringIndexOutOfBounds", "invalid_argument", "ParseIntError", "invalid value for Integer", "strconv.",
    "`chomp'", "'chomp'", "SyntaxError", "int() argument", "`Option::unwrap()`", "Cannot invoke \"String.",
    "readLine()",
];

/// Exceptions about what the program expects to find around it: a file, a display or a terminal.
#[rustfmt::skip]
const ABOUT_SURROUNDINGS: [&str; 15] = [
    "FileNotFound", "No such file", "NoSuchFile", "ENOENT", "NotFound", "display", "DISPLAY", "Headless", "video",
    "curses", "ioctl", "Console", "prompt is not defined", "document is not defined", "window is not defined",
];

/// Exceptions for an index or a key that is not there. They may be about the board, or about the words of the input.
const ABOUT_INDEX: [&str; 7] =
    ["IndexError", "KeyError", "out of bounds", "out of range", "OutOfBounds", "of undefined", "for nil"];

/// How Java, Go and Rust report an array that is too short to be a row of the boards that are probed.
const SHORT_ARRAYS: [&str; 2] = ["length ", "len is "];

#[derive(Clone, Copy)]
pub struct Exception<'a> {
    /// The line that names the exception.
    pub line: &'a str,
    /// The statement that raised it, which only Python and Node.js quote.
    statement: Option<&'a str>,
}

impl<'a> Exception<'a> {
    pub fn find(stderr: &'a str) -> Option<Exception<'a>> {
        let mut lines = stderr.lines().filter(|line| !line.trim().is_empty());
        // Python names the exception last, and Rust on the line after the place. The others begin with it.
        if stderr.contains("Traceback (most recent call last)") {
            let is_statement = |line: &&str| line.starts_with("    ") && line.contains(char::is_alphanumeric);
            return Some(Exception { line: lines.next_back()?, statement: lines.rfind(is_statement) });
        } else if stderr.contains("' panicked at ") || stderr.contains(") panicked at ") {
            let line: &str = lines.skip_while(|line| !line.contains(" panicked at ")).take(2).last()?;
            return Some(Exception { line, statement: None });
        }
        let has_stack: bool = stderr.contains("\n    at ");
        let line: &str = lines.find(|line| {
            let is_of_node =
                has_stack && line.split([':', ' ']).next().is_some_and(|name| name.ends_with("Error"));
            let is_of_ruby = line.contains(".rb:") && line.contains(":in ") && line.ends_with(')');
            let signs = ["Exception in thread", "terminate called", "panic: "];
            is_of_node || is_of_ruby || signs.iter().any(|sign| line.starts_with(sign))
        })?;
        let mut above_carets = stderr.lines().zip(stderr.lines().skip(1));
        let statement =
            above_carets.find(|(_, under)| under.trim_start().starts_with('^')).map(|(quoted, _)| quoted);
        Some(Exception { line, statement })
    }

    /// Whether it says that the input was malformed, or had ended.
    pub fn is_about_input(self) -> bool {
        self.mentions(&ABOUT_INPUT)
    }

    pub fn is_about_surroundings(self) -> bool {
        self.mentions(&ABOUT_SURROUNDINGS)
    }

    pub fn is_about_index(self) -> bool {
        self.mentions(&ABOUT_INDEX)
    }

    /// Whether a right program could raise it, given input in another format or run in another place.
    pub fn may_be_innocent(self) -> bool {
        self.is_about_input()
            || self.is_about_surroundings()
            || (self.is_about_index() && self.may_index_input())
    }

    /// This is a heuristic. A program picks the words of its input with fixed indices, as in `words[1]`, and the
    /// squares of its board with variables, as in `board[row][column]`.
    fn may_index_input(self) -> bool {
        if let Some(statement) = self.statement {
            let is_fixed = |index: &str| index.starts_with(|letter: char| letter.is_ascii_digit());
            return statement.split('[').skip(1).any(is_fixed) || !statement.contains('[');
        }
        let length = SHORT_ARRAYS
            .iter()
            .find_map(|sign| self.line.split_once(sign)?.1.split(' ').next()?.parse().ok());
        length.map_or(true, |length: u32| length < 5)
    }

    /// Whether the two are the same but for their numbers, which may depend on the input.
    pub fn is_like(self, other: Exception) -> bool {
        let letters = |line: &str| line.replace(|letter: char| letter.is_ascii_digit() || letter == '-', "");
        letters(self.line) == letters(other.line)
    }

    fn mentions(self, signs: &[&str]) -> bool {
        signs.iter().any(|sign| self.line.contains(sign))
    }
}

#[cfg(test)]
mod tests {
    use super::Exception;

    fn python(statement: &str, error: &str) -> String {
        format!("Traceback (most recent call last):\n  File \"a.py\", line 1, in <module>\n    {statement}\n{error}\n")
    }

    fn java(error: &str) -> String {
        format!("Exception in thread \"main\" java.lang.{error}\n\tat Main.main(Main.java:3)\n")
    }

    #[test]
    fn only_an_exception_that_no_input_explains_is_held_against_a_program() {
        let innocent = [
            python("n = int(input())", "ValueError: invalid literal for int() with base 10: '5 5'"),
            python("row = words[1]", "IndexError: list index out of range"),
            python("open('in.txt')", "FileNotFoundError: [Errno 2] No such file or directory: 'in.txt'"),
            java("ArrayIndexOutOfBoundsException: Index 1 out of bounds for length 1"),
            java("NullPointerException: Cannot invoke \"String.length()\" because \"str\" is null"),
            "a.rb:1:in `<main>': undefined method `chomp' for nil:NilClass (NoMethodError)\n".to_owned(),
        ];
        let guilty = [
            python("board[row][column] = step", "IndexError: list index out of range"),
            python("solve(bord)", "NameError: name 'bord' is not defined"),
            java("ArrayIndexOutOfBoundsException: Index -1 out of bounds for length 8"),
            java("NullPointerException: Cannot load from int array because \"board[0]\" is null"),
            java("StackOverflowError"),
            "thread 'main' panicked at a.rs:2:5:\nattempt to divide by zero\n".to_owned(),
        ];
        for (reports, is_innocent) in [(innocent, true), (guilty, false)] {
            for stderr in reports {
                assert_eq!(
                    Exception::find(&stderr).map(Exception::may_be_innocent),
                    Some(is_innocent),
                    "{stderr}"
                );
            }
        }
        assert!(Exception::find("Error: the side must be 5 to 7\n").is_none());
    }
}
