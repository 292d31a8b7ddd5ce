//! Counting: the widest boards and an estimate, against `seq` printing 10^8 numbers.

use crate::measure::{race, report, Goal, Job, Weighed, KNIGHT};

fn count(arguments: &str) -> u64 {
    Job::new(KNIGHT, &format!("count {arguments}")).output().trim().parse().expect("it is counted")
}

/// These are too long to repeat, so each is checked, timed and weighed in one run.
fn time_each(counts: &[(&str, u64, f64)], seq: f64) {
    for &(arguments, wanted, goal) in counts {
        let Weighed { output, seconds, megabytes } = Job::new(KNIGHT, &format!("count {arguments}")).weigh();
        assert_eq!(output.trim().parse(), Ok(wanted));
        report(
            &format!("count {arguments}: time, seq = 1"),
            seconds / seq,
            Goal::AtMost(goal),
            &format!("{seconds:.1} s, {megabytes:.0} MB"),
        );
    }
}

/// The open tours of 8×8. The count from all starts is OEIS A165134.
pub fn chessboard() {
    let [seq] = race([&Job::seq(100_000_000)], 3);
    time_each(
        &[
            ("8 8 --memory 8", 19_591_828_170_979_904, 400.0),
            ("8 8 0 0 --memory 8", 1_222_177_251_161_336, 300.0),
        ],
        seq,
    );
}

pub fn run() {
    let [seq] = race([&Job::seq(100_000_000)], 3);
    time_each(
        &[
            ("6 12 --closed", 964_730_606_632_516, 4.0),
            ("6 8", 49_929_787_608, 2.0),
            ("7 8 --closed", 34_524_432_316, 1.2),
            ("7 7", 165_575_218_320, 25.0),
            ("8 8 --closed", 13_267_364_410_532, 30.0),
            ("8 7 0 0", 2_886_686_152_751, 50.0),
            ("7 8", 41_332_850_120_656, 50.0),
        ],
        seq,
    );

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
