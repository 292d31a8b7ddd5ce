//! From answers to text, one file a format. This one sends each `format` to its file. Nothing here searches.

pub mod attempt;
pub mod board;
mod cursor;
pub mod distances;
pub mod format;
pub mod html;
pub mod json;
pub mod layout;
pub mod markup;
mod matrix;
mod moves;
pub mod reason;
pub mod report;
pub mod scene;
pub mod sheet;
pub mod sink;
pub mod spaced;
pub mod stats;
pub mod survey;
mod svg;
#[cfg(test)]
mod tests;
pub mod unsolved_grid;
pub mod window;

use std::io::{self, Write};

use crate::output::format::Format;
use crate::output::matrix::punctuation::PLAIN;
use crate::output::scene::Scene;
use crate::output::sheet::Sheet;
use crate::output::sink::Sink;

impl Format {
    pub fn write(self, sheet: &Sheet, sink: &mut Sink) -> io::Result<()> {
        match self {
            Format::Matrix => matrix::write(sheet, &PLAIN, sink),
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
}
