//! Judging somebody's answer.
//!
//! `claim` reads it from `tokens` and walks it. What a walk cannot show, that there is no answer
//! or no shorter route, is settled here by the jury's answer or by solving.

mod band;
pub mod claim;
pub mod fault;
pub mod matrix;
pub mod replay;
pub mod tokens;

use crate::check::claim::Claim;
use crate::check::fault::Fault;
use crate::check::replay::Task;
use crate::engine::deadline::Deadline;
use crate::engine::outcome::NoAnswer;
use crate::solver::Solver;

/// Weighs a legal answer's claim. `jury` is the claim of a legal reference answer, if there is one.
pub fn weigh(task: Task, claim: Claim, jury: Option<Claim>, deadline: &Deadline) -> Result<(), Fault> {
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
    match (claim, Solver::new(None, None).solve(task.puzzle, task.rules, deadline)) {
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
