//! Counting, against Knuth's DYNAHAM and DYNAHAMP.

use crate::measure::{race, report, Goal, Job, KNIGHT};

/// The rivals' times are in units of `seq` printing 10^8 numbers, so they carry over between machines.
pub fn run() {
    let yardstick = Job::seq(100_000_000);
    for (arguments, count, rival, rival_time) in
        [("6 12 --closed", "964730606632516", "DYNAHAM", 17.0), ("6 6", "6637920", "DYNAHAMP", 18.0)]
    {
        let job = Job::new(KNIGHT, &format!("count {arguments}"));
        assert_eq!(job.output().trim(), count);
        let [own, seq] = race([&job, &yardstick], 4);
        report(
            &format!("count {arguments}: speed, {rival} = 1"),
            rival_time * seq / own,
            Goal::AtLeast(10.0),
            &format!("{own:.2} s"),
        );
        report("  and its peak MB", job.megabytes(), Goal::AtMost(89.7), "");
    }
}
