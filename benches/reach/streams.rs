//! Files of many cases with mixed sizes, against Warnsdorff's rule on an array.
//!
//! The rival always prints a plain matrix of any tour, so the goals are lower where `knight` is asked for more.

use std::ops::RangeInclusive;

use crate::boards::{lines_of, mixed_cases, Case, Random};
use crate::measure::{milliseconds, race, report, Goal, Job};

const SQUARES_PER_FILE: usize = 8_000_000;

pub fn run() {
    let mixed = |sides: RangeInclusive<usize>| mixed_cases(sides, SQUARES_PER_FILE, Case::has_tour);
    for sides in [6..=11, 12..=20, 20..=50, 50..=200, 6..=100, 8..=8] {
        let name = format!("sides {} to {}", sides.start(), sides.end());
        against_rival(&name, &mixed(sides), "", Goal::AtLeast(3.0));
    }
    let odd = mixed_cases(7..=25, SQUARES_PER_FILE, |case| case.area() % 2 == 1 && case.has_tour());
    against_rival("odd sides 7 to 25", &odd, "", Goal::AtLeast(2.0));
    let even = mixed_cases(6..=20, SQUARES_PER_FILE, |case| case.area() % 2 == 0);
    against_rival("sides 6 to 20", &even, "--closed", Goal::AtLeast(3.0));
    for (flags, goal) in [
        ("--open", 2.0),
        ("--format json", 3.0),
        ("--format moves", 1.5),
        ("--format board", 1.0),
        ("--seed 3", 0.1),
    ] {
        against_rival("sides 6 to 20", &mixed(6..=20), flags, Goal::AtLeast(goal));
    }

    // Small boards have few starts, so the files above repeat cases. These do not, and the cache helps least.
    for (sides, flags) in
        [(6..=11, ""), (6..=11, "--open"), (6..=11, "--seed 3"), (6..=20, ""), (6..=20, "--seed 3")]
    {
        let name = format!("sides {} to {}, each case once", sides.start(), sides.end());
        against_rival(&name, &every_case(sides), flags, Goal::Unset);
    }

    let million: Vec<Case> = (0..1_000_000)
        .map(|index| (1 + index / 1000, 1 + index % 1000))
        .map(|(rows, columns)| Case { rows, columns, row: columns % rows, column: rows % columns })
        .collect();
    let megabytes = Job::knight("--format steps", "stream.in", &lines_of(&million)).megabytes();
    report("a million different sizes: peak MB", megabytes, Goal::AtMost(64.0), "");
}

/// Each start that has a tour, on each board with these sides, in random order.
fn every_case(sides: RangeInclusive<usize>) -> Vec<Case> {
    let mut cases: Vec<Case> = Vec::new();
    for rows in sides.clone() {
        for columns in sides.clone() {
            let starts =
                (0..rows * columns).map(|at| Case { rows, columns, row: at / columns, column: at % columns });
            cases.extend(starts.filter(Case::has_tour));
        }
    }
    Random::new(1).shuffle(&mut cases);
    cases
}

fn against_rival(name: &str, cases: &[Case], flags: &str, goal: Goal) {
    let text = lines_of(cases);
    let (own, rival) =
        (Job::knight(flags, "stream.in", &text), Job::baseline("tours").reading("stream.in", &text));
    match flags {
        "--format board" => {
            let matrices = Job::knight("", "stream.in", &text).validate("").output();
            assert!(numbers_on_boards(&own.output()).eq(matrices.split_whitespace()));
        }
        "--closed" | "--open" => _ = own.validate(flags),
        _ => _ = own.validate(""),
    }
    let [own, rival] = race([&own, rival.validate("")], 9);
    let detail = format!("{} against {}", milliseconds(own), milliseconds(rival));
    report(&format!("{}: rival = 1", format!("{name} {flags}").trim_end()), rival / own, goal, &detail);
}

/// `check` does not read drawn boards. Their rows are the lines that begin with a rank.
fn numbers_on_boards(text: &str) -> impl Iterator<Item = &str> {
    let rows =
        text.lines().filter(|line| line.trim_start().starts_with(|first: char| first.is_ascii_digit()));
    rows.flat_map(|row| row.split([' ', '[', ']', '(', ')']).filter(|word| !word.is_empty()).skip(1))
}
