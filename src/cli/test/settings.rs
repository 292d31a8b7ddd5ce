//! The arguments of `knight test` and `knight cases`.

use std::path::PathBuf;

use crate::check::reference::RouteLength;
use crate::cli::arguments::{Arguments, Command};
use crate::cli::misuse::{Misuse, Scope};
use crate::cli::options::{self, OptionName};
use crate::cli::settings;
use crate::input::source::Reading;
use crate::input::CHESSBOARD;
use crate::judges::checker::Checker;
use crate::output::Format;
use crate::tester::suite::{Recipe, Selection};
use crate::tester::template::Form;
use crate::tester::trial::Policy;

const DEFAULT_SIDE: u32 = 6;

/// The options that say which cases there are and what is given to the solver. A command that
/// repeats one case leaves them out.
pub const CHOOSING_CASES: [OptionName; 6] = [
    options::BOARD.option,
    options::FROM.option,
    options::UP_TO.option,
    options::TREASURES.option,
    options::SEED.option,
    options::SOLVABLE.0,
];

pub struct Test {
    pub recipe: Recipe,
    pub policy: Policy,
    /// Whether no option asks for particular cases or another input, so a LeetCode function may choose.
    pub leaves_cases_open: bool,
    /// What is wrong with the options, unless a LeetCode function does choose the cases.
    pub unless_problem: Option<Misuse>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Display {
    Report,
    Table,
    Json,
}

impl Display {
    pub fn take(arguments: &mut Arguments, sources: usize) -> Result<Display, Misuse> {
        match arguments.value(options::FORMAT)? {
            Some(Format::Json) => Ok(Display::Json),
            Some(_) => Err(Misuse::OtherFormat(Command::Test, &[Format::Json])),
            None if sources > 1 => Ok(Display::Table),
            None => Ok(Display::Report),
        }
    }
}

impl Test {
    pub fn take(arguments: &mut Arguments, paths: Vec<PathBuf>) -> Result<Test, Misuse> {
        let mut checker = settings::checker(arguments)?;
        let form =
            Form { input: arguments.value(options::INPUT)?, arguments: arguments.value(options::ARGS)? };
        let policy = Policy {
            case_time: arguments.value(options::CASE_TIME)?,
            accepts_any_exit: arguments.flag(options::ANY_EXIT),
            keeps_going: arguments.flag(options::KEEP_GOING) || !paths.is_empty(),
        };
        let selection = selection(arguments, paths, &mut checker)?;
        let other_cases = [
            options::FROM.option,
            options::UP_TO.option,
            options::CLOSED.0,
            options::OPEN.0,
            options::END.option,
            options::ANY_START.0,
            options::NO_REVISIT.0,
        ];
        let leaves_cases_open = matches!(selection, Selection::Sides(_))
            && form.is_standard()
            && !other_cases.iter().any(|&option| arguments.has(option));
        let is_random = matches!(selection, Selection::Problem(_) | Selection::Treasures { .. });
        let mut unless_problem =
            arguments.refuse(&[options::SEED.option], Scope::TheseCases).err().filter(|_| !is_random);
        if !leaves_cases_open || arguments.command == Command::Cases {
            unless_problem.take().map_or(Ok(()), Err)?;
        }
        let seed = arguments.value(options::SEED)?.unwrap_or(0);
        let recipe =
            Recipe { selection, form, seed, only_solvable: arguments.flag(options::SOLVABLE), checker };
        Ok(Test { recipe, policy, leaves_cases_open, unless_problem })
    }
}

fn selection(
    arguments: &mut Arguments,
    paths: Vec<PathBuf>,
    checker: &mut Checker,
) -> Result<Selection, Misuse> {
    const SIDES: [OptionName; 2] = [options::FROM.option, options::UP_TO.option];
    const TEMPLATES: [OptionName; 2] = [options::INPUT.option, options::ARGS.option];
    let from = arguments.value(options::FROM)?;
    let up_to = arguments.value(options::UP_TO)?;
    let treasures = arguments.value(options::TREASURES)?;
    let refuse = |unwanted: &[OptionName]| arguments.refuse(unwanted, Scope::TheseCases);

    let referee = match checker {
        Checker::Referee(referee) if paths.is_empty() => referee,
        _ => {
            refuse(&SIDES)?;
            refuse(&[options::TREASURES.option])?;
            let Some(problem) = checker.problem() else { return Ok(Selection::Files(paths)) };
            refuse(&TEMPLATES)?;
            return Ok(if paths.is_empty() { Selection::Problem(problem) } else { Selection::Files(paths) });
        }
    };
    refuse(&[options::SYMBOLS.option, options::CLUES.0])?;
    if treasures.is_none() && referee.route_length == RouteLength::Any {
        refuse(&[options::ANY_ROUTE.0])?;
    }
    // Here `--board` says which cases to make, and not how to read them.
    let board = match &mut referee.reading {
        Reading::Puzzles(conventions) => conventions.board.take(),
        Reading::Clues { .. } => None,
    };
    match (treasures, board) {
        (Some(most), _) => refuse(&SIDES)
            .and(refuse(&TEMPLATES))
            .map(|()| Selection::Treasures { size: board.unwrap_or(CHESSBOARD), most }),
        (None, Some(size)) => refuse(&SIDES).map(|()| Selection::Board(size)),
        (None, None) => match from.unwrap_or(1)..=up_to.unwrap_or(DEFAULT_SIDE) {
            sides if sides.is_empty() => {
                Err(Misuse::Usage("--from is above --up-to, which is 6 unless it is given; raise --up-to"))
            }
            sides => Ok(Selection::Sides(sides)),
        },
    }
}
