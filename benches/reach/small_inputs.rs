//! The other commands, and the library, on many small and different inputs. A fixed cost for each case shows only here.

use std::fs;
use std::hint::black_box;
use std::time::Instant;

use knights_tour::{Kind, Square, Tour};

use crate::boards::{lines_of, mixed_cases, Case, Grid, Random};
use crate::measure::{milliseconds, race, report, scratch, Goal, Job, KNIGHT};

pub fn run() {
    let mut random = Random::new(1);
    let small = mixed_cases(6..=20, 8_000_000, Case::has_tour);
    let thin = mixed_cases(1..=30, 4_000_000, |case| case.rows.min(case.columns) <= 5);
    let tiny = mixed_cases(1..=5, 30_000, |_| true);
    let pairs = squares(100_000, |_| 2, &mut random);
    let routes = squares(20_000, |random| 3 + random.below(6), &mut random);

    for (name, arguments, text) in [
        ("thin boards", "", &lines_of(&thin)),
        ("two squares", "--format moves", &pairs),
        ("2 to 7 treasures", "", &routes),
    ] {
        let job = Job::knight(arguments, "small.in", text);
        time_for_each(name, job.validate(""), text.lines().count());
    }
    let sides: Vec<String> = (0..5000).map(|_| format!("{} 1 2\n", 2 + random.below(49))).collect();
    let job = Job::knight("judge uva-10255", "small.in", &sides.concat());
    time_for_each("judge uva-10255", job.validate("--judge uva-10255"), sides.len());

    // `check` cannot judge these answers, so they are only counted. The tests hold them to naive solvers.
    for (name, arguments, text) in [
        ("sides 6 to 20", "--format records", &lines_of(&small)),
        ("sides 6 to 20", "distance --format json", &lines_of(&small)),
        ("thin boards", "distance --format json", &lines_of(&thin)),
        ("sides 1 to 5", "count", &lines_of(&tiny)),
        ("two squares", "count", &pairs),
    ] {
        let job = Job::knight(arguments, "small.in", text);
        assert_eq!(job.output().lines().count(), text.lines().count());
        time_for_each(&format!("{name}, {arguments}"), &job, text.lines().count());
    }
    grids(&mut random);
    checking(&small);
    library(&small, "sides 6 to 20");
    library(&mixed_cases(50..=200, 8_000_000, Case::has_tour), "sides 50 to 200");
}

/// Lines of different squares of the chessboard.
fn squares(lines: usize, length: impl Fn(&mut Random) -> usize, random: &mut Random) -> String {
    let mut names: Vec<String> =
        (0..64).map(|at| format!("{}{}", char::from(b'a' + at % 8), 1 + at / 8)).collect();
    let line = |_| {
        random.shuffle(&mut names);
        names[..length(random)].join(" ") + "\n"
    };
    (0..lines).map(line).collect()
}

fn time_for_each(name: &str, job: &Job, cases: usize) {
    let [seconds] = race([job], 5);
    report(&format!("{name}: µs a case"), 1e6 * seconds / cases as f64, Goal::Unset, &milliseconds(seconds));
}

/// An input holds one grid, so these are folders.
fn grids(random: &mut Random) {
    let with_holes = |_| {
        let mut grid = Grid::new(6 + random.below(7), 6 + random.below(7), random);
        grid.dig(0.06, 2);
        grid.text(0)
    };
    folder("grids with holes", "", with_holes);
    folder("complete", "complete", |index| {
        Job::new(KNIGHT, &format!("puzzle {} {} --seed {index}", 5 + index % 4, 5 + index % 3)).output()
    });
}

fn folder(name: &str, command: &str, mut text: impl FnMut(usize) -> String) {
    const FILES: usize = 500;
    fs::create_dir_all(scratch("grids")).expect("the scratch folder can be written");
    for index in 0..FILES {
        fs::write(scratch(&format!("grids/{index}.in")), text(index)).expect("the file can be written");
    }
    let job = Job::new(KNIGHT, &format!("{command} grids --format records"));
    let records = job.output();
    assert_eq!(records.matches("\"solved\"").count() + records.matches("\"impossible\"").count(), FILES);
    time_for_each(name, &job, FILES);
}

fn checking(small: &[Case]) {
    let one_large = [Case { rows: 3000, columns: 3000, row: 17, column: 4 }];
    for (name, cases, format) in [
        ("sides 6 to 20", small, "matrix"),
        ("sides 6 to 20", small, "moves"),
        ("3000x3000", &one_large, "matrix"),
    ] {
        let answers = Job::knight(&format!("--format {format}"), "small.in", &lines_of(cases)).output();
        fs::write(scratch("small.out"), answers).expect("the file can be written");
        let job = Job::new(KNIGHT, "check small.in small.out");
        assert_eq!(job.output(), "accepted\n");
        let [seconds] = race([&job], 5);
        report_for_each_square(&format!("check, {name}, {format}"), seconds, cases);
    }
}

fn library(cases: &[Case], sides: &str) {
    let tour = |case: &Case| {
        let start = Square::new(case.row as u32, case.column as u32);
        Tour::new(case.rows as u32, case.columns as u32, start, Kind::Any).expect("the case has a tour")
    };
    type Reader = fn(Tour) -> usize;
    let readers: [(&str, Reader); 3] = [
        ("squares", |tour| tour.squares().map(black_box).count()),
        ("matrix", |tour| tour.matrix().flatten().map(black_box).count()),
        ("to_string", |tour| tour.to_string().len()),
    ];
    for (name, read) in readers {
        let seconds = |_| {
            let began = Instant::now();
            assert!(cases.iter().all(|case| read(tour(case)) >= case.area()));
            began.elapsed().as_secs_f64()
        };
        let best = (0..5).map(seconds).fold(f64::INFINITY, f64::min);
        report_for_each_square(&format!("Tour::new and {name}, {sides}"), best, cases);
    }
}

fn report_for_each_square(name: &str, seconds: f64, cases: &[Case]) {
    let squares: usize = cases.iter().map(Case::area).sum();
    report(
        &format!("{name}: ns a square"),
        1e9 * seconds / squares as f64,
        Goal::Unset,
        &milliseconds(seconds),
    );
}
