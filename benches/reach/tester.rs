//! `knight test`, against a loop that only runs the solver, and against `oj test`.

use std::fs;
use std::process::Command;

use crate::judging::compile;
use crate::measure::{milliseconds, race, report, scratch, Goal, Job, KNIGHT};

pub fn run() {
    compile("cses-1689");
    let own = Job::new(KNIGHT, "test --judge cses-1689 -- ./bundle");
    assert!(own.output().contains("64 accepted"));
    let shell = Job::new("sh", "").reading(
        "loop.sh",
        "for x in 1 2 3 4 5 6 7 8; do for y in 1 2 3 4 5 6 7 8; do echo $x $y | ./bundle; done; done",
    );
    let [own_time, shell_time] = race([&own, &shell], 9);
    let ratio = own_time / shell_time;
    report("64 cases: time, a shell loop = 1", ratio, Goal::AtMost(1.2), &milliseconds(own_time));

    let _ = fs::remove_dir_all(scratch("cses"));
    Job::new(KNIGHT, "cases --judge cses-1689 cses").output();
    let script = format!("oj test -c ./bundle -d cses --judge-command '{KNIGHT} check --judge cses-1689'");
    if Command::new("oj").arg("--help").output().is_ok() {
        let oj = Job::new("sh", "").reading("oj.sh", &script);
        assert!(oj.output().contains("test success"));
        println!("  oj test takes {:.0} times as long", oj.seconds() / own_time);
    }
}
