//! How a program writes its answers, so that a right answer can be shown in the same way.

use super::decide::Asked;
use super::printed::Printed;

#[derive(Clone, Copy)]
pub enum AnswerStyle {
    /// A matrix in which the start has this number.
    Matrix { first: u64 },
    /// Only the number of moves of a shortest path.
    Number,
}

impl AnswerStyle {
    /// `None` if the output has neither style.
    pub fn of(output: &[u8], asked: Asked) -> Option<AnswerStyle> {
        let printed = Printed::new(output);
        if asked == Asked::ShortestPath {
            return printed.stated_moves().map(|_| AnswerStyle::Number);
        }
        Some(AnswerStyle::Matrix { first: printed.likeliest().0?.matrix()?.first_number()? })
    }
}
