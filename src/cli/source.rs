//! Where puzzles come from: operands, a file or standard input.

use std::ffi::{OsStr, OsString};
use std::fs::File;
use std::io::{self, IsTerminal, Read};

use crate::board::notation::Name;
use crate::cli::arguments::COMMANDS;
use crate::cli::failure::{tell, Failure};
use crate::cli::options::Options;
use crate::cli::output::Output;
use crate::cli::spelling::edits;
use crate::complete::Clues;
use crate::input::error::{printable, quoted, InputError};
use crate::input::{clues, Reader};
use crate::puzzle::Puzzle;

enum Origin {
    Operands,
    StandardInput,
    File(String),
}

pub struct Source {
    pub bytes: Box<dyn Read>,
    origin: Origin,
}

impl Source {
    /// A file, or `-` for standard input.
    pub fn open(path: &OsStr) -> Result<Source, Failure> {
        if path == "-" {
            return Ok(Source { bytes: Box::new(io::stdin().lock()), origin: Origin::StandardInput });
        }
        let name: String = path.to_string_lossy().chars().map(printable).collect();
        let file = File::open(path).map_err(|error| Failure::cannot_read(&name, &error))?;
        Ok(Source { bytes: Box::new(file), origin: Origin::File(name) })
    }

    pub fn standard_input(prompt: &str) -> Result<Source, Failure> {
        if io::stdin().is_terminal() {
            tell(prompt);
        }
        Source::open("-".as_ref())
    }

    pub fn clues(self, base: Option<u64>) -> Result<Clues, Failure> {
        clues::read(self.bytes, base).map_err(|error| self.origin.failure(error))
    }

    pub fn of_text(text: &[u8]) -> Source {
        Source { bytes: Box::new(io::Cursor::new(text.to_vec())), origin: Origin::StandardInput }
    }

    /// The operands are a file's name, or the puzzle itself.
    fn of_operands(operands: &[OsString], options: &Options) -> Result<Source, Failure> {
        let words: Vec<String> =
            operands.iter().map(|operand| operand.to_string_lossy().into_owned()).collect();
        let square = |word: &str| Name::parse(word.as_bytes());
        let is_number =
            |word: &String| word.trim_start_matches('-').starts_with(|letter: char| letter.is_ascii_digit());
        match &words[..] {
            [] => Source::standard_input(
                "Type a puzzle, such as `8 8 0 0`; Ctrl-D ends. For more, see knight --help.",
            ),
            [word]
                if square(word).and_then(|name| name.on(options.dialect.board_for_squares())).is_none() =>
            {
                Source::open(&operands[0]).map_err(|failure| match failure {
                    Failure::Io(message) => Failure::Io(format!("{message}{}", hint(word))),
                    other => other,
                })
            }
            [first, ..] if !is_number(first) && square(first).is_none() => Err(format!(
                "{} is no command, number or square; give M N [R C], squares, or one FILE{}",
                quoted(first),
                hint(first)
            )
            .into()),
            [first, ..] => {
                let fits = |word: &String| {
                    if is_number(first) {
                        is_number(word)
                    } else {
                        square(word.trim_end_matches(',')).is_some()
                    }
                };
                match words.iter().find(|word| !fits(word)) {
                    Some(odd) => Err(format!(
                        "{} does not go with {}; give M N [R C], squares, or one FILE",
                        quoted(odd),
                        quoted(first)
                    )
                    .into()),
                    None => Ok(Source {
                        bytes: Box::new(io::Cursor::new(words.join(" "))),
                        origin: Origin::Operands,
                    }),
                }
            }
        }
    }
}

/// What a word that names no file may have been meant as.
fn hint(word: &str) -> String {
    match COMMANDS
        .iter()
        .find(|(name, _)| word.len() < 12 && edits(word, name) <= 1 + usize::from(name.len() > 4))
    {
        Some((name, _)) => format!("; did you mean `knight {name}`?"),
        None if Name::parse(word.as_bytes()).is_some() => {
            "; as a square it is off the board, whose size --board MxN gives".to_owned()
        }
        None if word.starts_with(|letter: char| letter.is_ascii_digit()) => {
            "; for a board, give M N [R C] with spaces between".to_owned()
        }
        None => String::new(),
    }
}

impl Origin {
    fn failure(&self, error: InputError) -> Failure {
        match (self, error) {
            (Origin::File(name), InputError::Unreadable(error)) => Failure::cannot_read(name, &error),
            (_, InputError::Unreadable(error)) => Failure::cannot_read("standard input", &error),
            (Origin::File(name), error) => Failure::Refused(format!("{name}: {error}")),
            (Origin::Operands, InputError::Bad { advice, .. }) => Failure::Refused(advice),
            (Origin::StandardInput, error) => Failure::Refused(error.to_string()),
        }
    }
}

pub struct Puzzles<'a> {
    pub reader: Reader<'a, Box<dyn Read + 'a>>,
    origin: Origin,
}

impl<'a> Puzzles<'a> {
    pub fn new(source: Source, options: &'a Options) -> Puzzles<'a> {
        Puzzles { reader: Reader::new(source.bytes, &options.dialect), origin: source.origin }
    }

    pub fn to_answer(
        operands: &[OsString],
        options: &'a Options,
        output: &'a Output,
    ) -> Result<Puzzles<'a>, Failure> {
        let Source { bytes, origin } = Source::of_operands(operands, options)?;
        Ok(Puzzles {
            reader: Reader::new(Box::new(output.before_each_read(bytes)), &options.dialect),
            origin,
        })
    }

    pub fn next_puzzle(&mut self) -> Result<Option<Puzzle>, Failure> {
        let puzzle = self.reader.next_puzzle().map_err(|error| match self.origin.failure(error) {
            Failure::Refused(message)
                if !matches!(self.origin, Origin::Operands) && self.reader.resembles_clues() =>
            {
                Failure::Refused(format!("{message}; for a grid of step numbers, see `knight complete`"))
            }
            failure => failure,
        })?;
        self.reader.take_warnings().iter().for_each(|warning| tell(&format!("knight: {warning}")));
        Ok(puzzle)
    }
}
