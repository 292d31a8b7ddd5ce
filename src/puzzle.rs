//! What is asked: a board with a knight and perhaps treasure, and the rules for an answer.

use crate::board::grid::Board;
use crate::board::square::Square;
use crate::complete::Clues;
use crate::route::hunt::{Finish, Hunt, Revisits};
use crate::tour::ending::{Ending, Kind};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    pub board: Board,
    pub start: Square,
    /// With none, the puzzle asks for a tour.
    pub treasures: Vec<Square>,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Rules {
    pub start: Start,
    pub ending: Ending,
    pub revisits: Revisits,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Start {
    #[default]
    Given,
    /// A tour may begin on any square.
    Anywhere,
}

impl Puzzle {
    pub fn tour(board: Board, start: Square) -> Puzzle {
        Puzzle { board, start, treasures: Vec::new() }
    }

    /// The board alone. Unless a clue gives the start, it is a default.
    pub fn of_clues(clues: &Clues) -> Puzzle {
        Puzzle::tour(
            clues.board.clone(),
            clues.start().or(clues.board.open_squares().next()).unwrap_or_default(),
        )
    }

    pub fn is_hunt(&self) -> bool {
        !self.treasures.is_empty()
    }

    pub fn hunt(&self, rules: Rules) -> Hunt<'_> {
        let finish = match (rules.ending.kind, rules.ending.square) {
            (Kind::Closed, _) => Finish::Home,
            (_, Some(square)) => Finish::At(square),
            (_, None) => Finish::LastTreasure,
        };
        Hunt {
            board: &self.board,
            start: self.start,
            treasures: &self.treasures,
            finish,
            revisits: rules.revisits,
        }
    }
}
