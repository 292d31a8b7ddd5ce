//! The experiments by which a form is proven, or dropped.

use std::rc::Rc;
use std::time::Duration;

use crate::board::size::Size;
use crate::check::naming::PairReadings;
use crate::input::conventions::CHESSBOARD;
use crate::puzzle::Puzzle;
use crate::request::Request;
use crate::solver::Solver;
use crate::tester::cases::Case;
use crate::tester::forms::catalogue::{self, Farewell, GuessedForm, LineBreaks, NOTHING};
use crate::tester::forms::finding::{FoundForm, Wishes};
use crate::tester::forms::probe::{ProbeRun, Prober, ProgramInput};
use crate::tester::process::Termination;
use crate::tester::template::{Form, Query};
use crate::tester::untestable::Untestable;

/// A program that picks its own start at random next to never hits the given one so often.
const ENOUGH_HITS: usize = 4;
/// So few suffice if it shows nothing on all the other probes, as a slow or a greedy program may.
const FEWEST_HITS: usize = 2;
/// After so many probes have run out of time, the others are not worth the wait.
const MOST_SLOW_PROBES: usize = 4;

pub struct Experiment<'a> {
    pub prober: Prober<'a>,
    pub wishes: &'a Wishes,
    /// The probes that have a tour under the options.
    tours: Vec<Query>,
    /// A board that it has shown without being told its sides.
    pub own_board: Option<Size>,
}

/// What an output shows of the probe that it answers.
enum Evidence {
    /// The board and the start that were meant, under these readings of pairs.
    Hit(PairReadings),
    Miss,
    TooSlow,
    None,
}

