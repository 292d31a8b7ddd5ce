//! Timus 1298, Knight: a tour of N by N from any square, one square a line.

use crate::board::size::Size;
use crate::board::square::Square;
use crate::judges::kit::{numbers, small_tour, CORNER};

const NO_TOUR: &str = "IMPOSSIBLE";

fn solve(input: &str) -> String {
    let side = numbers(input)[0];
    let line = |square: Square| format!("{}{}\n", char::from(b'a' + square.column as u8), side - square.row);
    match small_tour(Size::new(side, side), CORNER) {
        Some(tour) => tour.into_iter().map(line).collect(),
        None => format!("{NO_TOUR}\n"),
    }
}

use std::io;

use crate::board::grid::Board;
use crate::check::fault::Fault;
use crate::check::replay::Replay;
use crate::check::task::Task;
use crate::check::tokens::{Token, Tokens};
use crate::judges::input::Input;
use crate::judges::{verify, Checker, Problem, Topic};

use crate::puzzle::{Puzzle, Rules};
use crate::tour::ending::Kind;

pub const PROBLEM: Problem = Problem {
    name: "timus-1298",
    topic: Topic::Tour,
    summary: "of up to 8x8, as a list of squares",
    seconds: Some(2.0),
    solve: |input, output| input.answer_with(read, solve, output),
    check: Checker::Own(check),
    inputs: |_| (1..=8).map(|side| format!("{side}\n")).collect(),
    solution: crate::judges::solution::Solution(&[
        include_str!("../solutions/timus_1298.rs"),
        crate::judges::solution::SMALL_TOUR,
    ]),
};

fn read(input: &mut Input) -> io::Result<Size> {
    input.square_board("N", 1..=8)
}

fn check(input: &mut Input, output: &mut Tokens) -> Result<(), Fault> {
    let size = read(input)?;
    if verify::tour_follows(size, CORNER, Kind::Any, NO_TOUR, output)? {
        let puzzle = Puzzle::tour(Board::rectangle(size), CORNER);
        let task = Task { start: None, ..Task::new(&puzzle, Rules::default()) };
        let mut replay = Replay::new(task)?;
        while !matches!(output.peek()?, Token::Word(word) if *word != word.to_lowercase())
            && replay.visit_named(output)?
        {}
        if replay.length == 0 || *output.peek()? != Token::End {
            return Err(output.unexpected("a square in lower case"));
        }
        replay.check_complete()?;
    }
    Ok(())
}
