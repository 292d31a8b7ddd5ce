//! The harness on programs other than `knight`: the bundles, which pass, and first tries, which fail.
//!
//! `KNIGHT_RUSTC` names the compiler for the bundles, to try a judge's older one.

#![cfg(unix)]

mod harness;
mod support;

use std::fs;
use std::path::Path;
use std::process::Command;
use std::time::Duration;

use harness::{cases_folder, Report, Solver};
use support::{answer, repository, scratch, text};

fn rustc() -> Command {
    Command::new(std::env::var("KNIGHT_RUSTC").unwrap_or("rustc".to_owned()))
}

fn compile(source: &Path, edition: &str, program: &Path) {
    let output = rustc().args(["--edition", edition, "-o"]).arg(program).arg(source).output().unwrap();
    assert!(
        output.status.success() && output.stderr.is_empty(),
        "{source:?}, {edition}: {}",
        text(&output.stderr)
    );
}

fn judge(command: String, seconds: f64, names: &[&str]) -> Report {
    let names: Vec<String> = names.iter().map(|&name| name.to_owned()).collect();
    harness::run(
        &cases_folder(),
        &Solver { command: Some(command), time_limit: Duration::from_secs_f64(seconds) },
        &names,
    )
}

/// What LeetCode puts round a submission.
fn host(problem: &str, bundle: &str) -> String {
    let call = match problem {
        "leetcode-2664" => "Solution::tour_of_knight(n[0], n[1], n[2], n[3])",
        "leetcode-2596" => {
            "Solution::check_valid_grid(n.chunks((n.len() as f64).sqrt() as usize)\
                            .map(|row| row.to_vec()).collect())"
        }
        _ => return bundle.to_owned(),
    };
    let read = "let n: Vec<i32> = std::io::read_to_string(std::io::stdin()).unwrap()\
                .split(|c: char| !c.is_numeric()).flat_map(str::parse).collect();";
    let print = format!(r#"println!("{{}}", format!("{{:?}}", {call}).replace(' ', ""));"#);
    format!("struct Solution;\n{bundle}\nfn main() {{ {read} {print} }}\n")
}

fn bundles_pass_their_cases(edition: &str) {
    let folder = scratch(&format!("bundles-{edition}"));
    let (source, program) = (folder.join("main.rs"), folder.join("main"));
    for line in answer("bundle", "").lines() {
        let problem = line.split(' ').next().unwrap();
        let bundle = answer(&format!("bundle {problem}"), "");
        let is_short = bundle.lines().count() <= 300 || ["sgu-468", "timus-1596"].contains(&problem);
        assert!(
            is_short && bundle.len() < 50_000,
            "{problem}: {} lines, {} bytes",
            bundle.lines().count(),
            bundle.len()
        );
        fs::write(&source, host(problem, &bundle)).unwrap();
        compile(&source, edition, &program);
        let report = judge(format!("{program:?}"), 30.0, &[&format!("{problem}/")]);
        assert!(report.failures == 0 && report.text.contains("accepted"), "{}", report.text);
    }
}

#[test]
fn bundles_work_in_edition_2018() {
    bundles_pass_their_cases("2018");
}

#[test]
fn bundles_work_in_the_later_editions() {
    bundles_pass_their_cases("2021");
    let version = text(&rustc().arg("-V").output().unwrap().stdout);
    if version.split('.').nth(1).unwrap().parse::<u32>().unwrap() >= 85 {
        bundles_pass_their_cases("2024");
    }
}

#[test]
fn a_backtracker_fails_on_time_and_a_greedy_solver_on_correctness() {
    let program = scratch("first-try").join("solver");
    compile(&repository().join("tests/solvers/first_try.rs"), "2021", &program);
    let verdict =
        |mode: &str, seconds: f64, case: &str| judge(format!("{program:?} {mode}"), seconds, &[case]).text;
    assert!(verdict("backtrack", 30.0, "tours/3x4").ends_with("2 passed, 0 failed\n"));
    assert!(verdict("backtrack", 0.5, "tours/7x18").contains("time limit"));
    assert!(verdict("greedy", 30.0, "tours/5x5-from-0-0").contains("accepted"));
    assert!(verdict("greedy", 30.0, "tours/3x21").contains("wrong answer: case 1: it says impossible"));
    assert!(verdict("", 30.0, "tours/1x1").contains("runtime error"));
}

#[test]
fn files_that_no_test_picks_up_fail_the_run_and_every_failure_is_listed() {
    let root = scratch("strays");
    fs::create_dir(root.join("group")).unwrap();
    fs::create_dir(root.join("unjudged")).unwrap();
    let settings = "validator: tour\n[gone]\n[quiet]\nstderr: something\n";
    for (name, content) in [
        ("group.txt", settings),
        ("group/a.in", "4 4 0 0"),
        ("group/quiet.in", "1 1 0 0"),
        ("group/b.ans", ""),
        ("group/c.out", ""),
        ("notes", ""),
    ] {
        fs::write(root.join(name), content).unwrap();
    }
    let report = harness::run(&root, &Solver { command: None, time_limit: Duration::from_secs(30) }, &[]);
    for named in ["group/a.in", "group/quiet.in", "b.ans", "c.out", "notes", "unjudged", "gone.in"] {
        assert!(report.text.contains(named), "{named}: {}", report.text);
    }
    assert_eq!(report.failures, 7);
}
