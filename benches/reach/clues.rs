//! Completing tours, against CaDiCaL.

use crate::measure::{milliseconds, race, report, Goal};
use crate::rivals;

pub fn run() {
    let (mut ratios, mut own_total, mut rival_total): (Vec<f64>, f64, f64) = (Vec::new(), 0.0, 0.0);
    for row in rivals::rows("clues") {
        let job = row.job("complete --format report");
        let wanted = match row.answer {
            "none" => "impossible",
            "one" => "unique: yes\n",
            _ => "unique: no\n",
        };
        row.job("complete").validate("--clues");
        assert!(job.output().contains(wanted), "{}", row.file);
        let [own] = race([&job], 2);
        // Quicker puzzles would measure only start-up.
        ratios.extend((row.seconds > 0.05).then_some(row.seconds / own));
        (own_total, rival_total) = (own_total + own, rival_total + row.seconds);
    }
    ratios.sort_by(f64::total_cmp);
    report(
        "median speed, CaDiCaL as recorded over 50 ms = 1",
        ratios[ratios.len() / 2],
        Goal::AtLeast(20.0),
        "",
    );
    report(
        "  and in total, of all puzzles",
        rival_total / own_total,
        Goal::AtLeast(5.0),
        &milliseconds(own_total),
    );
}
