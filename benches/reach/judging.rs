//! The checker against `seq`, and the bundles against their judges' limits.

use std::fs::{self, File};
use std::process::Command;

use crate::boards::Random;
use crate::measure::{milliseconds, race, report, scratch, Goal, Job, KNIGHT};

pub fn run() {
    let matrix = File::create(scratch("matrix.out")).expect("the scratch folder can be written");
    Job::knight("", "matrix.in", "5000 5000 17 4").command().stdout(matrix).status().expect("knight starts");
    let check = Job::new(KNIGHT, "check matrix.in matrix.out");
    assert_eq!(check.output(), "accepted\n");
    let [own, seq] = race([&check, &Job::seq(25_000_000)], 5);
    report("checking 5000x5000: speed, seq = 1", seq / own, Goal::AtLeast(0.7), &milliseconds(own));
    report("  and its peak MB", check.megabytes(), Goal::AtMost(8.0), "");
    fs::remove_file(scratch("matrix.out")).expect("the file is ours");

    let open_board = format!("100\n{}{}K\n", format!("{}\n", ".".repeat(100)).repeat(99), ".".repeat(99));
    let far = format!("100000\n{}", "1000000000 999999937\n".repeat(100_000));
    let seven = Job::knight("--format json", "bundle.in", "7 7 0 0").output();
    let method =
        |call: &str| format!("struct Solution; fn main() {{ println!(\"{{:?}}\", Solution::{call}); }}");
    // Where a judge states no limit, one second is assumed.
    for (problem, limit, input, host) in [
        ("cses-1689", 1.0, "5 4", String::new()),
        ("timus-1298", 2.0, "8", String::new()),
        ("sgu-468", 0.5, "250", String::new()),
        ("kattis-knightjump", 1.0, &open_board, String::new()),
        ("timus-1596", 5.0, "1000 1000", String::new()),
        ("cses-3217", 1.0, "1000", String::new()),
        ("cses-3218", 1.0, &far, String::new()),
        ("luogu-p1443", 1.0, "400 400 1 1", String::new()),
        ("leetcode-1197", 1.0, "150 150", method("min_knight_moves(150, 150)")),
        ("leetcode-2664", 1.0, "5 5 1 1", method("tour_of_knight(5, 5, 1, 1)")),
        ("leetcode-2596", 1.0, &seven, method(&format!("check_valid_grid({})", seven.replace('[', "vec![")))),
    ] {
        let bytes = compile(problem, &host);
        let job = Job::new(scratch("bundle"), "").reading("bundle.in", input);
        let [time] = race([job.validate(&format!("--judge {problem}"))], 9);
        let detail = format!("{}, {} bytes", milliseconds(time), bytes);
        report(
            &format!("{problem} bundle: percent of the time limit"),
            100.0 * time / limit,
            Goal::AtMost(5.0),
            &detail,
        );
    }
    many_routes();
}

/// Builds the problem's bundle as `bundle` in the scratch folder, and gives the size of its source.
pub fn compile(problem: &str, host: &str) -> usize {
    let source = Job::new(KNIGHT, &format!("bundle {problem}")).output();
    fs::write(scratch("bundle.rs"), source.clone() + host).expect("the scratch folder can be written");
    let built = Command::new("rustc")
        .args(["-O", "--edition", "2021", "bundle.rs"])
        .current_dir(scratch(""))
        .status();
    assert!(built.is_ok_and(|status| status.success()));
    source.len()
}

/// The largest input of UVa 11643.
fn many_routes() {
    let (mut random, mut input) = (Random::new(1), "270\n".to_owned());
    for _ in 0..270 {
        input += "1000 16\n";
        for _ in 0..16 {
            input += &format!("{} {}\n", 1 + random.below(1000), 1 + random.below(1000));
        }
    }
    let job = Job::knight("judge uva-11643", "bundle.in", &input);
    let [own, start_up] = race([job.validate("--judge uva-11643"), &Job::start_up()], 9);
    report(
        "uva-11643, 270 cases: time, start-up = 1",
        own / start_up,
        Goal::AtMost(500.0),
        &milliseconds(own),
    );
}
