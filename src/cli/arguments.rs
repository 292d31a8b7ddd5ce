//! The command line, cut into a command, options and operands. `options` gives them their meaning.

use std::ffi::OsString;
use std::path::Path;

use crate::cli::arguments::Command::{Bundle, Cases, Check, Complete, Count, Distance, Judge, Solve, Test};
use crate::cli::spelling::look_up;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    Solve,
    Check,
    Test,
    Cases,
    Count,
    Distance,
    Complete,
    Judge,
    Bundle,
}

pub const COMMANDS: [(&str, Command); 8] = [
    ("check", Check),
    ("test", Test),
    ("cases", Cases),
    ("count", Count),
    ("distance", Distance),
    ("complete", Complete),
    ("judge", Judge),
    ("bundle", Bundle),
];

/// These were once the names of files, and alone they still are if there is such a file.
const NEWER: [Command; 4] = [Test, Cases, Distance, Complete];

const JUDGING: &[Command] = &[Check, Test, Cases];
const TESTING: &[Command] = &[Test, Cases];
const RULED: &[Command] = &[Solve, Check, Test, Cases, Count, Complete];
const READING: &[Command] = &[Solve, Check, Test, Cases, Count, Distance];
const SOLVING_OR_JUDGING: &[Command] = &[Solve, Check, Test, Cases];
const ALL: &[Command] = &[Solve, Check, Test, Cases, Count, Distance, Complete, Judge, Bundle];

/// Each option, an example of its value if it takes one, and the commands that take it.
const OPTIONS: &[(&str, Option<&str>, &[Command])] = &[
    ("--closed", None, RULED),
    ("--open", None, RULED),
    ("--time-limit", Some("30"), RULED),
    ("--end", Some("h1"), READING),
    ("--symbols", Some("empty=x,knight=s,hole=."), READING),
    ("--board", Some("10x12"), READING),
    ("--any-start", None, SOLVING_OR_JUDGING),
    ("--no-revisit", None, SOLVING_OR_JUDGING),
    ("--all", None, &[Solve, Complete]),
    ("--format", Some("json"), &[Solve, Check, Distance, Complete]),
    ("--base", Some("1"), &[Solve, Complete, Check, Test]),
    ("--window", Some("0,0,10,10"), &[Solve, Distance]),
    ("--seed", Some("7"), &[Solve, Complete, Test, Cases]),
    ("--strategy", Some("warnsdorff"), &[Solve]),
    ("--trace", None, &[Solve]),
    ("--stats", None, &[Solve, Count, Complete]),
    ("--judge", Some("cses-1689"), JUDGING),
    ("--lenient", None, JUDGING),
    ("--clues", None, &[Check, Test]),
    ("--kattis", None, &[Check]),
    ("--testset", Some("tests"), &[Check]),
    ("--group", Some("1"), &[Check]),
    ("-appes", None, &[Check]),
    ("--input", Some("'{n} {r1} {c1}'"), TESTING),
    ("--up-to", Some("8"), TESTING),
    ("--case-time", Some("5"), TESTING),
    ("--keep-going", None, TESTING),
    ("--help", None, ALL),
    ("--version", None, ALL),
];

pub struct Arguments {
    pub command: Command,
    /// An option without a value has an empty one.
    pub options: Vec<(&'static str, String)>,
    pub operands: Vec<OsString>,
    /// For `test`, what follows `--`.
    pub solver: Vec<OsString>,
    /// The first mistake. Cutting goes on past it, since the command decides the exit code.
    pub mistake: Option<String>,
}

impl Arguments {
    pub fn new(words: impl IntoIterator<Item = OsString>) -> Arguments {
        let mut arguments = Arguments {
            command: Solve,
            options: Vec::new(),
            operands: Vec::new(),
            solver: Vec::new(),
            mistake: None,
        };
        let (mut words, mut has_dashes) = (words.into_iter(), false);
        while let Some(word) = words.next() {
            let text = word.to_string_lossy();
            let is_first = arguments.command == Solve && arguments.operands.is_empty();
            if text == "--" {
                has_dashes = true;
                if arguments.command == Test { &mut arguments.solver } else { &mut arguments.operands }
                    .extend(words.by_ref());
            } else if let Some(&(_, command)) = COMMANDS.iter().find(|(name, _)| is_first && *name == text) {
                arguments.command = command;
            } else if is_first && text == "help" {
                arguments.options.push(("--help", String::new()));
            } else if text
                .strip_prefix('-')
                .is_some_and(|rest| rest.starts_with(|letter: char| !letter.is_ascii_digit()))
            {
                let mistake = arguments.take_option(&text, &mut words).err();
                arguments.mistake = arguments.mistake.or(mistake);
            } else {
                arguments.operands.push(word);
            }
        }
        let name = arguments.command.name();
        let is_alone = NEWER.contains(&arguments.command)
            && arguments.operands.is_empty()
            && !has_dashes
            && !arguments.has("--help");
        if is_alone && Path::new(name).metadata().is_ok_and(|file| !file.is_dir()) {
            (arguments.command, arguments.operands) = (Solve, vec![name.into()]);
        }
        let misplaced = OPTIONS
            .iter()
            .find(|(name, _, commands)| arguments.has(name) && !commands.contains(&arguments.command));
        let mistake = misplaced.map(|(name, _, _)| {
            format!(
                "{name} does not apply to `{}`; leave it out",
                format!("knight {}", arguments.command.name()).trim_end()
            )
        });
        Arguments { mistake: arguments.mistake.or(mistake), ..arguments }
    }

    fn take_option(&mut self, text: &str, words: &mut impl Iterator<Item = OsString>) -> Result<(), String> {
        let (name, attached) = match text {
            "-h" => ("--help", None),
            "-APPES" => ("-appes", None),
            "-V" => ("--version", None),
            _ => text.split_once('=').map_or((text, None), |(name, value)| (name, Some(value.to_owned()))),
        };
        let (name, example) =
            look_up("option", name, OPTIONS.iter().map(|&(name, example, _)| (name, (name, example))))?;
        let value = match (example, attached) {
            (None, None) => String::new(),
            (None, Some(_)) => return Err(format!("{name} takes no value; give it alone")),
            (Some(_), Some(value)) => value,
            (Some(example), None) => words
                .next()
                .ok_or_else(|| format!("{name} needs a value, as in `{name} {example}`"))?
                .to_string_lossy()
                .into_owned(),
        };
        if self.value(name).is_some_and(|earlier| earlier != value) {
            return Err(format!("{name} is given twice with different values; keep one"));
        }
        self.options.push((name, value));
        Ok(())
    }

    pub fn value(&self, name: &str) -> Option<&str> {
        self.options.iter().find(|(given, _)| *given == name).map(|(_, value)| value.as_str())
    }

    pub fn has(&self, name: &str) -> bool {
        self.value(name).is_some()
    }
}

impl Command {
    fn name(self) -> &'static str {
        COMMANDS.iter().find(|(_, command)| *command == self).map_or("", |(name, _)| name)
    }

    pub fn help(self) -> &'static str {
        match self {
            Solve => include_str!("help/solve.txt"),
            Check => include_str!("help/check.txt"),
            Test => include_str!("help/test.txt"),
            Cases => include_str!("help/cases.txt"),
            Distance => include_str!("help/distance.txt"),
            Complete => include_str!("help/complete.txt"),
            Count => include_str!("help/count.txt"),
            Judge => include_str!("help/judge.txt"),
            Bundle => include_str!("help/bundle.txt"),
        }
    }
}
