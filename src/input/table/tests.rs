//! One seeded table is written in every spelling, and all three uses must read it as the plain one.

use crate::cli::tests::{check, damage, knight, pick};
use crate::engine::random::Random;

/// What stands before the table, before each row, between cells, after each row and after the table;
/// then how a cell is written, and how an empty one is if the spelling has a way. `R` is a ruled line.
const SPELLINGS: [([&str; 5], &str, Option<&str>); 19] = [
    (["", "", " ", "\n", ""], "@", None),
    (["", "  ", "\t\t", "\r\n\r\n", ""], "@", None),
    (["", "", " ", "\n", ""], "\x1b[1;32m@\x1b[0m", None),
    (["", "", ",", "\n", ""], "@", Some("")),
    (["", "", ";", "\r\n", ""], "@", Some("")),
    (["", "", ",", "\n", ""], "\"@\"", Some("\"\"")),
    (["", "", "\t", "\n", ""], "@", Some("")),
    (["", "| ", " | ", " |\n", ""], "@", Some(" ")),
    (["", "|| ", " || ", " ||\n", ""], "@", Some(" ")),
    (["R\n", "| ", " | ", " |\nR\n", ""], "@", Some(" ")),
    (["┌─┬─┐\n", "│", "│", "│\n", "└─┴─┘\n"], "@", Some(" ")),
    (["", "", "", "\n", ""], "[@]", Some("[ ]")),
    (["[", "[", ", ", "], ", "]"], "@", Some("null")),
    (["{\n  \"board\": [\n", "    [\n      ", ",\n      ", "\n    ],\n", "  ]\n}\n"], "@", Some("null")),
    (["board = [\n", "    [", ", ", "],\n", "]\n"], "'@'", Some("None")),
    (["int board[9][9] = {\n", "    {", ", ", "},\n", "};\n"], "@", None),
    (["int[][] board = new int[][] {", "{", ", ", "}, ", "};\n"], "@", None),
    (["array([", "[", ", ", "],\n       ", "], dtype=object)\n"], "@", Some("None")),
    (["let board = vec![\n", "    vec![", ", ", "],\n", "];\n"], "@", None),
];
/// Those from this one on are arrays, which have no labels and no padding.
const FIRST_ARRAY: usize = 11;

const TITLES: [&str; 6] = ["", "", "Puzzle 7", "2024-05-06", "My board, version 2", "Knight's tour (6/5/24)"];

fn spelt(cells: &[Vec<String>], index: usize, random: &mut Random) -> String {
    let ([before, opening, gap, closing, after], cell, empty) = SPELLINGS[index];
    let has_blanks = cells.iter().flatten().any(|cell| cell == ".");
    let empty = empty.filter(|_| has_blanks && random.below(2) == 0);
    let is_sheet = (3..7).contains(&index);
    let line = |row: &[String]| {
        let written = |text: &String| match empty {
            _ if text.is_empty() => SPELLINGS[index].2.unwrap_or(" ").to_owned(),
            Some(empty) if text == "." => empty.to_owned(),
            _ => cell.replace('@', text),
        };
        format!("{opening}{}{closing}", Vec::from_iter(row.iter().map(written)).join(gap))
    };
    let mut rows: Vec<Vec<String>> = cells.to_vec();
    if index < FIRST_ARRAY && random.below(3) == 0 {
        let (height, base) = (rows.len(), random.below(2));
        let is_chess = random.below(2) == 0;
        for (index, row) in rows.iter_mut().enumerate() {
            row.insert(0, if is_chess { height - index } else { index + base }.to_string());
        }
        let label = |column: usize| {
            if is_chess {
                char::from(b'a' + column as u8).to_string()
            } else {
                (column + base).to_string()
            }
        };
        rows.insert(
            0,
            [pick(&["", "row"], random).to_owned()]
                .into_iter()
                .chain((0..cells[0].len()).map(label))
                .collect(),
        );
    }
    let blank_row = vec![String::new(); rows[0].len()];
    if is_sheet && empty.is_none() && has_blanks && random.below(3) == 0 {
        rows.insert(random.below(rows.len() + 1), blank_row.clone());
    }
    let title = match pick(&TITLES, random) {
        "" => String::new(),
        title if is_sheet && !title.contains(',') => line(&[&[title.to_owned()], &blank_row[1..]].concat()),
        title => format!("{title}\n"),
    };
    let footer = pick(&["", "", "\nMade in 3 ms\n"], random);
    let body: String = rows.iter().map(|row| line(row)).collect();
    format!("{title}{before}{body}{after}{footer}").replace("R\n", "+---+---+\n")
}

