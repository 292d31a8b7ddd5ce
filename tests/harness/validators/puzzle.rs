//! Puzzles in their plainest spelling, and the knight's move.

use std::collections::BTreeSet;

/// Row and column.
pub type Square = (i64, i64);

#[derive(Clone, Default)]
pub struct Puzzle {
    pub rows: i64,
    pub columns: i64,
    pub start: Square,
    pub holes: BTreeSet<Square>,
    pub treasures: BTreeSet<Square>,
}

pub fn numbers(text: &str) -> Result<Vec<i64>, String> {
    text.split_whitespace()
        .map(|word| word.parse().map_err(|_| format!("`{word}` is not a number")))
        .collect()
}

/// Lines of `m n r c`, or one grid of `N`, `*`, `x` and `#`.
pub fn read(input: &str) -> Vec<Puzzle> {
    if let Ok(numbers) = numbers(input) {
        return numbers
            .chunks(4)
            .map(|case| Puzzle::rectangle(case[0], case[1], (case[2], case[3])))
            .collect();
    }
    let mut puzzle = Puzzle::default();
    for (row, line) in (0..).zip(input.lines()) {
        for (column, cell) in (0..).zip(line.replace(' ', "").chars()) {
            (puzzle.rows, puzzle.columns) = (row + 1, column + 1);
            match cell {
                'N' => puzzle.start = (row, column),
                'x' => puzzle.treasures.extend([(row, column)]),
                '#' => puzzle.holes.extend([(row, column)]),
                _ => {}
            }
        }
    }
    vec![puzzle]
}

pub fn is_move(from: Square, to: Square) -> bool {
    matches!(((from.0 - to.0).abs(), (from.1 - to.1).abs()), (1, 2) | (2, 1))
}

impl Puzzle {
    pub fn rectangle(rows: i64, columns: i64, start: Square) -> Puzzle {
        Puzzle { rows, columns, start, ..Puzzle::default() }
    }

    /// Squares in chess notation.
    pub fn squares(&self, names: &str) -> Result<Vec<Square>, String> {
        let square = |name: &str| {
            let (file, rank) = name.split_at(name.find(|letter: char| !letter.is_ascii_lowercase())?);
            Some((
                self.rows - rank.parse::<i64>().ok()?,
                file.bytes().fold(0, |sum, letter| sum * 26 + i64::from(letter - b'a') + 1) - 1,
            ))
        };
        names.split_whitespace().map(|name| square(name).ok_or(format!("`{name}` is not a square"))).collect()
    }

    /// Holds a path to the start, the board and the knight's move.
    pub fn walk(&self, path: &[Square]) -> Result<(), String> {
        if path.first() != Some(&self.start) {
            return Err(format!("step 0: it starts on {:?}, not on {:?}", path.first(), self.start));
        }
        for (step, pair) in (1..).zip(path.windows(2)) {
            let (from, to) = (pair[0], pair[1]);
            if !is_move(from, to) {
                return Err(format!("step {step}: {from:?} to {to:?} is not a knight's move"));
            }
            if !(0..self.rows).contains(&to.0)
                || !(0..self.columns).contains(&to.1)
                || self.holes.contains(&to)
            {
                return Err(format!("step {step}: {to:?} is a hole or off the board"));
            }
        }
        Ok(())
    }
}

pub fn no_revisit(path: &[Square]) -> Result<(), String> {
    let mut seen = BTreeSet::new();
    path.iter()
        .position(|square| !seen.insert(square))
        .map_or(Ok(()), |step| Err(format!("step {step}: {:?} is visited again", path[step])))
}
