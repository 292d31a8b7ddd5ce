//! What the keys of a problem file mean, and which combinations of them are impossible.
//!
//! A key or an option that could have no effect is refused, because its author expected one.

use std::io::Read;
use std::ops::RangeInclusive;

use super::entries::{unquoted, Entries, Entry, Key};
use super::solving::Goal;
use super::ProblemFile;
use crate::board::Size;
use crate::check::Compared;
use crate::judges::whole_input::Framing;
use crate::judges::{Facts, Limits};
use crate::read::{plain, quoted, Cell, InputError, Skipped, Symbols};
use crate::solve::{Choices, Kind, Revisits};
use crate::template::{
    AnswerField, AnswerFormat, CaseFormat, GridFormat, Naming, PathFormat, Role, SizeRange, Template,
};

/// A day. A longer time limit is a typing error.
const MAX_SECONDS: f64 = 86_400.0;

#[derive(Default)]
struct Options {
    choices: Choices,
    base: Option<u64>,
    symbols: Option<Symbols>,
}

impl ProblemFile {
    pub fn read(name: &str, source: impl Read, skipped: Skipped) -> Result<ProblemFile, InputError> {
        let entries = Entries::read(source)?;
        let options: Options = entries.get(Key::Options).map(parse_options).transpose()?.unwrap_or_default();
        let input: CaseFormat = case_format(&entries, &options)?;
        let output: AnswerFormat = answer_format(&entries, &options, &input)?;
        let goal: Goal = goal(&input, &output).map_err(|advice| error_in(&entries, Key::Output, advice))?;
        check_options(&options, goal, &input, &output)
            .map_err(|advice| error_in(&entries, Key::Options, advice))?;

        let wanted = "`one`, `counted`, `until end`, or the words that end the input as in `until 0 0`, \
                      and perhaps a limit in plain digits as in `counted, at most 9`";
        let framing: Framing = entries.parsed(Key::Cases, wanted, parse_cases)?.unwrap_or(Framing::Single);
        let compared = entries.parsed(Key::Compare, "`words` or `lines`", |text| match text {
            "words" => Some(Compared::Words),
            "lines" => Some(Compared::Lines),
            _ => None,
        })?;
        let positive =
            |text: &str| text.parse().ok().filter(|&number: &f64| number > 0.0 && number.is_finite());
        let seconds = entries.parsed(Key::Seconds, "a number of seconds, as in `0.5`", |text| {
            positive(text).filter(|&seconds| seconds <= MAX_SECONDS)
        })?;
        let megabytes = entries.parsed(Key::Megabytes, "a number of megabytes, as in `256`", positive)?;
        let limits = Limits { seconds, megabytes, ..Limits::UNKNOWN };
        Ok(ProblemFile {
            facts: Facts { name: name.to_owned().leak(), limits, function: None },
            skipped,
            framing,
            input,
            output,
            compared: compared.unwrap_or(Compared::Words),
            goal,
            choices: options.choices,
        })
    }
}

fn error_in(entries: &Entries, key: Key, advice: &str) -> InputError {
    entries.get(key).map_or(InputError::whole(advice), |entry| entry.place.error(advice))
}

fn template(entry: &Entry, role: Role) -> Result<Template, InputError> {
    Template::parse(&entry.value, role).map_err(|error| error.at(entry.place))
}

fn case_format(entries: &Entries, options: &Options) -> Result<CaseFormat, InputError> {
    let sizes: SizeRange = entries.required(Key::Board, "board: 1x1 to 8x8")?.parsed(
        "a size such as `8x8`, or the smallest and the largest as in `1x1 to 50x50`",
        |text| {
            let (smallest, largest) = range(text, Size::parse)?;
            (smallest.rows <= largest.rows && smallest.columns <= largest.columns)
                .then_some(SizeRange { smallest, largest })
        },
    )?;
    let treasures = entries.parsed(Key::Treasures, "a number, or a range such as `1 to 6`", |text| {
        range(text, |number| number.trim().parse().ok())
            .map(|(least, most)| least..=most)
            .filter(|range| !range.is_empty())
    })?;
    let treasures: RangeInclusive<u32> = treasures.unwrap_or(0..=0);
    let grid = GridFormat::new(options.symbols.clone(), treasures.clone());
    let entry: &Entry = entries.required(Key::Input, "input: {n} {r} {c}")?;
    let format =
        CaseFormat::new(template(entry, Role::Input)?, sizes, grid).map_err(|error| error.at(entry.place))?;

    let can_draw: bool = *treasures.end() == 0 || format.draws(Cell::Treasure);
    entries.refuse_unless(
        Key::Treasures,
        can_draw,
        "treasure needs a {grid} in `input`, and a `treasure` among its --symbols",
    )?;
    let has_room: bool =
        u64::from(*treasures.start()) + u64::from(format.has_start()) <= sizes.largest.area();
    entries.refuse_unless(
        Key::Treasures,
        has_room,
        "no board has room for this many treasures; give fewer",
    )?;
    Ok(format)
}

