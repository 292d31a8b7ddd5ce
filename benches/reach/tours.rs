//! Rectangles, against `seq` printing as many numbers.

use crate::boards::Random;
use crate::measure::{figure, milliseconds, race, report, Goal, Job};

pub fn run() {
    for (rows, columns, goal) in [
        (10_000, 10_000, 5.0),
        (9999, 9999, 5.0),
        (1000, 1000, 2.0),
        (3, 10_000_000, 3.0),
        (4, 10_000_000, 3.0),
        (10_000_000, 5, 2.0),
    ] {
        let case =
            format!("{rows} {columns} {} {}", if rows < 5 { 0 } else { rows / 4 * 2 }, columns / 4 * 2);
        against_seq(&format!("{rows}x{columns}"), &case, rows * columns, goal);
    }
    let mut random = Random::new(1);
    let batch: String =
        (0..100_000).map(|_| format!("8 8 {} {}\n", random.below(8), random.below(8))).collect();
    against_seq("100,000 of 8x8", &batch, 6_400_000, 0.25);

    for case in ["30000 30000 15000 15000", "3 1000000000 0 0"] {
        report(
            &format!("{case}: peak MB"),
            Job::knight("", "tour.in", case).megabytes(),
            Goal::AtMost(8.0),
            "",
        );
    }

    let starts = |(rows, columns): (usize, usize)| {
        (0..rows * columns).map(move |at| format!("{rows} {columns} {} {}\n", at / columns, at % columns))
    };
    let cases: String = (3..=7)
        .flat_map(|rows| (3..=30).map(move |columns| (rows, columns)))
        .chain([(11, 11), (29, 29)])
        .flat_map(starts)
        .collect();
    let most_nodes =
        ["", "--closed", "--open", "--seed 1", "--seed 2 --closed", "--seed 3 --open"].map(|flags| {
            let stats = Job::knight(&format!("--stats --window 0,0,1,1 {flags}"), "tour.in", &cases).output();
            stats.lines().filter_map(|line| figure(line, "nodes:")).fold(0.0, f64::max)
        });
    report(
        "most nodes from any start of 142 small and thin boards",
        most_nodes.into_iter().fold(0.0, f64::max),
        Goal::AtMost(50_000.0),
        "",
    );
}

fn against_seq(what: &str, cases: &str, numbers: u64, goal: f64) {
    let job = Job::knight("", "tour.in", cases);
    let [own, seq] = race([job.validate(""), &Job::seq(numbers)], if numbers > 10_000_000 { 3 } else { 15 });
    report(&format!("{what}: speed, seq = 1"), seq / own, Goal::AtLeast(goal), &milliseconds(own));
}
