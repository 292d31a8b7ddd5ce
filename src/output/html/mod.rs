//! A page that plays the answer: the picture, with a script that walks a knight over it.

use std::io;

use crate::output::sink::Sink;
use crate::output::{json, svg, Sheet};

const PAGE: &str = include_str!("page.html");
const STYLE: &str = include_str!("page.css");
const SCRIPT: &str = include_str!("page.js");

pub fn write(sheet: &Sheet, sink: &mut Sink) -> io::Result<()> {
    // In the page, every other part between `@@` names what goes there.
    for (index, part) in PAGE.split("@@").enumerate() {
        match (index % 2, part) {
            (1, "title") => sink.text(&svg::title(sheet)),
            (1, "style") => sink.text(STYLE),
            (1, "script") => sink.text(SCRIPT),
            (1, "picture") => svg::write(sheet, sink)?,
            (1, "rows") => sink.number(sheet.size().rows.into()),
            (1, "base") => sink.number(sheet.base),
            (1, "path") => json::write_squares(sheet.answer.squares(), sink)?,
            _ => sink.text(part),
        }
    }
    Ok(())
}
