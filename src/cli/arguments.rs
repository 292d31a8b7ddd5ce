//! The command line, cut into a command, options and operands. `options` gives them their meaning.

use std::ffi::OsString;

use crate::cli::spelling::look_up;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    Solve,
    Check,
    Count,
    Judge,
    Bundle,
}

pub const COMMANDS: [(&str, Command); 4] = [
    ("check", Command::Check),
    ("count", Command::Count),
    ("judge", Command::Judge),
    ("bundle", Command::Bundle),
];

const SOLVE: &[Command] = &[Command::Solve];
const CHECK: &[Command] = &[Command::Check];
const PUZZLES: &[Command] = &[Command::Solve, Command::Check, Command::Count];
const ALL: &[Command] = &[Command::Solve, Command::Check, Command::Count, Command::Judge, Command::Bundle];

/// Each option, an example of its value if it takes one, and the commands that take it.
const OPTIONS: &[(&str, Option<&str>, &[Command])] = &[
    ("--closed", None, PUZZLES),
    ("--open", None, PUZZLES),
    ("--end", Some("h1"), PUZZLES),
    ("--any-start", None, &[Command::Solve, Command::Check]),
    ("--all", None, SOLVE),
    ("--no-revisit", None, &[Command::Solve, Command::Check]),
    ("--symbols", Some("empty=x,knight=s,hole=."), PUZZLES),
    ("--board", Some("10x12"), PUZZLES),
    ("--time-limit", Some("30"), PUZZLES),
    ("--format", Some("json"), SOLVE),
    ("--base", Some("1"), SOLVE),
    ("--window", Some("0,0,10,10"), SOLVE),
    ("--seed", Some("7"), SOLVE),
    ("--strategy", Some("warnsdorff"), SOLVE),
    ("--stats", None, &[Command::Solve, Command::Count]),
    ("--judge", Some("cses-1689"), CHECK),
    ("--lenient", None, CHECK),
    ("--kattis", None, CHECK),
    ("--testset", Some("tests"), CHECK),
    ("--group", Some("1"), CHECK),
    ("-appes", None, CHECK),
    ("--help", None, ALL),
    ("--version", None, ALL),
];

pub struct Arguments {
    pub command: Command,
    /// An option without a value has an empty one.
    pub options: Vec<(&'static str, String)>,
    pub operands: Vec<OsString>,
    /// The first mistake. Cutting goes on past it, since the command decides the exit code.
    pub mistake: Option<String>,
}

impl Arguments {
    pub fn new(words: impl IntoIterator<Item = OsString>) -> Arguments {
        let mut arguments =
            Arguments { command: Command::Solve, options: Vec::new(), operands: Vec::new(), mistake: None };
        let mut words = words.into_iter();
        while let Some(word) = words.next() {
            let text = word.to_string_lossy();
            let is_first = arguments.command == Command::Solve && arguments.operands.is_empty();
            if text == "--" {
                arguments.operands.extend(words.by_ref());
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
        let misplaced = OPTIONS
            .iter()
            .find(|(name, _, commands)| arguments.has(name) && !commands.contains(&arguments.command));
        let mistake = misplaced.map(|(name, _, _)| {
            format!("{name} does not apply to `{}`; leave it out", arguments.command.usage_name())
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
    fn usage_name(self) -> String {
        COMMANDS
            .iter()
            .find(|(_, command)| *command == self)
            .map_or("knight".to_owned(), |(name, _)| format!("knight {name}"))
    }

    pub fn help(self) -> &'static str {
        match self {
            Command::Solve => include_str!("help/solve.txt"),
            Command::Check => include_str!("help/check.txt"),
            Command::Count => include_str!("help/count.txt"),
            Command::Judge => include_str!("help/judge.txt"),
            Command::Bundle => include_str!("help/bundle.txt"),
        }
    }
}
