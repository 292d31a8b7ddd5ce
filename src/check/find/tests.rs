use std::collections::HashSet;

use super::{board, find, Finding};
use crate::board::grid::Board;
use crate::board::notation::Name;
use crate::board::size::Size;
use crate::board::square::Square;
use crate::check::claim::Claim;
use crate::check::task::Task;
use crate::engine::deadline::Deadline;
use crate::engine::random::Random;
use crate::naive;
use crate::puzzle::Puzzle;
use crate::request::{Choices, Request, Rules};
use crate::solver::Solver;

/// What stands before, round each row, between cells, and after. `R` is a rank and `I` an index.
const MATRICES: [[&str; 5]; 12] = [
    ["Found in 0.25 s, 3 tries\n", "", " ", "\n", "Done.\n"],
    ["Size? Start (0-7): ", "", "  ", "\n", ""],
    ["tour = [", "[", ", ", "],\n", "]"],
    ["{", "{", ",", "},", "}"],
    ["A = [", "", " ", "; ", "]"],
    ["+---+\n", "| ", " | ", " |\n+---+\n", ""],
    ["", "R ", " ", " R\n", "  a b c\n"],
    ["", "", " ", " R\n", ""],
    ["", "I: ", ".0 ", ".0\n\n", ""],
    ["```\n", "Row I: ", ";", "\n", "```"],
    ["", "\x1b[1;32m", "\x1b[0m \x1b[31m", "\x1b[0m\n", ""],
    ["[\n", "  [\n    ", ",\n    ", "\n  ],\n", "]\n"],
];

/// What stands before, for each square, and after. `S` is a square, `Y` and `X` count from 0, `y`
/// and `x` from 1, `I` numbers the step, and `P` is the square before.
const LISTS: [[&str; 3]; 15] = [
    ["Tour: ", "S -> ", "end"],
    ["Start: @\n", "S ", ""],
    ["@\n", "S,", "\nFinished on a square."],
    ["", "S", ""],
    ["Beginning at @.\n", "I. NS\n", ""],
    ["", "I. NP NS ", ""],
    ["", "Move I from P to S\n", ""],
    ["[", "(Y, X), ", "]"],
    ["", "Step I: (x,y)\n", "Time: 3 ms"],
    ["", "y,x ", ""],
    ["[\n", "{\n\"move\": I,\n\"r\": Y,\n\"c\": X\n},\n", "]"],
    ["", "Y X\n", ""],
    ["n = 8\n", "I Y X\n", ""],
    ["", "Move I: row y, col x\n", ""],
    ["", "{\"r\": Y, \"c\": X},\n", ""],
];

fn matrix([before, opening, gap, closing, after]: [&str; 5], size: Size, numbers: &[Vec<usize>]) -> String {
    let row = |(index, row): (usize, &Vec<usize>)| {
        let labelled = |text: &str| {
            text.replace('I', &index.to_string())
                .replace("R ", "# ")
                .replace("R\n", "#\n")
                .replace('#', &(size.rows as usize - index).to_string())
        };
        labelled(opening)
            + &row.iter().map(usize::to_string).collect::<Vec<_>>().join(gap)
            + &labelled(closing)
    };
    format!("{before}{}{after}", numbers.iter().enumerate().map(row).collect::<String>())
}

fn list([before, each, after]: [&str; 3], size: Size, path: &[Square]) -> String {
    let name = |square: Square| Name::of(square, size).to_string();
    let first = usize::from(each.contains('P'));
    let entry = |step: usize| {
        let Square { row, column } = path[step];
        let letters: Vec<char> = each.chars().collect();
        let field = |(at, &letter): (usize, &char)| match letter {
            'S' if letters.get(at + 1) != Some(&'t') => name(path[step]),
            'P' => name(path[step - 1]),
            'I' => (step + 1 - first).to_string(),
            'Y' | 'y' => (row + u32::from(letter == 'y')).to_string(),
            'X' | 'x' => (column + u32::from(letter == 'x')).to_string(),
            _ => letter.to_string(),
        };
        letters.iter().enumerate().map(field).collect::<String>()
    };
    before.replace('@', &name(path[0])) + &(first..path.len()).map(entry).collect::<String>() + after
}

