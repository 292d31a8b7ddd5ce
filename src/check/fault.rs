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
    pub fn message(&self) -> &str {
        let (Fault::Wrong(message) | Fault::Unreadable(message) | Fault::CannotJudge(message)) = self;
        message
    }

    pub fn reworded(self, reword: impl FnOnce(String) -> String) -> Fault {
        match self {
            Fault::Wrong(message) => Fault::Wrong(reword(message)),
            Fault::Unreadable(message) => Fault::Unreadable(reword(message)),
            Fault::CannotJudge(message) => Fault::CannotJudge(reword(message)),
        }
    }

    /// The same fault, with its place said first.
    pub fn after(self, place: &str) -> Fault {
        self.reworded(|message| format!("{place}: {message}"))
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
