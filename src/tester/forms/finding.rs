//! What the search for a program's form is told, and what it finds.

use std::time::Duration;

use crate::board::size::Size;
use crate::check::referee::Referee;
use crate::tester::forms::catalogue::GuessedForm;
use crate::tester::template::Query;

/// What the options say about the cases.
#[derive(Clone)]
pub struct Wishes {
    pub referee: Referee,
    pub board: Option<Size>,
    pub least_side: u32,
    pub case_time: Option<Duration>,
    /// A judge's problem sets its own rules, so it is a form only if no option sets any.
    pub allows_problem: bool,
    pub allows_paths: bool,
}

pub struct FoundForm {
    pub guess: GuessedForm,
    /// The program's own board, if it takes no side.
    pub fixed_board: Option<Size>,
    /// A probe that it answered.
    pub example: Query,
}
