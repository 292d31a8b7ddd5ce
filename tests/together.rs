//! Seeded mixtures of options, and seeded damage to inputs and answers.

mod support;

use std::process::Output;

use support::{answer, check, knight, repository, scratch, text, Dice};

/// Works, or is refused in one line; `codes` are the exits that count as working.
fn assert_orderly(output: &Output, codes: &[i32], what: &str) {
    let (code, stderr) = (output.status.code().unwrap_or(-1), text(&output.stderr));
    let is_refusal = code == 2 && stderr.lines().last().is_some_and(|line| line.starts_with("knight: "));
    assert!(
        (is_refusal || codes.contains(&code)) && !stderr.contains("panicked"),
        "{what}: exit {code}, {stderr}"
    );
}

#[test]
fn every_mixture_works_or_is_refused_and_check_accepts_what_is_printed() {
    let (folder, mut dice) = (scratch("together"), Dice(1));
    let puzzles = [
        "3 4 0 0",
        "5 5 2 2\n4 4 0 0\n1 1 0 0",
        "3 10",
        "14 15 3 3",
        "N..\n.#.\n...",
        "N.x.\n....\n.#..\nx...",
        "a1 c2 h8\nb1 b1",
        "e4",
        "N..\n.x.\n...",
    ];
    let rules = [
        "--closed",
        "--open",
        "--end a1",
        "--end 0,0",
        "--end 1,2",
        "--no-revisit",
        "--any-start",
        "--board 9x9",
        "--symbols knight=N,empty=.x,hole=#",
    ];
    let others = [
        "--base 1",
        "--window 0,0,1,1",
        "--seed 3",
        "--stats",
        "--strategy warnsdorff",
        "--strategy backtracking",
        "--strategy auto",
        "--kattis",
    ];
    let (mut refused, mut checked) = (0, 0);
    for _ in 0..1500 {
        let puzzle = dice.pick(&puzzles);
        let mut some = |options: &[&'static str]| {
            options.iter().copied().filter(|_| dice.below(9) == 0).collect::<Vec<_>>().join(" ")
        };
        let (rules, others) = (some(&rules), some(&others));
        let mode = dice.pick(&[
            "",
            "count",
            "judge sgu-468",
            "--format matrix",
            "--format report",
            "--format json",
            "--format moves",
            "--format board",
            "--format svg",
            "--format html",
        ]);
        let limit = if mode == "count" || others.contains("--strategy") { "--time-limit 0.05" } else { "" };
        let arguments = format!("{mode} {rules} {others} {limit}");
        let output = knight(&arguments, puzzle).get_output().clone();
        assert_orderly(&output, &[0, 3], &format!("{arguments} on {puzzle}"));
        if output.status.code() == Some(2) && output.stdout.is_empty() {
            assert_eq!(text(&output.stderr).lines().count(), 1, "{arguments}");
            refused += 1;
        }

        let is_hunt = puzzle.contains("h8") || (puzzle.contains('x') && !rules.contains("--symbols"));
        let is_read = [
            "",
            "--format json",
            "--format moves",
            if is_hunt { "--format report" } else { "--format matrix" },
        ]
        .contains(&mode);
        if output.status.success() && is_read && !others.contains("--window") {
            check(&folder, &rules, puzzle, output.stdout).append_context("solved with", arguments).success();
            checked += 1;
        }
    }
    assert!(refused > 200 && checked > 200, "{refused} refused, {checked} checked");
}

fn damage(bytes: &[u8], dice: &mut Dice) -> Vec<u8> {
    let splinters: [&[u8]; 16] = [
        b"\n",
        b" ",
        b"#",
        b"0",
        b"1",
        b"-",
        b"N",
        b",",
        b"[",
        b"]",
        b":",
        b"=",
        b"\xff",
        b"\xc3\xa9",
        b"99999999999",
        b"//",
    ];
    let mut bytes = bytes.to_vec();
    for _ in 0..=dice.below(3) {
        let at = dice.below(bytes.len() + 1);
        let end = bytes.len().min(at + dice.pick(&[0, 0, 1, 1, 5, 1000]));
        bytes.splice(at..end, dice.pick(&splinters).iter().copied().take(dice.pick(&[0, 99, 99])));
    }
    bytes
}

#[test]
fn damaged_puzzles_never_bring_a_panic() {
    let mut files: Vec<_> = std::fs::read_dir(repository().join("cases/spellings"))
        .unwrap()
        .map(|entry| entry.unwrap().path())
        .collect();
    files.sort();
    let mut dice = Dice(2);
    for file in files.iter().cycle().take(1200) {
        let input = damage(&std::fs::read(file).unwrap(), &mut dice);
        assert_orderly(
            knight("--time-limit 0.05 --format svg", input.clone()).get_output(),
            &[0, 3],
            &text(&input),
        );
    }
}

#[test]
fn damaged_answers_always_get_a_verdict() {
    let (folder, mut dice) = (scratch("damage"), Dice(3));
    for (puzzle, format) in [
        ("5 5 0 0", "matrix"),
        ("5 5 0 0", "json"),
        ("5 5 0 0", "moves"),
        ("a1 h8 c2", "report"),
        ("a1 h8 c2", "json"),
    ] {
        let right = answer(&format!("--format {format}"), puzzle);
        for _ in 0..100 {
            let damaged = damage(right.as_bytes(), &mut dice);
            let flags = if puzzle.starts_with('5') { dice.pick(&["", "--lenient"]) } else { "" };
            let output = check(&folder, flags, puzzle, damaged.clone()).get_output().clone();
            assert!(
                matches!(output.status.code(), Some(0..=2)) && text(&output.stderr).lines().count() == 1,
                "{}",
                text(&damaged)
            );
        }
    }
}
