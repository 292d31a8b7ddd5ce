//! `knight puzzle`: a grid of clues that has exactly one completion.

use crate::board::square::Square;
use crate::cli::arguments::Arguments;
use crate::cli::batch::{answer_all, Reply};
use crate::cli::console::Console;
use crate::cli::failure::{Exit, Failure};
use crate::cli::misuse::Misuse;
use crate::cli::operands::Inputs;
use crate::cli::solve::no_answer;
use crate::cli::{options, settings};
use crate::complete::setting::{self, Level};
use crate::engine::deadline::Deadline;
use crate::engine::random::Random;
use crate::input::source::Reading;
use crate::output::format::Format;
use crate::output::layout::Layout;
use crate::output::unsolved_grid;
use crate::puzzle::Puzzle;
use crate::request::refusal::SmallWork;
use crate::request::{Choices, Request, Start};
use crate::solver::Solver;
use crate::tour::ending::Kind;

struct Setter {
    level: Level,
    kind: Kind,
    seed: u64,
    reading: Reading,
    format: Format,
    deadline: Deadline,
}

pub fn run(mut arguments: Arguments, console: &Console) -> Result<Exit, Failure> {
    let setter = arguments.read(Setter::take)?;
    let inputs = match Inputs::of(&arguments.operands, &setter.reading)? {
        Inputs::StandardInput => Inputs::Text("8 8".to_owned()),
        given => given,
    };
    answer_all(inputs, &setter.reading, Some(setter.format), console, &mut |board, reply| {
        setter.answer(board, reply)
    })
}

impl Setter {
    fn take(arguments: &mut Arguments) -> Result<Setter, Misuse> {
        let format = arguments.format_among(&unsolved_grid::FORMATS)?.unwrap_or(Format::Matrix);
        Ok(Setter {
            level: arguments.value(options::LEVEL)?.unwrap_or(Level::Easy),
            kind: if arguments.flag(options::CLOSED) { Kind::Closed } else { Kind::Any },
            seed: arguments.value(options::SEED)?.unwrap_or(0),
            reading: settings::reading(arguments)?,
            format,
            deadline: settings::deadline(arguments, Deadline::usual())?,
        })
    }

    fn answer(&self, given: &Puzzle, reply: &mut Reply) -> Result<(), Failure> {
        let mut choices = Choices { kind: self.kind, seed: Some(self.seed), ..Choices::default() };
        Request::new(given, &choices)?.on_small_board(SmallWork::Setting)?;
        let layout = Layout::new(given, self.format, None, reply.case)?;

        // Unless the input names a start, the hidden tour begins on a square picked at random.
        let mut random = Random::new(self.seed);
        let mut puzzle = given.clone();
        if !reply.names_start(given) {
            let squares: Vec<Square> = given.board.open_squares().collect();
            puzzle.start = squares[random.below(squares.len())];
            choices.start = Start::Anywhere;
        }
        let request = Request::new(&puzzle, &choices)?;
        let deadline = reply.console.start(&self.deadline);
        let tour: Vec<Square> = match Solver::new().solve(request, &deadline) {
            Ok(answer) => answer.squares().collect(),
            Err(why) => return no_answer(&why, request, &layout, reply),
        };

        let setting = setting::set(&puzzle.board, &tour, self.level, &mut random, &deadline);
        reply.answer(self.format, |sink| unsolved_grid::write(&setting.clues, self.format, sink))?;
        if setting.is_cut_short {
            reply.note("time ran out: this puzzle has one solution, but may not be minimal; raise --time-limit to remove more clues".to_owned())?;
        }
        Ok(())
    }
}
