//! The visit numbers laid out as a board, for people.

use std::collections::HashSet;
use std::io::{self, Write};

use crate::board::notation::file_name;
use crate::board::square::{Colour, Square};
use crate::output::scene::{Scene, Subject};
use crate::output::sink::Sink;

/// Terminal colours. Each sets both ink and paper, so that it reads on any theme.
const LIGHT: &str = "\x1b[38;5;16;48;5;230m";
const DARK: &str = "\x1b[38;5;16;48;5;180m";
const HOLE: &str = "\x1b[38;5;245;48;5;238m";
const START: &str = "\x1b[1;38;5;231;48;5;28m";
const END: &str = "\x1b[1;38;5;231;48;5;124m";
const TREASURE: &str = "\x1b[1;38;5;16;48;5;220m";
const GIVEN: &str = "\x1b[1;38;5;231;48;5;24m";
const FAULT: &str = "\x1b[1;38;5;231;48;5;199m";
const MISSED: &str = "\x1b[38;5;16;48;5;152m";
const RESET: &str = "\x1b[0m";

pub fn write(scene: &Scene, has_colour: bool, sink: &mut Sink) -> io::Result<()> {
    let window = scene.window;
    let puzzle = scene.puzzle;
    let end = scene.end();
    let [treasures, given, marked] =
        [puzzle.treasures(), &scene.given, &scene.marked].map(HashSet::<&Square>::from_iter);
    let digits = |number: u64| number.to_string().len();
    let rank_width = digits((scene.size().rows - window.rows.start).into());
    let width = digits(scene.numbers[1]).max(file_name(window.columns.end - 1).len());

    for row in window.rows.clone() {
        write!(sink, "{:>rank_width$} ", scene.size().rows - row)?;
        for square in window.columns.clone().map(|column| Square::new(row, column)) {
            let (opening, closing, paint) = match square.colour() {
                _ if marked.contains(&square) => ("!", "!", FAULT),
                _ if given.contains(&square) => ("<", ">", GIVEN),
                _ if Some(square) == scene.start => ("[", "]", START),
                _ if Some(square) == end => ("(", ")", END),
                _ if treasures.contains(&square) => (" ", "+", TREASURE),
                _ if !puzzle.board.is_open(square) => (" ", " ", HOLE),
                _ if scene.is_missed(square) => (" ", " ", MISSED),
                Colour::Light => (" ", " ", LIGHT),
                Colour::Dark => (" ", " ", DARK),
            };
            let unvisited = || if puzzle.board.is_open(square) { "." } else { "#" }.to_owned();
            let content = scene.number(square).map_or_else(unvisited, |number| number.to_string());
            sink.spill(|| window.share_before(square))?;
            sink.text(if has_colour { paint } else { "" });
            let padding = " ".repeat(width.saturating_sub(content.len()));
            let is_bare_edge = square.column + 1 == window.columns.end && !has_colour;
            write!(
                sink,
                "{padding}{opening}{content}{}",
                if is_bare_edge { closing.trim() } else { closing }
            )?;
        }
        writeln!(sink, "{}", if has_colour { RESET } else { "" })?;
    }
    write!(sink, "{:rank_width$}", "")?;
    for column in window.columns.clone() {
        write!(sink, "  {:>width$}", file_name(column))?;
    }
    writeln!(sink, "\n{}", legend(scene))
}

fn legend(scene: &Scene) -> String {
    let is_route = scene.puzzle.is_route();
    let is_home = scene.end() == scene.start;
    let is_plain = |square: Option<Square>| square.is_some_and(|square| !scene.given.contains(&square));
    let is_mistake = scene.subject == Subject::Mistake;
    let entries = [
        (if is_mistake { "! ! = in the reason" } else { "! ! = the first fault" }, !scene.marked.is_empty()),
        ("< > = given", !scene.given.is_empty()),
        (if is_home { "[ ] = start and end" } else { "[ ] = start" }, is_plain(scene.start)),
        (if is_mistake { "( ) = the wrong step" } else { "( ) = end" }, is_plain(scene.end()) && !is_home),
        ("+ = treasure", is_route),
        (". = out of reach", scene.subject == Subject::Distances),
        (
            ". = unvisited",
            scene.subject != Subject::Distances && (is_route || scene.subject != Subject::Answer),
        ),
        ("# = hole", scene.puzzle.board.has_holes()),
    ];
    Vec::from_iter(entries.into_iter().filter_map(|(entry, applies)| applies.then_some(entry))).join(", ")
}