fn is_accepted(puzzle: &Puzzle, text: &str) -> bool {
    let found = find(Task::new(puzzle, Rules::default()), super::Board::Given, text.as_bytes(), None);
    matches!(found, Ok(Some(Finding { claim: Claim::Tour, .. })))
}

#[test]
fn every_layout_is_read_and_no_changed_dropped_or_repeated_step_is_accepted() {
    let mut random = Random::new(12);
    let log: String = (0..50)
        .map(|line| format!("#{line} 0.{line}s best:{} next:[{line},64] fixed\n", 100 - line))
        .collect();
    for round in 0..120 {
        let size = [(3, 4), (5, 5), (5, 6), (8, 8), (7, 3), (4, 9)]
            .map(|(rows, columns)| Size::new(rows, columns))[round % 6];
        let puzzle = Puzzle::tour(Board::full(size), size.corners()[random.below(4)]);
        let tour = Solver::new()
            .solve(
                Request::new(&puzzle, &Choices { seed: Some(random.bits()), ..Choices::default() }).unwrap(),
                &Deadline::new(None),
            )
            .unwrap();
        let (path, base): (Vec<Square>, usize) = (tour.squares().collect(), random.below(2));
        let number = |row, column| tour.step(Square::new(row, column)).unwrap() as usize + base;
        let numbers: Vec<Vec<usize>> =
            (0..size.rows).map(|row| (0..size.columns).map(|column| number(row, column)).collect()).collect();
        let log = &log[..log.len() * usize::from(round % 5 == 0)];
        let check = |right: String, wrong: String| {
            assert!(is_accepted(&puzzle, &format!("{log}{right}")), "{right}");
            assert_eq!(
                board(format!("{log}{right}").as_bytes()).unwrap().map(Size::area),
                Some(size.area()),
                "{right}"
            );
            assert!(!is_accepted(&puzzle, &wrong), "{wrong}");
            assert!(
                !is_accepted(&puzzle, &format!("{right}\nAnd again:\n{wrong}")) || size.area() < 30,
                "{right}\n{wrong}"
            );
        };
        for layout in MATRICES {
            let mut wrong = numbers.clone();
            let (row, column) = (random.below(wrong.len()), random.below(wrong[0].len()));
            let old = wrong[row][column];
            match random.below(3) {
                0 => drop(wrong[row].remove(column)),
                1 => wrong[row].insert(column, old),
                _ => wrong[row][column] = (old + 1 + random.below(path.len() - 1)) % (path.len() + base),
            }
            if wrong.concat().iter().collect::<HashSet<_>>().len() < path.len()
                || wrong.concat().len() > path.len()
            {
                assert!(
                    !is_accepted(&puzzle, &matrix(layout, size, &wrong)),
                    "{}",
                    matrix(layout, size, &wrong)
                );
            }
            wrong = numbers.clone();
            wrong[row][column] = numbers[(row + 1) % numbers.len()][column];
            check(matrix(layout, size, &numbers), matrix(layout, size, &wrong));
        }
        for layout in LISTS {
            let (mut wrong, step) = (path.clone(), random.below(path.len()));
            match random.below(3) {
                // A list may leave out its start.
                0 => drop(wrong.remove(step.max(1))),
                1 => wrong.insert(step, path[step]),
                _ => wrong[step] = path[(step + 1 + random.below(path.len() - 1)) % path.len()],
            }
            assert!(!naive::is_tour(&puzzle.board, puzzle.start, &wrong));
            check(list(layout, size, &path), list(layout, size, &wrong));
        }
    }
}
