//! The visit numbers laid out as a board, for people.

use std::collections::HashSet;
use std::io::{self, Write};

use crate::board::notation::file_name;
use crate::board::square::{Colour, Square};

use crate::output::sink::Sink;
use crate::output::Sheet;

/// Terminal colours. Each sets both ink and paper, so that it reads on any theme.
const LIGHT: &str = "\x1b[38;5;16;48;5;230m";
const DARK: &str = "\x1b[38;5;16;48;5;180m";
const HOLE: &str = "\x1b[38;5;245;48;5;238m";
const START: &str = "\x1b[1;38;5;231;48;5;28m";
const END: &str = "\x1b[1;38;5;231;48;5;124m";
const TREASURE: &str = "\x1b[1;38;5;16;48;5;220m";
const RESET: &str = "\x1b[0m";

pub fn write(sheet: &Sheet, sink: &mut Sink) -> io::Result<()> {
    let (window, puzzle) = (sheet.window, sheet.puzzle);
    let (start, end) = (sheet.answer.start(), sheet.answer.end());
    let treasures: HashSet<Square> = puzzle.treasures.iter().copied().collect();
    let digits = |number: u64| number.to_string().len();
    let rank_width = digits((sheet.size().rows - window.rows.start).into());
    let width = digits(sheet.answer.last_step() + sheet.base).max(file_name(window.columns.end - 1).len());

    for row in window.rows.clone() {
        write!(sink, "{:>rank_width$} ", sheet.size().rows - row)?;
        for square in window.columns.clone().map(|column| Square::new(row, column)) {
            let (opening, closing, paint) = match square.colour() {
                _ if square == start => ("[", "]", START),
                _ if square == end => ("(", ")", END),
                _ if treasures.contains(&square) => (" ", "+", TREASURE),
                _ if !puzzle.board.is_open(square) => (" ", " ", HOLE),
                Colour::Light => (" ", " ", LIGHT),
                Colour::Dark => (" ", " ", DARK),
            };
            let unvisited = || if puzzle.board.is_open(square) { "." } else { "#" }.to_owned();
            let content = sheet.number(square).map_or_else(unvisited, |number| number.to_string());
            sink.spill(|| window.share_before(square))?;
            sink.text(if sheet.has_colour { paint } else { "" });
            let padding = " ".repeat(width - content.len());
            let is_bare_edge = square.column + 1 == window.columns.end && !sheet.has_colour;
            write!(
                sink,
                "{padding}{opening}{content}{}",
                if is_bare_edge { closing.trim() } else { closing }
            )?;
        }
        writeln!(sink, "{}", if sheet.has_colour { RESET } else { "" })?;
    }
    write!(sink, "{:rank_width$}", "")?;
    for column in window.columns.clone() {
        write!(sink, "  {:>width$}", file_name(column))?;
    }
    let ends = if end == start { "[ ] = start and end" } else { "[ ] = start, ( ) = end" };
    let treasure = if puzzle.is_hunt() { ", + = treasure, . = unvisited" } else { "" };
    writeln!(sink, "\n{ends}{treasure}{}", hole_legend(sheet))
}

pub fn hole_legend(sheet: &Sheet) -> &'static str {
    if sheet.puzzle.board.has_holes() {
        ", # = hole"
    } else {
        ""
    }
}
