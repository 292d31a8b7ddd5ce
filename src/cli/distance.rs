//! `knight distance`: a table, or one number, for each puzzle.

use std::io::Write;

use crate::board::distance::Distances;
use crate::board::square::Square;
use crate::cli::arguments::Arguments;
use crate::cli::batch::{answer_all, Reply};
use crate::cli::command::Command;
use crate::cli::console::Console;
use crate::cli::failure::{Exit, Failure};
use crate::cli::misuse::Misuse;
use crate::cli::operands::Inputs;
use crate::cli::{options, settings};
use crate::input::conventions::Written;
use crate::input::source::Reading;
use crate::output::distances;
use crate::output::format::Format;
use crate::output::layout::Layout;
use crate::output::window::Window;
use crate::puzzle::Puzzle;
use crate::request::End;

const TABLE_FORMATS: &[Format] = &[Format::Matrix, Format::Json, Format::Board, Format::Svg, Format::Records];
const NUMBER_FORMATS: &[Format] = &[Format::Matrix, Format::Json, Format::Steps, Format::Records];

struct Distance {
    reading: Reading,
    end: Option<End>,
    format: Format,
    window: Option<Window>,
}

pub fn run(mut arguments: Arguments, console: &Console) -> Result<Exit, Failure> {
    let distance = arguments.read(Distance::take)?;
    let inputs = Inputs::of(&arguments.operands, &distance.reading)?;
    answer_all(inputs, &distance.reading, Some(distance.format), console, &mut |puzzle, reply| {
        distance.answer(puzzle, reply)
    })
}

impl Distance {
    fn take(arguments: &mut Arguments) -> Result<Distance, Misuse> {
        Ok(Distance {
            reading: settings::reading(arguments)?,
            end: arguments.value(options::END)?,
            format: arguments
                .format_among(&[TABLE_FORMATS, &[Format::Steps]].concat())?
                .unwrap_or(Format::Matrix),
            window: arguments.value(options::WINDOW)?,
        })
    }

    fn answer(&self, puzzle: &Puzzle, reply: &mut Reply) -> Result<(), Failure> {
        let listed: &[Square] = if reply.written == Written::Squares { puzzle.treasures() } else { &[] };
        match (self.end.map(|end| end.on(&puzzle.board)).transpose()?, listed) {
            (None, []) => self.table(puzzle, reply),
            (Some(target), []) | (None, &[target]) => self.one_number(puzzle, target, reply),
            _ => Err(Misuse::Usage(
                "a distance is between two squares; for a route through more, leave `distance` out",
            )
            .into()),
        }
    }

    fn table(&self, puzzle: &Puzzle, reply: &mut Reply) -> Result<(), Failure> {
        if !TABLE_FORMATS.contains(&self.format) {
            let names = TABLE_FORMATS.iter().map(|format| format.name()).collect();
            return Err(Misuse::OtherFormat(Command::Distance, names).into());
        }
        let layout = Layout::new(puzzle, self.format, self.window.as_ref(), reply.case)?;
        let has_colour = reply.console.has_colour;
        Ok(reply.answer(self.format, |sink| {
            distances::write(puzzle, &layout.window, self.format, has_colour, sink)
        })?)
    }

    fn one_number(&self, puzzle: &Puzzle, target: Square, reply: &mut Reply) -> Result<(), Failure> {
        if self.window.is_some() || !NUMBER_FORMATS.contains(&self.format) {
            return Err(Misuse::Usage(
                "the distance to one square is one number; leave --window and --format out",
            )
            .into());
        }
        let moves = Distances::new(&puzzle.board, puzzle.start).to(target).map_or(-1, i64::from);
        Ok(reply.answer(Format::Steps, |sink| writeln!(sink, "{moves}"))?)
    }
}
