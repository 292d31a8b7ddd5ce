//! Why a test cannot be run at all.

use std::fmt;
use std::io;
use std::path::PathBuf;

use crate::board::size::Size;
use crate::input::source::{shown, SourceError};
use crate::request::refusal::Refusal;
use crate::tester::cases::{MAX_CASES, MAX_SIDE};
use crate::tester::source::language::Language;

#[derive(Debug)]
pub enum Untestable {
    NoCases,
    NoSolvableCases,
    BoardTooLarge,
    SideTooLarge,
    NoSideNamed,
    OneSideNamed(Size),
    HalfOfStart,
    TooManyTreasures(Size),
    /// A file is to be given in a template's form, and holds something that a template cannot say.
    NoRectangle(PathBuf),
    Refused(Refusal),
    Unreadable(SourceError),
    Unwritable(PathBuf, io::Error),
    AlreadyThere(PathBuf),
    NoAnswerToWrite(String),
    CannotStart(PathBuf, io::Error),
    MissingTool(&'static Language),
}

impl From<SourceError> for Untestable {
    fn from(error: SourceError) -> Untestable {
        Untestable::Unreadable(error)
    }
}

impl From<Refusal> for Untestable {
    fn from(refusal: Refusal) -> Untestable {
        Untestable::Refused(refusal)
    }
}

impl fmt::Display for Untestable {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Untestable::NoCases => write!(out, "there are no cases; give a folder that holds NAME.in files"),
            Untestable::NoSolvableCases => {
                write!(out, "there are no cases: none has an answer; leave --solvable out")
            }
            Untestable::BoardTooLarge => {
                write!(out, "--board is limited to {MAX_CASES} squares here; give a smaller one")
            }
            Untestable::SideTooLarge => {
                write!(out, "--up-to is limited to {MAX_SIDE}; try a larger board with --board MxN")
            }
            Untestable::NoSideNamed => {
                write!(out, "the template names no side, so say which board the solver has with --board MxN")
            }
            Untestable::OneSideNamed(size) => {
                write!(out, "the template names one side, so it cannot tell {size}; name both")
            }
            Untestable::HalfOfStart => {
                write!(
                    out,
                    "the template names only half of the start; give both its row and its column, or neither"
                )
            }
            Untestable::TooManyTreasures(size) => {
                write!(out, "{size} has no room for so many treasures beside the knight; give fewer, or a larger --board")
            }
            Untestable::NoRectangle(path) => {
                write!(
                    out,
                    "{} is no single rectangle that a template can tell; leave the file or the template out",
                    shown(path)
                )
            }
            Untestable::Refused(refusal) => out.write_str(&refusal.with_advice()),
            Untestable::Unreadable(error) => error.fmt(out),
            Untestable::Unwritable(path, error) => write!(out, "cannot write in {}: {error}", shown(path)),
            Untestable::AlreadyThere(path) => {
                write!(out, "{} is there already, and nothing was written; name another folder", shown(path))
            }
            Untestable::NoAnswerToWrite(case) => {
                write!(out, "the answer to case {case} is too large to write; give a smaller board")
            }
            Untestable::CannotStart(program, error) => {
                write!(out, "cannot start {}: {error}", shown(program))?;
                match (program.is_file(), Language::of(program)) {
                    (true, Some(_)) => write!(out, "; a source file needs no `--`"),
                    (true, None) => write!(out, "; give it as ./NAME, executable, or after its interpreter"),
                    (false, _) => Ok(()),
                }
            }
            Untestable::MissingTool(language) => {
                write!(
                    out,
                    "{} needs `{}`, which is not on the PATH; install it",
                    language.name, language.tools[0]
                )
            }
        }
    }
}
