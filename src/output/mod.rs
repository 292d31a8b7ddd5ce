//! From answers to text, one file a format. Nothing here searches.

pub mod attempt;
pub mod board;
pub mod distances;
pub mod html;
pub mod json;
pub mod layout;
mod matrix;
mod moves;
pub mod reason;
pub mod report;
pub mod scene;
pub mod sink;
pub mod stats;
pub mod survey;
mod svg;
#[cfg(test)]
mod tests;
pub mod unsolved_grid;

use std::io::{self, Write};
use std::ops::Range;

use crate::answer::Answer;
use crate::board::size::Size;
use crate::board::square::Square;
use crate::output::scene::Scene;
use crate::output::sink::Sink;
use crate::puzzle::Puzzle;

pub const MAX_PRINTED_SQUARES: u64 = 10_000_000_000;
pub const MAX_PICTURED_SQUARES: u64 = 250_000;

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

/// The part of a board that is shown.
#[derive(Clone, Debug)]
pub struct Window {
    pub rows: Range<u32>,
    pub columns: Range<u32>,
}

impl Window {
    pub fn whole(size: Size) -> Window {
        Window { rows: 0..size.rows, columns: 0..size.columns }
    }

    pub fn size(&self) -> Size {
        Size::new(self.rows.len() as u32, self.columns.len() as u32)
    }

    fn contains(&self, square: Square) -> bool {
        self.rows.contains(&square.row) && self.columns.contains(&square.column)
    }

    /// How much of the window is printed before this square.
    fn share_before(&self, square: Square) -> f64 {
        let (size, rows, columns) =
            (self.size(), square.row - self.rows.start, square.column - self.columns.start);
        (f64::from(rows) + f64::from(columns) / f64::from(size.columns)) / f64::from(size.rows)
    }

    fn squares(&self) -> impl Iterator<Item = Square> + '_ {
        self.size()
            .squares()
            .map(|square| Square::new(square.row + self.rows.start, square.column + self.columns.start))
    }
}

/// An answer, and how it is to be shown.
pub struct Sheet<'a> {
    pub puzzle: &'a Puzzle,
    pub answer: &'a Answer,
    pub window: &'a Window,
    /// The number of the first square.
    pub base: u64,
    pub has_colour: bool,
}

impl Sheet<'_> {
    fn size(&self) -> Size {
        self.puzzle.board.size()
    }

    #[inline]
    fn number(&self, square: Square) -> Option<u64> {
        self.answer.step(square).map(|step| step + self.base)
    }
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

    pub fn write(self, sheet: &Sheet, sink: &mut Sink) -> io::Result<()> {
        match self {
            Format::Matrix => matrix::write(sheet, &matrix::PLAIN, sink),
            Format::Report => report::write(sheet, sink),
            Format::Json | Format::Records => json::write(sheet, sink),
            Format::Moves => moves::write(sheet, sink),
            Format::Steps => writeln!(sink, "{}", sheet.answer.last_step()),
            Format::Board | Format::Svg | Format::Html => {
                self.draw(&Scene::of_answer(sheet), sheet.has_colour, sink)
            }
        }
    }

    /// As a picture or a page if this is one, and else as a board of text.
    pub fn draw(self, scene: &Scene, has_colour: bool, sink: &mut Sink) -> io::Result<()> {
        match self {
            Format::Svg => svg::write(scene, sink),
            Format::Html => html::write(scene, None, sink),
            _ => board::write(scene, has_colour, sink),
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

/// Text as it may stand in XML or HTML.
pub fn escaped(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;").replace('"', "&quot;")
}
