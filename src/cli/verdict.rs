//! The verdict on one output, for `check` and `test` alike: strict, lenient, or in a judge's format.

use std::cell::RefCell;
use std::io::Read;

use crate::board::grid::Board;
use crate::board::square::Square;
use crate::check::claim::{self, Claim, Ordinal};
use crate::check::fault::Fault;
use crate::check::jury::Jury;
use crate::check::lenient::{Printout, MAX_HELD_BYTES};
use crate::check::sketch::Sketch;
use crate::check::task::Task;
use crate::check::tokens::{Token, Tokens};
use crate::cli::arguments::Arguments;
use crate::cli::failure::Failure;
use crate::cli::options::Options;
use crate::cli::source::{Puzzles, Source};
use crate::cli::{fit, judge};
use crate::complete::Clues;
use crate::judges::input::Input;
use crate::judges::Problem;
use crate::output::MAX_PICTURED_SQUARES;
use crate::puzzle::{Puzzle, Rules, Start};

/// The smallest board, but for one square, that has a tour.
const FEWEST_SQUARES: u64 = 12;
const PUZZLE_OPTIONS: [&str; 11] = [
    "--closed",
    "--open",
    "--end",
    "--any-start",
    "--no-revisit",
    "--symbols",
    "--board",
    "--time-limit",
    "--lenient",
    "--clues",
    "--format",
];

/// The message for an accepted output.
pub type Verdict = Result<String, Fault>;

impl From<Failure> for Fault {
    fn from(failure: Failure) -> Fault {
        match failure {
            Failure::Refused(message) | Failure::Io(message) => Fault::CannotJudge(message),
            Failure::PipeClosed => Fault::CannotJudge("a pipe was closed".to_owned()),
        }
    }
}

pub struct Referee<'a> {
    options: &'a Options,
    pub problem: Option<&'static Problem>,
    is_lenient: bool,
    pub has_clues: bool,
    /// The last puzzle and its answer, if they are to be drawn.
    pub sketch: Option<RefCell<Sketch>>,
}

