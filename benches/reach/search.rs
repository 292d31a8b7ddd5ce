//! The bitboard search listing tours, against `seq` and the plain `baseline`.

use std::collections::BTreeSet;
use std::time::Instant;

use crate::measure::{milliseconds, race, report, Goal, Job};

pub fn run() {
    let (own, plain) = (Job::knight("--all", "tour.in", "6 6 0 0"), Job::baseline("all 6"));
    let tours = |output: &str| output.trim().split("\n\n").map(str::to_owned).collect::<BTreeSet<String>>();
    // The baseline is too slow to be run twice, so it is timed as it is checked.
    let (listed, began) = (tours(&own.output()), Instant::now());
    let (output, plain) = (plain.output(), began.elapsed().as_secs_f64());
    assert!(listed.len() == 524_486 && listed == tours(&output));
    let [own, seq] = race([&own, &Job::seq(524_486 * 36)], 7);
    report(
        "all tours of 6x6 from a corner: speed, seq = 1",
        seq / own,
        Goal::AtLeast(0.6),
        &milliseconds(own),
    );
    report("  and baseline = 1", plain / own, Goal::AtLeast(30.0), &milliseconds(plain));
}
