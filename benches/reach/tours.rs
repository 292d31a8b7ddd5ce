//! Rectangles, against `seq` printing as many numbers.

use crate::measure::{figure, milliseconds, race, report, scratch, Goal, Job, KNIGHT};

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
        against_seq(&format!("{rows}x{columns}"), "", &case, rows * columns, goal);
    }
    against_seq("3000x3000 as moves", "--format moves", "3000 3000", 9_000_000, 1.5);

    into_pipe_and_file();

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

/// Here the kernel's copying counts, so the limit is a plain copy of as many bytes.
fn into_pipe_and_file() {
    let copy = "dd if=/dev/zero bs=32k count=213888890 iflag=count_bytes status=none";
    for (place, tail) in [("a pipe", "| cat"), ("a file", "> sink.out")] {
        let jobs =
            [("own.sh", &*format!("{KNIGHT} 5000 5000")), ("seq.sh", "seq 0 24999999"), ("copy.sh", copy)]
                .map(|(name, command)| {
                    Job::new("sh", "").reading(name, &format!("rm -f sink.out; {command} {tail}"))
                });
        let [own, seq, copy] = race([&jobs[0], &jobs[1], &jobs[2]], 5);
        let detail = format!("{}; a plain copy reaches {:.2}", milliseconds(own), seq / copy);
        report(&format!("5000x5000 into {place}: speed, seq = 1"), seq / own, Goal::AtLeast(1.0), &detail);
    }
    std::fs::remove_file(scratch("sink.out")).expect("the file is ours");
}

fn against_seq(what: &str, flags: &str, cases: &str, numbers: u64, goal: f64) {
    let job = Job::knight(flags, "tour.in", cases);
    let [own, seq] = race([job.validate(""), &Job::seq(numbers)], if numbers > 10_000_000 { 3 } else { 15 });
    report(&format!("{what}: speed, seq = 1"), seq / own, Goal::AtLeast(goal), &milliseconds(own));
}
