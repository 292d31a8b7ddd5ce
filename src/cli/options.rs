//! The options' values, each read on its own. `fit` holds them against a puzzle.

use std::collections::hash_map::RandomState;
use std::hash::BuildHasher;
use std::time::Duration;

use crate::board::notation::Name;
use crate::board::size::{Size, MAX_SIDE};
use crate::board::square::Square;
use crate::cli::arguments::{Arguments, Command};
use crate::cli::progress;
use crate::cli::spelling::look_up;
use crate::engine::deadline::{Deadline, Watcher};
use crate::input::error::quoted;
use crate::input::symbols::Symbols;
use crate::input::Dialect;
use crate::output::{Format, Window};
use crate::puzzle::Start;
use crate::route::hunt::Revisits;
use crate::tour::ending::Kind;
use crate::tour::small::textbook::Textbook;

const DEFAULT_TIME_LIMIT: Duration = Duration::from_secs(10);

pub const FORMATS: [(&str, Format); 8] = [
    ("matrix", Format::Matrix),
    ("report", Format::Report),
    ("json", Format::Json),
    ("moves", Format::Moves),
    ("steps", Format::Steps),
    ("board", Format::Board),
    ("svg", Format::Svg),
    ("html", Format::Html),
];

const STRATEGIES: [(&str, Option<Textbook>); 4] = [
    ("auto", None),
    ("warnsdorff", Some(Textbook::Warnsdorff)),
    ("backtracking", Some(Textbook::Backtracking)),
    ("brute-force", Some(Textbook::BruteForce)),
];

/// A chess name means a square only once the board is known.
#[derive(Clone, Copy)]
pub enum End {
    Named(Name),
    At(Square),
}

pub struct Options {
    pub start: Start,
    pub wants_all: bool,
    pub kind: Kind,
    pub end: Option<End>,
    pub revisits: Revisits,
    pub dialect: Dialect,
    pub format: Option<Format>,
    pub base: Option<u64>,
    pub window: Option<Window>,
    pub seed: Option<u64>,
    pub textbook: Option<Textbook>,
    pub wants_stats: bool,
    pub wants_trace: bool,
    pub up_to: Option<u32>,
    pub case_time: Option<Duration>,
    time_limit: Option<Duration>,
    has_time_limit: bool,
    pub watcher: Option<Watcher>,
}

impl Options {
    pub fn new(arguments: &Arguments) -> Result<Options, String> {
        let kind = match (arguments.has("--closed"), arguments.has("--open")) {
            (true, true) => return Err("--closed and --open contradict each other; keep one".to_owned()),
            (true, false) => Kind::Closed,
            (false, true) => Kind::Open,
            (false, false) => Kind::Any,
        };
        let default_limit =
            (arguments.command != Command::Count && !arguments.has("--all")).then_some(DEFAULT_TIME_LIMIT);
        let symbols = arguments
            .value("--symbols")
            .map(Symbols::parse)
            .transpose()
            .map_err(|advice| format!("--symbols: {advice}"))?;
        Ok(Options {
            start: if arguments.has("--any-start") { Start::Anywhere } else { Start::Given },
            wants_all: arguments.has("--all"),
            kind,
            end: parsed(arguments, "--end", "a square, as in `h1` or `7,7`", end)?,
            revisits: if arguments.has("--no-revisit") { Revisits::Forbidden } else { Revisits::Allowed },
            dialect: Dialect {
                symbols,
                board: parsed(
                    arguments,
                    "--board",
                    "rows and columns from 1 to 1000000000, as in `10x12`",
                    board,
                )?,
            },
            format: arguments.value("--format").map(|name| look_up("format", name, FORMATS)).transpose()?,
            base: parsed(arguments, "--base", "0 or 1", |text| text.parse().ok().filter(|&base| base <= 1))?,
            window: parsed(
                arguments,
                "--window",
                "row, column, height and width, as in `0,0,10,10`",
                window,
            )?,
            seed: parsed(arguments, "--seed", "a whole number or `random`", seed)?,
            textbook: arguments
                .value("--strategy")
                .map_or(Ok(None), |name| look_up("strategy", name, STRATEGIES))?,
            wants_trace: arguments.has("--trace"),
            up_to: parsed(arguments, "--up-to", "a side, as in `8`", |text| {
                text.parse().ok().filter(|&side| side > 0)
            })?,
            case_time: parsed(arguments, "--case-time", "seconds, or 0 for no limit", time_limit)?
                .map(|limit| limit.unwrap_or(Duration::MAX)),
            wants_stats: arguments.has("--stats"),
            time_limit: parsed(arguments, "--time-limit", "seconds, or 0 for no limit", time_limit)?
                .unwrap_or(default_limit),
            has_time_limit: arguments.has("--time-limit"),
            watcher: progress::watcher(),
        })
    }

    /// Starts the clock for one case.
    pub fn deadline(&self) -> Deadline {
        let mut deadline = Deadline::new(self.time_limit);
        (deadline.watcher, deadline.is_chosen) = (self.watcher, self.has_time_limit);
        deadline
    }
}

fn parsed<T>(
    arguments: &Arguments,
    name: &str,
    wanted: &str,
    parse: fn(&str) -> Option<T>,
) -> Result<Option<T>, String> {
    arguments
        .value(name)
        .map(|text| {
            parse(text.trim()).ok_or_else(|| format!("{name} cannot be {}; give {wanted}", quoted(text)))
        })
        .transpose()
}

fn numbers<const COUNT: usize>(text: &str, separators: &[char]) -> Option<[u32; COUNT]> {
    let number = |part: &str| part.trim().parse().ok().filter(|&number| number <= MAX_SIDE);
    text.split(separators).map(number).collect::<Option<Vec<u32>>>()?.try_into().ok()
}

fn end(text: &str) -> Option<End> {
    Name::parse(text.as_bytes())
        .map(End::Named)
        .or_else(|| numbers(text, &[',']).map(|[row, column]| End::At(Square::new(row, column))))
}

fn board(text: &str) -> Option<Size> {
    numbers(text, &['x', 'X', '×', ','])
        .map(|[rows, columns]| Size::new(rows, columns))
        .filter(|size| size.area() > 0)
}

fn window(text: &str) -> Option<Window> {
    let [row, column, height, width] = numbers(text, &[','])?;
    (height > 0 && width > 0).then_some(Window { rows: row..row + height, columns: column..column + width })
}

fn seed(text: &str) -> Option<u64> {
    if text == "random" {
        Some(RandomState::new().hash_one(()))
    } else {
        text.parse().ok()
    }
}

/// A limit too long to hold is none.
fn time_limit(text: &str) -> Option<Option<Duration>> {
    let seconds: f64 = text.parse().ok().filter(|&seconds| seconds >= 0.0)?;
    Some(Duration::try_from_secs_f64(seconds).ok().filter(|_| seconds > 0.0))
}
