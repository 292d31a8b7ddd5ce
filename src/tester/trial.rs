//! Running one program over a suite, and narrowing down the first case that it fails.

use std::cell::RefCell;
use std::collections::{BTreeMap, HashSet};
use std::process::ExitStatus;
use std::time::{Duration, Instant};

use crate::check::naming::PairReadings;
use crate::check::verdict::{Grade, Verdict};
use crate::tester::calls::Calls;
use crate::tester::cases::{Case, Provenance};
use crate::tester::hints;
use crate::tester::judged::{self, Judged};
use crate::tester::process::{Execution, Termination};
use crate::tester::program::Program;
use crate::tester::runner::Runner;
use crate::tester::suite::Suite;
use crate::tester::untestable::Untestable;

const DEFAULT_CASE_TIME: Duration = Duration::from_secs(2);
/// LeetCode states no limit.
const CALL_TIME: Duration = Duration::from_secs(10);
const SHRINKING_TIME: Duration = Duration::from_secs(10);

#[derive(Clone, Copy)]
pub struct Policy {
    /// Without it, the judge's own limit holds, or else the default.
    pub case_time: Option<Duration>,
    pub accepts_any_exit: bool,
    pub keeps_going: bool,
}

pub struct Trial<'a> {
    pub suite: &'a Suite,
    pub program: &'a Program,
    pub policy: Policy,
    pub runner: &'a Runner,
    /// How the program's pairs may be read, after the cases so far.
    pub readings: RefCell<PairReadings>,
}

#[derive(Default)]
pub struct Summary {
    pub counts: BTreeMap<Grade, usize>,
    pub slowest: Option<(Duration, Case)>,
    pub first_failure: Option<Diagnosis>,
    /// What the user should know about how the program was built.
    pub notes: Vec<String>,
}

pub struct Diagnosis {
    pub judged: Judged,
    pub cause: Cause,
}

/// What it takes to make a program fail again.
pub enum Cause {
    /// The case alone.
    Case,
    /// The case alone, which is a smaller form of this generated one.
    ShrunkFrom(Case),
    /// A function keeps state, and fails after these calls.
    EarlierCalls(Vec<Case>),
    /// Its pairs are right only if they are read otherwise than in the earlier cases.
    OtherReading,
    /// A function did not fail when the same calls were made again.
    Chance,
}

impl Summary {
    pub fn count(&self, grade: Grade) -> usize {
        self.counts.get(&grade).copied().unwrap_or(0)
    }
}

