//! Forecasting textbook searches, against `seq` printing 10^8 numbers.

use crate::measure::{milliseconds, race, report, Goal, Job, KNIGHT};

/// From g8, this order takes nearly the most nodes that are counted one by one.
const DEAREST: &str = "8 8 0 6 --order 2,1,-1,2,-2,1,1,2,1,-2,2,-1,-2,-1,-1,-2";

pub fn run() {
    let searched = Job::new(KNIGHT, &format!("{DEAREST} --strategy backtracking --stats")).output();
    let nodes = searched.lines().find_map(|line| line.strip_prefix("nodes: ")).expect("the search ends");
    for (what, arguments, row, goal) in [
        ("8x8 from a8", "8 8 0 0", "8,8,0,0,tour,8250733,0,34", 1.0),
        ("8x8 from b8, estimated", "8 8 0 1", "8,8,0,1,tour,1.5", 1.0),
        ("8x8, nearly 10^8 nodes", DEAREST, &format!("8,8,0,6,tour,{nodes},0,"), 1.0),
        ("8x8, every start", "8 8", "8,8,0,1,tour,1.5", 8.0),
        ("11x11, every start", "11 11", "11,11,0,1,none,", 16.0),
        ("100x100, every start, greedy", "100 100 --strategy greedy", "100,100,99,99,", 8.0),
    ] {
        let table = Job::new(KNIGHT, &format!("survey {arguments} --format csv")).output();
        assert!(table.lines().any(|line| line.starts_with(row)) && !table.contains("unknown"), "{table}");
        let [own, seq] = race([&Job::new(KNIGHT, &format!("survey {arguments}")), &Job::seq(100_000_000)], 3);
        report(&format!("survey {what}: time, seq = 1"), own / seq, Goal::AtMost(goal), &milliseconds(own));
    }
}