fn answer_format(
    entries: &Entries,
    options: &Options,
    input: &CaseFormat,
) -> Result<AnswerFormat, InputError> {
    let optional = |key: Key, role: Role, default: &str| match entries.get(key) {
        Some(entry) => template(entry, role),
        None => Template::parse(default, role),
    };
    let entry: &Entry = entries.required(Key::Output, "output: {matrix}")?;
    let format = AnswerFormat {
        output: template(entry, Role::Output)?,
        none: optional(Key::None, Role::NoAnswer, "impossible")?,
        promises_answer: entries.get(Key::None).is_none(),
        path: PathFormat::new(
            optional(Key::Square, Role::PathSquare, "{square}")?,
            optional(Key::Separator, Role::PathSeparator, " ")?,
        ),
        base: options.base.unwrap_or(0),
    };
    for key in [Key::Square, Key::Separator] {
        entries.refuse_unless(
            key,
            format.has(AnswerField::Path),
            "this applies to {path}, and `output` has none; remove the line",
        )?;
    }
    let is_whole: bool = Naming::of_start(format.path.square.fields()) == Naming::Whole;
    entries.refuse_unless(
        Key::Square,
        is_whole,
        "a square needs its row and its column, as in `({r},{c})`",
    )?;
    for (key, template) in [(Key::Output, &format.output), (Key::None, &format.none)] {
        let has_start: bool = input.has_start() || Naming::of_start(template.fields()) == Naming::Nothing;
        entries.refuse_unless(
            key,
            has_start,
            "this names the start, and `input` gives none; remove that field",
        )?;
        let has_target: bool = input.names_target || Naming::of_target(template.fields()) == Naming::Nothing;
        entries.refuse_unless(
            key,
            has_target,
            "this names the target, and `input` gives none; remove that field",
        )?;
    }
    format
        .path
        .square
        .check_separated()
        .map_err(|error| error.at(entries.get(Key::Square).unwrap_or(entry).place))?;
    format.check_readable(input.sizes.largest).map_err(|error| error.at(entry.place))?;
    Ok(format)
}

fn goal(input: &CaseFormat, output: &AnswerFormat) -> Result<Goal, &'static str> {
    let most_stops: u64 = u64::from(*input.treasures().end()) + u64::from(input.names_target);
    let answers: Vec<AnswerField> = output.answer_fields().collect();
    match (&answers[..], most_stops) {
        ([], _) => Err("`output` has no answer in it; use {matrix}, {path}, {steps}, {distances} or {count}"),
        ([AnswerField::Matrix { .. } | AnswerField::Path], 0) => Ok(Goal::Tour),
        ([AnswerField::Distances { .. }], 0) => Ok(Goal::Distances),
        ([AnswerField::Count], 0) => Ok(Goal::Count),
        ([AnswerField::Count], 1) if input.names_target || input.treasures() == (1..=1) => Ok(Goal::Count),
        ([AnswerField::Count], _) => Err("routes are counted for exactly one target or treasure; keep one"),
        ([AnswerField::Matrix { .. } | AnswerField::Distances { .. }], _) => {
            Err("this problem has a target or treasure, so it asks for a route; use {steps} or {path}")
        }
        ([_] | [AnswerField::Steps, AnswerField::Path] | [AnswerField::Path, AnswerField::Steps], 1..) => {
            Ok(Goal::Route)
        }
        ([_] | [AnswerField::Steps, AnswerField::Path] | [AnswerField::Path, AnswerField::Steps], 0) => Err(
            "{steps} needs somewhere to go; give `input` a target such as {to_square}, or add `treasures`",
        ),
        _ => Err("`output` has several answers; keep one, or {steps} together with {path}"),
    }
}

