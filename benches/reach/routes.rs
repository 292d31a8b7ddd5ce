//! Treasure routes, against start-up, and against the lengths that CP-SAT and LKH have found.

use crate::boards::{Grid, Random};
use crate::measure::{figure, milliseconds, race, report, Goal, Job};
use crate::rivals;

pub fn run() {
    chessboards();
    rivals::solve("routes");
    rivals::solve("routes-100");
    for row in rivals::rows("lkh") {
        let (job, best) =
            (row.job("--format json --time-limit 3"), row.answer.parse::<f64>().expect("LKH found a route"));
        let output = job.validate(&format!("--time-limit 0.001 {}", row.flags)).output();
        let detail = format!("{:.1} s", job.seconds());
        let percent_of_best = |label: &str| 100.0 * figure(&output, label).expect("there is a route") / best;
        report(
            &format!("{}: steps, LKH = 100", row.file),
            percent_of_best("\"steps\":"),
            Goal::AtMost(101.0),
            &detail,
        );
        report("  and its lower bound", percent_of_best("\"lower_bound\":"), Goal::AtLeast(98.0), "");
    }
    for (rows, columns, holes, treasures) in
        [(4096, 4096, 0.0, 5000), (4096, 4096, 0.01, 11), (200, 200, 0.1, 5000), (9, 4096, 0.02, 5000)]
    {
        let mut grid = Grid::new(rows, columns, &mut Random::new(1));
        grid.dig(holes, 2);
        let job = Job::knight("--format json --time-limit 3 --stats", "route.in", &grid.text(treasures));
        let what = format!("{rows}x{columns}, {}% holes, {treasures} treasures", 100.0 * holes);
        let output = job.validate("--time-limit 0.001").output();
        let [steps, bound, time] = ["\"steps\":", "\"lower_bound\":", "time:"]
            .map(|label| figure(&output, label).expect("there is a route"));
        report(
            &format!("{what}: s, limit 3"),
            time / 1000.0,
            Goal::AtMost(3.3),
            &format!("{steps} steps, at least {bound}"),
        );
        report("  and its peak MB", job.megabytes(), Goal::AtMost(1000.0), "");
    }
}

fn chessboards() {
    let mut random = Random::new(1);
    let mut times: Vec<f64> = Vec::new();
    for _ in 0..2000 {
        let finish =
            [String::new(), "--closed".to_owned(), format!("--end {},{}", random.below(8), random.below(8))];
        let flags = format!("{} {}", finish[random.below(3)], ["", "--no-revisit"][random.below(2)]);
        let job = Job::knight(&flags, "route.in", &Grid::new(8, 8, &mut random).text(1 + random.below(63)));
        let output = job.validate(&flags).output();
        assert!(output.contains("shortest: yes") || output.starts_with("impossible"), "{output}");
        times.extend(race([&job], 2));
    }
    times.sort_by(f64::total_cmp);
    let [start_up] = race([&Job::start_up()], 200);
    let detail = format!(
        "median {}, worst {}, start-up {}",
        milliseconds(times[1000]),
        milliseconds(times[1999]),
        milliseconds(start_up)
    );
    report(
        "2,000 random 8x8, all proven: worst time, start-up = 1",
        times[1999] / start_up,
        Goal::AtMost(100.0),
        &detail,
    );
}
