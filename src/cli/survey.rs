//! `knight survey`: for each puzzle, what a textbook search will do.

use crate::cli::arguments::Arguments;
use crate::cli::batch::{answer_all, Reply};
use crate::cli::console::Console;
use crate::cli::failure::{Exit, Failure};
use crate::cli::misuse::Misuse;
use crate::cli::operands::Inputs;
use crate::cli::options::{self, Valued};
use crate::cli::{settings, solve, values};
use crate::engine::deadline::Deadline;
use crate::input::source::Reading;
use crate::output::format::Format;
use crate::output::layout::Layout;
use crate::output::survey::{csv, every_start, one_start, picture};
use crate::puzzle::Puzzle;
use crate::request::survey::{Starts, Strategy};
use crate::solver::unsolved::Unsolved;
use crate::survey::request::{EveryStart, OneStart, SurveyRequest};
use crate::survey::Setup;

/// The option is that of solving, and its values are this command's own.
const STRATEGY: Valued<Strategy> =
    Valued { option: options::STRATEGY.option, read: values::surveyed_strategy };

#[derive(Clone, Copy, PartialEq, Eq)]
enum View {
    Report,
    Svg,
    Csv,
}

impl View {
    /// The format whose limits it has, and whose gap between cases.
    fn format(self) -> Format {
        match self {
            View::Report => Format::Report,
            View::Svg => Format::Svg,
            View::Csv => Format::Steps,
        }
    }
}

struct Survey {
    setup: Setup,
    reading: Reading,
    view: View,
    deadline: Deadline,
}

pub fn run(mut arguments: Arguments, console: &Console) -> Result<Exit, Failure> {
    let survey = arguments.read(Survey::take)?;
    let inputs = Inputs::of(&arguments.operands, &survey.reading)?;
    if survey.view == View::Csv && matches!(inputs, Inputs::Many(_)) {
        return Err(Misuse::Usage(
            "the table has no column for a file; give one file, which may hold many cases",
        )
        .into());
    }
    answer_all(inputs, &survey.reading, Some(survey.view.format()), console, &mut |puzzle, reply| {
        survey.answer(puzzle, reply)
    })
}

impl Survey {
    fn take(arguments: &mut Arguments) -> Result<Survey, Misuse> {
        let views = [("report", View::Report), ("svg", View::Svg), ("csv", View::Csv)];
        Ok(Survey {
            setup: Setup {
                strategy: arguments.value(STRATEGY)?.unwrap_or(Strategy::Backtracking),
                order: arguments.value(options::ORDER)?.unwrap_or_default(),
                seed: arguments.value(options::SEED)?,
            },
            reading: settings::reading(arguments)?,
            view: arguments.format(&views)?.unwrap_or(View::Report),
            deadline: settings::deadline(arguments, Deadline::new(None))?,
        })
    }

    fn answer(&self, puzzle: &Puzzle, reply: &mut Reply) -> Result<(), Failure> {
        let starts = if reply.names_start(puzzle) { Starts::One } else { Starts::Every };
        let request = SurveyRequest::new(puzzle, starts, self.setup)?;
        Layout::without_window(puzzle, self.view.format(), reply.case)?;
        if self.view == View::Csv && reply.case == 1 {
            reply.answer(self.view.format(), csv::write_header)?;
        }
        reply.console.write_out()?;
        let deadline = reply.console.start(&self.deadline);
        let undecided: Option<Unsolved> = match request {
            SurveyRequest::One(request) => self.one_start(puzzle, &request, &deadline, reply)?,
            SurveyRequest::Every(request) => self.every_start(puzzle, &request, &deadline, reply)?,
        };
        if let Some(why) = undecided {
            reply.explain_unknown(solve::with_advice(&why, puzzle))?;
        }
        Ok(())
    }

    /// Writes the survey. If its outcome is unknown, it returns why.
    fn one_start(
        &self,
        puzzle: &Puzzle,
        request: &OneStart,
        deadline: &Deadline,
        reply: &mut Reply,
    ) -> Result<Option<Unsolved>, Failure> {
        let format = self.view.format();
        let setup = self.setup;
        match self.view {
            View::Report => {
                let review = request.review(deadline);
                let has_colour = reply.console.has_colour;
                reply.answer(format, |sink| one_start::write(puzzle, setup, &review, has_colour, sink))?;
                Ok(review.err())
            }
            View::Svg => {
                let review = request.review(deadline);
                reply.answer(format, |sink| picture::write(puzzle, setup, &review, sink))?;
                Ok(review.err())
            }
            View::Csv => {
                let forecast = request.forecast(deadline);
                reply.answer(format, |sink| {
                    csv::write_row(puzzle.board.size(), puzzle.start, &forecast, sink)
                })?;
                Ok(forecast.err())
            }
        }
    }

    /// Writes the survey. If the outcome of some start is unknown, it returns why.
    fn every_start(
        &self,
        puzzle: &Puzzle,
        request: &EveryStart,
        deadline: &Deadline,
        reply: &mut Reply,
    ) -> Result<Option<Unsolved>, Failure> {
        let entries = request.entries(deadline);
        reply.answer(self.view.format(), |sink| match self.view {
            View::Report => every_start::write_report(puzzle, self.setup, &entries, sink),
            View::Svg => every_start::write_picture(puzzle, self.setup, &entries, sink),
            View::Csv => entries.iter().try_for_each(|entry| {
                csv::write_row(puzzle.board.size(), entry.start, &entry.forecast, sink)
            }),
        })?;
        Ok(entries.into_iter().find_map(|entry| entry.forecast.err()))
    }
}
