//! Why an answer is not accepted.

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Fault {
    /// It was read, and is not a right answer.
    Wrong(String),
    /// It is in no format that is read.
    Unreadable(String),
    /// The trouble is not the answer's: bad input or usage, or a question left undecided.
    CannotJudge(String),
}

impl Fault {
    pub fn in_case(self, case: u64) -> Fault {
        let placed = |message: String| format!("case {case}: {message}");
        match self {
            Fault::Wrong(message) => Fault::Wrong(placed(message)),
            Fault::Unreadable(message) => Fault::Unreadable(placed(message)),
            Fault::CannotJudge(message) => Fault::CannotJudge(placed(message)),
        }
    }
}

impl std::fmt::Display for Fault {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self {
            Fault::Wrong(message) => write!(formatter, "wrong answer: {message}"),
            Fault::Unreadable(message) => write!(formatter, "unreadable output: {message}"),
            Fault::CannotJudge(message) => write!(formatter, "knight: cannot judge: {message}"),
        }
    }
}
