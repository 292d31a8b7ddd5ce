//! What an answer is held to, and the words for each way of falling short of it.

use std::cell::RefCell;
use std::ops::RangeInclusive;

use crate::board::notation::describe;
use crate::board::square::Square;
use crate::check::fault::Fault;
use crate::check::naming::Coordinates;
use crate::check::sketch::Sketch;
use crate::complete::Clues;
use crate::puzzle::{Puzzle, Rules, Start};
use crate::tour::ending::{Ending, Kind};
use crate::tour::numbering::Repeat;

#[derive(Clone, Copy)]
pub struct Task<'a> {
    pub puzzle: &'a Puzzle,
    pub rules: Rules,
    /// `None` where a judge takes a tour from any square.
    pub start: Option<Square>,
    /// The number of a matrix's first square; `None` for 0 or 1.
    pub base: Option<u64>,
    /// Messages number steps from this, and name squares so; without coordinates, in chess notation.
    pub first_step: u64,
    pub coordinates: Option<Coordinates>,
    pub clues: Option<&'a Clues>,
    pub sketch: Option<&'a RefCell<Sketch>>,
}

impl<'a> Task<'a> {
    pub fn new(puzzle: &'a Puzzle, rules: Rules) -> Task<'a> {
        Task {
            puzzle,
            rules,
            start: (rules.start == Start::Given).then_some(puzzle.start),
            base: None,
            first_step: 0,
            coordinates: None,
            clues: None,
            sketch: None,
        }
    }

    pub fn name(&self, square: Square) -> String {
        let size = self.puzzle.board.size();
        self.coordinates.map_or_else(|| describe(square, size), |coordinates| coordinates.name(square, size))
    }

    /// What a matrix's open squares may hold.
    pub fn numbers(&self) -> RangeInclusive<i64> {
        self.base.unwrap_or(0) as i64..=(self.puzzle.board.open_count() + self.base.unwrap_or(1)) as i64 - 1
    }

    /// A wrong answer whose fault lies on these squares.
    pub fn wrong(&self, squares: &[Square], message: String) -> Fault {
        self.marking(squares, Fault::Wrong(message))
    }

    pub fn marking(&self, squares: &[Square], fault: Fault) -> Fault {
        self.sketch.iter().for_each(|sketch| sketch.borrow_mut().marked = squares.to_vec());
        fault
    }

    /// The same task, with its sketch wiped.
    pub fn afresh(self) -> Task<'a> {
        self.sketch
            .map(|sketch| sketch.replace(Sketch { puzzle: Some(self.puzzle.clone()), ..Sketch::default() }));
        self
    }

    pub fn note_matrix(&self, numbers: &[i64]) {
        let cells = self.puzzle.board.size().squares().zip(numbers);
        self.note(cells.filter_map(|(square, &number)| Some((u64::try_from(number).ok()?, square))));
    }

    pub fn note_path(&self, first_step: u64, path: &[Square]) {
        self.note((first_step..).zip(path.iter().copied()));
    }

    fn note(&self, visits: impl Iterator<Item = (u64, Square)>) {
        if let Some(mut sketch) = self.sketch.map(RefCell::borrow_mut) {
            (sketch.visits, sketch.is_whole) = (visits.collect(), true);
            sketch.visits.sort_unstable();
        }
    }

    pub fn repeated(&self, Repeat { number, squares: [one, other] }: Repeat) -> Fault {
        self.wrong(
            &[one, other],
            format!("{number} is repeated: it stands on {} and on {}", self.name(one), self.name(other)),
        )
    }

    pub fn check_start(&self, first: Square) -> Result<(), Fault> {
        let Some(start) = self.start.filter(|&start| start != first) else { return Ok(()) };
        let hint = match (first.row.abs_diff(start.row), first.column.abs_diff(start.column)) {
            _ if first == start.transposed() => "; row and column are exchanged",
            (1, 1) if (first.row < start.row) == (first.column < start.column) => {
                "; both coordinates are off by one"
            }
            _ => "",
        };
        let (begins, stands) = (self.name(first), self.name(start));
        Err(self.wrong(
            &[first, start],
            format!("wrong start: it begins on {begins}, and the knight stands on {stands}{hint}"),
        ))
    }

    pub fn check_move(&self, step: u64, from: Square, to: Square) -> Result<(), Fault> {
        if to.is_move_from(from) {
            return Ok(());
        }
        let (down, across) = (from.row.abs_diff(to.row), from.column.abs_diff(to.column));
        let how = match down.min(across) {
            0 if from != to => format!("a straight jump of {}", down.max(across)),
            _ => format!("{down} by {across}"),
        };
        Err(self.wrong(
            &[from, to],
            format!(
                "step {}: from {} to {} is {how}, not a knight's move",
                self.first_step + step,
                self.name(from),
                self.name(to)
            ),
        ))
    }

    pub fn check_clue(&self, step: u64, square: Square) -> Result<(), Fault> {
        let Some(clues) = self.clues else { return Ok(()) };
        let number = clues.base + step;
        match clues.given.iter().find(|clue| (clue.number == number) != (clue.square == square)) {
            Some(clue) => {
                let (given, own) = (self.name(clue.square), self.name(square));
                Err(self.wrong(
                    &[clue.square, square],
                    format!("the clues put {} on {given}, and it has {number} on {own}", clue.number),
                ))
            }
            None => Ok(()),
        }
    }

    pub fn check_tour_end(&self, first: Square, last: Square) -> Result<(), Fault> {
        let Ending { kind, square } = self.rules.ending;
        let fault = match square.filter(|&end| end != last) {
            Some(end) => format!("not on {}", self.name(end)),
            None if kind.allows(first, last) => return Ok(()),
            None if kind == Kind::Closed => {
                format!("not a move from {}, so it is not closed", self.name(first))
            }
            None => format!("a move from {}, so it is not open", self.name(first)),
        };
        Err(self.wrong(&[last], format!("the tour ends on {}, {fault}", self.name(last))))
    }
}
