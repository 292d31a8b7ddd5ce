//! The formats, and what each of them can show.

use crate::puzzle::Puzzle;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    Matrix,
    Report,
    Json,
    Moves,
    Steps,
    Board,
    Svg,
    Html,
    /// `Json` inside an object that names the file and the case.
    Records,
}

impl Format {
    pub const ALL: [Format; 9] = [
        Format::Matrix,
        Format::Report,
        Format::Json,
        Format::Moves,
        Format::Steps,
        Format::Board,
        Format::Svg,
        Format::Html,
        Format::Records,
    ];

    pub fn name(self) -> &'static str {
        match self {
            Format::Matrix => "matrix",
            Format::Report => "report",
            Format::Json => "json",
            Format::Moves => "moves",
            Format::Steps => "steps",
            Format::Board => "board",
            Format::Svg => "svg",
            Format::Html => "html",
            Format::Records => "records",
        }
    }

    pub fn is_picture(self) -> bool {
        matches!(self, Format::Svg | Format::Html)
    }

    /// Whether it cannot show just a part of the board.
    pub fn follows_whole_path(self) -> bool {
        matches!(self, Format::Moves | Format::Steps | Format::Html)
    }

    pub fn has_visit_numbers(self, puzzle: &Puzzle) -> bool {
        match self {
            Format::Matrix | Format::Board | Format::Svg | Format::Html => true,
            Format::Report | Format::Json | Format::Records => !puzzle.is_route(),
            Format::Moves | Format::Steps => false,
        }
    }

    /// What stands between the answers to two cases.
    pub fn gap(self) -> &'static str {
        match self {
            Format::Matrix | Format::Report | Format::Board | Format::Svg | Format::Html => "\n",
            Format::Json | Format::Moves | Format::Steps | Format::Records => "",
        }
    }
}
