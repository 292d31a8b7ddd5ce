//! Where along somebody's walk its first fault lies.
//!
//! A verdict names squares, in the order of its sentence, and a walk may come to a square more than
//! once. This file works out which visit is meant, so that the picture and the page agree on it.

use crate::board::square::Square;
use crate::check::attempt::Attempt;
use crate::puzzle::Puzzle;

/// Steps count from 0 along the walk, whatever numbers the answer gave them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    /// The knight arrives at this step by something that is no knight's move.
    Jump(usize),
    /// Anything else, such as a second visit, a hole, or an end that comes too soon.
    Visit(usize),
}

impl Fault {
    /// `marked` holds the squares that the verdict names. The attempt has at least one visit.
    pub fn locate(puzzle: &Puzzle, attempt: &Attempt, marked: &[Square]) -> Option<Fault> {
        if marked.is_empty() {
            return None;
        }
        let walk: Vec<Square> = attempt.visits.iter().map(|visit| visit.square).collect();
        let first_jump = (1..walk.len())
            .find(|&step| attempt.claims_move(step - 1) && !walk[step].is_move_from(walk[step - 1]));
        let is_named = |&step: &usize| {
            // A square is marked only once, even if the knight jumps on the spot.
            let mut ends = vec![walk[step - 1], walk[step]];
            ends.dedup();
            ends == marked
        };
        Some(match first_jump.filter(is_named) {
            Some(step) => Fault::Jump(step),
            None => Fault::Visit(named_visit(puzzle, &walk, marked).unwrap_or_else(|| break_off(attempt))),
        })
    }

    pub fn step(self) -> usize {
        match self {
            Fault::Jump(step) | Fault::Visit(step) => step,
        }
    }
}

/// The step that the verdict is about, if the walk comes to a marked square at all.
fn named_visit(puzzle: &Puzzle, walk: &[Square], marked: &[Square]) -> Option<usize> {
    let last = walk.len() - 1;
    let mut on_marks = (0..walk.len()).filter(|&step| marked.contains(&walk[step]));
    match *marked {
        // "It begins on a2, and the knight stands on a3."
        [square, start] if square == walk[0] && start == puzzle.start => Some(0),
        // "It stops on c2, without the treasure on d1."
        [square, _] if square == walk[last] => Some(last),
        // "c2 is visited a second time." On a hole, the first visit is already wrong.
        [square] if puzzle.board.is_open(square) => on_marks.take(2).last(),
        _ => on_marks.next(),
    }
}

/// The last step before the numbers skip, or else the last of all. That is where a square was left out.
fn break_off(attempt: &Attempt) -> usize {
    let visits = &attempt.visits;
    visits.windows(2).position(|pair| pair[1].number != pair[0].number + 1).unwrap_or(visits.len() - 1)
}