impl<'a> Referee<'a> {
    pub fn new(arguments: &Arguments, options: &'a Options) -> Result<Referee<'a>, String> {
        let problem = arguments.value("--judge").map(judge::problem).transpose()?;
        if let Some(option) = PUZZLE_OPTIONS.iter().find(|option| problem.is_some() && arguments.has(option))
        {
            return Err(format!("--judge sets the rules itself; leave {option} out"));
        }
        let has_clues = arguments.has("--clues");
        let needless: &[&str] =
            if has_clues { &["--end", "--symbols", "--board", "--any-start"] } else { &["--base"] };
        if let Some(option) = needless.iter().find(|option| arguments.has(option)) {
            return Err(format!(
                "{option} does not apply {} --clues; leave it out",
                if has_clues { "with" } else { "without" }
            ));
        }
        let sketch = options.format.map(|_| RefCell::default());
        Ok(Referee { options, problem, is_lenient: arguments.has("--lenient"), has_clues, sketch })
    }

    pub fn judge(&self, input: Source, output: Source, answer: Option<Source>) -> Verdict {
        if let Some(problem) = self.problem {
            return by_problem(problem, input, output, answer);
        }
        let mut jury = Jury::new(answer.map(|source| Tokens::new(source.bytes)));
        let verdict = match (self.has_clues, self.is_lenient) {
            (true, _) => self.completion(&input.clues(self.options.base)?, &held(output)?, &mut jury),
            (_, true) => self.one_tour(&mut Puzzles::new(input, self.options), &held(output)?, &mut jury),
            _ => self.cases(&mut Puzzles::new(input, self.options), Tokens::new(output.bytes), &mut jury),
        };
        with_complaint(verdict, jury.complaint)
    }

    /// Whether the output is a tour of any board, from any square.
    pub fn judge_alone(&self, output: Source) -> Verdict {
        if self.problem.is_some() {
            return Err(Fault::CannotJudge(
                "--judge needs the input too: knight check --judge PROBLEM INPUT OUTPUT".to_owned(),
            ));
        } else if self.options.dialect.symbols.is_some() || self.has_clues {
            return Err(Fault::CannotJudge(
                "--symbols and --clues apply to INPUT; give one, or leave them out".to_owned(),
            ));
        }
        let text = held(output)?;
        let printout = Printout::read(&text)?;
        let size = match self
            .options
            .dialect
            .board
            .or_else(|| printout.board().filter(|size| size.area() >= FEWEST_SQUARES))
        {
            Some(size) => size,
            None if printout.board().is_none() && !printout.has_denial => return Err(no_tour_in_sight()),
            None => {
                let advice = format!(
                    "it shows no board of {FEWEST_SQUARES} squares or more; give INPUT, or --board MxN"
                );
                return Err(Fault::CannotJudge(advice));
            }
        };
        let puzzle = Puzzle::tour(Board::rectangle(size), Square::default());
        let rules = Rules { start: Start::Anywhere, ..self.rules(&puzzle)? };
        self.leniently(self.task(&puzzle, rules), &text, &printout, &mut Jury::new(None))
    }

    fn task<'b>(&'b self, puzzle: &'b Puzzle, rules: Rules) -> Task<'b> {
        Task { sketch: self.sketch.as_ref(), ..Task::new(puzzle, rules) }.afresh()
    }

    fn rules(&self, puzzle: &Puzzle) -> Result<Rules, Fault> {
        if self.sketch.is_some() && puzzle.board.size().area() > MAX_PICTURED_SQUARES {
            return Err(Fault::CannotJudge(format!(
                "an answer is drawn on up to {MAX_PICTURED_SQUARES} squares; leave --format out"
            )));
        }
        fit::rules(self.options, puzzle).map_err(Fault::CannotJudge)
    }

    fn completion(&self, clues: &Clues, text: &[u8], jury: &mut Jury) -> Verdict {
        let puzzle = Puzzle::of_clues(clues);
        let task = Task {
            clues: Some(clues),
            ..self.task(&puzzle, Rules { start: Start::Anywhere, ..self.rules(&puzzle)? })
        };
        if self.is_lenient {
            return self.leniently(task, text, &Printout::read(text)?, jury);
        }
        jury.weigh(
            task,
            Ordinal::Last,
            strictly(task, text).map_err(naming_lenient)?,
            &self.options.deadline(),
        )
        .map(|()| "accepted".to_owned())
    }

    fn cases(&self, puzzles: &mut Puzzles, mut output: Tokens, jury: &mut Jury) -> Verdict {
        let (mut next, mut case, mut is_one_tour) = (puzzles.next_puzzle()?, 0, false);
        let verdict = loop {
            let Some(puzzle) = next else { break output.expect_token(Token::End) };
            (next, case) = (puzzles.next_puzzle()?, case + 1);
            is_one_tour = case == 1 && next.is_none() && !puzzle.is_hunt();
            let ordinal = if next.is_some() { Ordinal::Inner } else { Ordinal::Last };
            let judged = self.rules(&puzzle).and_then(|rules| {
                let task = self.task(&puzzle, rules);
                jury.weigh(task, ordinal, claim::read(task, ordinal, &mut output)?, &self.options.deadline())
            });
            if let Err(fault) = judged {
                break Err(fault.after(&format!("case {case}")));
            }
        };
        verdict.map(|()| "accepted".to_owned()).map_err(|fault| {
            if is_one_tour {
                naming_lenient(fault)
            } else {
                fault
            }
        })
    }

    fn one_tour(&self, puzzles: &mut Puzzles, text: &[u8], jury: &mut Jury) -> Verdict {
        let (Some(puzzle), None) =
            (puzzles.next_puzzle()?.filter(|puzzle| !puzzle.is_hunt()), puzzles.next_puzzle()?)
        else {
            return Err(Fault::CannotJudge(
                "--lenient reads one tour; for a route or several cases, leave it out".to_owned(),
            ));
        };
        let rules = self.rules(&puzzle)?;
        self.leniently(self.task(&puzzle, rules), text, &Printout::read(text)?, jury)
    }

    fn leniently(&self, task: Task, text: &[u8], printout: &Printout, jury: &mut Jury) -> Verdict {
        let (claim, said): (Claim, String) = match printout.judge(task) {
            Ok(Some(tour)) => (Claim::Tour, format!(": {tour}")),
            Ok(None) if printout.has_denial => {
                (Claim::Impossible, ": it rightly says that there is no tour".to_owned())
            }
            // The strict reader takes any spacing, so it may see a tour where the lines show none.
            found => match (strictly(task, text), found) {
                (Ok(claim), _) => (claim, String::new()),
                (Err(Fault::Unreadable(_)), Ok(_)) => return Err(no_tour_in_sight()),
                (Err(fault), Ok(_)) => return Err(fault),
                (Err(_), Err(fault)) => return Err(printout.judge(task.afresh()).err().unwrap_or(fault)),
            },
        };
        jury.weigh(task, Ordinal::Last, claim, &self.options.deadline()).map(|()| format!("accepted{said}"))
    }
}

fn strictly(task: Task, text: &[u8]) -> Result<Claim, Fault> {
    let mut tokens = Tokens::new(text);
    let claim = claim::read(task.afresh(), Ordinal::Last, &mut tokens)?;
    tokens.expect_token(Token::End).map(|()| claim)
}

fn naming_lenient(fault: Fault) -> Fault {
    match fault {
        Fault::Unreadable(message) => Fault::Unreadable(format!("{message}; --lenient reads other layouts")),
        fault => fault,
    }
}

fn no_tour_in_sight() -> Fault {
    Fault::Unreadable(
        "it holds no matrix, no list of squares, and no line that says there is no tour".to_owned(),
    )
}

fn held(source: Source) -> Result<Vec<u8>, Fault> {
    let mut text: Vec<u8> = Vec::new();
    source
        .bytes
        .take(MAX_HELD_BYTES + 1)
        .read_to_end(&mut text)
        .map_err(|error| Failure::cannot_read("the text", &error))?;
    if text.len() as u64 > MAX_HELD_BYTES {
        let advice = "without --lenient and --judge, INPUT OUTPUT may have any size";
        return Err(Fault::CannotJudge(format!(
            "the text is over the limit of {} MB; {advice}",
            MAX_HELD_BYTES >> 20
        )));
    }
    Ok(text)
}

fn by_problem(problem: &Problem, input: Source, output: Source, answer: Option<Source>) -> Verdict {
    let check = |input: &mut dyn Read, output: &mut Tokens| {
        let mut input = Input::new(input);
        problem.check(&mut input, output)?;
        input.expect_end()?;
        output.expect_token(Token::End).map(|()| "accepted".to_owned())
    };
    let mut output = Tokens::exact(output.bytes);
    let Some(mut answer) = answer.map(|source| Tokens::exact(source.bytes)) else {
        return check(&mut { input.bytes }, &mut output);
    };
    let input = held(input)?;
    let complaint = match answer.peek()? {
        Token::End => None,
        _ => check(&mut &input[..], &mut answer).err().map(|fault| fault.message().to_owned()),
    };
    with_complaint(check(&mut &input[..], &mut output), complaint)
}

/// A faulty ANSWER changes no verdict, but whoever set the problem should hear of it.
fn with_complaint(verdict: Verdict, complaint: Option<String>) -> Verdict {
    let Some(complaint) = complaint else { return verdict };
    let added = |message: String| format!("{message}; ANSWER is at fault: {complaint}");
    match verdict {
        Err(fault @ Fault::CannotJudge(_)) if fault.message().starts_with("INPUT") => Err(fault),
        verdict => verdict.map(added).map_err(|fault| fault.reworded(added)),
    }
}
