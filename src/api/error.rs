//! The library's one error.

use std::fmt;

use crate::board::square::Square;
use crate::check::verdict::{Grade, Verdict};
use crate::count::limits::Uncounted;
use crate::output::reason::Explanation;
use crate::puzzle::Puzzle;
use crate::request::refusal::Refusal;
use crate::solver::unsolved::Unsolved;
use crate::text::error::InputError;

/// Why there is no result. It displays as one sentence.
///
/// ```
/// use knights_tour::{Board, ErrorKind, Kind};
///
/// let error = Board::rectangle(5, 5)?.tours().kind(Kind::Closed).find().unwrap_err();
/// assert_eq!(error.kind(), ErrorKind::Impossible);
/// assert!(error.to_string().starts_with("a knight changes colour with every move"));
/// # Ok::<(), knights_tour::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error {
    kind: ErrorKind,
    sentence: String,
    squares: Vec<Square>,
}

/// The kinds of [`Error`].
///
/// ```
/// use knights_tour::{Board, ErrorKind};
///
/// assert_eq!(Board::rectangle(0, 8).unwrap_err().kind(), ErrorKind::BadArgument);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ErrorKind {
    /// An argument is malformed, does not fit the board, or is over a limit.
    BadArgument,
    /// It is proven that there is no answer.
    Impossible,
    /// The search ended with neither an answer nor a proof, usually because time ran out.
    OutOfTime,
    /// The answer that was checked is not right.
    WrongAnswer,
}

impl Error {
    /// Which kind of error this is.
    ///
    /// ```
    /// # use knights_tour::{Board, ErrorKind};
    /// assert_eq!("N q".parse::<Board>().unwrap_err().kind(), ErrorKind::BadArgument);
    /// ```
    pub fn kind(&self) -> ErrorKind {
        self.kind
    }

    /// The squares that a proof, or the fault of a wrong answer, is about. There may be none.
    ///
    /// ```
    /// # use knights_tour::{Board, Square};
    /// let error = Board::rectangle(3, 3)?.tours().find().unwrap_err();
    /// assert_eq!(error.squares(), [Square::new(1, 1)]);
    /// # Ok::<(), knights_tour::Error>(())
    /// ```
    pub fn squares(&self) -> &[Square] {
        &self.squares
    }

    pub(crate) fn new(kind: ErrorKind, cause: impl fmt::Display) -> Error {
        Error { kind, sentence: cause.to_string(), squares: Vec::new() }
    }

    pub(crate) fn out_of_time() -> Error {
        Error::new(ErrorKind::OutOfTime, "time ran out before the work was done")
    }

    pub(crate) fn unsolved(why: &Unsolved, puzzle: &Puzzle) -> Error {
        let Explanation { sentence, squares } = Explanation::of(why, puzzle);
        let kind = if why.is_impossible() { ErrorKind::Impossible } else { ErrorKind::OutOfTime };
        Error { kind, sentence, squares }
    }

    pub(crate) fn of_verdict(verdict: Verdict) -> Error {
        let kind =
            if verdict.grade == Grade::NotJudged { ErrorKind::BadArgument } else { ErrorKind::WrongAnswer };
        Error { kind, sentence: verdict.reason(), squares: verdict.marked }
    }

    pub(crate) fn of_input(error: InputError) -> Error {
        Error::new(ErrorKind::BadArgument, error)
    }

    pub(crate) fn uncounted(why: Uncounted) -> Error {
        match why {
            Uncounted::Over(limit) => Refusal::CountOver(limit).into(),
            Uncounted::OutOfTime => Error::out_of_time(),
            Uncounted::FewSamples => Error::new(ErrorKind::OutOfTime, "too few samples found a tour"),
        }
    }
}

#[doc(hidden)]
impl From<Refusal> for Error {
    fn from(refusal: Refusal) -> Error {
        Error::new(ErrorKind::BadArgument, refusal)
    }
}

impl fmt::Display for Error {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&self.sentence)
    }
}

impl std::error::Error for Error {}
