//! Matrices of visit numbers, one for each case, with a blank line between.

use std::collections::BTreeMap;

use super::puzzle::{self, is_move, numbers, Puzzle, Square};
use super::{is_rightly_impossible, Question};

pub fn validate(question: &Question, output: &str) -> Result<(), String> {
    let (puzzles, output) = (puzzle::read(question.input), output.replace('\r', ""));
    let answers: Vec<&str> = output.trim_end().split("\n\n").collect();
    if answers.len() != puzzles.len() {
        return Err(format!("{} answers for {} cases", answers.len(), puzzles.len()));
    }
    let mut references = question.reference.into_iter().flat_map(|text| text.split("\n\n"));
    for (case, (puzzle, answer)) in (1..).zip(puzzles.iter().zip(answers)) {
        one_case(question, puzzle, references.next(), answer)
            .map_err(|fault| format!("case {case}: {fault}"))?;
    }
    Ok(())
}

fn one_case(
    question: &Question,
    puzzle: &Puzzle,
    reference: Option<&str>,
    answer: &str,
) -> Result<(), String> {
    if is_rightly_impossible(reference, answer)? {
        return Ok(());
    }
    let path = path(puzzle, answer, None)?;
    let puzzle =
        &Puzzle { start: if question.has("--any-start") { path[0] } else { puzzle.start }, ..puzzle.clone() };
    puzzle.walk(&path)?;
    let last = path[path.len() - 1];
    let wrong_kind = if is_move(last, puzzle.start) { "--open" } else { "--closed" };
    if question.has(wrong_kind) || question.end().is_some_and(|end| end != last) {
        return Err(format!("it may not end on {last:?}"));
    }
    Ok(())
}

/// The squares of a matrix in order, if it numbers each open square once. Without a base, from 0 or 1.
pub fn path(puzzle: &Puzzle, matrix: &str, base: Option<i64>) -> Result<Vec<Square>, String> {
    if matrix.lines().count() as i64 != puzzle.rows {
        return Err(format!("{} rows, not {}", matrix.lines().count(), puzzle.rows));
    }
    let mut squares = BTreeMap::new();
    for (row, line) in (0..).zip(matrix.lines()) {
        let numbers = numbers(line)?;
        if numbers.len() as i64 != puzzle.columns {
            return Err(format!("row {row} has {} numbers, not {}", numbers.len(), puzzle.columns));
        }
        for (column, number) in (0..).zip(numbers) {
            if puzzle.holes.contains(&(row, column)) != (number == -1) {
                return Err(format!("{:?} holds {number}, and -1 is for holes", (row, column)));
            }
            if number != -1 && squares.insert(number, (row, column)).is_some() {
                return Err(format!("{number} is repeated"));
            }
        }
    }
    let base = base.unwrap_or(i64::from(!squares.contains_key(&0)));
    (0..squares.len() as i64)
        .map(|step| squares.get(&(step + base)).copied().ok_or(format!("step {step} is missing")))
        .collect()
}