/// A tour, the same with most numbers left out, and a grid with treasure, each with its command.
fn tables(random: &mut Random) -> [(&'static str, Vec<Vec<String>>); 3] {
    let (rows, columns) = pick(&[(3, 4), (4, 5), (5, 5), (6, 5), (7, 3)], random);
    let printed = knight(&format!("{rows} {columns} --base 1 --seed {}", random.below(99)), "").stdout;
    let tour: Vec<Vec<String>> =
        printed.lines().map(|line| line.split(' ').map(str::to_owned).collect()).collect();
    let mut changed = |change: &dyn Fn(&str, &mut Random) -> String| -> Vec<Vec<String>> {
        tour.iter().map(|row| row.iter().map(|cell| change(cell, random)).collect()).collect()
    };
    let clues = changed(&|cell, random| {
        if cell == "1" || (cell != "2" && random.below(3) == 0) { cell } else { "." }.to_owned()
    });
    let grid = changed(&|cell, random| match cell {
        "3" => "N".to_owned(),
        "1" => "x".to_owned(),
        "2" => ".".to_owned(),
        _ => pick(&[".", ".", ".", ".", "x"], random).to_owned(),
    });
    [("check -", tour), ("complete", clues), ("--format matrix", grid)]
}

#[test]
fn every_spelling_gives_all_three_uses_the_same_table() {
    let random = &mut Random::new(22);
    let mut faults = Vec::new();
    for _ in 0..60 {
        for (command, cells) in tables(random) {
            let plain = knight(command, Vec::from_iter(cells.iter().map(|row| row.join(" "))).join("\n"));
            assert_eq!(plain.code, 0, "{plain:?}");
            for index in 0..SPELLINGS.len() {
                let text = spelt(&cells, index, random);
                let run = knight(command, text.clone());
                if (run.code, &run.stdout) != (0, &plain.stdout)
                    || (command == "check -" && run.stderr != plain.stderr)
                {
                    faults.push(format!("knight {command}\n{text}\n{run:?}"));
                }
            }
        }
    }
    faults.sort_by_key(String::len);
    assert!(
        faults.is_empty(),
        "{} faults:\n{}",
        faults.len(),
        Vec::from_iter(faults.iter().step_by(1 + faults.len() / 8).cloned()).join("\n\n")
    );
}

#[test]
fn a_damaged_table_gets_an_answer_or_one_line() {
    let random = &mut Random::new(23);
    let mut refused = 0;
    for _ in 0..60 {
        for (command, cells) in tables(random) {
            for index in 0..SPELLINGS.len() {
                let text = damage(spelt(&cells, index, random).as_bytes(), random);
                let run = knight(&format!("{command} --time-limit 0.1"), text.clone());
                let context = format!("{command} {:?} {run:?}", String::from_utf8_lossy(&text));
                let is_refusal = run.code > 0 && run.stdout.is_empty();
                assert!(
                    if is_refusal {
                        run.stderr.lines().count() == 1
                    } else {
                        !run.stdout.is_empty() || command == "check -"
                    },
                    "{context}"
                );
                refused += usize::from(is_refusal);
            }
        }
    }
    assert!(refused > 1000, "{refused}");
}

#[test]
fn empty_cells_are_squares_only_where_blanks_are_not_written() {
    for (text, size, has_note) in [
        ("N,,\n,,x\n", "2x3", false),
        (",,,\n,,,\n,,,\n", "3x4", false),
        ("N,,\n,,\n,,\n", "3x3", false),
        (",,,\n,N,x,\n,x,#,\n,,,\n", "2x2", false),
        ("N,*,,\n*,*,,\n,,,\n", "2x2", false),
        ("N|||\n|||x\n", "2x4", false),
        ("Title,,\n,,\nN,,\n,,x\n", "3x3", true),
        ("| | | |\n|-|-|-|\n|N| | |\n| | |x|\n", "2x3", true),
        ("...\n...\n...\n\n...\n...\n...\n", "6x3", true),
        ("1,0,0\n,,\n0,,0\n", "3x3", false),
        ("[[1. 0. 0.]\n [0. 0. 0.]]\n", "2x3", false),
        ("+-+-+\n| | |\n|N| |\n+-+-+\n| | |\n| | |\n+-+-+\n| | |\n| |x|\n+-+-+\n", "3x2", true),
    ] {
        let run = knight("distance", text);
        let read = format!(
            "{}x{}",
            run.stdout.lines().count(),
            run.stdout.lines().next().unwrap_or("").split(' ').count()
        );
        assert_eq!(
            (read.as_str(), run.stderr.contains(size), run.stderr.is_empty()),
            (size, has_note, !has_note),
            "{text}{run:?}"
        );
    }
}

#[test]
fn a_row_with_a_remark_or_a_typo_is_never_dropped() {
    for (command, text) in [
        ("complete", "1 . . . # start\n. . . .\n. . . 8\n"),
        ("complete", "1 . . .\n. . . .\n. . . 8 <- the end is in this row, you see\n"),
        ("complete", "1 . .\n. . .\n. . .\n. . l2\n"),
        ("complete", "1,,,,start here\n,,,\n,,,8\n"),
        ("complete", "1,,,\n,,,\nl2,,,\n"),
        ("complete", "1,,,\n,,,\n,,,,a remark\n"),
        ("", "N,,, # start\n,,,x\n,,,\n"),
        ("", "N,,,\n,,,x\n,x,oops,\n"),
        ("", "N .\n. .\n. x  is the treasure\n"),
    ] {
        let run = knight(command, text);
        assert!(run.code == 2 && run.stderr.contains("is not a cell"), "{text}{run:?}");
    }
    let run = knight("complete", "1 . . .\n. . . .\n. . . 99999999999999999999999\n");
    assert!(run.stderr.contains("`99999999999999999999999` on d1 (2,3) is too large"), "{run:?}");
    assert_eq!(
        knight("complete", "[[ 1.  0.  0.  0.]\n [12.  0.  0.  0.]\n [ 0.  0.  0.  8.]]").stdout,
        "1 4 7 10\n12 9 2 5\n3 6 11 8\n"
    );
}

/// The picture's marks are the squares that the message names, and it draws no jump that was not made.
#[test]
fn for_every_kind_of_fault_the_marks_are_the_squares_of_the_message() {
    let (small, hunt) = ("3 4 0 0", "N . x .\n. . . .\n. . . #\n. . . .");
    for (flags, input, output, jumps) in [
        ("", small, "1 4 7 10\n12 9 2 0\n3 6 11 8", 0),
        ("", small, "0 3 7 10\n12 9 1 4\n2 6 11 8", 0),
        ("", small, "0 3 6 9\n12 8 1 4\n2 5 10 7", 0),
        ("", small, "0 3 6 9\n11 8 1 4\n2 5 10 3", 0),
        ("", small, "0 3 6 9\n11 8 1 4\n2 5 7 10", 4),
        ("", small, "0 3 6 9\n13 8 1 4\n2 5 10 7", 0),
        ("", small, "1 4 7 10\n0 9 2 5\n3 6 11 8", 0),
        ("", small, "1 4 0 0\n0 0 2 5\n3 6 0 0", 0),
        ("", "3 4 1 0", "0 3 6 9\n11 8 1 4\n2 5 10 7", 0),
        ("--closed", small, "0 3 6 9\n11 8 1 4\n2 5 10 7", 0),
        ("--end d1", small, "0 3 6 9\n11 8 1 4\n2 5 10 7", 0),
        ("--open", "N..\n.#.\n...", "0 3 6\n5 -1 1\n2 7 4", 0),
        ("", "N..\n.#.\n...", "0 3 6\n5 9 1\n2 7 4", 0),
        ("--clues", "1 . . .\n. . . .\n. . . 12", "1 4 7 10\n12 9 2 5\n3 6 11 8", 0),
        ("", small, "a3 c2 a3", 0),
        ("", small, "a3 c2 c1", 1),
        ("", small, "a3 b5", 0),
        ("", hunt, "a4 b2", 0),
        ("", hunt, "a4 b2 c4 d2", 0),
        ("--closed", hunt, "a4 b2 c4", 0),
    ] {
        let plain = check(flags, input, output);
        let drawn = check(&format!("{flags} --format svg"), input, output);
        assert_eq!((plain.code, &plain.stderr), (1, &drawn.stderr), "{output}");
        let pairs = plain
            .stderr
            .split('(')
            .skip(1)
            .map(|rest| rest.split(')').next().unwrap().split_once(',').unwrap());
        let mut named: Vec<String> = pairs.map(|(row, column)| format!("{column} {row}")).collect();
        let marks = drawn.stdout.lines().filter(|line| line.contains("landmark") && line.contains("#f0289c"));
        let mut marked: Vec<String> =
            marks.map(|line| line.split(['(', ')']).nth(1).unwrap().to_owned()).collect();
        for squares in [&mut named, &mut marked] {
            squares.sort();
            squares.dedup();
        }
        assert!(!named.is_empty() && named == marked, "{output}: {named:?} {marked:?}");
        assert_eq!(drawn.stdout.matches("class=\"jump\"").count(), jumps, "{output}");
    }
}
