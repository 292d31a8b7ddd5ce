//! A completion of a grid of numbers from 1, with `.` for a blank and `#` for a hole.

use super::puzzle::{is_move, Puzzle};
use super::{is_rightly_impossible, tour, Question};

pub fn validate(question: &Question, output: &str) -> Result<(), String> {
    if is_rightly_impossible(question.reference, output)? {
        return Ok(());
    }
    let (mut puzzle, mut clues) = (Puzzle::default(), Vec::new());
    for (row, line) in (0..).zip(question.input.lines()) {
        for (column, cell) in (0..).zip(line.split_whitespace()) {
            (puzzle.rows, puzzle.columns) = (row + 1, column + 1);
            puzzle.holes.extend((cell == "#").then_some((row, column)));
            clues.extend(cell.parse::<usize>().map(|number| (number, (row, column))));
        }
    }
    let path = tour::path(&puzzle, output, None)?;
    Puzzle { start: path[0], ..puzzle }.walk(&path)?;
    if let Some((number, square)) =
        clues.into_iter().find(|&(number, square)| path.get(number - 1) != Some(&square))
    {
        return Err(format!("{number} is not on {square:?}"));
    }
    match question.has(if is_move(path[0], path[path.len() - 1]) { "--open" } else { "--closed" }) {
        true => Err(format!("it may not end on {:?}", path[path.len() - 1])),
        false => Ok(()),
    }
}
