//! What is said about somebody's answer, by `check` and by `test` alike.

use std::fmt;

use crate::board::Square;
use crate::read::SourceError;
use crate::solve::Refusal;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Grade {
    Accepted,
    /// The output was read, and is not a right answer.
    WrongAnswer,
    /// The output is in no format that is read, or it is not sure what its answer is.
    Unreadable,
    TimeLimit,
    MemoryLimit,
    RuntimeError,
    CompileError,
    /// The trouble is not the answer's: bad input or usage, or a question left undecided.
    NotJudged,
}

/// A place in an output. Lines count from 1, and the words of a line from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct OutputPlace {
    pub line: u32,
    pub word: u32,
}

/// Where along a path its fault lies. Steps count from 0, whatever numbers the answer gave them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    /// The knight arrives at this step by something that is no knight's move.
    Jump(u64),
    /// Anything else, such as a second visit, a hole, or an end that comes too soon.
    Visit(u64),
}

impl Fault {
    pub fn step(self) -> u64 {
        match self {
            Fault::Jump(step) | Fault::Visit(step) => step,
        }
    }
}

/// Checking stops at the first fault, so most functions here return a verdict as their error.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Verdict {
    pub grade: Grade,
    /// Which of the input's cases it is about, counted from 1.
    pub case: Option<u64>,
    pub place: Option<OutputPlace>,
    /// The squares that the words name.
    pub marked: Vec<Square>,
    pub fault: Option<Fault>,
    /// The answer stops at a dead end, or says that there is none where there is one.
    pub has_given_up: bool,
    /// The output is not judged, because the jury's ANSWER is wrong.
    pub blames_jury: bool,
    /// Why ANSWER could not be read. That changes no grade, but its author should know.
    pub unreadable_jury: Option<Box<Verdict>>,
    /// These are only ever displayed.
    words: String,
}

impl Verdict {
    pub fn new(grade: Grade, words: impl Into<String>) -> Verdict {
        Verdict {
            grade,
            case: None,
            place: None,
            marked: Vec::new(),
            fault: None,
            has_given_up: false,
            blames_jury: false,
            unreadable_jury: None,
            words: words.into(),
        }
    }

    pub fn accepted(words: impl Into<String>) -> Verdict {
        Verdict::new(Grade::Accepted, words)
    }

    pub fn wrong(words: impl Into<String>) -> Verdict {
        Verdict::new(Grade::WrongAnswer, words)
    }

    pub fn unreadable(words: impl Into<String>) -> Verdict {
        Verdict::new(Grade::Unreadable, words)
    }

    pub fn not_judged(words: impl Into<String>) -> Verdict {
        Verdict::new(Grade::NotJudged, words)
    }

    pub fn of_long_route(steps: u64, fewest: u64) -> Verdict {
        Verdict::wrong(format!("the route is legal and takes {steps} steps; {fewest} are enough"))
    }

    pub fn of_wrong_jury(fault: &str) -> Verdict {
        Verdict { blames_jury: true, ..Verdict::not_judged(format!("ANSWER is wrong: {fault}")) }
    }

    pub fn in_case(self, case: u64) -> Verdict {
        Verdict { case: Some(case), ..self }
    }

    /// Sets the place, unless a more exact one is known already.
    pub fn near(self, place: OutputPlace) -> Verdict {
        Verdict { place: self.place.or(Some(place)), ..self }
    }

    /// Sets the step at fault, unless that is known already.
    pub fn at(self, fault: Fault) -> Verdict {
        Verdict { fault: self.fault.or(Some(fault)), ..self }
    }

    pub fn giving_up(self) -> Verdict {
        Verdict { has_given_up: true, ..self }
    }

    pub fn with_preface(self, preface: &str) -> Verdict {
        Verdict { words: format!("{preface}: {}", self.words), ..self }
    }

    pub fn with_hint(self, hint: &str) -> Verdict {
        let words = if self.words.is_empty() { hint.to_owned() } else { format!("{}; {hint}", self.words) };
        Verdict { words, ..self }
    }

    /// All that it says, without the grade.
    pub fn reason(&self) -> String {
        let mut parts: Vec<String> = Vec::new();
        if !self.words.is_empty() {
            parts.push(self.case.map_or(String::new(), |case| format!("case {case}: ")) + &self.words);
        }
        if let Some(fault) = &self.unreadable_jury {
            parts.push(format!("ANSWER is ignored, because it is unreadable: {}", fault.reason()));
        }
        parts.join("; ")
    }
}

impl From<SourceError> for Verdict {
    fn from(error: SourceError) -> Verdict {
        Verdict::not_judged(error.to_string())
    }
}

impl From<Refusal> for Verdict {
    fn from(refusal: Refusal) -> Verdict {
        Verdict::not_judged(refusal.with_advice())
    }
}

impl fmt::Display for Grade {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(match self {
            Grade::Accepted => "accepted",
            Grade::WrongAnswer => "wrong answer",
            Grade::Unreadable => "unreadable",
            Grade::TimeLimit => "time limit",
            Grade::MemoryLimit => "memory limit",
            Grade::RuntimeError => "runtime error",
            Grade::CompileError => "compile error",
            Grade::NotJudged => "not judged",
        })
    }
}

/// The line that `knight check` prints.
impl fmt::Display for Verdict {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self.grade, self.reason()) {
            (grade, reason) if reason.is_empty() => write!(formatter, "{grade}"),
            (Grade::Unreadable, reason) => write!(formatter, "unreadable output: {reason}"),
            (Grade::NotJudged, reason) => write!(formatter, "knight: cannot judge: {reason}"),
            (grade, reason) => write!(formatter, "{grade}: {reason}"),
        }
    }
}
