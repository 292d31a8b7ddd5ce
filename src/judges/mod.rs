//! Online judges' problems, each in its own input and output format over the same engines.
//!
//! The rest of the program sees a problem as a `Judge`, in `whole_input.rs`. There are two kinds. `described/` builds one
//! from a problem file, and that is the place to start reading. A listed problem that no file can describe implements
//! `Problem` in `problems/`: how one query is read, answered, checked, generated and made smaller. `solutions/` holds the
//! programs that `knight bundle` prints.

mod bundle;
mod checker;
mod described;
mod generate;
mod judge_limits;
mod problems;
mod query_list;
mod sample;
mod verify;
mod whole_input;

pub use bundle::SolutionLanguage;
pub use checker::Checker;
pub use described::ProblemFile;
pub use generate::{nearer_corner, text_matrix};
pub use judge_limits::{CppStandard, Limits, SlowLanguage};
pub use problems::{listed_problems, Languages, Listed, Topic};
pub use sample::{without_some, Sample};
pub use whole_input::{Judge, Unanswered};

use crate::board::{Puzzle, Size};
use crate::check::{Tokens, Verdict};
use crate::read::{InputError, JudgeInput};
use crate::solve::{Random, Refusal};
use whole_input::Framing;

trait Problem: Sync + 'static {
    /// One question. An input holds one, or several in a row.
    type Query;

    const FACTS: Facts;
    const FRAMING: Framing = Framing::Single;
    const CHECK: Criterion<Self::Query> = Criterion::SameWords;

    fn read(input: &mut JudgeInput) -> Result<Self::Query, InputError>;

    /// The query as it stands in an input.
    fn spell(query: &Self::Query) -> String;

    /// The answer in the judge's format. `number` counts the input's queries from 1.
    fn answer(query: &Self::Query, number: u64) -> Result<String, Refusal>;

    /// Legal inputs: all of them if they are few, or else each limit and some random ones.
    fn inputs(random: &mut Random) -> Vec<Vec<Self::Query>>;

    /// `None` if the query's board has no edges.
    fn board(query: &Self::Query) -> Option<Size>;

    /// How large a query is. Small inputs are tried first, since their failures are easier to follow.
    fn size(query: &Self::Query) -> u64 {
        Self::board(query).map_or(0, Size::area)
    }

    /// Whether the right answer is that there is none: no tour, or no way to the goal.
    fn lacks_answer(_query: &Self::Query) -> bool {
        false
    }

    /// The query as a puzzle, if it asks for any one tour, wherever that ends. Such a search can be surveyed.
    fn plain_tour(_query: &Self::Query) -> Option<Puzzle> {
        None
    }

    /// Legal queries that are smaller than this one, the boldest step first. A problem whose inputs
    /// are all tried has no need of any.
    fn smaller(_query: &Self::Query) -> Vec<Self::Query> {
        Vec::new()
    }
}

#[derive(Clone, Copy)]
pub struct Facts {
    /// What `--judge` takes: a listed name, or the path of a problem file.
    pub name: &'static str,
    pub limits: Limits,
    /// On LeetCode a solution is a function, which the site calls.
    pub function: Option<Function>,
}

#[derive(Clone, Copy)]
pub struct Function {
    /// The name in Rust, and the name in every other language.
    pub snake_name: &'static str,
    pub camel_name: &'static str,
    pub parameters: Parameters,
}

#[derive(Clone, Copy)]
pub enum Parameters {
    Numbers(usize),
    /// One square matrix of numbers.
    Grid,
}

/// How the answer to one query is judged.
enum Criterion<Query> {
    /// There is one right answer, and its spacing is free.
    SameWords,
    /// There is one right answer, and only white space at the end of a line or of the output is free.
    SameLines,
    /// There are many right answers.
    Own(fn(&Query, &mut Tokens) -> Result<(), Verdict>),
}
