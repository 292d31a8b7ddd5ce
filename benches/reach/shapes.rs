//! Boards with holes.

use crate::boards::{Grid, Random};
use crate::measure::{milliseconds, race, report, Goal, Job};
use crate::rivals;

pub fn run() {
    rivals::against_cp_sat("shapes", 10.0);
    random_shapes();

    let [small, large] = [316, 1000].map(|side| {
        let mut grid = Grid::new(side, side, &mut Random::new(1));
        assert!(grid.dig(0.01, 3));
        let job = Job::knight("", &format!("holes-{side}.in"), &grid.text(0));
        assert!(!job.validate("").output().starts_with("impossible"));
        job
    });
    let [small_time, large_time] = race([&small, &large], 5);
    report(
        "1000x1000 with 1% holes: time, 316x316 = 1",
        large_time / small_time,
        Goal::AtMost(20.0),
        &milliseconds(large_time),
    );
    report("  and its peak MB", large.megabytes(), Goal::AtMost(200.0), "");
}

/// The colours are level and every square has two moves, so no count settles any of them.
fn random_shapes() {
    let mut random = Random::new(1);
    let (mut times, mut impossible, mut unknown): (Vec<f64>, u32, u32) = (Vec::new(), 0, 0);
    while times.len() < 1000 {
        let mut grid = Grid::new(8 + random.below(23), 8 + random.below(23), &mut random);
        if grid.dig(random.below(36) as f64 / 100.0, 2) {
            let flags = ["", "--closed"][times.len() % 2];
            let job = Job::knight(flags, "shape.in", &grid.text(0));
            match job.output().lines().next() {
                Some("unknown") => unknown += 1,
                Some("impossible") => impossible += 1,
                _ => _ = job.validate(flags),
            }
            times.push(job.seconds());
        }
    }
    times.sort_by(f64::total_cmp);
    let detail = format!(
        "{impossible} impossible; median {}, worst {}",
        milliseconds(times[500]),
        milliseconds(times[999])
    );
    report(
        "1,000 random shapes: percent decided",
        100.0 - f64::from(unknown) / 10.0,
        Goal::AtLeast(99.0),
        &detail,
    );
}