fn check_options(
    options: &Options,
    goal: Goal,
    input: &CaseFormat,
    output: &AnswerFormat,
) -> Result<(), &'static str> {
    let Choices { kind, revisits, .. } = options.choices;
    let is_route: bool = input.asks_for_route();
    let has_matrix: bool = output.answer_fields().any(|field| matches!(field, AnswerField::Matrix { .. }));
    Err(if kind != Kind::Any && goal == Goal::Distances {
        "--closed and --open do not apply to {distances}; remove the option"
    } else if kind == Kind::Open && is_route {
        "--open applies to tours, and this problem asks for a route; remove it"
    } else if revisits == Revisits::Forbidden && !is_route {
        "--no-revisit applies to routes, and this problem has no target or treasure; remove it"
    } else if revisits == Revisits::Forbidden && kind == Kind::Closed && goal == Goal::Count {
        "closed routes without revisits cannot be counted; remove one of the options"
    } else if options.base.is_some() && !has_matrix {
        "--base applies to {matrix}; remove it, and write {r1} and {c1} for coordinates that count from 1"
    } else if options.symbols.is_some() && input.grid.is_none() {
        "--symbols applies to a {grid}, and `input` has none; remove it"
    } else if input.grid.is_some() && !input.draws(Cell::Empty) {
        "the grid has no symbol for an empty square; add one to --symbols, as in `empty=.`"
    } else {
        return Ok(());
    })
}

/// The two ends of `A to B`. A single value is both.
fn range<T>(text: &str, parse: impl Fn(&str) -> Option<T>) -> Option<(T, T)> {
    let (least, most) = text.split_once("to").unwrap_or((text, text));
    Some((parse(least)?, parse(most)?))
}

fn parse_cases(text: &str) -> Option<Framing> {
    let text: String = Vec::from_iter(plain(text).split_whitespace()).join(" ");
    let (kind, most): (&str, Option<u32>) = match text.rsplit_once("at most") {
        Some((kind, most)) => {
            (kind.trim_end().strip_suffix(',')?, Some(most.trim().parse().ok().filter(|&most| most > 0)?))
        }
        None => (&text, None),
    };
    Some(match (kind.trim_end(), most) {
        ("one", None) => Framing::Single,
        ("counted", _) => Framing::Counted(most),
        ("until end", _) => Framing::UntilEnd(most),
        (kind, _) => {
            let words: &str = kind.strip_prefix("until ").filter(|words| !may_mean_end_of_file(words))?;
            let words: &str = unquoted(words, '"');
            let words: String = Vec::from_iter(words.split("\\n").map(str::trim)).join("\n");
            Framing::UntilWords(Some(words).filter(|words| !words.trim().is_empty())?.leak(), most)
        }
    })
}

/// Taken as closing words, these would be written into every generated input. In quotes they are.
fn may_mean_end_of_file(words: &str) -> bool {
    words.eq_ignore_ascii_case("eof") || words.starts_with("end ") || words.starts_with("the end")
}

fn parse_options(entry: &Entry) -> Result<Options, InputError> {
    let text: String = plain(&entry.value);
    let error = |advice: &str| entry.place.error(advice);
    let mut options = Options::default();
    let mut words = text.split_whitespace();
    while let Some(word) = words.next() {
        let (name, attached) = word.split_once('=').map_or((word, None), |(name, value)| (name, Some(value)));
        // A value that is copied from a command line may still have the shell's quotes.
        let mut value =
            || unquoted(unquoted(attached.or_else(|| words.next()).unwrap_or_default(), '\''), '"');
        let is_repeated: bool = match (name, attached) {
            ("--closed", None) => std::mem::replace(&mut options.choices.kind, Kind::Closed) != Kind::Any,
            ("--open", None) => std::mem::replace(&mut options.choices.kind, Kind::Open) != Kind::Any,
            ("--no-revisit", None) => {
                std::mem::replace(&mut options.choices.revisits, Revisits::Forbidden) != Revisits::Allowed
            }
            ("--base", _) => {
                let base: Option<u64> = value().parse().ok().filter(|&base| base <= 1);
                options
                    .base
                    .replace(base.ok_or_else(|| error("--base needs a value; give 0 or 1"))?)
                    .is_some()
            }
            ("--symbols", _) => {
                let symbols = Symbols::parse(value()).map_err(|error| error.at(entry.place))?;
                options.symbols.replace(symbols).is_some()
            }
            _ => {
                let known = "--closed, --open, --no-revisit, --base and --symbols";
                return Err(error(&format!(
                    "{} is no option of a problem file; use any of {known}",
                    quoted(word)
                )));
            }
        };
        if is_repeated {
            return Err(error(&format!("{name} repeats or contradicts an earlier option; keep one")));
        }
    }
    Ok(options)
}
