//! Counting: the widest boards and an estimate, against `seq` printing 10^8 numbers.

use std::time::Instant;

use crate::measure::{race, report, Goal, Job, KNIGHT};

fn count(arguments: &str) -> u64 {
    Job::new(KNIGHT, &format!("count {arguments}")).output().trim().parse().expect("it is counted")
}

pub fn run() {
    let [seq] = race([&Job::seq(100_000_000)], 3);
    for (arguments, wanted, goal) in [
        ("6 12 --closed", 964_730_606_632_516, 4.0),
        ("6 8", 49_929_787_608, 2.0),
        ("7 8 --closed", 34_524_432_316, 1.2),
        ("7 7", 165_575_218_320, 25.0),
        ("8 8 --closed", 13_267_364_410_532, 30.0),
        ("8 7 0 0", 2_886_686_152_751, 50.0),
        ("7 8", 41_332_850_120_656, 50.0),
    ] {
        // These are too long to repeat often, so each is timed as it is checked.
        let began = Instant::now();
        assert_eq!(count(arguments), wanted);
        let time = began.elapsed().as_secs_f64();
        let megabytes = Job::new(KNIGHT, &format!("count {arguments}")).megabytes();
        report(
            &format!("count {arguments}: time, seq = 1"),
            time / seq,
            Goal::AtMost(goal),
            &format!("{time:.1} s, {megabytes:.0} MB"),
        );
    }

    // Each start of the corners' colour, up to symmetry, with the number of its images.
    let starts = [("0 0", 4), ("0 2", 8), ("1 1", 4), ("1 3", 4), ("2 2", 4), ("3 3", 1)];
    let from_all: u64 = starts.iter().map(|(start, images)| images * count(&format!("7 7 {start}"))).sum();
    assert_eq!(from_all, 165_575_218_320);

    let estimate = Job::new(KNIGHT, "count 8 8 0 0 --estimate");
    let [time] = race([&estimate], 2);
    report(
        "estimate of 8x8 from a corner: time, seq = 1",
        time / seq,
        Goal::AtMost(4.0),
        estimate.output().trim(),
    );
}
