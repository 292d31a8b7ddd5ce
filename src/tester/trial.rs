//! Running one program over a suite, and shrinking the first case that it fails.

use std::collections::{BTreeMap, HashSet};
use std::process::ExitStatus;
use std::time::{Duration, Instant};

use crate::check::verdict::{Grade, Verdict};
use crate::tester::cases::{Case, Provenance};
use crate::tester::hints;
use crate::tester::process::{Execution, Runner, Termination, MAX_OUTPUT_BYTES};
use crate::tester::program::Program;
use crate::tester::suite::Suite;
use crate::tester::untestable::Untestable;

const DEFAULT_CASE_TIME: Duration = Duration::from_secs(2);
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
    pub runner: &'a mut Runner,
}

/// One case, what the program did with it, and the verdict.
pub struct Judged {
    pub case: Case,
    pub execution: Execution,
    pub verdict: Verdict,
}

#[derive(Default)]
pub struct Summary {
    pub counts: BTreeMap<Grade, usize>,
    pub slowest: Option<(Duration, Case)>,
    pub first_failure: Option<Judged>,
    /// The case as it was generated, if the first failure is a smaller form of it.
    pub shrunk_from: Option<Case>,
}

impl Summary {
    pub fn count(&self, grade: Grade) -> usize {
        self.counts.get(&grade).copied().unwrap_or(0)
    }
}

impl Trial<'_> {
    /// `observe` sees each case once it is judged, and stops the run by returning false.
    pub fn run(&mut self, observe: &mut dyn FnMut(&Judged) -> bool) -> Result<Summary, Untestable> {
        let mut summary = Summary::default();
        for case in &self.suite.cases {
            let judged = self.judge(case.clone())?;
            let (grade, time) = (judged.verdict.grade, judged.execution.time);
            *summary.counts.entry(grade).or_default() += 1;
            if summary.slowest.as_ref().map_or(true, |(longest, _)| time > *longest) {
                summary.slowest = Some((time, case.clone()));
            }
            let is_watched = observe(&judged);
            if summary.first_failure.is_none() && !matches!(grade, Grade::Accepted | Grade::NotJudged) {
                summary.first_failure = Some(judged);
            }
            if !is_watched || (summary.first_failure.is_some() && !self.policy.keeps_going) {
                break;
            }
        }
        if let Some(failure) = summary.first_failure.take() {
            let original = failure.case.clone();
            let mut smallest = self.shrink(failure)?;
            summary.shrunk_from = Some(original).filter(|original| original.stdin != smallest.case.stdin);
            if let Some(hint) = hints::for_failure(&smallest, self.suite, self.program) {
                smallest.verdict = smallest.verdict.with_hint(&hint);
            }
            summary.first_failure = Some(smallest);
        }
        Ok(summary)
    }

    fn time_limit(&self) -> Duration {
        let judges_own = self.suite.recipe.checker.problem().and_then(|problem| problem.facts().seconds);
        self.policy.case_time.or(judges_own.map(Duration::from_secs_f64)).unwrap_or(DEFAULT_CASE_TIME)
    }

    fn judge(&mut self, case: Case) -> Result<Judged, Untestable> {
        let limit = self.time_limit();
        let execution = self.runner.run(self.program, &case.arguments, &case.stdin, limit);
        let execution = execution
            .map_err(|error| Untestable::CannotStart(self.program.command[0].clone().into(), error))?;
        let verdict = match execution.termination {
            Termination::Flooded => {
                Verdict::unreadable(format!("it printed over {} MB", MAX_OUTPUT_BYTES >> 20))
            }
            Termination::OutOfTime => Verdict::new(
                Grade::TimeLimit,
                format!("it was still running after {} s", limit.as_secs_f64()),
            ),
            Termination::Exited(status) if self.is_orderly(status) => {
                self.suite.judge(&case, &execution.output)
            }
            Termination::Exited(status) => Verdict::new(Grade::RuntimeError, describe(status)),
        };
        Ok(Judged { case, execution, verdict })
    }

    /// A signal leaves no exit code, and is a runtime error whatever the policy.
    fn is_orderly(&self, status: ExitStatus) -> bool {
        status.success() || (self.policy.accepts_any_exit && status.code().is_some())
    }

    /// Takes the first smaller input that fails in the same way, for as long as there is one.
    fn shrink(&mut self, mut failure: Judged) -> Result<Judged, Untestable> {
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
                let judged = self.judge(case)?;
                if judged.verdict.grade == failure.verdict.grade {
                    failure = judged;
                    continue 'smaller;
                }
            }
            break;
        }
        Ok(failure)
    }
}

/// How a process that failed ended, as in `exit code 1` or `killed by signal 11 (SIGSEGV)`.
fn describe(status: ExitStatus) -> String {
    match status.code() {
        Some(code) => format!("exit code {code}"),
        None => format!("killed by {status}").replace(": ", " "),
    }
}
