//! The commands, with their names and their help.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    Solve,
    Check,
    Test,
    Cases,
    Count,
    Survey,
    Distance,
    Complete,
    Puzzle,
    Judge,
    Bundle,
}

impl Command {
    /// Those that have a name. Solving has none.
    pub const NAMED: &'static [Command] = &[
        Command::Check,
        Command::Test,
        Command::Cases,
        Command::Count,
        Command::Survey,
        Command::Distance,
        Command::Complete,
        Command::Puzzle,
        Command::Judge,
        Command::Bundle,
    ];

    pub fn name(self) -> &'static str {
        self.name_and_help().0
    }

    pub fn help(self) -> &'static str {
        self.name_and_help().1
    }

    fn name_and_help(self) -> (&'static str, &'static str) {
        match self {
            Command::Solve => ("", include_str!("help/solve.txt")),
            Command::Check => ("check", include_str!("help/check.txt")),
            Command::Test => ("test", include_str!("help/test.txt")),
            Command::Cases => ("cases", include_str!("help/cases.txt")),
            Command::Count => ("count", include_str!("help/count.txt")),
            Command::Survey => ("survey", include_str!("help/survey.txt")),
            Command::Distance => ("distance", include_str!("help/distance.txt")),
            Command::Complete => ("complete", include_str!("help/complete.txt")),
            Command::Puzzle => ("puzzle", include_str!("help/puzzle.txt")),
            Command::Judge => ("judge", include_str!("help/judge.txt")),
            Command::Bundle => ("bundle", include_str!("help/bundle.txt")),
        }
    }
}
