//! What a walk cannot show, that there is no answer or no shorter route, is settled by a reference
//! answer or by solving.

use crate::answer::{Answer, Path};
use crate::check::claim::{self, Claim, Ordinal};
use crate::check::fault::Fault;
use crate::check::task::Task;
use crate::check::tokens::{Token, Tokens};
use crate::complete::clash;
use crate::engine::deadline::Deadline;
use crate::engine::outcome::{NoAnswer, Reason};
use crate::solver::Solver;

pub struct Jury<'a> {
    answer: Option<Tokens<'a>>,
    /// The first thing found wrong with the reference answer.
    pub complaint: Option<String>,
}

impl<'a> Jury<'a> {
    pub fn new(answer: Option<Tokens<'a>>) -> Jury<'a> {
        Jury { answer, complaint: None }
    }

    /// Weighs a legal answer's claim.
    pub fn weigh(
        &mut self,
        task: Task,
        ordinal: Ordinal,
        claim: Claim,
        deadline: &Deadline,
    ) -> Result<(), Fault> {
        let reference = self.next_claim(Task { sketch: None, ..task }, ordinal);
        let beaten = match (claim, reference) {
            (Claim::Tour | Claim::Route { .. }, Some(Claim::Impossible)) => {
                Some("it says impossible".to_owned())
            }
            (Claim::Route { steps }, Some(Claim::Route { steps: more })) if steps < more => {
                Some(format!("it takes {more} steps, and {steps} are enough"))
            }
            _ => None,
        };
        self.complaint = self.complaint.take().or(beaten);
        weigh(task, claim, reference, deadline)
    }

    /// An empty reference answer is none, and neither is one that is not legal.
    fn next_claim(&mut self, task: Task, ordinal: Ordinal) -> Option<Claim> {
        let answer = self.answer.as_mut()?;
        if answer.peek().is_ok_and(|token| *token == Token::End) {
            return None;
        }
        let claim = claim::read(task, ordinal, answer);
        if let Err(fault) = &claim {
            self.answer = None;
            self.complaint.get_or_insert_with(|| fault.message().to_owned());
        }
        claim.ok()
    }
}

/// `jury` is the claim of a legal reference answer, if there is one.
fn weigh(task: Task, claim: Claim, jury: Option<Claim>, deadline: &Deadline) -> Result<(), Fault> {
    let too_long = |steps: u64, fewer: u64| {
        Err(Fault::Wrong(format!("the route is legal and takes {steps} steps; {fewer} are enough")))
    };
    let is_possible = || {
        Err(Fault::Wrong(format!(
            "it says impossible, and there is a {}",
            if task.puzzle.is_hunt() { "route" } else { "tour" }
        )))
    };
    match (claim, jury) {
        (Claim::Tour, _) => return Ok(()),
        (Claim::Unknown, _) => return Err(Fault::Wrong("it says unknown, which answers nothing".to_owned())),
        (Claim::Impossible, Some(Claim::Tour | Claim::Route { .. })) => return is_possible(),
        (Claim::Route { .. }, Some(jury)) if claim == jury => return Ok(()),
        (Claim::Route { steps }, Some(Claim::Route { steps: fewer })) if fewer < steps => {
            return too_long(steps, fewer)
        }
        _ => {}
    }

    let undecided =
        |what: String| Err(Fault::CannotJudge(format!("{what}; give an ANSWER, or a longer --time-limit")));
    let (mut solver, kind) = (Solver::new(None, None), task.rules.ending.kind);
    let solved = match task.clues {
        Some(clues) if clash::at_sight(clues, kind).is_err() => Err(Reason::Exhausted.into()),
        Some(clues) => solver
            .completer(clues, kind, deadline)
            .and_then(|mut completer| completer.find(None, deadline, &mut solver.counters))
            .map(|tour| Answer::new(clues.board.size(), Path::Listed(tour))),
        None => solver.solve(task.puzzle, task.rules, deadline),
    };
    match (claim, solved) {
        (Claim::Route { steps }, solved) => match solved.as_ref().ok().and_then(|answer| answer.route()) {
            Some(route) if route.steps() < steps => too_long(steps, route.steps()),
            Some(route) if route.lower_bound == steps => Ok(()),
            _ => undecided(format!(
                "the route is legal, and whether {steps} steps are the fewest is undecided"
            )),
        },
        (_, Ok(_)) => is_possible(),
        (_, Err(NoAnswer::OutOfTime | NoAnswer::OverBudget)) if jury != Some(Claim::Impossible) => {
            undecided("whether there is an answer is undecided".to_owned())
        }
        (_, Err(_)) => Ok(()),
    }
}
