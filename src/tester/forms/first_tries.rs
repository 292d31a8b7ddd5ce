//! What is tried before the catalogue: the standard form, whether input matters at all, and the judges' problems.

use crate::board::size::Size;
use crate::check::claim::is_bare_answer;
use crate::engine::random::Random;
use crate::input::conventions::CHESSBOARD;
use crate::judges::judge::Judge;
use crate::judges::problems::PROBLEMS;
use crate::tester::forms::catalogue::{self, LineBreaks};
use crate::tester::forms::evidence::Experiment;
use crate::tester::forms::probe::{ProbeRun, ProgramInput};
use crate::tester::template::{Form, Query};
use crate::tester::untestable::Untestable;

const MOST_STANDARD_PROBES: usize = 4;
/// The smallest inputs of a judge's problem have trivial answers, so it takes several different ones.
const SAMPLES_OF_PROBLEM: usize = 4;

/// A program that takes a case at all answers one of these otherwise than it answers nothing.
#[rustfmt::skip]
const NUDGES: [&str; 12] = [
    "5", "3 3", "c3", "5 3 3", "5 c3", "5 5 3 3", "1 1 3 2", "c3 h8",
    "5\n3 3", "5\n3\n3", "5 5\n3 3", "5\n5\n3\n3",
];

impl Experiment<'_> {
    /// Whether it answers `m n r c` as the manual says. One probe is enough, so that a program with a
    /// swapped start is called wrong, and not taken to have another form.
    pub fn has_standard_form(&mut self) -> Result<bool, Untestable> {
        let is_wished =
            |query: &Query| query.size.short_side() >= self.wishes.least_side.min(CHESSBOARD.rows);
        let probes = catalogue::standard_probes().filter(is_wished).filter(|&query| self.has_tour(query));
        let probes: Vec<Query> = probes.take(MOST_STANDARD_PROBES).collect();
        for &query in &probes {
            let Some(run) = self.run(&Form::default(), query)? else { break };
            let sides = [query.size, query.size.transposed()];
            let shown: Option<Size> = run.sighting.map(|sighting| sighting.size);
            let is_shown = shown.is_some_and(|size| sides.contains(&size));
            if is_bare_answer(&run.execution.output, query.size)
                || (is_shown && self.wishes.referee.is_lenient)
            {
                return Ok(true);
            }
            let is_told = |size: &Size| {
                [size.rows, size.columns]
                    .iter()
                    .all(|&side| side == query.size.rows || side == query.size.columns)
            };
            self.own_board = self.own_board.or(shown.filter(|size| !is_told(size)));
            if !run.has_read_stdin && (shown.is_some() || run.is_out_of_time()) {
                break;
            }
        }
        Ok(false)
    }

    /// Whether this channel can matter. A program with a fixed case is spared a slow run for every form.
    pub fn heeds(&mut self, layout: LineBreaks) -> Result<bool, Untestable> {
        let Some(unasked) = self.prober.run(&ProgramInput::default())? else { return Ok(false) };
        self.own_board = self.own_board.or(unasked.sighting.map(|sighting| sighting.size));
        let reads_stdin = self.prober.has_seen_reading();
        let runs_unasked = unasked.sighting.is_some() || unasked.is_out_of_time();
        // Reading is not always seen, as when a program opens /dev/stdin. But such a one does nothing unasked.
        if layout != LineBreaks::Arguments && reads_stdin != runs_unasked {
            return Ok(reads_stdin);
        }
        for nudge in NUDGES {
            let input = match layout {
                LineBreaks::Arguments => ProgramInput {
                    arguments: nudge.split_whitespace().map(str::to_owned).collect(),
                    ..ProgramInput::default()
                },
                _ => ProgramInput { stdin: format!("{nudge}\nn\n").into_bytes(), ..ProgramInput::default() },
            };
            let Some(run) = self.prober.run(&input)? else { continue };
            let outcome = |run: &ProbeRun| (run.sighting, run.is_out_of_time(), run.execution.is_success());
            // A board may differ from run to run, and so may its timing. Other output is compared whole.
            let prints_otherwise = !runs_unasked && run.execution.output != unasked.execution.output;
            if prints_otherwise || outcome(&run) != outcome(&unasked) {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// The judge's problem whose smallest inputs it answers rightly.
    pub fn solved_problem(&mut self) -> Result<Option<&'static dyn Judge>, Untestable> {
        'problems: for problem in PROBLEMS.into_iter().filter(|problem| problem.facts().function.is_none()) {
            let mut answers: Vec<Vec<u8>> = Vec::new();
            for sample in problem.samples(&mut Random::new(0)) {
                let stdin: Vec<u8> = sample.text().into_bytes();
                let mut answer: Vec<u8> = Vec::new();
                if problem.answer_all(&mut &stdin[..], &mut answer).is_err() || answers.contains(&answer) {
                    continue;
                }
                let Some(run) = self.prober.run(&ProgramInput { stdin, ..ProgramInput::default() })? else {
                    continue 'problems;
                };
                if problem.check_all(&mut &run.input.stdin[..], &mut &run.execution.output[..]).is_err() {
                    continue 'problems;
                }
                answers.push(answer);
                if answers.len() == SAMPLES_OF_PROBLEM {
                    return Ok(Some(problem));
                }
            }
        }
        Ok(None)
    }
}
