//! An answer told in words, with its board.

use std::collections::HashSet;
use std::io::{self, Write};

use crate::board::notation::describe;
use crate::board::square::Square;
use crate::output::scene::Scene;
use crate::output::sink::Sink;
use crate::output::{board, moves, Sheet};
use crate::route::hunt::Route;

pub fn write(sheet: &Sheet, sink: &mut Sink) -> io::Result<()> {
    match sheet.answer.route() {
        Some(route) => write_route(sheet, route, sink),
        None => write_tour(sheet, sink),
    }
}

fn write_tour(sheet: &Sheet, sink: &mut Sink) -> io::Result<()> {
    let size = sheet.size();
    match size.area() - sheet.puzzle.board.open_count() {
        0 => writeln!(sink, "board: {size}")?,
        1 => writeln!(sink, "board: {size}, 1 hole")?,
        holes => writeln!(sink, "board: {size}, {holes} holes")?,
    }
    writeln!(sink, "tour: {}", if sheet.answer.is_closed_tour() { "closed" } else { "open" })?;
    writeln!(
        sink,
        "start: {}\nend: {}\n",
        describe(sheet.answer.start(), size),
        describe(sheet.answer.end(), size)
    )?;
    board::write(&Scene::of_answer(sheet), sheet.has_colour, sink)
}

fn write_route(sheet: &Sheet, route: &Route, sink: &mut Sink) -> io::Result<()> {
    // Column first, as the puzzle's known solution prints them.
    let found: Vec<String> =
        route.treasures.iter().map(|square| format!("({}, {})", square.column, square.row)).collect();
    writeln!(sink, "found all {} treasures: {}\nsteps: {}", found.len(), found.join(", "), route.steps())?;
    if route.is_proven_shortest() {
        sink.text("shortest: yes\nroute: ");
    } else {
        write!(sink, "shortest: not proven, at least {}\nroute: ", route.lower_bound)?;
    }
    moves::write(sheet, sink)?;

    sink.text("\nfinal board:\n");
    let (size, treasures): (_, HashSet<Square>) = (sheet.size(), route.treasures.iter().copied().collect());
    for square in size.squares() {
        sink.text(match sheet.answer.step(square) {
            Some(_) if treasures.contains(&square) => "+",
            Some(_) => "o",
            None if sheet.puzzle.board.is_open(square) => "*",
            None => "#",
        });
        sink.text(if square.column + 1 == size.columns { "\n" } else { " " });
        sink.spill(|| f64::from(square.row) / f64::from(size.rows))?;
    }
    writeln!(
        sink,
        "o = visited, * = unvisited, + = treasure found{}",
        if sheet.puzzle.board.has_holes() { ", # = hole" } else { "" }
    )
}
