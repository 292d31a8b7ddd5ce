//! The table of distances, against `seq` and a breadth-first search.

use crate::measure::{milliseconds, race, report, Goal, Job, KNIGHT};

pub fn run() {
    let (own, plain) = (Job::new(KNIGHT, "distance 5000 5000 0 0"), Job::baseline("distances 5000"));
    assert!(own.output() == plain.output());
    let [own, plain, seq] = race([&own, &plain, &Job::seq(25_000_000)], 3);
    report("5000x5000: speed, seq = 1", seq / own, Goal::AtLeast(2.0), &milliseconds(own));
    report("  and baseline = 1", plain / own, Goal::AtLeast(5.0), &milliseconds(plain));
}
