//! The checker against `seq`, and the bundles against their judges' limits.

use std::fs::{self, File};
use std::process::Command;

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
    let seven = Job::knight("--format json", "bundle.in", "7 7 0 0").output();
    let method =
        |call: &str| format!("struct Solution; fn main() {{ println!(\"{{:?}}\", Solution::{call}); }}");
    // Where a judge states no limit, one second is assumed.
    for (problem, limit, input, host) in [
        ("cses-1689", 1.0, "5 4", String::new()),
        ("timus-1298", 2.0, "8", String::new()),
        ("sgu-468", 0.5, "250", String::new()),
        ("kattis-knightjump", 1.0, &open_board, String::new()),
        ("leetcode-2664", 1.0, "5 5 1 1", method("tour_of_knight(5, 5, 1, 1)")),
        ("leetcode-2596", 1.0, &seven, method(&format!("check_valid_grid({})", seven.replace('[', "vec![")))),
    ] {
        let source = Job::new(KNIGHT, &format!("bundle {problem}")).output();
        fs::write(scratch("bundle.rs"), source.clone() + &host).expect("the scratch folder can be written");
        let built = Command::new("rustc")
            .args(["-O", "--edition", "2021", "bundle.rs"])
            .current_dir(scratch(""))
            .status();
        assert!(built.is_ok_and(|status| status.success()));
        let job = Job::new(scratch("bundle"), "").reading("bundle.in", input);
        let [time] = race([job.validate(&format!("--judge {problem}"))], 9);
        let detail = format!("{}, {} bytes", milliseconds(time), source.len());
        report(
            &format!("{problem} bundle: percent of the time limit"),
            100.0 * time / limit,
            Goal::AtMost(5.0),
            &detail,
        );
    }
}
