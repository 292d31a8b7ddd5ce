//! A picture of the answer, as one self-contained SVG. All its text is made here; none is the user's.

mod canvas;
mod marks;
mod trail;

use std::io::{self, Write};

use crate::board::notation::Name;
use crate::board::square::Square;
use crate::output::sink::Sink;
use crate::output::svg::canvas::{Canvas, PAPER};
use crate::output::Sheet;

pub fn write(sheet: &Sheet, sink: &mut Sink) -> io::Result<()> {
    let canvas = Canvas::new(sheet);
    let (width, height) = (canvas.width, canvas.foot + marks::KEY_HEIGHT);
    write!(sink, r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" "#)?;
    write!(sink, r#"viewBox="0 0 {width} {height}" role="img" aria-labelledby="title description" "#)?;
    writeln!(sink, r#"font-family="system-ui, sans-serif">"#)?;
    writeln!(sink, r#"<title id="title">{}</title>"#, title(sheet))?;
    writeln!(sink, r#"<desc id="description">{}</desc>"#, description(sheet))?;
    writeln!(sink, r#"<rect width="{width}" height="{height}" rx="10" fill="{PAPER}"/>"#)?;
    canvas.write_labels(sink)?;
    marks::write_key(&canvas, &title(sheet), sink)?;
    canvas.open_board(sink)?;
    trail::write(&canvas, sink)?;
    marks::write(&canvas, sink)?;
    writeln!(sink, "</g>\n</svg>")
}

pub fn title(sheet: &Sheet) -> String {
    let size = sheet.size();
    let board = format!("{}×{}", size.rows, size.columns);
    match sheet.answer.route() {
        Some(route) if route.is_proven_shortest() => {
            format!("Shortest route on {board}: {}", counted(route.steps(), "step"))
        }
        Some(route) => format!("Route on {board}: {}", counted(route.steps(), "step")),
        None if sheet.window.size() != size => format!("Part of a tour of {board}"),
        None if sheet.answer.is_closed_tour() => format!("Closed knight's tour of {board}"),
        None => format!("Open knight's tour of {board}"),
    }
}

fn description(sheet: &Sheet) -> String {
    let (size, window) = (sheet.size(), sheet.window);
    let name = |square: Square| Name::of(square, size);
    let goal = match sheet.answer.route() {
        Some(route) => format!("collects {}", counted(route.treasures.len() as u64, "treasure")),
        None => format!("visits {} once", counted(sheet.puzzle.board.open_count(), "square")),
    };
    let [top_left, bottom_right] = [
        Square::new(window.rows.start, window.columns.start),
        Square::new(window.rows.end - 1, window.columns.end - 1),
    ];
    format!(
        "A knight starts on {}, {goal} in {}, and ends on {}. The picture shows the squares from {} to {}.",
        name(sheet.answer.start()),
        counted(sheet.answer.last_step(), "move"),
        name(sheet.answer.end()),
        name(top_left),
        name(bottom_right)
    )
}

fn counted(count: u64, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}
