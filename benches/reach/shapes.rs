//! Boards with holes.

use std::fs;

use crate::boards::{Grid, Random};
use crate::measure::{milliseconds, race, report, scratch, Goal, Job};
use crate::rivals;

pub fn run() {
    rivals::solve("shapes");
    rivals::solve("slots");
    decide("random shapes", 1000, random_shape);
    decide("slots, mazes, rings and rooms", 200, drawn_shape);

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

/// The colours are level and every square has two moves, so no count settles it.
fn random_shape(_: usize, random: &mut Random) -> Option<Grid> {
    let mut grid = Grid::new(8 + random.below(23), 8 + random.below(23), random);
    grid.dig(random.below(36) as f64 / 100.0, 2).then_some(grid)
}

/// Regular walls, as people draw them.
fn drawn_shape(number: usize, random: &mut Random) -> Option<Grid> {
    let (rows, columns) = (8 + random.below(17), 8 + random.below(9));
    let (period, gap) = (3 + random.below(4), 2 + random.below(3));
    let doors: Vec<bool> = (0..rows * columns).map(|_| random.below(2) == 0).collect();
    let is_line = |place: usize| place % period == period - 1;
    let grid = Grid::drawn(rows, columns, random, |row, column| {
        let depth = row.min(column).min(rows - 1 - row).min(columns - 1 - column);
        let door = doors[row / period * columns + column / period];
        match number / 2 % 4 {
            0 => {
                row % period >= period - 2
                    && if row / period % 2 == 0 { column >= gap } else { column + gap < columns }
            }
            1 => {
                if door {
                    is_line(row)
                } else {
                    is_line(column)
                }
            }
            2 => is_line(depth) || depth > period + gap,
            _ => (is_line(row) && column % period != 1) || (is_line(column) && row % period != 1),
        }
    });
    grid.has_level_colours().then_some(grid)
}

/// An `impossible` counts as decided only where CP-SAT is on record as agreeing.
fn decide(what: &str, count: usize, shape: fn(usize, &mut Random) -> Option<Grid>) {
    let mut random = Random::new(1);
    let (mut times, mut impossible, mut unconfirmed, mut unknown): (Vec<f64>, u32, u32, u32) =
        (Vec::new(), 0, 0, 0);
    while times.len() < count {
        let Some(grid) = shape(times.len(), &mut random) else { continue };
        let (text, flags) = (grid.text(0), ["", "--closed"][times.len() % 2]);
        let name = format!("{:016x}{flags}", fnv_1a(&text));
        let job = Job::knight(flags, "shape.in", &text);
        match job.output().lines().next() {
            Some("unknown") => unknown += 1,
            Some("impossible") if include_str!("../impossible.txt").lines().any(|line| line == name) => {
                impossible += 1
            }
            Some("impossible") => {
                fs::write(scratch(&format!("unconfirmed-{name}.in")), text)
                    .expect("the scratch folder can be written");
                unconfirmed += 1;
            }
            _ => _ = job.validate(flags),
        }
        times.push(job.seconds());
    }
    times.sort_by(f64::total_cmp);
    let detail = format!(
        "{impossible} impossible, {unconfirmed} unconfirmed; median {}, worst {}",
        milliseconds(times[count / 2]),
        milliseconds(times[count - 1])
    );
    let decided = 100.0 - 100.0 * f64::from(unknown + unconfirmed) / count as f64;
    report(&format!("{count} {what}: percent decided"), decided, Goal::AtLeast(99.0), &detail);
}

fn fnv_1a(text: &str) -> u64 {
    text.bytes()
        .fold(0xcbf2_9ce4_8422_2325, |hash, byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3))
}