impl<'a> Experiment<'a> {
    pub fn new(prober: Prober<'a>, wishes: &'a Wishes) -> Experiment<'a> {
        let mut experiment = Experiment { prober, wishes, tours: Vec::new(), own_board: None };
        let on_given_board = wishes.board.into_iter().flat_map(catalogue::probes_on);
        let is_wished = |query: &Query| query.size.short_side() >= wishes.least_side;
        let least = Size::square(wishes.least_side.max(CHESSBOARD.rows + 1));
        let on_least_board = (wishes.least_side > CHESSBOARD.rows).then(|| catalogue::probes_on(least));
        let all = catalogue::tour_probes()
            .filter(is_wished)
            .chain(on_given_board)
            .chain(on_least_board.into_iter().flatten());
        for query in all {
            if !experiment.tours.contains(&query) && experiment.has_tour(query) {
                experiment.tours.push(query);
            }
        }
        experiment
    }

    pub fn has_tour(&self, query: Query) -> bool {
        let puzzle = Puzzle::of_rectangle(query.size, query.start);
        let referee = &self.wishes.referee;
        Request::new(&puzzle, &referee.choices)
            .is_ok_and(|request| Solver::new().solve(request, &referee.deadline.restarted()).is_ok())
    }

    pub fn run(&mut self, form: &Form, query: Query) -> Result<Option<Rc<ProbeRun>>, Untestable> {
        self.prober.run(&ProgramInput::of_case(&Case::of_query(query, form)))
    }

    /// Gives the form one probe, a different one in each round. Only a hit earns it the others.
    pub fn try_guess(&mut self, guess: GuessedForm, round: usize) -> Result<Option<FoundForm>, Untestable> {
        let form = guess.form();
        let board = self.own_board;
        let probes = self.probes_for(guess, &form);
        let mut leads: Vec<Query> = probes.clone();
        if guess.takes_sides() && !form.names_target() {
            // Each round tries a larger board.
            leads.dedup_by_key(|query| query.size.short_side().max(4));
        }
        let Some(&lead) = leads.get(round) else { return Ok(None) };

        let mut readings = PairReadings::default();
        let mut hits: Vec<Query> = Vec::new();
        let mut too_slow = 0;
        for query in [lead].into_iter().chain(probes.into_iter().filter(|&query| query != lead)) {
            // One more start on the same board says nothing of a program that takes none.
            if is_proof(guess, &form, &hits, ENOUGH_HITS)
                || too_slow == MOST_SLOW_PROBES
                || (!guess.takes_start() && hits.iter().any(|hit| hit.size == query.size))
            {
                continue;
            }
            match self.evidence(guess, &form, query, &readings)? {
                Evidence::Hit(left) => {
                    readings = left;
                    hits.push(query);
                }
                // The probe has taught it the program's board, so the form is due another try.
                Evidence::Miss if self.own_board != board => return self.try_guess(guess, round),
                Evidence::Miss => return Ok(None),
                Evidence::TooSlow | Evidence::None if hits.is_empty() => return Ok(None),
                Evidence::TooSlow => too_slow += 1,
                Evidence::None => {}
            }
        }
        // Plain backtracking may finish one probe and no other. That it is slow on those shows that it reads them.
        let is_only_slow = too_slow == MOST_SLOW_PROBES
            && (lead.start.row != lead.start.column || !guess.takes_start())
            && form.sides_named() < 2;
        if !(is_only_slow || is_proof(guess, &form, &hits, FEWEST_HITS))
            || (!guess.takes_start() && self.takes_unknown_start(guess, lead)?)
        {
            return Ok(None);
        }
        let fixed_board = (!guess.takes_sides() && !form.names_target()).then_some(lead.size);
        Ok(Some(FoundForm { guess, fixed_board, example: lead }))
    }

    fn probes_for(&self, guess: GuessedForm, form: &Form) -> Vec<Query> {
        if form.names_target() {
            catalogue::path_probes(self.wishes.board.unwrap_or(CHESSBOARD))
        } else if guess.takes_sides() {
            self.tours.iter().copied().filter(|query| form.can_tell(query.size)).collect()
        } else {
            let board = self.own_board.or(self.wishes.board).unwrap_or(CHESSBOARD);
            catalogue::probes_on(board).into_iter().filter(|&query| self.has_tour(query)).collect()
        }
    }

    fn evidence(
        &mut self,
        guess: GuessedForm,
        form: &Form,
        query: Query,
        readings: &PairReadings,
    ) -> Result<Evidence, Untestable> {
        let Some(run) = self.run(form, query)? else { return Ok(Evidence::None) };
        let shown = match query.target {
            Some(target) => run.printed.shows_path(query.size, [query.start, target], readings),
            None => run.printed.shows_walk(query.size, guess.takes_start().then_some(query.start), readings),
        };
        Ok(match (shown, run.sighting) {
            (Some(readings), _) => Evidence::Hit(readings),
            (None, Some(other)) if query.target.is_none() => {
                self.own_board = self
                    .own_board
                    .or((!guess.takes_sides() && other.size != query.size).then_some(other.size));
                Evidence::Miss
            }
            (None, _) if run.is_out_of_time() => Evidence::TooSlow,
            (None, _) => Evidence::None,
        })
    }

    /// A program in C goes on when it finds no start to read. It shows that it wanted one by waiting at a prompt,
    /// or else by a board that moves if it is given one.
    fn takes_unknown_start(&mut self, guess: GuessedForm, query: Query) -> Result<bool, Untestable> {
        if guess.layout == LineBreaks::Arguments || !self.prober.has_seen_reading() {
            return Ok(false);
        }
        let Some(answered) = self.run(&guess.form(), query)? else { return Ok(false) };
        let mut plain = ProgramInput::of_case(&Case::of_query(
            query,
            &GuessedForm { ending: Farewell::Nothing, ..guess }.form(),
        ));
        if !guess.takes_sides() {
            plain.stdin.clear();
        }
        if self.prober.asks_for_more(&plain.stdin, answered.clock)? {
            return Ok(true);
        }
        let mut sighting_after = |more: &str| -> Result<_, Untestable> {
            let input =
                ProgramInput { stdin: [&plain.stdin, more.as_bytes()].concat(), ..ProgramInput::default() };
            Ok(self.prober.run(&input)?.and_then(|run| run.sighting))
        };
        // Two runs that differ only in their answer `n` tell whether it picks its start at random.
        let [once, again, moved] =
            [sighting_after("n\n")?, sighting_after("n\nn\n")?, sighting_after("3\n3\nn\n")?];
        Ok(once == again && moved.is_some() && moved != once)
    }

    /// The form of a program that needs no input at all.
    pub fn fixed_answer(&mut self, limit: Duration) -> Result<Option<FoundForm>, Untestable> {
        let mut unasked = self.prober.run(&ProgramInput::default())?;
        let reads_stdin = self.prober.has_seen_reading();
        if unasked.as_ref().is_some_and(|run| run.sighting.is_none() && run.is_out_of_time()) && !reads_stdin
        {
            unasked = self.prober.run_anew(&ProgramInput::default(), limit)?;
        }
        // It may wait for a key after its board.
        let ending = if reads_stdin { Farewell::No } else { Farewell::Nothing };
        let guess = GuessedForm { sides: &NOTHING, squares: &NOTHING, layout: LineBreaks::OneLine, ending };
        if reads_stdin {
            unasked = self.prober.run(&ProgramInput { stdin: b"n\n".into(), ..ProgramInput::default() })?;
        }
        let Some(sighting) = unasked.and_then(|run| run.sighting) else { return Ok(None) };
        let example = catalogue::probes_on(sighting.size)[0];
        let finding = FoundForm { guess, fixed_board: Some(sighting.size), example };
        Ok((!self.takes_unknown_start(guess, example)?).then_some(finding))
    }

    /// Settles what follows the case: nothing if the program asks no later question, and `0` if `n` will not do.
    pub fn with_best_ending(&mut self, finding: FoundForm) -> Result<FoundForm, Untestable> {
        if finding.guess.ending != Farewell::No {
            return Ok(finding);
        }
        let guess = |ending: Farewell| GuessedForm { ending, ..finding.guess };
        let mut outcome = |ending: Farewell| -> Result<Option<(Termination, usize)>, Untestable> {
            let run = self.run(&guess(ending).form(), finding.example)?;
            let lines = |run: &ProbeRun| run.execution.output.split(|&byte| byte == b'\n').count();
            Ok(run.map(|run| (run.execution.termination, lines(&run))))
        };
        let ends_well = |outcome: Option<(Termination, usize)>| matches!(outcome, Some((Termination::Exited(status), _)) if status.success());
        let with_no = outcome(Farewell::No)?;
        let ending = if !ends_well(with_no) && ends_well(outcome(Farewell::Zero)?) {
            Farewell::Zero
        } else if with_no.is_some() && outcome(Farewell::Nothing)? == with_no {
            Farewell::Nothing
        } else {
            Farewell::No
        };
        Ok(FoundForm { guess: guess(ending), ..finding })
    }
}

/// Whether these hits tell the form from every other.
fn is_proof(guess: GuessedForm, form: &Form, hits: &[Query], enough: usize) -> bool {
    let some = |holds: &dyn Fn(&Query) -> bool| hits.iter().any(holds);
    let shows_both_sides = form.sides_named() < 2 || some(&|hit| hit.size.rows != hit.size.columns);
    if !guess.takes_start() {
        return hits.len() >= FEWEST_HITS && shows_both_sides;
    }
    let shows_order = form.names_target() || some(&|hit| hit.start.row != hit.start.column);
    hits.len() >= enough && some(&|hit| hit.start != hits[0].start) && shows_order && shows_both_sides
}