impl Trial<'_> {
    /// `observe` sees each case once it is judged, and stops the run by returning false.
    pub fn run(&self, observe: &mut dyn FnMut(&Judged) -> bool) -> Result<Summary, Untestable> {
        let cases: &[Case] = &self.suite.cases;
        let mut summary = Summary::default();
        let mut calls = self.program.is_function.then(|| Calls::new(self.runner, self.program, cases));
        let mut first_failure: Option<(Judged, &[Case])> = None;
        for case in cases {
            let judged = match &mut calls {
                Some(calls) => self.judge(case, calls.next(self.time_limit())?)?,
                None => self.run_alone(case)?,
            };
            let (grade, time) = (judged.verdict.grade, judged.execution.time);
            *summary.counts.entry(grade).or_default() += 1;
            if summary.slowest.as_ref().map_or(true, |(longest, _)| time >= *longest) {
                summary.slowest = Some((time, case.clone()));
            }
            let is_watched = observe(&judged);
            if first_failure.is_none() && is_failure(&judged) {
                first_failure = Some((judged, calls.as_ref().map_or(&[], Calls::earlier)));
            }
            if !is_watched || (first_failure.is_some() && !self.policy.keeps_going) {
                break;
            }
        }
        // Only one process may run at a time.
        drop(calls);
        summary.first_failure = match first_failure {
            Some((judged, earlier)) if self.program.is_function => Some(self.explain_call(judged, earlier)?),
            Some((judged, _)) if self.is_right_alone(&judged) => {
                Some(Diagnosis { judged, cause: Cause::OtherReading })
            }
            Some((judged, _)) => Some(self.shrink(judged)?),
            None => None,
        };
        if let Some(Diagnosis { judged, .. }) = &mut summary.first_failure {
            if let Some(hint) = hints::for_failure(judged, self.suite, self.program) {
                judged.verdict = judged.verdict.clone().with_hint(&hint);
            }
        }
        let note = match summary.first_failure {
            Some(_) => self.program.note_on_failure.clone(),
            None => self.program.note_on_pass.clone(),
        };
        summary.notes = self.program.choice.iter().cloned().chain(note).collect();
        Ok(summary)
    }

    fn is_right_alone(&self, Judged { case, execution, verdict }: &Judged) -> bool {
        let may_differ = verdict.grade == Grade::WrongAnswer && self.readings.borrow().is_narrowed();
        may_differ && self.suite.judge(case, &execution.output).grade == Grade::Accepted
    }

    fn time_limit(&self) -> Duration {
        let judges_own = self.suite.recipe.checker.problem().and_then(|problem| problem.facts().seconds);
        let default = if self.program.is_function { CALL_TIME } else { DEFAULT_CASE_TIME };
        self.policy.case_time.or(judges_own.map(Duration::from_secs_f64)).unwrap_or(default)
    }

    fn run_alone(&self, case: &Case) -> Result<Judged, Untestable> {
        if self.program.is_function {
            return self.call_after(&[], case);
        }
        self.judge(case, self.runner.run(self.program, &case.arguments, &case.stdin, self.time_limit())?)
    }

    /// Calls the function on the earlier cases and then on this one, in a new process.
    fn call_after(&self, earlier: &[Case], case: &Case) -> Result<Judged, Untestable> {
        let cases: Vec<Case> = earlier.iter().chain([case]).cloned().collect();
        self.judge(case, Calls::new(self.runner, self.program, &cases).last(self.time_limit())?)
    }

    fn judge(&self, case: &Case, execution: Execution) -> Result<Judged, Untestable> {
        let of_output = || self.suite.judge_in_turn(case, &execution.output, &mut self.readings.borrow_mut());
        let verdict = match execution.termination {
            Termination::Returned => of_output(),
            Termination::Exited(status) if self.is_orderly(status) => of_output(),
            Termination::Exited(status) => {
                if let Some(need) = self.program.unmet_need(&self.program.in_users_terms(&execution.remarks))
                {
                    return Err(Untestable::Unmet(need));
                }
                self.unless_case_is_bad(case, judged::crashed(status))
            }
            Termination::OutOfTime(overrun) => {
                self.unless_case_is_bad(case, judged::out_of_time(overrun, self.time_limit()))
            }
            Termination::Flooded => self.unless_case_is_bad(case, judged::flooded()),
        };
        Ok(Judged { case: case.clone(), execution, verdict })
    }

    /// A signal leaves no exit code, and is a runtime error whatever the policy.
    fn is_orderly(&self, status: ExitStatus) -> bool {
        let is_allowed = status.success() || (self.policy.accepts_any_exit && status.code().is_some());
        is_allowed && !self.program.is_function
    }

    /// A program is not to blame for what it does with a file that is no legal input.
    fn unless_case_is_bad(&self, case: &Case, verdict: Verdict) -> Verdict {
        let is_file = matches!(case.provenance, Provenance::File { .. });
        let of_no_output = is_file.then(|| self.suite.judge(case, &[]));
        of_no_output.filter(|verdict| verdict.grade == Grade::NotJudged).unwrap_or(verdict)
    }

    /// Finds out whether a function fails on this case alone, or only after earlier calls.
    fn explain_call(&self, mut failure: Judged, earlier: &[Case]) -> Result<Diagnosis, Untestable> {
        // A first call that ended its process has been seen whole, and alone.
        if earlier.is_empty() && !matches!(failure.execution.termination, Termination::Returned) {
            return self.shrink(failure);
        }
        let alone = self.run_alone(&failure.case)?;
        if is_failure(&alone) {
            return self.shrink(alone);
        }
        let just_before = &earlier[earlier.len().saturating_sub(1)..];
        for calls in [just_before, earlier].into_iter().filter(|calls| !calls.is_empty()) {
            let mut judged = self.call_after(calls, &failure.case)?;
            if is_failure(&judged) {
                judged.verdict = judged.verdict.with_hint("it passes alone, so state is kept between calls");
                return Ok(Diagnosis { judged, cause: Cause::EarlierCalls(calls.to_vec()) });
            }
        }
        failure.verdict = failure.verdict.with_hint("it passed when the same calls were made again");
        Ok(Diagnosis { judged: failure, cause: Cause::Chance })
    }

    /// Takes the first smaller input that fails in the same way, for as long as there is one.
    fn shrink(&self, mut failure: Judged) -> Result<Diagnosis, Untestable> {
        let original = failure.case.clone();
        let began = Instant::now();
        let mut tried: HashSet<Vec<u8>> = HashSet::new();
        'smaller: while failure.verdict.grade != Grade::TimeLimit {
            let Provenance::Sample(sample) = failure.case.provenance.clone() else { break };
            for candidate in sample.smaller(failure.verdict.case) {
                if began.elapsed() >= SHRINKING_TIME {
                    break 'smaller;
                }
                let case = Case::of_sample(failure.case.name.clone(), candidate);
                if !tried.insert(case.stdin.clone()) || !self.suite.admits(&case) {
                    continue;
                }
                let judged = self.run_alone(&case)?;
                if judged.verdict.grade == failure.verdict.grade {
                    failure = judged;
                    continue 'smaller;
                }
            }
            break;
        }
        let cause =
            if original.stdin == failure.case.stdin { Cause::Case } else { Cause::ShrunkFrom(original) };
        Ok(Diagnosis { judged: failure, cause })
    }
}

fn is_failure(judged: &Judged) -> bool {
    !matches!(judged.verdict.grade, Grade::Accepted | Grade::NotJudged)
}
