//! Where one case's answers go, in the format that was asked for.

use std::io::{self, Write};

use crate::answer::Answer;
use crate::board::square::Square;
use crate::cli::progress;
use crate::complete::Clues;
use crate::engine::outcome::NoAnswer;
use crate::output::scene::{dimensions, Scene};
use crate::output::sink::Sink;
use crate::output::{Format, Sheet, Window};
use crate::puzzle::Puzzle;

pub struct Printer<'a> {
    pub puzzle: &'a Puzzle,
    pub format: Format,
    pub window: Window,
    pub base: u64,
    pub has_colour: bool,
    pub given: &'a [Square],
    pub is_first: bool,
    pub sink: &'a mut Sink,
}

impl Printer<'_> {
    fn begin(&mut self) {
        progress::clear();
        self.sink.begin_answer();
        if !std::mem::take(&mut self.is_first) {
            self.sink.text(self.format.gap());
        }
    }

    #[inline]
    pub fn answer(&mut self, answer: &Answer) -> io::Result<()> {
        self.begin();
        let Printer { puzzle, base, has_colour, given, .. } = *self;
        self.format
            .write(&Sheet { puzzle, answer, window: &self.window, base, has_colour, given }, self.sink)?;
        progress::clear();
        Ok(())
    }

    /// A picture shows the board, the reason, and the squares that the reason names.
    pub fn no_answer(
        &mut self,
        why: &NoAnswer,
        reason: &str,
        marked: &[Square],
        clues: Option<&Clues>,
    ) -> io::Result<()> {
        self.begin();
        if !self.format.is_picture() {
            self.sink.text(self.format.no_answer(why));
            return self.flush();
        }
        let (board, goal) =
            (dimensions(self.puzzle.board.size()), if self.puzzle.is_hunt() { "route" } else { "tour" });
        let title = match why {
            NoAnswer::Impossible(_) => format!("No such {goal} on {board}: impossible"),
            _ => format!("A {goal} on {board}: unknown"),
        };
        let mut scene = Scene::of_board(self.puzzle, &self.window, title, reason.to_owned());
        scene.marked = marked;
        if let Some(clues) = clues {
            scene = scene.with_clues(|square| clues.number(square), self.given);
        }
        self.format.draw(&scene, false, self.sink)?;
        self.sink.flush()
    }

    pub fn flush(&mut self) -> io::Result<()> {
        progress::clear();
        self.sink.flush()
    }
}
