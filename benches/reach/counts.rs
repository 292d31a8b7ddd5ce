//! Counting: the time and memory of the widest boards.

use crate::measure::{race, report, Goal, Job, KNIGHT};

pub fn run() {
    for (arguments, count) in [("6 12 --closed", "964730606632516"), ("6 6", "6637920")] {
        let job = Job::new(KNIGHT, &format!("count {arguments}"));
        assert_eq!(job.output().trim(), count);
        let [time] = race([&job], 2);
        report(
            &format!("count {arguments}: peak MB"),
            job.megabytes(),
            Goal::AtMost(89.7),
            &format!("{time:.2} s"),
        );
    }
}
